// Opening and closing testers' runs.
#include "ui/commands/action_table.hpp"

namespace ledge::editor {

void open_tester_runs(const ActionTargets& targets, const std::vector<std::filesystem::path>& paths) {
    if (!targets.session.is_open()) {
        targets.prompts.show_failure("These are runs of a game", "Open that game's project first, and then the runs.");
        return;
    }
    Editor& editor = targets.editor;
    editor.tester_runs.open(paths, editor.workspace.document.committed());
    editor.panels.bottom_tab = BottomTab::testers;
    editor.panels.hidden = false;
}

void add_tester_actions(Actions& actions, const ActionTargets& targets) {
    Editor& editor = targets.editor;
    const auto browse = [targets] {
        const auto open = [targets](const std::filesystem::path& path) { open_tester_runs(targets, {path}); };
        targets.prompts.browse(
            {"Open a tester's run, or a folder of them", "Open", FileWanted::file_or_folder, {}, open});
    };
    const auto close = [&editor] { editor.tester_runs.close_all(); };
    const auto has_runs = [&editor] { return !editor.tester_runs.runs().empty(); };
    actions.start_group("Play");
    actions.add({"testers.open", "Open testers' runs…", {}, Icon::folder_open, browse, while_open(editor)});
    actions.add({"testers.close", "Close testers' runs", {}, Icon::close, close, has_runs});
}

} // namespace ledge::editor
