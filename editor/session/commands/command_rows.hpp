// Fills the table of commands, a menu's worth at a time.
#pragma once

#include "session/commands/command.hpp"

#include <array>
#include <utility>

namespace ledge::editor {

class CommandRows {
public:
    std::vector<Command> all;

    /// The rows that follow go into this menu, under a line.
    void start_group(std::string menu) {
        menu_ = std::move(menu);
        group_is_new_ = true;
    }

    /// The row that is returned lasts until the next is added.
    Command& add(std::string id, std::string label, std::vector<std::string> shortcuts, Icon icon, CommandFunction run,
                 CommandCondition enabled = {});
    Command& add_edit(std::string id, std::string label, std::vector<std::string> shortcuts, Icon icon,
                      CommandFunction run, CommandCondition enabled = {});

    /// Turns one of the workspace's options on and off. `path` is the members that lead to it.
    template <class... Members>
    void add_switch(std::string id, std::string label, std::vector<std::string> shortcuts, Icon icon,
                    CommandCondition enabled, Members... path) {
        const auto toggle = [path...](Workspace& workspace) { (workspace.*....*path) = !(workspace.*....*path); };
        add(std::move(id), std::move(label), std::move(shortcuts), icon, toggle, std::move(enabled)).checked =
            [path...](const Workspace& workspace) { return (workspace.*....*path); };
    }

    void add_tools(ToolGroup group);

private:
    std::string menu_;
    bool group_is_new_ = false;
};

void add_edit_commands(CommandRows& rows);
void add_brush_commands(CommandRows& rows);
void add_prefab_commands(CommandRows& rows);
void add_level_commands(CommandRows& rows);
void add_layer_commands(CommandRows& rows);
void add_rule_commands(CommandRows& rows);
void add_logic_commands(CommandRows& rows);
void add_entity_commands(CommandRows& rows);
void add_character_commands(CommandRows& rows);
void add_world_commands(CommandRows& rows);
void add_tileset_commands(CommandRows& rows);
void add_run_commands(CommandRows& rows);
void add_check_commands(CommandRows& rows);

struct NudgeDirection {
    std::string_view name;
    std::string_view key;
    Point direction;
};
inline constexpr std::array<NudgeDirection, 4> nudge_directions{
    {{"left", "Left", {-1, 0}}, {"right", "Right", {1, 0}}, {"up", "Up", {0, -1}}, {"down", "Down", {0, 1}}}};

/// Even one that cannot be read.
inline bool has_open_level(const Workspace& workspace) {
    return workspace.project().levels.contains(workspace.level_id());
}

inline std::string open_level_name(const Workspace& workspace) {
    return workspace.project().levels.at(workspace.level_id()).name;
}

inline bool shows_layer(const Workspace& workspace) {
    return shows_level(workspace) && workspace.layer() != nullptr;
}

inline bool shows_tileset(const Workspace& workspace) {
    return workspace.mode == Mode::tileset && workspace.tileset() != nullptr;
}

/// "images": at least one. By default it is the image that the Tileset view shows.
Parameter images_parameter();
/// One undo step of adding those images and of `use`, which is called for each.
void edit_with_images(Workspace& workspace, std::string label, const Arguments& arguments,
                      const std::function<void(Project&, const NewImage&)>& use);

/// "name": by default, what `present` gives.
inline Parameter name_parameter(const std::function<std::string(const Workspace&)>& present) {
    return {"name", std::string(), present};
}

/// One undo step in the open level.
inline void edit_open_level(Workspace& workspace, std::string label, const std::function<void(Level&)>& change) {
    workspace.document.apply(std::move(label),
                             [&](Project& project) { change(project.edit_level(workspace.level_id())); });
}

} // namespace ledge::editor
