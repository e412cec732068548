// What the window adds to the table of commands: dialogs that gather arguments, the clipboard and the pointer.
#include "ui/commands/action_table.hpp"

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/wording.hpp"
#include "edit/shared_layers.hpp"
#include "session/commands/grid_arguments.hpp"
#include "ui/dialogs/grid_fields.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Nine buttons for the part of the level that stays put: 0, 1 or 2 halves of the way across and down.
void anchor_field(Point& anchor) {
    constexpr std::array<std::string_view, 3> across{"left", "middle", "right"};
    constexpr std::array<std::string_view, 3> down{"Top", "Centre", "Bottom"};
    field_label("Keep", "The part of the level that stays in place.");
    ImGui::BeginGroup();
    for (int y = 0; y < std::ssize(down); ++y) {
        for (int x = 0; x < std::ssize(across); ++x) {
            if (x > 0) {
                ImGui::SameLine();
            }
            const Hit hit = hit_area(fmt::format("{} {}", down[y], across[x]), {control_height(), control_height()});
            const Color resting = hit.hovered ? colors().control_hover : colors().control;
            fill_rect(hit.area, anchor == Point{x, y} ? colors().accent : resting, scaled(4));
            anchor = hit.clicked ? Point{x, y} : anchor;
        }
    }
    ImGui::EndGroup();
}

bool level_grid_fields(Arguments& arguments, bool /*just_opened*/) {
    Lattice grid = grid_in(arguments);
    const bool is_possible = grid_fields(grid.shape, grid.cell_size);
    if (grid.shape.is_orthogonal()) {
        pair_field("Tile size", grid.cell_size.width, grid.cell_size.height, {1, limits::cell_side, "px"});
    }
    put_grid(arguments, grid);
    return is_possible;
}

bool size_fields(Arguments& arguments, bool /*just_opened*/) {
    pair_field("Size", arguments.get<int>("width"), arguments.get<int>("height"), {1, limits::level_side, "tiles"});
    Point anchor{arguments.get<int>("keep_across"), arguments.get<int>("keep_down")};
    anchor_field(anchor);
    arguments["keep_across"] = anchor.x;
    arguments["keep_down"] = anchor.y;
    return true;
}

bool room_fields(Arguments& arguments, Size level) {
    int& width = arguments.get<int>("width");
    int& height = arguments.get<int>("height");
    pair_field("Room size", width, height, {1, limits::level_side, "tiles"});
    const Size count = GridGeometry{{std::max(1, width), std::max(1, height)}}.cells_covering(level);
    paragraph(fmt::format("The level of {} × {} tiles becomes {}, {} across and {} down.", level.width, level.height,
                          counted(count.width * count.height, "joined room"), count.width, count.height));
    return count != Size{1, 1};
}

void variable_field(const Project& project, Arguments& arguments) {
    const NamedVariable* const chosen = project.variables.find(arguments.get<Id>("variable"));
    field_label("Variable");
    if (begin_drop_down("Variable", chosen != nullptr ? chosen->variable.name : "")) {
        for (const NamedVariable& named : project.variables) {
            if (const IdScope scope(named.id.value); drop_down_row(named.variable.name, &named == chosen)) {
                arguments["variable"] = named.id;
            }
        }
        ImGui::EndPopup();
    }
}

/// For whichever of the two a command on variables takes.
auto variable_fields(const Workspace& workspace) {
    return [&workspace](Arguments& arguments, bool just_opened) {
        if (arguments.contains("variable")) {
            variable_field(workspace.project(), arguments);
        }
        return !arguments.contains("name") || name_field(arguments, just_opened);
    };
}

auto rule_set_fields(const Workspace& workspace) {
    return [&workspace](Arguments& arguments, bool /*just_opened*/) {
        const auto sets =
            mapped(workspace.project().rule_sets, [](const RuleSet& set) { return NamedId{set.id, set.name}; });
        Id& set = arguments.get<Id>("set");
        set = sets.empty() ? set : id_field("Set", {}, sets, set).value_or(set);
        paragraph(fmt::format("It leaves ordinary tiles in the {}.",
                              workspace.selection.cells.empty() ? "whole level" : "selection"));
        return !sets.empty();
    };
}

bool optional_name_field(Arguments& arguments, bool just_opened) {
    name_field(arguments, just_opened);
    return true;
}

/// F2, while no list has the keys.
void add_rename_action(Actions& actions, const Editor& editor) {
    const auto rename = [&actions, &workspace = editor.workspace] {
        if (workspace.mode == Mode::level) {
            actions.request(workspace.sole_entity() != nullptr ? "entity.rename" : "layer.rename");
        } else {
            actions.request(workspace.mode == Mode::world ? "level.rename" : "tileset.rename");
        }
    };
    actions.start_group("Edit");
    actions.add({"edit.rename", "Rename…", {"F2"}, Icon::edit, rename, while_open(editor)});
}

} // namespace

bool name_field(Arguments& arguments, bool just_opened) {
    text_field("Name", arguments.get<std::string>("name"), just_opened);
    return !arguments.get<std::string>("name").empty();
}

