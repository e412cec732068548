// F12: the actions and the dialog that start the designer's own game.
#include "ui/commands/action_table.hpp"
#include "ui/kit/fields.hpp"

namespace ledge::editor {
namespace {

void run_own_game(const ActionTargets& targets, std::optional<Point> feet) {
    const Workspace& workspace = targets.editor.workspace;
    const Job::Work work = [game = targets.preferences.own_game, project = workspace.document.committed(),
                            level = workspace.level_id(), feet](Progress&) {
        start_own_game(game, project, level, feet);
        return Job::Completion();
    };
    targets.session.jobs().add_blocking("Exporting", targets.prompts.failure("Your game could not be started"), work);
}

void export_format_field(std::string& format) {
    const Exporter* const chosen = find_exporter(format);
    field_label("Format");
    if (!begin_drop_down("Format", chosen != nullptr ? chosen->label : format)) {
        return;
    }
    for (const Exporter& exporter : exporters()) {
        if (drop_down_row(exporter.label, &exporter == chosen)) {
            format = exporter.name;
        }
    }
    ImGui::EndPopup();
}

/// `then` may be empty.
void ask_for_own_game(const ActionTargets& targets, const std::function<void()>& then) {
    const auto game = std::make_shared<OwnGame>(targets.preferences.own_game);
    const auto fields = [game](bool just_opened) {
        text_input("Command", game->command, "/path/to/game --level {file}", just_opened);
        export_format_field(game->format);
        field_label("Folder", "For the export. Give it one of its own: each run writes there.");
        text_input("Folder", game->folder, "Ledge's state folder");
        paragraph("{file} stands for the open level's export, {folder} for the export's folder, {name} for the file "
                  "within it, and {x} and {y} for the pixel under the player's feet. Put quotes around an argument "
                  "with spaces. No shell reads this, and it is kept in your settings, never in a project.");
        return !game->command.empty();
    };
    const auto keep = [targets, game, then] {
        targets.preferences.own_game = *game;
        if (then) {
            then();
        }
    };
    targets.prompts.dialogs.open(form_dialog({"Your game's command", then ? "Run" : "Keep", fields, keep, 560}));
}

} // namespace

void add_own_game_actions(Actions& actions, const ActionTargets& targets) {
    Editor& editor = targets.editor;
    const auto run = [targets](std::optional<Point> feet) {
        const auto start = [targets, feet] { run_own_game(targets, feet); };
        targets.preferences.own_game.command.empty() ? ask_for_own_game(targets, start) : start();
    };
    const auto from_start = [run] { run(std::nullopt); };
    const auto from_pointer = [run, &editor] { run(pixel_at(editor.navigator().pointed_place())); };
    const auto has_level = [&editor] { return editor.workspace.level() != nullptr; };
    const auto on_level = [&editor] { return shows_level(editor.workspace); };
    const auto set_command = [targets] { ask_for_own_game(targets, {}); };
    actions.start_group("Play");
    actions.add({"game.run", "Run in your own game", {"F12"}, Icon::project, from_start, has_level});
    actions.add(
        {"game.run_from_pointer", "Run it from the pointer", {"Shift+F12"}, Icon::none, from_pointer, on_level});
    actions.add({"game.command", "Set your game's command…", {}, Icon::none, set_command});
}

} // namespace ledge::editor
