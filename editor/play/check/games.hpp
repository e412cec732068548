// Which of a project's levels form a game together, and those levels compiled.
#pragma once

#include "base/progress.hpp"
#include "play/run.hpp"

#include <set>

namespace ledge::editor {

struct ProjectGames {
    std::vector<Game> games;
    /// In a project with doors between its levels, those that no door or join leads to and that start no game of
    /// several. Never the first level, nor any while a level that might hold the door is unreadable.
    std::set<Id> shut_out;

    /// The level must be one of the project's.
    [[nodiscard]] const Game& game_of(Id level) const;
};

/// Loads every level, and compiles none.
ProjectGames games_of(const Project& project, Progress& progress);

/// Whether it has a player start, and no door or join that leads out of it. It loads only the levels around it.
bool seems_alone(const Project& project, Id level);

std::vector<Replay> winning_runs_of(const Project& project, const Game& game);

/// Any thread may read it.
struct CompiledGame {
    Game game;
    std::map<std::uint64_t, World> worlds; ///< It lacks the levels that cannot be played, but never the start.
    std::vector<Replay> winning_runs;      ///< The saved runs of the whole game that should finish it, shortest first.

    [[nodiscard]] const World& first() const { return worlds.at(game.start); }
    [[nodiscard]] bool is_whole() const { return worlds.size() == game.levels.size(); }
    /// It lasts until this object moves.
    [[nodiscard]] LevelSource source() const;
};

} // namespace ledge::editor
