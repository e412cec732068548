#include "play/check.hpp"

#include "play/run.hpp"

#include <fmt/core.h>

#include <future>
#include <thread>

namespace ledge::editor {
namespace {

/// Each search may take a few hundred megabytes.
constexpr std::size_t most_check_threads = 8;

GridPlace middle_cell_of(const World& world, const Area& pixels) {
    const CellPoint cell = GridGeometry{world.parts().cell_size}.cell_at(pixels.center());
    return {cell.x, cell.y};
}

/// A verdict on a level with parts missing would be about another level.
bool is_whole(const LevelCheck& level, const std::vector<Problem>& project_problems) {
    const auto has = [](const std::vector<Problem>& problems, ProblemKind kind) {
        return std::ranges::any_of(problems, [&](const Problem& one) { return one.kind == kind; });
    };
    return !has(level.problems, ProblemKind::unreadable_file) && !has(level.problems, ProblemKind::unplayable_level) &&
           !has(project_problems, ProblemKind::missing_image) &&
           !(has(project_problems, ProblemKind::unreadable_file) && has(level.problems, ProblemKind::unknown_tile));
}

void play_level(const Project& project, const DoorNetwork& doors, const CheckOptions& options, LevelCheck& check) {
    const Worlds worlds(project);
    const World world = with_settings(worlds.of(check.level), options.settings);
    check.solution = solve(world, {.goal_only = options.goal_only, .entrances = doors.entrances_of(check.level)});
    if (check.solution->closest) {
        check.closest_cell = middle_cell_of(world, *check.solution->closest);
    }
    check.tick_rate = world.movement().tick_rate;
    for (const SavedRun& run : project.runs) {
        if (run.level == check.level && run.read_error.empty()) {
            check.runs.push_back(replay_saved_run(run, world, with_settings(worlds.source(), options.settings)));
        }
    }
}

std::vector<RunCheck> stray_runs(const Project& project) {
    std::vector<RunCheck> runs;
    for (const SavedRun& run : project.runs) {
        if (!run.read_error.empty()) {
            runs.push_back({run.name, run.read_error});
        } else if (!project.levels.contains(run.level)) {
            runs.push_back({run.name, fmt::format(R"(No level is called "{}".)", run.replay.level)});
        }
    }
    return runs;
}

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const std::size_t cores = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, most_check_threads);
    std::vector<std::future<void>> workers(std::min(cores, count));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        });
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

} // namespace

RunCheck replay_saved_run(const SavedRun& run, const World& world, const LevelSource& levels) {
    try {
        const bool whole_game = run.replay.whole_game;
        const Journey journey =
            whole_game ? play_game(world, run.replay, levels) : Journey(world, play_replay(world, run.replay));
        const State& end = journey.state();
        if (!run.replay.expect || *run.replay.expect == end.outcome) {
            return {run.name};
        }
        const World& last = journey.world();
        const GridPlace cell = middle_cell_of(last, Body{end.player.position, last.player_size()}.pixels());
        return {run.name, fmt::format(R"(It should end as "{}", but ends as "{}" at ({}, {}){} after {} ticks.)",
                                      outcome_names[static_cast<std::size_t>(*run.replay.expect)],
                                      outcome_names[static_cast<std::size_t>(end.outcome)], cell.x, cell.y,
                                      whole_game ? fmt::format(R"( in "{}")", last.parts().name) : "",
                                      whole_game ? journey.ticks() : end.tick)};
    } catch (const std::runtime_error& failure) {
        return {run.name, failure.what()};
    }
}

ProjectCheck check_project(const Project& project, const CheckOptions& options) {
    const DoorNetwork doors(project);
    ProjectCheck check{.runs = options.only_level ? std::vector<RunCheck>{} : stray_runs(project)};
    std::vector<Id> levels;
    for (const LevelEntry& entry : project.levels) {
        if (!options.only_level || entry.id == options.only_level) {
            levels.push_back(entry.id);
        }
    }
    std::map<Id, std::vector<Problem>> problems;
    Progress progress;
    for (Problem& problem : ProblemFinder().find(project, levels, progress)) {
        problems[problem.level].push_back(std::move(problem));
    }
    check.problems = problems[Id{}];
    for (const Id level : levels) {
        check.levels.push_back(
            {.level = level, .no_door_leads_here = doors.no_door_leads_to(level), .problems = problems[level]});
    }

    std::mutex telling;
    std::size_t done = 0;
    const auto tell = [&](std::size_t more) {
        const std::lock_guard lock(telling);
        done += more;
        if (options.on_progress) {
            options.on_progress(done, levels.size());
        }
    };
    tell(0);
    for_each_in_parallel(levels.size(), [&](std::size_t index) {
        if (is_whole(check.levels[index], check.problems)) {
            play_level(project, doors, options, check.levels[index]);
        }
        tell(1);
    });
    return check;
}

CheckTotals totals_of(const ProjectCheck& check) {
    CheckTotals totals;
    const auto add = [&](const std::vector<RunCheck>& runs, const std::vector<Problem>& problems) {
        totals.runs += runs.size();
        totals.failed_runs += std::ranges::count_if(runs, [](const RunCheck& run) { return !run.failure.empty(); });
        const ProblemCount count = count_problems(problems);
        totals.problems = {totals.problems.errors + count.errors, totals.problems.warnings + count.warnings};
    };
    add(check.runs, check.problems);
    for (const LevelCheck& level : check.levels) {
        add(level.runs, level.problems);
        totals.suspicions += level.no_door_leads_here ? 1 : 0;
        if (const std::optional<Solution>& solution = level.solution) {
            totals.completable += solution->proof ? 1 : 0;
            totals.unproved += !solution->proof && solution->verdict != Verdict::no_goal ? 1 : 0;
            totals.suspicions += solution->unreached_count + solution->traps.size();
        }
    }
    return totals;
}

} // namespace ledge::editor
