#include "ui/commands/action_table.hpp"

namespace ledge::editor {

void add_all_actions(Actions& actions, const ActionTargets& targets) {
    add_file_actions(actions, targets);
    add_edit_actions(actions, targets.session);
    add_view_actions(actions, targets);
    add_level_actions(actions, targets);
    add_entity_actions(actions, targets.session);
    add_world_actions(actions, targets);
    add_tileset_actions(actions, targets);
    add_terrain_actions(actions, targets.session);
    add_play_actions(actions, targets);
    add_help_actions(actions, targets);
}

Action switch_action(Action action, bool& value) {
    action.run = [&value] { value = !value; };
    action.checked = [&value] { return value; };
    return action;
}

std::function<bool()> while_open(const Session& session) {
    return [&session] { return session.open; };
}

std::function<bool()> while_level_shows(const Session& session) {
    return [&session] { return session.workspace.mode == Mode::level && session.workspace.level() != nullptr; };
}

} // namespace ledge::editor
