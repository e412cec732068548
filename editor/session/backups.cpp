#include "session/backups.hpp"

#include "storage/recovery/versions.hpp"

namespace ledge::editor {

Backups::Backups(const Path& state_folder, const Document& document, JobQueue& jobs, const Listener& listener,
                 std::function<void()> wake)
    : recovery_folder(state_folder / "recovery"),
      versions_folder(state_folder / "versions"),
      document_(document),
      jobs_(jobs),
      listener_(listener),
      recorder_(recovery_folder, std::move(wake)) {}

recovery::RecordKind Backups::record_kind() const {
    return save_announced_ || document_.modified() ? recovery::RecordKind::modified : recovery::RecordKind::untouched;
}

void Backups::record() {
    if (std::exchange(noted_revision_, document_.committed_revision()) != document_.committed_revision()) {
        recorder_.note(record_kind(), document_.committed(), document_.base());
    }
}

void Backups::report_failure() {
    if (const std::string cause = recorder_.take_failure(); !cause.empty()) {
        listener_(event::Failed{event::Failed::Task::recording_work, cause});
    }
}

void Backups::start_from_saved(const std::optional<Path>& folder) {
    noted_revision_ = document_.committed_revision();
    ++starts_;
    save_announced_ = false;
    recorder_.start_from(folder, folder ? *document_.saved() : Project{}, record_kind(), document_.committed(),
                         document_.base());
    if (folder) {
        keep_version(*folder);
    }
}

std::shared_future<void> Backups::announce_save() {
    if (document_.modified()) {
        save_announced_ = true;
        recorder_.note(recovery::RecordKind::being_saved, document_.committed(), document_.base());
    }
    return recorder_.caught_up();
}

void Backups::keep_version(const Path& folder) {
    const auto prepare = [this, folder, start = starts_]() -> Job::Work {
        if (start != starts_ || document_.saved() == nullptr) {
            return nullptr;
        }
        return [this, start, folder, root = versions_folder, saved = *document_.saved()](Progress& progress) {
            return [this, start, version = recovery::keep_version(root, folder, saved, progress)] {
                if (start == starts_) {
                    recorder_.use_copy(version);
                }
            };
        };
    };
    jobs_.add({"Keeping a copy", prepare, failure_event(listener_, event::Failed::Task::keeping_version)});
}

} // namespace ledge::editor
