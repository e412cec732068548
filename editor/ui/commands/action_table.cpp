#include "ui/commands/action_table.hpp"

namespace ledge::editor {

void add_all_actions(Actions& actions, const ActionTargets& targets) {
    add_file_actions(actions, targets);
    add_edit_actions(actions, targets.editor);
    add_view_actions(actions, targets);
    add_level_actions(actions, targets);
    add_entity_actions(actions, targets.editor);
    add_world_actions(actions, targets);
    add_tileset_actions(actions, targets);
    add_terrain_actions(actions, targets.editor);
    add_play_actions(actions, targets);
    add_help_actions(actions, targets);
}

Action switch_action(Action action, bool& value) {
    action.run = [&value] { value = !value; };
    action.checked = [&value] { return value; };
    return action;
}

std::function<bool()> while_open(const Editor& editor) {
    return [&editor] { return editor.session.is_open(); };
}

std::function<bool()> while_level_shows(const Editor& editor) {
    return [&editor] { return editor.workspace.mode == Mode::level && editor.workspace.level() != nullptr; };
}

} // namespace ledge::editor
