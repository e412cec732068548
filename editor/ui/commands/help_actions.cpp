#include "ui/commands/action_table.hpp"
#include "ui/dialogs/editor_dialogs.hpp"

namespace ledge::editor {

void add_help_actions(Actions& actions, const ActionTargets& targets) {
    Dialogs& dialogs = targets.prompts.dialogs;
    const auto about = [&dialogs] {
        dialogs.open(
            message_dialog("Ledge " LEDGE_VERSION,
                           "A tile level editor that plays its levels.\n\nFree software under the MIT licence. "
                           "It uses Dear ImGui, GLFW, and the Inter and Material Icons fonts."));
    };
    const auto show_keys = [&dialogs, &actions, &keys = targets.preferences.keys] {
        dialogs.open(keys_dialog(actions, keys));
    };
    actions.start_group("Help");
    actions.add({"help.shortcuts", "Keyboard shortcuts…", {"F1"}, Icon::keyboard, show_keys});
    actions.add({"help.about", "About Ledge…", {}, Icon::help, about});
}

} // namespace ledge::editor
