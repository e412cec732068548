// A run that can be wound to any tick, while the project that it plays in is being edited.
#pragma once

#include "play/run.hpp"

namespace ledge::editor {

/// Whatever plays a tick throws Error if a level that it needs cannot be compiled.
class Recording {
public:
    /// At the run's start.
    Recording(const Project& project, Run run);

    /// Plays on in the edited project. The ticks behind stay as they were played.
    void follow_edits(const Project& project);

    /// Plays the run's next input. There must be one.
    void play_next();
    /// Adds an input at the end of the run.
    void append(Input input);
    /// Drops the inputs that lie ahead.
    void cut();
    /// Drops them all, and starts again. If the run's level is gone, that is in the current one.
    void restart();
    /// To a tick from 0 to the run's length. It plays a second at most, unless an edit has changed what lies ahead.
    void seek(std::size_t tick);

    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] const Journey& journey() const { return now_; }
    [[nodiscard]] const Run& run() const { return run_; }
    /// One for each of the run's inputs, once it has been played.
    [[nodiscard]] const std::vector<Happening>& happenings() const { return happenings_; }
    [[nodiscard]] const Worlds& worlds() const { return worlds_; }

private:
    struct Keyframe {
        std::size_t tick = 0;
        Journey journey;
        std::size_t edits = 0; ///< How many had been followed when it was made.
    };

    [[nodiscard]] std::vector<Keyframe>::const_iterator first_keyframe_from(std::size_t tick) const;
    /// Takes a journey into the project as it is now, and forgets the keyframes from that tick on.
    void go_on_from(Journey journey, std::size_t tick);

    Worlds worlds_;
    Run run_;
    std::vector<Happening> happenings_;
    std::size_t position_ = 0;
    Journey now_;
    std::size_t edits_ = 0;
    /// In order, from tick 0. Those from the position on are of the project as it is now.
    std::vector<Keyframe> keyframes_;
};

} // namespace ledge::editor
