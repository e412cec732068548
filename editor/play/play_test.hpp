// A game being played inside the editor, on the core that it will ship with. It never changes the project.
#pragma once

#include "model/joins.hpp"
#include "play/recording.hpp"

#include <ledge/camera.hpp>
#include <ledge/clock.hpp>

namespace ledge::editor {

class PlayTest {
public:
    /// From the level's start, or with the player's feet at a point. Throws Error if the level cannot be compiled.
    PlayTest(const Project& project, Id level, std::optional<WorldPoint> feet = {}, Holdings holdings = {});

    /// Plays a recorded run, until a button takes over.
    PlayTest(const Project& project, Run run);

    bool paused = false;
    double speed = 1; ///< Below 1 is slow motion.

    /// Takes up the edits made since the last call. Throws Error if the level can no longer be compiled.
    void follow_edits(const Project& project);
    /// Stays in its own project, an earlier one, until `present` is edited, a button takes over or it is restarted.
    void disregard(const Project& present) { disregarded_ = present; }

    /// Notes the buttons that are down now. A press that is over before the next tick still reaches that tick.
    /// While recorded ticks lie ahead, a press drops them and plays on from here.
    void set_buttons(Input buttons);

    /// Plays the ticks that fit into a frame's time, and moves the camera. `view` is the size of what is shown.
    void advance(double seconds, WorldPoint view);
    void step_once();
    void restart();

    /// Pauses at a tick of the run, from 0 to its length.
    void seek(std::size_t tick);
    [[nodiscard]] std::size_t position() const { return recording_.position(); }
    [[nodiscard]] const Run& run() const { return recording_.run(); }
    /// One for each of the run's inputs.
    [[nodiscard]] const std::vector<Happening>& happenings() const { return recording_.happenings(); }
    /// Whether the next tick's input comes from the recording.
    [[nodiscard]] bool replaying() const { return position() < run().inputs.size(); }

    /// As it was when edits were last followed.
    [[nodiscard]] const Project& project() const { return recording_.worlds().project(); }
    [[nodiscard]] const Worlds& worlds() const { return recording_.worlds(); }
    [[nodiscard]] const Journey& journey() const { return recording_.journey(); }
    [[nodiscard]] Id level() const { return level_of(journey()); }
    [[nodiscard]] const World& world() const { return journey().world(); }
    [[nodiscard]] const State& state() const { return journey().state(); }
    [[nodiscard]] int deaths() const { return journey().deaths(); }
    [[nodiscard]] double seconds() const;
    /// In a few words each: the variables that are not 0, and the abilities.
    [[nodiscard]] std::vector<std::string> held() const;
    [[nodiscard]] WorldPoint camera_center() const { return camera_.view().center(); }
    /// Between the last two ticks, as the clock stands.
    [[nodiscard]] WorldRect player_area() const { return journey().player_box(fraction()); }
    /// Only the rooms and the entities in it are posed and drawn.
    [[nodiscard]] Area active_area(WorldRect in_view) const;
    /// How far to draw from the last tick but one to the last.
    [[nodiscard]] double fraction() const;

private:
    void tick();
    void name_variables();

    Recording recording_;
    std::optional<Project> disregarded_;
    std::vector<std::string> variable_names_;
    Shared<GameProgress> named_progress_; ///< The last whose variables were all looked for.
    Clock clock_;
    FollowCamera camera_;
    bool camera_placed_ = false;
    Input buttons_;
    Input pressed_since_tick_;
};

} // namespace ledge::editor
