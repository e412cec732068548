#include "ui/commands/safekeeper.hpp"

#include "storage/recovery/versions.hpp"

namespace ledge::editor {

Safekeeper::Safekeeper(Editor& editor, Errands& errands, const Path& folder, std::function<void()> wake)
    : recovery_folder(folder / "recovery"),
      versions_folder(folder / "versions"),
      editor_(editor),
      errands_(errands),
      recorder_(recovery_folder, std::move(wake)) {}

recovery::RecordKind Safekeeper::record_kind() const {
    const bool is_unsaved = save_announced_ || editor_.workspace.document.modified();
    return is_unsaved ? recovery::RecordKind::modified : recovery::RecordKind::untouched;
}

void Safekeeper::follow() {
    const Document& document = editor_.workspace.document;
    const std::uint64_t revision = document.committed_revision();
    if (editor_.open && std::exchange(noted_revision_, revision) != revision) {
        recorder_.note(record_kind(), document.committed());
    }
    if (editor_.toolbox.dragging()) {
        return;
    }
    if (const std::string cause = recorder_.take_failure(); !cause.empty()) {
        errands_.show_failure("Unsaved work is not protected",
                              cause + "\n\nUntil that is put right, a crash would lose what you have not saved.");
    }
}

void Safekeeper::start_from_saved() {
    const Document& document = editor_.workspace.document;
    noted_revision_ = document.committed_revision();
    ++starts_;
    save_announced_ = false;
    recorder_.start_from(editor_.folder, editor_.folder ? *document.saved() : Project{}, record_kind(),
                         document.committed());
    if (editor_.folder) {
        keep_version();
    }
}

std::shared_future<void> Safekeeper::announce_save(const Project& snapshot) {
    if (editor_.workspace.document.modified()) {
        save_announced_ = true;
        recorder_.note(recovery::RecordKind::being_saved, snapshot);
    }
    return recorder_.caught_up();
}

void Safekeeper::keep_version() {
    const auto prepare = [this, start = starts_]() -> Job::Work {
        if (start != starts_ || !editor_.folder) {
            return [](Progress&) { return Job::Completion(); };
        }
        return [this, start, folder = *editor_.folder,
                saved = *editor_.workspace.document.saved()](Progress& progress) -> Job::Completion {
            return [this, start, version = recovery::keep_version(versions_folder, folder, saved, progress)] {
                if (start == starts_) {
                    recorder_.use_copy(version);
                }
            };
        };
    };
    const auto on_failure = [this](const std::string& cause) {
        editor_.workspace.notice = "No copy of this version could be kept: " + cause;
    };
    errands_.jobs.add({"Keeping a copy", prepare, on_failure});
}

} // namespace ledge::editor
