// A level being played inside the editor, on the same core as the game. It never changes the project.
#pragma once

#include "model/compile.hpp"
#include "play/cast.hpp"

#include <ledge/camera.hpp>
#include <ledge/clock.hpp>
#include <ledge/journey.hpp>

namespace ledge::editor {

class PlayTest {
public:
    /// From the level's start, or with the player's feet at a point. Throws Error if the level cannot be compiled.
    PlayTest(const Project& project, Id level, std::optional<WorldPoint> feet = {});

    bool paused = false;
    double speed = 1; ///< Below 1 is slow motion.

    /// Takes up the edits made since the last call. Throws Error if the level can no longer be compiled.
    void follow_edits(const Project& project);

    /// Notes the buttons that are down now. A press that is over before the next tick still reaches that tick.
    void set_buttons(Input buttons);

    /// Plays the ticks that fit into a frame's time, and moves the camera. `view` is the size of what is shown.
    void advance(double seconds, WorldPoint view);
    void step_once();
    void restart();

    [[nodiscard]] Id level() const { return {world().parts().id}; }
    [[nodiscard]] const World& world() const { return journey_.world(); }
    [[nodiscard]] const State& state() const { return journey_.state(); }
    [[nodiscard]] int deaths() const { return deaths_; }
    [[nodiscard]] double seconds() const;
    [[nodiscard]] WorldPoint camera_center() const;
    /// Between the last two ticks, as the clock stands.
    [[nodiscard]] WorldRect player_area() const;
    /// The actors point into this object, and last until the next edit is followed.
    [[nodiscard]] Cast cast(WorldRect in_view) const;

private:
    void note_level();
    void tick();

    Project project_;
    Id first_level_;
    std::optional<WorldPoint> first_feet_;
    LevelCompiler compiler_;
    Journey journey_;
    EntityType player_type_;
    Clock clock_;
    FollowCamera camera_;
    bool camera_placed_ = false;
    Input held_;
    Input pressed_since_tick_;
    int ticks_dead_ = 0;
    int deaths_ = 0;
    std::int64_t ticks_played_ = 0;
};

} // namespace ledge::editor
