// Turns the time between frames into whole ticks, so that the frame rate never changes a run.
#pragma once

namespace ledge {

class Clock {
public:
    /// Time lost to a longer stall is dropped, not caught up.
    static constexpr double max_frame_seconds = 0.25;

    explicit Clock(int tick_rate = 60) : tick_rate_(tick_rate) {}

    void set_tick_rate(int tick_rate) { tick_rate_ = tick_rate; }
    /// 1 is real time, less is slow motion and 0 pauses.
    void set_time_scale(double scale) { time_scale_ = scale; }

    /// Adds a frame's real time and returns how many ticks to step.
    [[nodiscard]] int advance(double seconds);
    /// How far to draw from the previous tick's places to the current ones, 0 to 1.
    [[nodiscard]] double fraction() const { return fraction_; }
    void reset() { fraction_ = 0; }

private:
    int tick_rate_;
    double time_scale_ = 1;
    double fraction_ = 0;
};

} // namespace ledge
