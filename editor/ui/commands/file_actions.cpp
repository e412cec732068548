#include "ui/commands/action_table.hpp"

#include "platform/system.hpp"
#include "team/git/git_driver.hpp"

namespace ledge::editor {
namespace {

void set_up_git_merging(Session& session, Prompts& prompts) {
    const std::string failure_title = "Git merging cannot be set up";
    if (!session.folder()) {
        prompts.show_failure(failure_title, "Save the project inside a git repository first.");
        return;
    }
    session.jobs().add_blocking("Setting up git", prompts.failure(failure_title),
                                [&prompts, folder = *session.folder()](Progress&) {
                                    return [&prompts, report = install_merge_driver(folder, program_path())] {
                                        prompts.dialogs.open(message_dialog("Git merging is set up", report));
                                    };
                                });
}

} // namespace

void add_file_actions(Actions& actions, const ActionTargets& targets) {
    using Path = FileCommands::Path;
    FileCommands& files = targets.files;
    const auto open = while_open(targets.editor);
    const auto browse = [&files, &prompts = targets.prompts](FileRequest request,
                                                             void (FileCommands::*command)(const Path&)) {
        request.on_chosen = [&files, command](const Path& path) { (files.*command)(path); };
        return [&prompts, request] { prompts.browse(request); };
    };
    actions.start_group("File");
    actions.add({"file.new", "New project…", {"Ctrl+N"}, Icon::add, [&files] { files.new_from_template(); }});
    actions.add({"file.new_from_sheet",
                 "New from a sprite sheet…",
                 {"Ctrl+Shift+N"},
                 Icon::image,
                 browse({"Choose a sprite sheet", "Next", FileWanted::image}, &FileCommands::new_from_sheet)});
    actions.add({"file.open",
                 "Open…",
                 {"Ctrl+O"},
                 Icon::folder_open,
                 browse({"Open a project or a file", "Open", FileWanted::project_or_file}, &FileCommands::open)});
    actions.start_group("File");
    actions.add({"file.save", "Save", {"Ctrl+S"}, Icon::save, [&files] { files.save(); }, open});
    actions.add({"file.save_as", "Save as…", {"Ctrl+Shift+S"}, Icon::none, [&files] { files.save_as(); }, open});
    Session& session = targets.session;
    RescueCommands& rescue = targets.rescue;
    const auto has_folder = [&session] { return session.folder().has_value(); };
    actions.start_group("File");
    actions.add({"file.reload", "Reload from disk", {}, Icon::none, [&session] { session.reload(); }, has_folder});
    actions.add({"file.versions",
                 "Earlier versions…",
                 {},
                 Icon::history,
                 [&] { rescue.offer_versions(*session.folder()); },
                 has_folder});
    actions.add(
        {"file.recover", "Recover unsaved work…", {}, Icon::none, [&rescue] { rescue.offer_unsaved_work(true); }});
    actions.start_group("File");
    actions.add({"file.import",
                 "Import…",
                 {"Ctrl+I"},
                 Icon::import_file,
                 browse({"Import a game's folder, a map, a grid or an atlas", "Import", FileWanted::file_or_folder},
                        &FileCommands::import)});
    actions.add({"file.export", "Export", {"Ctrl+E"}, Icon::export_file, [&files] { files.export_again(); }, open});
    const std::optional<ExportTarget>& last = session.last_export();
    actions.start_group("File/Export as");
    for (const Exporter& exporter : exporters()) {
        const std::string format(exporter.name);
        const bool is_default = format == default_export_format;
        actions.add({is_default ? "file.export_to" : "file.export_" + format, std::string(exporter.label) + "…",
                     is_default ? std::vector<std::string>{"Ctrl+Shift+E"} : std::vector<std::string>{}, Icon::none,
                     [&files, format] { files.export_as(format); }, open});
    }
    actions.start_group("File/Export as");
    actions.add({"file.export_on_save",
                 "Export again on every save",
                 {},
                 Icon::none,
                 [&last, targets] {
                     targets.session.set_last_export(ExportTarget{last->folder, last->format, !last->on_save});
                     remember_project(targets.editor, targets.preferences);
                 },
                 [&last] { return last.has_value(); },
                 [&last] { return last && last->on_save; }});
    actions.start_group("File");
    actions.add({"file.set_up_git",
                 "Set up git merging",
                 {},
                 Icon::none,
                 [&session, &prompts = targets.prompts] { set_up_git_merging(session, prompts); },
                 open});
    actions.start_group("File");
    actions.add({"file.close", "Close project", {"Ctrl+W"}, Icon::close, [&files] { files.close_project(); }, open});
    actions.add(
        {"file.quit", "Quit", {"Ctrl+Q"}, Icon::none, [&files, quit = targets.quit] { files.close_project(quit); }});
}

} // namespace ledge::editor
