#include "ui/problem_watcher.hpp"

#include "ui/kit/context.hpp"

namespace ledge::editor {

void ProblemWatcher::take(std::vector<Problem> problems) {
    problems_ = std::move(problems);
    count_ = count_problems(problems_);
    has_result_ = true;
}

void ProblemWatcher::start(const Project& project) {
    constexpr std::size_t most_levels_checked_unasked = 32;
    std::vector<Id> levels;
    for (const LevelEntry& entry : project.levels) {
        if (wants_all_ || project.levels.size() <= most_levels_checked_unasked || opened_.contains(entry.id)) {
            levels.push_back(entry.id);
        }
    }
    const auto work = [this, project, levels](Progress& progress) -> Job::Completion {
        return
            [this, found = finder_.find(project, levels, progress), partial = levels.size() < project.levels.size()] {
                take(found);
                partial_ = partial;
            };
    };
    job_.emplace("Checking", work, wake_);
}

void ProblemWatcher::finish() {
    if (!job_ || !job_->ended()) {
        return;
    }
    try {
        job_->finish();
    } catch (const std::exception& failure) {
        take({{ProblemKind::unreadable_file, std::string("The project cannot be checked: ") + failure.what()}});
        finder_ = {};
    }
    job_.reset();
}

void ProblemWatcher::follow(const Workspace& workspace, bool shown) {
    constexpr double seconds_of_rest = 0.3;
    finish();
    const bool new_level = opened_.insert(workspace.level_id()).second;
    const bool newly_shown = shown && !std::exchange(wants_all_, true);
    if (std::exchange(seen_revision_, workspace.document.revision()) != workspace.document.revision()) {
        due_ = ui().now + seconds_of_rest;
    } else if ((new_level || newly_shown) && partial_) {
        due_ = ui().now;
    }
    if (due_ && !job_ && !workspace.document.dragging()) {
        if (ui().now < *due_) {
            request_frame(*due_ - ui().now);
        } else {
            due_.reset();
            start(workspace.document.committed());
        }
    }
    ui().probe.add_fact("problems", due_ || job_ ? "" : to_string(count_));
}

} // namespace ledge::editor
