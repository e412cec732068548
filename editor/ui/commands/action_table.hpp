// Fills the action table. Each function adds one menu's worth, in the order in which the menu shows them.
#pragma once

#include "ui/actions.hpp"
#include "ui/commands/rescue_commands.hpp"

namespace ledge::editor {

/// What actions work on. All of it outlives the table.
struct ActionTargets {
    Session& session;
    Editor& editor;
    Preferences& preferences;
    Prompts& prompts;
    SheetCommands& sheets;
    FileCommands& files;
    RescueCommands& rescue;
    std::function<void()> quit;
};

void add_file_actions(Actions& actions, const ActionTargets& targets);
void add_edit_actions(Actions& actions, Editor& editor);
void add_selection_actions(Actions& actions, Editor& editor);
void add_brush_actions(Actions& actions, Editor& editor);
void add_layer_actions(Actions& actions, const ActionTargets& targets);
void add_view_actions(Actions& actions, const ActionTargets& targets);
void add_level_actions(Actions& actions, const ActionTargets& targets);
void add_entity_actions(Actions& actions, Editor& editor);
void add_world_actions(Actions& actions, const ActionTargets& targets);
void add_tileset_actions(Actions& actions, const ActionTargets& targets);
void add_tile_actions(Actions& actions, const ActionTargets& targets);
void add_terrain_actions(Actions& actions, Editor& editor);
void add_play_actions(Actions& actions, const ActionTargets& targets);
void add_help_actions(Actions& actions, const ActionTargets& targets);

void add_all_actions(Actions& actions, const ActionTargets& targets);

/// Makes an action turn `value` on and off, and show which it is.
Action switch_action(Action action, bool& value);

/// Conditions that many actions share.
std::function<bool()> while_open(const Editor& editor);
std::function<bool()> while_level_shows(const Editor& editor);

} // namespace ledge::editor
