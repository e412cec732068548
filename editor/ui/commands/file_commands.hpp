// The questions that go with the session's creating, opening, saving, importing and exporting.
#pragma once

#include "ui/commands/sheet_commands.hpp"

namespace ledge::editor {

class FileCommands {
public:
    using Path = std::filesystem::path;

    FileCommands(Session& session, Prompts& prompts, SheetCommands& sheets)
        : session_(session), prompts_(prompts), sheets_(sheets) {}

    /// Offered for a project that cannot be opened and has earlier versions.
    std::function<void(const Path&)> offer_versions;
    /// Takes what is opened or dropped, if testers' runs are among it.
    std::function<void(const std::vector<Path>&)> open_runs;

    // Each of these asks before it drops unsaved work, and leaves the open project as it is if it fails.
    void new_from_template();
    void new_from_sheet(const Path& image);
    /// A project; or else an image, a level of another format or a folder of them, which is added to the open project
    /// if there is one.
    void open(const Path& path);
    /// Several images that are dropped on an open project make one tileset.
    void open_dropped(const std::vector<Path>& paths);
    void open_copy(const Path& sample);
    void close_project(Dialog::Outcome then = {});

    void save(const Dialog::Outcome& then = {});
    void save_as(const Dialog::Outcome& then = {});
    /// As the last time, or else as JSON to a folder that it asks for.
    void export_again();
    void export_as(const std::string& format);
    void import(const Path& file) { import_all({file}); }

    void unless_work_is_lost(Dialog::Outcome proceed);

private:
    void import_all(const std::vector<Path>& files);
    void show_unopened(const Path& folder, const std::string& cause);
    Reply<> save_reply(const Dialog::Outcome& then);

    Session& session_;
    Prompts& prompts_;
    SheetCommands& sheets_;
};

} // namespace ledge::editor
