// A level being played inside the editor, on the same core as the game. It never changes the project.
#pragma once

#include "play/play_frame.hpp"
#include "play/run.hpp"

#include <ledge/camera.hpp>
#include <ledge/clock.hpp>

#include <deque>

namespace ledge::editor {

class PlayTest {
public:
    /// From the level's start, or with the player's feet at a point. Throws Error if the level cannot be compiled.
    PlayTest(const Project& project, Id level, std::optional<WorldPoint> feet = {});

    /// Plays a recorded run, until a button takes over.
    PlayTest(const Project& project, Run run);

    bool paused = false;
    double speed = 1; ///< Below 1 is slow motion.

    /// Takes up the edits made since the last call. Throws Error if the level can no longer be compiled.
    void follow_edits(const Project& project);

    /// Notes the buttons that are down now. A press that is over before the next tick still reaches that tick.
    /// While recorded ticks lie ahead, a press drops them and plays on from here.
    void set_buttons(Input buttons);

    /// Plays the ticks that fit into a frame's time, and moves the camera. `view` is the size of what is shown.
    void advance(double seconds, WorldPoint view);
    void step_once();
    void restart();

    /// Pauses at a tick of the run, from 0 to its length.
    void seek(std::size_t tick);
    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] const Run& run() const { return run_; }
    /// One for each of the run's inputs.
    [[nodiscard]] const std::vector<Happening>& happenings() const { return happenings_; }
    /// Whether the next tick's input comes from the recording.
    [[nodiscard]] bool replaying() const { return position_ < run_.inputs.size(); }

    [[nodiscard]] Id level() const { return now_.level(); }
    [[nodiscard]] const World& world() const { return now_.journey.world(); }
    [[nodiscard]] const State& state() const { return now_.journey.state(); }
    [[nodiscard]] int deaths() const { return now_.deaths; }
    [[nodiscard]] double seconds() const;
    [[nodiscard]] WorldPoint camera_center() const { return camera_.view().center(); }
    /// Between the last two ticks, as the clock stands.
    [[nodiscard]] WorldRect player_area() const;
    /// Only the entities in it are posed and drawn.
    [[nodiscard]] Area active_area(WorldRect in_view) const;
    /// The actors point into this object, and last until the next edit is followed.
    [[nodiscard]] PlayFrame play_frame(WorldRect in_view) const;

private:
    void note_level();
    void tick();
    void go_back_to(std::size_t tick);

    Worlds worlds_;
    Run run_;
    std::vector<Happening> happenings_;
    std::size_t position_ = 0;
    Moment now_;
    /// The moments before now, as they were played. The oldest are dropped, and simulated again if they are wanted.
    std::deque<Moment> past_;
    EntityType player_type_;
    Clock clock_;
    FollowCamera camera_;
    bool camera_placed_ = false;
    Input held_;
    Input pressed_since_tick_;
};

} // namespace ledge::editor
