#include "play/background_check.hpp"

#include "play/check.hpp"
#include "play/check_doors.hpp"

namespace ledge::editor {
namespace {

std::map<Id, std::string> failures_of_runs(const Project& project, Id level, const World& world) {
    std::map<Id, std::string> failures;
    for (const SavedRun& run : project.runs) {
        std::string failure = run.read_error;
        if (failure.empty() && !project.levels.contains(run.level)) {
            failure = "Its level is gone.";
        } else if (failure.empty() && run.level == level) {
            failure = replay_saved_run(run, world).failure;
        }
        if (!failure.empty()) {
            failures.emplace(run.id, failure);
        }
    }
    return failures;
}

LevelVerdict search_level(Worlds& worlds, Id level, SolveOptions options, const Progress& progress) {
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
        verdict.run_failures = failures_of_runs(worlds.project(), level, world);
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

void BackgroundCheck::start(bool whole, const LevelVerdict& verdict) {
    SolveOptions options{.goal_only = !whole || verdict.stale};
    if (const auto last = proofs_.find(level_); last != proofs_.end()) {
        options.previous = last->second;
    }
    outdated_ = false;
    const Job::Work work = [this, project = project_, level = level_, options](Progress& progress) -> Job::Completion {
        worlds_.use(project);
        return [this, found = search_level(worlds_, level, options, progress)] { result_ = found; };
    };
    job_.emplace("Checking", work, wake_);
}

void BackgroundCheck::follow(const Project& project, Id level, bool whole, LevelVerdict& verdict) {
    if (level != level_ || project != project_) {
        verdict = level == level_ ? verdict : LevelVerdict{level};
        verdict.stale = true;
        project_ = project;
        level_ = level;
        outdated_ = true;
        if (job_) {
            job_->cancel();
        }
    }
    if (job_ && job_->ended()) {
        job_->finish();
        job_.reset();
        if (!outdated_) {
            verdict = *result_;
        }
        if (verdict.solution && verdict.solution->proof) {
            proofs_[verdict.level] = *verdict.solution->proof;
        }
    }
    if (!job_ && project.levels.contains(level) && (verdict.stale || (whole && !verdict.whole))) {
        start(whole, verdict);
    }
}

} // namespace ledge::editor