void ask_for_arguments(const ActionTargets& targets, const ArgumentForm& form) {
    Editor& editor = targets.editor;
    const auto arguments =
        std::make_shared<Arguments>(find_command(form.command).with_defaults(editor.workspace, form.given));
    const auto fields = [arguments, draw = form.draw_fields](bool just_opened) {
        return draw(*arguments, just_opened);
    };
    const auto confirm = [&editor, arguments, id = form.command] { editor.perform(id, *arguments); };
    targets.prompts.dialogs.open(form_dialog({form.title, form.verb, fields, confirm, form.width}));
}

void add_commands(Actions& actions, Editor& editor, const std::set<std::string>& menus) {
    for (const Command& command : command_table()) {
        if (!menus.contains(command.menu.substr(0, command.menu.find('/')))) {
            continue;
        }
        if (command.starts_group) {
            actions.start_group(command.menu);
        }
        const auto run = [&editor, &command] { editor.perform(command.id); };
        const auto enabled = [&editor, &command] {
            return editor.session.is_open() && command.is_enabled(editor.workspace);
        };
        const auto checked = [&editor, &command] { return command.checked && command.checked(editor.workspace); };
        actions.add(
            {command.id, command.label, command.shortcuts, command.icon, run, enabled, checked, command.repeats});
    }
}

void add_window_to_edits(Actions& actions, const ActionTargets& targets) {
    Editor& editor = targets.editor;
    actions.at("edit.delete").run = [&editor, &actions] {
        editor.workspace.mode == Mode::tileset ? actions.request("tile.delete") : editor.perform("edit.delete");
    };
    actions.at("edit.cancel").run = [&editor] {
        if (editor.toolbox.dragging()) {
            editor.toolbox.cancel(editor.workspace);
        } else if (editor.play.test) {
            editor.play.stop();
        } else {
            editor.perform("edit.cancel");
        }
    };
    actions.at("edit.paste").run = [&editor] {
        const WorldPoint place = editor.navigator().pointed_place();
        editor.perform("edit.paste", {{"text", ui().clipboard.read()}, {"pixel", pixel_at(place)}});
    };
    actions.at("level.delete").run = [&editor] {
        editor.play.stop();
        editor.perform("level.delete");
    };
    actions.at("layer.delete").run = [&editor, &dialogs = targets.prompts.dialogs] {
        const auto remove = [&editor] { editor.perform("layer.delete"); };
        const Project& project = editor.workspace.project();
        if (!is_shared(project, *editor.workspace.layer()) || project.levels.size() == 1) {
            remove();
            return;
        }
        dialogs.open(message_dialog("Delete this shared layer?",
                                    fmt::format("It goes from all {}, with what is on it. Undo brings it all back.",
                                                counted(project.levels.size(), "level")),
                                    {{"Cancel"}, {"Delete", remove, true}}));
    };
    actions.at("level.cut").run = [targets] {
        const auto fields = [size = targets.editor.workspace.level()->size](
                                Arguments& arguments, bool /*just_opened*/) { return room_fields(arguments, size); };
        ask_for_arguments(targets, {"level.cut", "Cut into rooms", "Cut", fields});
    };
    for (const char* id : {"rules.new", "rules.learn", "rule.add", "rule.add_for_gap", "rule.add_group"}) {
        actions.at(id).run = [&editor, id] {
            editor.panels.rules = true;
            editor.perform(id);
        };
    }
    const auto of_variable = variable_fields(editor.workspace);
    for (const ArgumentForm& form :
         {ArgumentForm{"variable.add", "Add a variable", "Add", of_variable},
          ArgumentForm{"variable.rename", "Rename a variable", "Rename", of_variable},
          ArgumentForm{"variable.delete", "Delete a variable", "Delete", of_variable},
          ArgumentForm{"prefab.make", "Make a prefab", "Make", name_field},
          ArgumentForm{"rules.apply", "Apply rules once", "Apply", rule_set_fields(editor.workspace)},
          ArgumentForm{"level.resize", "Resize the level", "Resize", size_fields},
          ArgumentForm{"level.add_on_grid", "Add a level", "Add", level_grid_fields},
          ArgumentForm{"level.rename", "Rename the level", "Rename", name_field},
          ArgumentForm{"level.folder", "Put in a folder", "OK", optional_name_field},
          ArgumentForm{"layer.rename", "Rename the layer", "Rename", name_field},
          ArgumentForm{"tileset.rename", "Rename the tileset", "Rename", name_field},
          ArgumentForm{"entity_type.rename", "Rename the type", "Rename", name_field},
          ArgumentForm{"entity.rename", "Name the entity", "OK", optional_name_field}}) {
        actions.at(form.command).run = [targets, form] { ask_for_arguments(targets, form); };
    }
}

void add_all_actions(Actions& actions, const ActionTargets& targets) {
    add_file_actions(actions, targets);
    add_commands(actions, targets.editor, {"Edit"});
    add_rename_action(actions, targets.editor);
    targets.scripts.add_actions(actions);
    add_view_actions(actions, targets);
    add_commands(actions, targets.editor, {"Level"});
    actions.start_group("Rules");
    actions.add(switch_action({"view.rules", "Rule editor", {"Ctrl+9"}, Icon::wand, {}, while_open(targets.editor)},
                              targets.editor.panels.rules));
    add_commands(actions, targets.editor, {"Rules", "Entity", "Tileset"});
    add_play_actions(actions, targets);
    add_tester_actions(actions, targets);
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
