#include "session/session.hpp"

#include "base/lists.hpp"
#include "base/work_meter.hpp"
#include "exchange/starter_projects.hpp"
#include "platform/files.hpp"
#include "platform/memory.hpp"
#include "session/export_painter.hpp"
#include "storage/project_files.hpp"

namespace ledge::editor {

Session::Session(const Path& state_folder, Listener listener, std::function<void()> wake)
    : listener_(std::move(listener)),
      wake_(std::move(wake)),
      backups_(state_folder, workspace_.document, jobs_, listener_, wake_) {}

void Session::adopt(const std::optional<OpenedProject>& opened, const std::optional<Path>& folder) {
    listener_(event::Closing{});
    backups_.forget();
    is_open_ = opened.has_value();
    workspace_ = opened ? Workspace(opened->project) : Workspace();
    last_export_.reset();
    images_.forget_originals();
    level_check_.emplace(wake_);
    problems_.emplace(wake_).use(own_checks_);
    loader_.emplace(wake_);
    tester_runs_.emplace(wake_);
    if (opened) {
        folder_.start_from(folder, *opened);
    } else {
        folder_.forget();
    }
    listener_(event::Replaced{});
}

void Session::create(const Project& project, const Reply<>& reply) {
    jobs_.when_reached(reply.on_failure, [this, project, reply] {
        adopt(OpenedProject{project}, {});
        reply.succeed();
    });
}

void Session::close(const Reply<>& reply) {
    jobs_.when_reached(reply.on_failure, [this, reply] {
        adopt({}, {});
        reply.succeed();
    });
}

void Session::adopt_unsaved(Document::Step step, const std::optional<OpenedProject>& saved,
                            const std::optional<Path>& folder) {
    adopt(saved.value_or(OpenedProject{step.project}), saved ? folder : std::nullopt);
    std::vector<Document::Step> steps{std::move(step)};
    if (saved) {
        steps.insert(steps.begin(), {"Open", saved->project});
    }
    workspace_.document.replace_history(steps, steps.size() - 1, saved ? std::optional(saved->project) : std::nullopt);
    workspace_.repair();
    backups_.record();
}

void Session::open(const Path& path, const Reply<>& reply) {
    jobs_.add_blocking("Opening", reply.on_failure, [this, path, reply](Progress&) {
        const OpenedProject opened = open_project(path);
        if (!opened.project.levels.empty()) {
            static_cast<void>(opened.project.levels[0].content.get());
        }
        return [this, path, reply, opened] {
            adopt(opened, project_folder(path));
            reply.succeed();
        };
    });
}

void Session::open_copy(const Path& path, const Reply<>& reply) {
    jobs_.add_blocking("Opening", reply.on_failure, [this, path, reply](Progress&) {
        return [this, reply, project = open_project(path).project] {
            adopt(OpenedProject{project}, {});
            reply.succeed();
        };
    });
}

void Session::save(const Reply<>& reply) {
    if (!folder()) {
        throw Error("The project has no folder yet.");
    }
    folder_.save_to(*folder(), reply);
}

void Session::save_as(const Path& path, const Reply<>& reply) {
    folder_.save_to(project_folder(path), reply);
}

void Session::export_to(const ExportTarget& target) {
    const auto prepare = [this, target]() -> Job::Work {
        return [this, target, home = folder(), snapshot = workspace_.document.committed(),
                formats = own_formats_](Progress& progress) {
            const auto is_wanted = [&](const OwnFormat& own) { return own.name() == target.format; };
            if (const OwnFormat* own = first_where(formats, is_wanted)) {
                const WorkMeter meter(progress, 0, require_spare_memory);
                export_levels(snapshot, *own, target.folder, std::nullopt, home);
            } else if (target.format.starts_with(OwnFormat::prefix)) {
                throw Error("The script that writes this format is gone, has a fault, or is no longer trusted.");
            } else {
                export_levels(snapshot, target.format, target.folder, std::nullopt, home, paint_for_export);
            }
            return [this, target, levels = snapshot.levels.size()] {
                last_export_ = target;
                listener_(event::Exported{levels});
            };
        };
    };
    // A script may never end, and saves wait behind it, so it must be in sight to be cancelled.
    jobs_.add({"Exporting", prepare, failure_event(listener_, event::Failed::Task::exporting),
               target.format.starts_with(OwnFormat::prefix)});
}

void Session::extend(std::vector<OwnFormat> formats, OwnChecks checks) {
    own_formats_ = std::move(formats);
    own_checks_ = std::move(checks);
    problems_->use(own_checks_);
}

void Session::find_unsaved_work(const Reply<std::vector<recovery::UnsavedWork>>& reply) {
    jobs_.add_blocking("Looking for unsaved work", reply.on_failure,
                       [reply, root = backups_.recovery_folder](Progress&) {
                           return [reply, found = recovery::find_unsaved_work(root)] { reply.succeed(found); };
                       });
}

void Session::recover(const recovery::UnsavedWork& work, const Reply<recovery::RecoveredWork>& reply) {
    jobs_.add_blocking("Recovering", reply.on_failure, [this, work, reply](Progress& progress) {
        return [this, work, reply, recovered = recovery::recover(work, progress)] {
            adopt_unsaved({.label = "Recover unsaved work", .project = recovered.project, .base = recovered.base},
                          recovered.on_disk, work.folder);
            backups_.when_safe([work, claim = recovered.claim] { recovery::discard_unsaved_work(work); });
            reply.succeed(recovered);
        };
    });
}

void Session::examine_versions(const Path& folder, const Reply<std::vector<ListedVersion>>& reply) {
    const Project saved = folder_.path() == folder ? *workspace_.document.saved() : Project();
    const auto work = [folder, reply, saved, root = backups_.versions_folder](Progress&) {
        const std::set<std::string> unreadable = unreadable_files(saved);
        std::vector<ListedVersion> versions;
        for (const recovery::SavedVersion& version : recovery::list_versions(root, folder)) {
            versions.push_back({version, recovery::damaged_file(version, folder, unreadable)});
        }
        return [reply, versions] { reply.succeed(versions); };
    };
    jobs_.add_blocking("Looking for versions", reply.on_failure, work);
}

bool Session::has_versions(const Path& folder) const {
    return !recovery::list_versions(backups_.versions_folder, folder).empty();
}

void Session::restore(const recovery::SavedVersion& version, const Reply<>& reply) {
    const auto prepare = [this, version, reply]() -> Job::Work {
        return [this, version, reply, current = workspace_.document.committed()](Progress& progress) {
            return [this, reply, restored = recovery::load_version(version, current, progress)] {
                workspace_.document.apply("Restore version", [&](Project& project) { project = restored; });
                reply.succeed();
            };
        };
    };
    jobs_.add({"Restoring", prepare, reply.on_failure, true});
}

void Session::open_version(const recovery::SavedVersion& version, const Reply<>& reply) {
    jobs_.add_blocking("Opening", reply.on_failure, [this, version, reply](Progress& progress) {
        return [this, reply, project = recovery::load_version(version, {}, progress)] {
            adopt_unsaved({"Open version", project}, std::nullopt, std::nullopt);
            reply.succeed();
        };
    });
}

void Session::on_event(const Event& event) {
    if (std::holds_alternative<event::Reloaded>(event)) {
        workspace_.repair();
    } else if (std::holds_alternative<event::Saved>(event) && last_export_ && last_export_->on_save) {
        export_to(*last_export_);
    }
    listener_(event);
}

bool Session::poll(Activity activity) {
    const Document& document = workspace_.document;
    images_.follow(activity.dragging || jobs_.busy());
    folder_.follow(activity.dragging || activity.answering || document.dragging() || jobs_.busy());
    const bool jobs_moved = jobs_.poll();
    if (is_open_) {
        backups_.record();
    }
    if (activity.dragging) {
        return jobs_moved;
    }
    backups_.report_failure();
    const bool edited = std::exchange(repaired_revision_, document.revision()) != document.revision();
    if (edited) {
        workspace_.repair();
    }
    return jobs_moved || edited;
}

void Session::wait_until_idle() {
    while (poll() || jobs_.busy()) {
        jobs_.wait();
    }
}

std::optional<std::chrono::duration<double>> Session::poll_checks(CheckScope scope) {
    loader_->follow(workspace_.document.committed(), workspace_.level_id());
    tester_runs_->follow(workspace_.document.committed());
    level_check_->follow(workspace_.document.committed(), workspace_.level_id(), scope.in_detail);
    return problems_->follow(workspace_, folder(), scope.all_levels);
}

} // namespace ledge::editor
