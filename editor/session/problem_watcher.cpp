#include "session/problem_watcher.hpp"

#include "base/lists.hpp"

namespace ledge::editor {

void ProblemWatcher::take(std::vector<Problem> problems) {
    problems_ = std::move(problems);
    count_ = count_problems(problems_);
    has_result_ = true;
    if (first_with(problems_, &Problem::kind, ProblemKind::missing_file) != nullptr) {
        files_stale_ = Clock::now() + std::chrono::seconds(2);
    }
}

void ProblemWatcher::use(OwnChecks checks) {
    own_checks_ = std::move(checks);
    due_ = Clock::time_point();
}

void ProblemWatcher::start(const Project& project) {
    constexpr std::size_t most_levels_checked_unasked = 32;
    std::vector<Id> levels;
    for (const LevelEntry& entry : project.levels) {
        if (wants_all_ || project.levels.size() <= most_levels_checked_unasked || opened_.contains(entry.id)) {
            levels.push_back(entry.id);
        }
    }
    job_.start([this, project, levels, folder = folder_, own_checks = own_checks_](Progress& progress) {
        std::vector<Problem> found = finder_.find(project, levels, progress, folder);
        if (own_checks) {
            std::ranges::move(own_checks(project, levels, progress), std::back_inserter(found));
            std::ranges::stable_partition(found, [](const Problem& problem) { return !problem.level; });
        }
        return [this, found, partial = levels.size() < project.levels.size()] {
            take(found);
            partial_ = partial;
        };
    });
}

std::optional<std::chrono::duration<double>>
ProblemWatcher::follow(const Workspace& workspace, const std::optional<std::filesystem::path>& folder, bool shown) {
    constexpr std::chrono::milliseconds pause(300);
    try {
        job_.poll();
    } catch (const std::exception& failure) {
        take({{ProblemKind::unreadable_file, std::string("The project cannot be checked: ") + failure.what()}});
        finder_ = {};
    }
    const Clock::time_point now = Clock::now();
    const bool new_level = opened_.insert(workspace.level_id()).second;
    const bool newly_shown = shown && !std::exchange(wants_all_, true);
    const bool moved = std::exchange(folder_, folder) != folder;
    if (std::exchange(seen_revision_, workspace.document.revision()) != workspace.document.revision()) {
        due_ = now + pause;
    } else if (((new_level || newly_shown) && partial_) || moved || (!due_ && now > files_stale_)) {
        due_ = now;
    }
    if (due_ && !job_.busy() && !workspace.document.dragging()) {
        if (now < *due_) {
            return *due_ - now;
        }
        due_.reset();
        files_stale_ = Clock::time_point::max();
        start(workspace.document.committed());
    }
    return std::nullopt;
}

} // namespace ledge::editor
