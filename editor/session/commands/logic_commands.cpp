// The commands that add presets, and add, rename and delete variables.
#include "base/lists.hpp"
#include "edit/logic/preset_edits.hpp"
#include "edit/logic/variable_edits.hpp"
#include "model/logic/variable_uses.hpp"
#include "session/commands/command_rows.hpp"

#include <fmt/core.h>

#include <utility>

namespace ledge::editor {
namespace {

/// One on which tiles act: the active one if they do there. Null if the palette shows entities, or there is none.
const Layer* layer_for_preset_tiles(const Workspace& workspace) {
    const Layer* const active = workspace.layer();
    if (active != nullptr && (active->acts() || active->kind == LayerKind::entities)) {
        return active->acts() ? active : nullptr;
    }
    return first_where(workspace.level()->layers,
                       [](const Layer& layer) { return layer.acts() && layer.visible && !layer.locked; });
}

/// As tiles if there is a layer for them, or else as entity types. The first of a pair is left in hand.
Feedback add_preset_types(Workspace& workspace, const LogicPreset& preset) {
    const Layer* const layer = preset.role == Role::object ? layer_for_preset_tiles(workspace) : nullptr;
    const bool as_entities = layer == nullptr;
    const Id layer_id = as_entities ? Id{} : layer->id;
    const auto add = as_entities ? add_preset_entity_type : add_preset_tile;
    const PresetChoice choice = fresh_choice(workspace.project(), preset);
    const LogicPreset* const other = find_logic_preset(preset.partner);
    const PresetChoice partner{other, other != nullptr && other->subject == preset.subject ? choice.name : ""};
    Id added;
    workspace.document.apply("Add " + choice.type_name(), [&](Project& project) {
        added = add(project, choice);
        if (partner.preset != nullptr) {
            add(project, partner);
        }
    });
    if (as_entities) {
        workspace.choose_entity_type(added);
    } else {
        workspace.choose_layer(layer_id);
        workspace.load_brush(stamp_of(*workspace.project().find_tile(added).type));
    }
    if (partner.preset == nullptr) {
        return {std::string(preset.help)};
    }
    return {fmt::format(R"(Click to place "{}". "{}" is next to it in the palette.)", choice.type_name(),
                        partner.type_name())};
}

bool has_variables(const Workspace& workspace) {
    return !workspace.project().variables.empty();
}

Parameter variable_parameter() {
    return {"variable", Id{}, [](const Workspace& workspace) -> Argument {
                if (workspace.project().variables.contains(workspace.variable)) {
                    return workspace.variable;
                }
                return has_variables(workspace) ? workspace.project().variables[0].id : Id{};
            }};
}

Parameter variable_name_parameter() {
    return {"name", std::string(),
            [](const Workspace& workspace) -> Argument { return free_variable_name(workspace.project(), "Variable"); }};
}

NamedVariable named_in(const Workspace& workspace, const Arguments& arguments) {
    const NamedVariable* const named = workspace.project().variables.find(arguments.get<Id>("variable"));
    if (named == nullptr) {
        throw Error("That variable is not in the project.");
    }
    return *named;
}

void add_named_variable(Workspace& workspace, const Arguments& arguments) {
    const auto& name = arguments.get<std::string>("name");
    require_undeclared(workspace.project(), name);
    workspace.document.apply("Add variable", [&](Project& project) { declare_variable(project, {name}); });
}

void rename_named_variable(Workspace& workspace, const Arguments& arguments) {
    const Id variable = named_in(workspace, arguments).id;
    workspace.document.apply("Rename variable", [&](Project& project) {
        rename_variable(project, variable, arguments.get<std::string>("name"));
    });
}

/// Its uses stay, since a lock without its condition would open for anyone.
Feedback delete_named_variable(Workspace& workspace, const Arguments& arguments) {
    const NamedVariable named = named_in(workspace, arguments);
    workspace.document.apply("Delete variable", [&](Project& project) { project.variables.remove(named.id); });
    return {fmt::format(R"("{}" is deleted. Problems lists whatever still uses it.)", named.variable.name)};
}

} // namespace

void add_logic_commands(CommandRows& rows) {
    rows.start_group("Level");
    rows.add_tools(ToolGroup::linking);
    std::optional<PresetGroup> group;
    for (const LogicPreset& preset : logic_presets()) {
        if (std::exchange(group, preset.group) != preset.group) {
            rows.start_group("Level/Add a preset");
        }
        if (preset.offered == Offered::in_menu) {
            const auto add = [&preset](Workspace& workspace) { return add_preset_types(workspace, preset); };
            rows.add_edit(fmt::format("preset.{}", preset.key), preset.menu_label(), {}, Icon::preset, add,
                          shows_level);
        }
    }
    rows.start_group("Level/Variables");
    rows.add_edit("variable.add", "Add a variable…", {}, Icon::add, add_named_variable, shows_level).parameters = {
        variable_name_parameter()};
    rows.add_edit("variable.rename", "Rename a variable…", {}, Icon::edit, rename_named_variable, has_variables)
        .parameters = {variable_parameter(), variable_name_parameter()};
    rows.add_edit("variable.delete", "Delete a variable…", {}, Icon::trash, delete_named_variable, has_variables)
        .parameters = {variable_parameter()};
}

} // namespace ledge::editor
