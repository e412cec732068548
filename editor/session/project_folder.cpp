#include "session/project_folder.hpp"

#include "exchange/level_origins.hpp"
#include "storage/project_files.hpp"

namespace ledge::editor {

void ProjectFolder::start_from(std::optional<Path> path, OpenedProject saved) {
    path_ = std::move(path);
    stamps_ = std::move(saved.stamps);
    seen_ = Shared(stamps_);
    if (path_) {
        document_.mark_saved(std::move(saved.project));
    }
    backups_.start_from_saved(path_);
}

void ProjectFolder::finish_save(const Path& folder, const OpenedProject& saved, bool is_new) {
    const event::Saved result{is_new ? unreadable_files(saved.project) : std::set<std::string>()};
    start_from(folder, saved);
    listener_(result);
}

void ProjectFolder::save_to(const Path& folder, const Reply<>& reply) {
    jobs_.add(save_request(folder, reply));
}

JobQueue::Request ProjectFolder::save_request(const Path& folder, const Reply<>& reply) {
    const auto prepare = [this, folder, reply]() -> Job::Work {
        const std::optional<OpenedProject> previous =
            path_ == folder ? std::optional(OpenedProject{*document_.saved(), stamps_}) : std::nullopt;
        const Path former = path_.value_or(Path());
        Project snapshot = document_.committed();
        if (!previous) {
            rebase_origins(snapshot, former, folder);
        }
        return [this, folder, former, reply, previous, snapshot, seen = seen_,
                announced = backups_.announce_save()](Progress& progress) -> Job::Completion {
            if (previous && current_stamps(folder, *seen) != *seen) {
                // Whatever was asked for after the save, such as closing, still comes after it.
                const auto save_again = [this, folder, reply] { jobs_.add_next(save_request(folder, reply)); };
                return [this, save_again] { jobs_.add_next(reload_request(save_again)); };
            }
            announced.wait();
            const bool is_new = !previous || !holds_project(folder);
            const std::vector<std::string> written =
                save_project(snapshot, folder, previous ? &previous->project : nullptr, progress);
            if (is_new) {
                add_opener(snapshot, folder);
            }
            const FileStamps stamps =
                stamps_after_save(folder, snapshot, previous ? previous->stamps : FileStamps{}, written);
            return [this, folder, former, reply, is_new, saved = OpenedProject{snapshot, stamps}] {
                if (former != folder) {
                    std::vector<Document::Step> steps = document_.steps();
                    std::ranges::for_each(steps, [&](auto& step) { rebase_origins(step.project, former, folder); });
                    document_.replace_history(std::move(steps), document_.position(), saved.project);
                }
                finish_save(folder, saved, is_new);
                reply.succeed();
            };
        };
    };
    return {"Saving", prepare, reply.on_failure, reply.on_success != nullptr || path_ != folder};
}

void ProjectFolder::follow(bool must_stay) {
    watcher_.watch(path_.value_or(Path()), seen_);
    if (!must_stay && watcher_.changed()) {
        jobs_.add(reload_request([] {}));
    }
}

void ProjectFolder::reload_all() {
    for (auto& [file, stamp] : stamps_) {
        stamp = {};
    }
    seen_ = Shared(stamps_);
    jobs_.add(reload_request([] {}));
}

JobQueue::Request ProjectFolder::reload_request(std::function<void()> then) {
    const auto prepare = [this, then = std::move(then)]() -> Job::Work {
        if (!path_) {
            return nullptr;
        }
        return [this, then, steps = document_.steps(), position = document_.position(), folder = *path_,
                known = OpenedProject{*document_.saved(), stamps_}](Progress& progress) -> Job::Completion {
            const FileStamps found = current_stamps(folder, known.stamps);
            try {
                return [this, then, changes = read_outside_changes(folder, known, steps, position, progress)] {
                    take(changes);
                    if (changes.conflicts == 0) {
                        then();
                    }
                };
            } catch (const Cancelled&) {
                return [this, found] { report_unreadable("Reading them was cancelled.", found); };
            } catch (const std::exception& failure) {
                return [this, found, cause = std::string(failure.what())] { report_unreadable(cause, found); };
            }
        };
    };
    return {"Reading changes", prepare, failure_event(listener_, event::Failed::Task::following_files), true};
}

void ProjectFolder::take(const OutsideChanges& changes) {
    stamps_ = changes.on_disk.stamps;
    seen_ = Shared(stamps_);
    if (!changes.steps.empty()) {
        const event::Reloaded result{document_.modified(), changes.conflicts, changes.brings_conflicts};
        document_.replace_history(changes.steps, document_.position(), changes.on_disk.project);
        listener_(result);
    }
    backups_.start_from_saved(path_);
}

void ProjectFolder::report_unreadable(const std::string& cause, FileStamps found) {
    seen_ = Shared(std::move(found));
    listener_(event::Failed{event::Failed::Task::reading_changes, cause});
}

} // namespace ledge::editor
