// An open project with no window: its workspace, its files and the work on them in the background.
#pragma once

#include "exchange/import.hpp"
#include "session/background_check.hpp"
#include "session/problem_watcher.hpp"
#include "session/project_images.hpp"
#include "session/tester_runs.hpp"
#include "session/unsaved_work.hpp"
#include "session/world/level_loader.hpp"
#include "storage/recovery/versions.hpp"

namespace ledge::editor {

/// What the user is in the middle of, and which changes on disk wait for.
struct Activity {
    bool dragging = false;
    bool answering = false; ///< A question, whose answer may be about the project as it is.
};

/// How far the checks in the background go.
struct CheckScope {
    bool in_detail = false;  ///< Even a large game is mapped, for its soft-locks and what is out of reach.
    bool all_levels = false; ///< Problems are looked for in all of a large project.
};

struct ListedVersion : recovery::SavedVersion {
    std::string damaged_file; ///< One that is unreadable in the open project, and no better here.
};

struct ImportRequest {
    std::vector<std::filesystem::path> files;
    Project base;
    ImportOptions options;
    bool makes_project = false;
    std::uint64_t interaction = random_id().value; ///< Its revisions share one undo step.
};

/// Operations run in the order in which they are asked for. None asks before it drops unsaved work, and each leaves the
/// open project as it is if it fails.
class Session {
public:
    using Path = std::filesystem::path;

    /// `state_folder` is Ledge's own, outside any project. Other threads call `wake` when poll() has something to do.
    explicit Session(
        const Path& state_folder, Listener listener = [](const Event&) {}, std::function<void()> wake = [] {});

    /// These last for the session's whole life, whichever project is open.
    Workspace& workspace() { return workspace_; }
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    JobQueue& jobs() { return jobs_; }
    [[nodiscard]] const JobQueue& jobs() const { return jobs_; }
    ProjectImages& images() { return images_; }
    TesterRuns& tester_runs() { return *tester_runs_; }

    [[nodiscard]] bool is_open() const { return is_open_; }
    /// None until the project is first saved.
    [[nodiscard]] const std::optional<Path>& folder() const { return folder_.path(); }

    void create(const Project& project, const Reply<>& reply = {});
    void close(const Reply<>& reply = {});
    void open(const Path& path, const Reply<>& reply = {});
    /// As a new project, which has no folder.
    void open_copy(const Path& path, const Reply<>& reply = {});
    /// Adds to the open project, or makes a new one.
    void import(const std::vector<Path>& files, const Reply<ImportReport>& reply = {});
    /// Does the last import again, in its place, with `change` made to its request. Only for as long as nothing else
    /// has been edited.
    void revise_import(const std::function<void(ImportRequest&)>& change, const Reply<ImportReport>& reply = {});
    /// Ends the revising. If the import is not kept, the project is as it was before.
    void finish_import(bool keep);

    /// ProjectFolder says more of these three. Only a project with a folder can be saved without naming one.
    void save(const Reply<>& reply = {});
    void save_as(const Path& path, const Reply<>& reply = {});
    void reload() { folder_.reload_all(); }

    /// Events give the result, as they do for an export on saving.
    void export_to(const ExportTarget& target);
    [[nodiscard]] const std::optional<ExportTarget>& last_export() const { return last_export_; }
    void set_last_export(std::optional<ExportTarget> target) { last_export_ = std::move(target); }

    /// What scripts add. They last whichever project is open.
    void extend(std::vector<OwnFormat> formats, OwnChecks checks);

    void find_unsaved_work(const Reply<std::vector<recovery::UnsavedWork>>& reply);
    /// Opens the work as one unsaved step after what is in its folder.
    void recover(const recovery::UnsavedWork& work, const Reply<recovery::RecoveredWork>& reply = {});
    /// Those of the project in `folder`, newest first.
    void examine_versions(const Path& folder, const Reply<std::vector<ListedVersion>>& reply);
    [[nodiscard]] bool has_versions(const Path& folder) const;
    /// Replaces the project, as a step that can be undone.
    void restore(const recovery::SavedVersion& version, const Reply<>& reply = {});
    /// As unsaved work, which has no folder.
    void open_version(const recovery::SavedVersion& version, const Reply<>& reply = {});

    /// Takes in what has happened in the background, and never waits. Returns whether anything has changed.
    bool poll(Activity activity = {});
    /// Polls until every operation has ended.
    void wait_until_idle();

    /// Checks, testers' runs and the loading of a joined project's levels go on only while this is called again and
    /// again. Returns the time until a check that waits is due.
    std::optional<std::chrono::duration<double>> poll_checks(CheckScope scope = {});
    [[nodiscard]] const GameVerdict& verdict() const { return level_check_->verdict(); }
    [[nodiscard]] const ProblemWatcher& problems() const { return *problems_; }

private:
    /// None closes the project.
    void adopt(const std::optional<OpenedProject>& opened, const std::optional<Path>& folder);
    /// `step` is the one after what is `saved`, if anything is.
    void adopt_unsaved(Document::Step step, const std::optional<OpenedProject>& saved,
                       const std::optional<Path>& folder);
    Job::Work import_work(const Reply<ImportReport>& reply, bool is_revision);
    void show_import(const ImportReport& report);
    void on_event(const Event& event);

    Listener listener_;
    Listener parts_listener_ = [this](const Event& event) { on_event(event); };
    std::function<void()> wake_;
    bool is_open_ = false;
    Workspace workspace_;
    std::uint64_t repaired_revision_ = 0;
    std::optional<ExportTarget> last_export_;
    std::vector<OwnFormat> own_formats_;
    OwnChecks own_checks_;
    std::optional<ImportRequest> import_;
    JobQueue jobs_{wake_};
    Backups backups_;
    ProjectFolder folder_{workspace_.document, jobs_, backups_, parts_listener_, wake_};
    ProjectImages images_{workspace_.document, jobs_, folder_, listener_, wake_};
    /// Never empty: they are made anew for each project.
    std::optional<BackgroundCheck> level_check_{wake_};
    std::optional<ProblemWatcher> problems_{wake_};
    std::optional<LevelLoader> loader_{wake_};
    std::optional<TesterRuns> tester_runs_{wake_};
};

} // namespace ledge::editor
