#include "session/background_check.hpp"

#include "play/check.hpp"

namespace ledge::editor {
namespace {

std::map<Id, std::string> failures_of_runs(const Worlds& worlds, Id level) {
    const Project& project = worlds.project();
    std::map<Id, std::string> failures;
    for (const SavedRun& run : project.runs) {
        std::string failure = run.read_error;
        if (failure.empty() && !project.levels.contains(run.level)) {
            failure = "Its level is gone.";
        } else if (failure.empty() && run.level == level) {
            failure = replay_saved_run(run, worlds.of(level), worlds.source()).failure;
        }
        if (!failure.empty()) {
            failures.emplace(run.id, failure);
        }
    }
    return failures;
}

LevelVerdict search_level(const Worlds& worlds, Id level, SolveOptions options, const Progress& progress) {
    LevelVerdict verdict{.level = level, .stale = false, .whole = !options.goal_only};
    try {
        const World& world = worlds.of(level);
        options.cancelled = [&progress] { return progress.cancelled(); };
        // Finding the doors that lead here reads every level, which a level with a goal and no door does without.
        if (verdict.whole || world.flags().has(Flag::door)) {
            const DoorNetwork doors(worlds.project());
            options.entrances = doors.entrances_of(level);
            for (const LevelEntry& entry : worlds.project().levels) {
                if (doors.no_door_leads_to(entry.id)) {
                    verdict.doorless_levels.push_back(entry.id);
                }
            }
        }
        verdict.run_failures = failures_of_runs(worlds, level);
        verdict.solution = std::make_shared<const Solution>(solve(world, options));
        verdict.tick_rate = world.movement().tick_rate;
        if (verdict.solution->proof) {
            verdict.route = Shared(trail_of(worlds, run_of(level, *verdict.solution->proof)));
        }
    } catch (const std::exception& failure) {
        verdict.error = failure.what();
    }
    return verdict;
}

} // namespace

void BackgroundCheck::take(const LevelVerdict& found) {
    if (outdated_) {
        return;
    }
    verdict_ = found;
    if (found.solution && found.solution->proof) {
        proofs_[found.level] = *found.solution->proof;
    }
}

void BackgroundCheck::start(bool whole) {
    SolveOptions options{.goal_only = !whole || verdict_.stale};
    if (const auto last = proofs_.find(verdict_.level); last != proofs_.end()) {
        options.previous = last->second;
    }
    outdated_ = false;
    job_.start([this, project = project_, level = verdict_.level, options](Progress& progress) {
        worlds_.use(project);
        return [this, found = search_level(worlds_, level, options, progress)] { take(found); };
    });
}

void BackgroundCheck::follow(const Project& project, Id level, bool whole) {
    if (level != verdict_.level || project != project_) {
        verdict_ = level == verdict_.level ? verdict_ : LevelVerdict{level};
        verdict_.stale = true;
        project_ = project;
        outdated_ = true;
        job_.cancel();
    }
    job_.poll();
    if (!job_.busy() && project.levels.contains(level) && (verdict_.stale || (whole && !verdict_.whole))) {
        start(whole);
    }
}

} // namespace ledge::editor
