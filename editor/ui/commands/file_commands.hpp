// Creating, opening, saving, importing and exporting, with the dialogs and background jobs that each takes.
#pragma once

#include "exchange/import.hpp"
#include "ui/commands/disk_follower.hpp"
#include "ui/commands/sheet_commands.hpp"
#include "ui/preferences.hpp"

namespace ledge::editor {

class FileCommands {
public:
    using Path = std::filesystem::path;

    FileCommands(Editor& editor, Errands& errands, SheetCommands& sheets, Preferences& preferences, Safekeeper& keeper,
                 DiskFollower& disk)
        : editor_(editor),
          errands_(errands),
          sheets_(sheets),
          preferences_(preferences),
          keeper_(keeper),
          disk_(disk) {}

    /// Offered for a project that cannot be opened and has earlier versions.
    std::function<void(const Path&)> offer_versions;

    // Each of these asks before it drops unsaved work, and leaves the open project as it is if it fails.
    void new_from_template();
    void new_from_sheet(const Path& image);
    /// A project; or else an image or a level of another format, which is added to the open project if there is one.
    void open(const Path& path);
    /// Several images that are dropped on an open project make one tileset.
    void open_dropped(const std::vector<Path>& paths);
    void open_copy(const Path& sample);
    void close_project(Dialog::Outcome then = {});

    void save(Dialog::Outcome then = {});
    void save_as(Dialog::Outcome then = {});
    /// As the last time, or else as JSON to a folder that it asks for.
    void export_again();
    void export_as(ExportFormat format);
    void import(const Path& file);

    /// Notes the open project, and where the designer is in it, among the recent ones.
    void remember_project();

    void unless_work_is_lost(Dialog::Outcome proceed);

    /// Opens `project` as unsaved work, one step after what is saved in `folder`, if there is such a folder.
    void adopt_unsaved(std::string label, Project project, const std::optional<OpenedProject>& saved,
                       std::optional<Path> folder);

private:
    void adopt(OpenedProject opened, std::optional<Path> folder);
    void show_unopened(const Path& folder, const std::string& cause);
    void finish_save(const Path& folder, const OpenedProject& saved);
    void show_import(const Project& imported, const ImportReport& report);
    void save_to(const Path& folder, const Dialog::Outcome& then);
    void export_to(const ExportTarget& target);

    Editor& editor_;
    Errands& errands_;
    SheetCommands& sheets_;
    Preferences& preferences_;
    Safekeeper& keeper_;
    DiskFollower& disk_;
};

} // namespace ledge::editor
