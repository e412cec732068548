#include "session/commands/command.hpp"

#include "session/commands/command_rows.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ledge::editor {

Arguments Command::with_defaults(const Workspace& workspace, Arguments given) const {
    for (const auto& [name, value] : given) {
        if (std::ranges::count(parameters, name, &Parameter::name) == 0) {
            throw Error(fmt::format("{} has no parameter \"{}\".", id, name));
        }
    }
    for (const Parameter& parameter : parameters) {
        if (!given.contains(parameter.name)) {
            given[parameter.name] = parameter.suggest ? parameter.suggest(workspace) : parameter.standard;
        }
        const Argument& value = given.at(parameter.name);
        if (value.index() != parameter.standard.index()) {
            throw Error(fmt::format("\"{}\" of {} has the wrong type.", parameter.name, id));
        }
        if (const int* number = std::get_if<int>(&value);
            number != nullptr && (*number < parameter.least || *number > parameter.most)) {
            throw Error(fmt::format("\"{}\" of {} must be from {} to {}.", parameter.name, id, parameter.least,
                                    parameter.most));
        }
    }
    return given;
}

Command& CommandRows::add(std::string id, std::string label, std::vector<std::string> shortcuts, Icon icon,
                          CommandFunction run, CommandCondition enabled) {
    std::erase(shortcuts, "");
    all.push_back({std::move(id), std::move(label), std::move(shortcuts), icon, std::move(run), std::move(enabled),
                   menu_, std::exchange(group_is_new_, false)});
    return all.back();
}

Command& CommandRows::add_edit(std::string id, std::string label, std::vector<std::string> shortcuts, Icon icon,
                               CommandFunction run, CommandCondition enabled) {
    Command& command =
        add(std::move(id), std::move(label), std::move(shortcuts), icon, std::move(run), std::move(enabled));
    command.edits = true;
    return command;
}

void CommandRows::add_tools(ToolGroup group) {
    for (const ToolRow& tool : tool_table()) {
        const auto choose = [&tool](Workspace& workspace) { workspace.choose_tool(tool.kind); };
        const auto has_subject = [&tool](const Workspace& workspace) {
            const bool lacks_tile = tool.needs == ToolNeeds::tile_type && workspace.sole_tile() == nullptr;
            return tool.works_on_sheet() ? shows_tileset(workspace) && !lacks_tile : shows_level(workspace);
        };
        const auto is_held = [&tool](const Workspace& workspace) {
            return workspace.tool() == tool.kind || workspace.sheet_tool() == tool.kind;
        };
        if (tool.group == group) {
            add(std::string(tool.id), std::string(tool.label), {std::string(tool.shortcut)}, tool.icon, choose,
                has_subject)
                .checked = is_held;
        }
    }
}

const std::vector<Command>& command_table() {
    static const std::vector<Command> table = [] {
        CommandRows rows;
        for (const auto add :
             {add_edit_commands, add_brush_commands, add_prefab_commands, add_level_commands, add_layer_commands,
              add_rule_commands, add_logic_commands, add_entity_commands, add_character_commands, add_world_commands,
              add_tileset_commands, add_run_commands, add_check_commands}) {
            add(rows);
        }
        return rows.all;
    }();
    return table;
}

const Command& find_command(std::string_view id) {
    const auto found = std::ranges::find(command_table(), id, &Command::id);
    if (found == command_table().end()) {
        throw Error(fmt::format("There is no command \"{}\".", id));
    }
    return *found;
}

Feedback run_command(Workspace& workspace, std::string_view id, const Arguments& arguments) {
    const Command& command = find_command(id);
    if (!command.is_enabled(workspace)) {
        throw Error(fmt::format("\"{}\" has nothing to work on.", command.label));
    }
    workspace.note_focus();
    const std::uint64_t revision = workspace.document.revision();
    Feedback feedback = command.run(workspace, command.with_defaults(workspace, arguments));
    if (workspace.document.revision() != revision) {
        workspace.repair();
    }
    workspace.note_focus();
    return feedback;
}

} // namespace ledge::editor
