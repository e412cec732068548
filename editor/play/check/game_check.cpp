#include "play/check/game_check.hpp"

#include <algorithm>

namespace ledge::editor {
namespace {

std::function<bool()> cancelled_by(const Progress& progress) {
    return [&progress] { return progress.cancelled(); };
}

template <class Result>
Result unless_cancelled(Result result) {
    if (result.cancelled) {
        throw Cancelled();
    }
    return result;
}

/// The level's doors and sides that lead to levels which were not reached.
std::vector<Area> ways_on(const World& world, const GameSolution& solution) {
    const auto is_unreached = [&](std::uint64_t level) {
        const LevelReport* report = solution.find_level(level);
        return report != nullptr && !report->reached;
    };
    std::vector<Area> ways;
    for (const WorldEntity& entity : *world.parts().entities) {
        if (entity.behaviour.flags.has(Flag::door) && is_unreached(entity.door_level)) {
            ways.push_back(entity.box);
        }
    }
    for (const Join& join : world.parts().joins) {
        if (is_unreached(join.level)) {
            ways.push_back(join.area.grown(1).clipped(world.bounds()));
        }
    }
    return ways;
}

/// By level, what the player failed to get to. No areas stand for the level's goals.
std::map<std::uint64_t, std::vector<Area>> missed_targets(const GameCheck& check, const CompiledGame& game) {
    std::map<std::uint64_t, std::vector<Area>> targets;
    const GameSolution& solution = check.solution;
    for (const Blocker& blocker : solution.blockers) {
        if (blocker.kind == Blocker::Kind::source_unreached && !blocker.sources.empty()) {
            targets[blocker.sources.front().level].push_back(blocker.sources.front().box);
        } else if (const World& world = game.worlds.at(blocker.at.level);
                   blocker.kind == Blocker::Kind::dead_end && !world.flags().has(Flag::goal)) {
            if (std::vector<Area> ways = ways_on(world, solution); !ways.empty()) {
                targets.emplace(blocker.at.level, std::move(ways));
            }
        }
    }
    for (const LevelReport& report : solution.levels) {
        const bool has_goal = !check.is_linked() || game.worlds.at(report.level).flags().has(Flag::goal);
        if (has_goal && report.verdict != Verdict::completable && report.verdict != Verdict::no_goal) {
            targets.try_emplace(report.level);
        }
    }
    return targets;
}

/// The player as a run from the game's start brings them into that level.
std::optional<State> state_on_entering(const GameSolver& solver, const CompiledGame& game, const LevelReport& report) {
    const std::optional<Replay> run = report.entered_at > 0 ? solver.run_through(report.level) : std::nullopt;
    std::optional<State> state;
    if (run) {
        play_game(game.first(), *run, game.source(), [&](const Journey& journey) {
            if (journey.ticks() == report.entered_at) {
                state = journey.state();
            }
        });
    }
    return state;
}

} // namespace

const Replay* GameCheck::proof() const {
    if (margins) {
        return &margins->proof;
    }
    return solution.proof ? &*solution.proof : nullptr;
}

std::optional<Margin> GameCheck::margin() const {
    return margins ? std::optional(margin_of(*margins)) : std::nullopt;
}

Margin margin_of(const Margins& margins, Id level) {
    Margin margin;
    for (const Move& move : margins.moves) {
        if ((!level || move.level == level.value) && move.window_ms < margin.window_ms) {
            margin = {move.window_ms, move};
        }
    }
    return margin;
}

GameCheck search_game(GameSolver& solver, const CompiledGame& game, GameOptions options, const Progress& progress) {
    options.levels = game.game.levels;
    options.known_runs = game.winning_runs;
    options.cancelled = cancelled_by(progress);
    // With a level missing, what seems out of reach may not be.
    options.goal_only = options.goal_only || !game.is_whole();
    GameCheck check{game.game, game.first().movement().tick_rate,
                    unless_cancelled(solver.solve(game.first(), game.source(), options))};
    GameSolution& solution = check.solution;
    if (!check.is_linked() && solution.verdict == Verdict::no_goal) {
        solution.verdict = solution.levels.front().verdict;
        solution.proof = solution.verdict == Verdict::completable ? solver.run_through(game.game.start) : std::nullopt;
    }
    return check;
}

void add_advice(GameCheck& check, const GameSolver& solver, const CompiledGame& game, bool with_fixes,
                const Progress& progress) {
    for (auto& [level, targets] : missed_targets(check, game)) {
        const LevelReport& report = *check.solution.find_level(level);
        if (!report.reached && level != game.game.start) {
            continue;
        }
        AdviceOptions options{.start = state_on_entering(solver, game, report),
                              .targets = std::move(targets),
                              .cancelled = cancelled_by(progress)};
        options.max_fixes = with_fixes ? options.max_fixes : 0;
        Advice advice = unless_cancelled(advise(game.worlds.at(level), options));
        if (advice.obstacle && advice.obstacle->kind == ObstacleKind::unknown) {
            advice.obstacle.reset();
        }
        check.advice[{level}] = std::move(advice);
    }
}

void add_margins(GameCheck& check, const CompiledGame& game, const Progress& progress) {
    if (check.solution.proof) {
        check.margins = unless_cancelled(
            easiest_route(game.first(), *check.solution.proof, {game.source(), cancelled_by(progress)}));
    }
}

} // namespace ledge::editor
