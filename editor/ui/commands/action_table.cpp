#include "ui/commands/action_table.hpp"

namespace ledge::editor {

void add_all_actions(Actions& actions, const ActionTargets& targets) {
    add_file_actions(actions, targets);
    add_commands(actions, targets.editor, {"Edit"});
    add_view_actions(actions, targets);
    add_commands(actions, targets.editor, {"Level", "Entity", "Tileset"});
    add_play_actions(actions, targets);
    add_help_actions(actions, targets);
    add_window_to_edits(actions, targets);
    add_window_to_image_commands(actions, targets);
    add_window_to_tile_commands(actions, targets);
}

Action switch_action(Action action, bool& value) {
    action.run = [&value] { value = !value; };
    action.checked = [&value] { return value; };
    return action;
}

std::function<bool()> while_open(const Editor& editor) {
    return [&editor] { return editor.session.is_open(); };
}

} // namespace ledge::editor
