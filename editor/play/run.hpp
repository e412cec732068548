// A run as a start and a list of inputs, and playing one through deaths and doors.
#pragma once

#include "model/collision/compile.hpp"

#include <ledge/journey.hpp>

namespace ledge::editor {

struct Run {
    Id level;
    std::optional<TilePlace> start; ///< Otherwise the level's own.
    std::vector<Input> inputs;      ///< One for each tick.

    bool operator==(const Run&) const = default;
};

/// Null if the level has none.
const Entity* find_player_start(const Project& project, const Level& level);

/// Throws Error for a replay too long to hold tick by tick.
Run run_of(Id level, const Replay& replay);

/// The run as a test: simulated again in `world`, cut where it first ends, and expecting that end.
Replay replay_of(const World& world, const Run& run);

/// A project's levels as Worlds, each compiled when it is first asked for and again only where it was edited.
class Worlds {
public:
    void use(const Project& project);
    [[nodiscard]] const Project& project() const { return project_; }
    /// Throws Error if the level cannot be compiled.
    const World& of(Id level);

private:
    struct Compiled {
        LevelCompiler compiler;
        std::optional<World> world;
    };

    Project project_;
    std::map<Id, Compiled> levels_;
};

/// The most notable thing that happened in a tick.
enum class Happening : std::uint8_t { nothing, jump, death, arrival, goal };

/// One instant of a run. A copy plays on by itself.
struct Moment {
    Journey journey;
    Happening happened = Happening::nothing;
    int ticks_dead = 0;
    int deaths = 0;
    std::int64_t ticks_alive = 0;

    static Moment first(Worlds& worlds, const Run& run);

    [[nodiscard]] Id level() const { return {journey.world().parts().id}; }

    /// A dead player comes back after a moment, which counts as an arrival, as does going through a door.
    void advance(Worlds& worlds, Input input);
};

struct TrailPoint {
    Id level;
    WorldRect box;
    Happening happened = Happening::nothing;
};

/// Where the player was in each tick in which they moved or something happened.
using Trail = std::vector<TrailPoint>;

/// Simulates the run in the project as it is now.
Trail trail_of(Worlds& worlds, const Run& run);

} // namespace ledge::editor
