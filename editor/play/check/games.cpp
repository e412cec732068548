#include "play/check/games.hpp"

#include "base/lists.hpp"
#include "model/world_map.hpp"

#include <algorithm>

namespace ledge::editor {
namespace {

struct Links {
    std::set<Id> to; ///< Other levels of the project.
    bool by_door = false;
};

Links links_from(const Project& project, Id id, const Level& level) {
    Links links;
    for (const Door& door : doors_of(project, level)) {
        if (door.destination.level != id && project.levels.contains(door.destination.level)) {
            links.to.insert(door.destination.level);
            links.by_door = true;
        }
    }
    for (const Neighbour& neighbour : neighbours_of(project, id)) {
        links.to.insert(neighbour.level);
    }
    return links;
}

/// No more of a level than `find_games` looks at.
World outline_world(Id level, const Links& links, bool has_start) {
    constexpr Area pixel{0, 0, 1, 1};
    std::vector<WorldEntity> entities;
    entities.reserve(links.to.size() + 1);
    for (const Id other : links.to) {
        entities.push_back(
            {.id = entities.size() + 1, .box = pixel, .behaviour = {{Flag::door}}, .door_level = other.value});
    }
    if (has_start) {
        entities.push_back({.id = entities.size() + 1, .role = Role::player_start, .box = pixel});
    }
    return World(WorldParts{.id = level.value,
                            .size = {1, 1},
                            .entities = std::make_shared<const std::vector<WorldEntity>>(std::move(entities))});
}

} // namespace

const Game& ProjectGames::game_of(Id level) const {
    return *first_where(games, [&](const Game& game) { return std::ranges::count(game.levels, level.value) > 0; });
}

ProjectGames games_of(const Project& project, Progress& progress) {
    std::vector<World> outlines;
    std::set<Id> led_to;
    bool has_doors = false;
    bool all_readable = true;
    for (const LevelEntry& entry : project.levels) {
        progress.report(static_cast<double>(outlines.size()) / static_cast<double>(project.levels.size()));
        const Level* level = entry.content.get();
        const Links links = level != nullptr ? links_from(project, entry.id, *level) : Links{};
        outlines.push_back(
            outline_world(entry.id, links, level != nullptr && find_player_start(project, *level) != nullptr));
        led_to.insert(links.to.begin(), links.to.end());
        has_doors = has_doors || links.by_door;
        all_readable = all_readable && level != nullptr;
    }
    ProjectGames found{find_games(outlines)};
    if (!has_doors || !all_readable) {
        return found;
    }
    for (const Game& game : found.games) {
        for (const std::uint64_t level : game.levels) {
            const bool is_a_start =
                Id{level} == project.levels[0].id || (level == game.start && game.levels.size() > 1);
            if (!is_a_start && !led_to.contains({level})) {
                found.shut_out.insert({level});
            }
        }
    }
    return found;
}

std::vector<Replay> winning_runs_of(const Project& project, const Game& game) {
    std::vector<Replay> runs;
    for (const SavedRun& run : project.runs) {
        if (run.level.value == game.start && run.replay.whole_game && run.replay.expect == Outcome::goal) {
            runs.push_back(run.replay);
        }
    }
    std::ranges::stable_sort(runs, {}, &Replay::ticks);
    return runs;
}

bool seems_alone(const Project& project, Id level) {
    const Level* content = project.find_level(level);
    return content != nullptr && find_player_start(project, *content) != nullptr &&
           links_from(project, level, *content).to.empty();
}

LevelSource CompiledGame::source() const {
    return [this](std::uint64_t id) { return worlds.contains(id) ? std::optional(worlds.at(id)) : std::nullopt; };
}

} // namespace ledge::editor
