// The Entity menu: the selected entities, their paths, new shapes, and the project's types.
#include "edit/entity_types.hpp"
#include "edit/path_edits.hpp"
#include "edit/project_edits.hpp"
#include "model/collision/compile.hpp"
#include "session/commands/command_rows.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

bool shows_entities(const Workspace& workspace) {
    return shows_level(workspace) && !workspace.selection.entities.empty();
}

bool shows_path(const Workspace& workspace) {
    const Entity* entity = shows_level(workspace) ? workspace.sole_entity() : nullptr;
    return entity != nullptr && entity->path.waypoints.size() > 1;
}

bool shows_type(const Workspace& workspace) {
    return shows_level(workspace) && shown_entity_type(workspace) != nullptr;
}

Feedback duplicate_selected_entities(Workspace& workspace) {
    std::vector<Id> copies;
    const Point beside{workspace.level()->tile_size.width, 0};
    workspace.document.apply("Duplicate", [&](Project& project) {
        copies = duplicate_entities(project, workspace.level_id(), workspace.selection.entities, beside);
    });
    if (copies.empty()) {
        return {"A level has one player start."};
    }
    workspace.selection.entities = std::move(copies);
    workspace.selection.waypoint.reset();
    return {};
}

/// A run of nudges to the same thing is one undo step.
void nudge_entities(Workspace& workspace, Point by) {
    const Id first = workspace.selection.entities.front();
    const std::optional<std::size_t> waypoint = workspace.selection.waypoint;
    const auto nudge = [&](Project& project) {
        Entity& entity = project.edit_entity(workspace.level_id(), first);
        if (workspace.tool() == ToolKind::path && waypoint) {
            move_waypoint(entity, *waypoint, path_points(entity).at(*waypoint) + by,
                          !workspace.tool_options.free_angles);
        } else {
            move_entities(project, workspace.level_id(), workspace.selection.entities, by);
        }
    };
    workspace.document.apply("Nudge", nudge, derived_id(first, "nudge").value);
}

void add_nudge_commands(CommandRows& rows) {
    for (const bool by_tile : {false, true}) {
        rows.start_group("Entity/Nudge");
        for (const auto& [name, key, direction] : nudge_directions) {
            const auto nudge = [by_tile, toward = direction](Workspace& workspace) {
                const Size step = by_tile ? workspace.level()->tile_size : Size{1, 1};
                nudge_entities(workspace, {toward.x * step.width, toward.y * step.height});
            };
            rows.add_edit(fmt::format("entity.nudge_{}{}", name, by_tile ? "_tile" : ""),
                          fmt::format("Nudge a {} {}", by_tile ? "tile" : "pixel", name),
                          {fmt::format("{}{}", by_tile ? "Shift+" : "", key)}, Icon::none, nudge, shows_entities)
                .repeats = true;
        }
    }
}

void add_figure_commands(CommandRows& rows) {
    const auto figure = [&](FigureKind kind, std::string label, Icon icon) {
        const auto choose = [kind](Workspace& workspace) { choose_figure(workspace, kind); };
        const std::string id = fmt::format("shape.{}", figure_kind_names[static_cast<std::size_t>(kind)]);
        rows.add(id, std::move(label), {}, icon, choose, shows_level).checked = [kind](const Workspace& workspace) {
            return chosen_figure(workspace) == kind;
        };
    };
    rows.start_group("Entity");
    figure(FigureKind::rectangle, "Place a rectangle", Icon::rectangle);
    figure(FigureKind::ellipse, "Place an ellipse", Icon::ellipse);
    figure(FigureKind::polygon, "Place a polygon", Icon::polygon);
    figure(FigureKind::point, "Place a point", Icon::point);
    figure(FigureKind::note, "Place a note", Icon::note);
    figure(FigureKind::tile, "Place a free tile", Icon::image);
}

void change_selected_path(Workspace& workspace, std::string label, const std::function<void(Entity&)>& change) {
    workspace.document.apply(std::move(label), [&](Project& project) {
        change(project.edit_entity(workspace.level_id(), workspace.selection.entities.front()));
    });
    workspace.selection.waypoint.reset();
}

Feedback route_selected_path(Workspace& workspace) {
    const World world = compile_level(workspace.project(), workspace.level_id());
    const Entity before = *workspace.sole_entity();
    std::size_t still_blocked = 0;
    change_selected_path(workspace, "Route path",
                         [&](Entity& entity) { still_blocked = route_around_solids(entity, world); });
    if (still_blocked > 0) {
        return {"No way around was found. A waypoint may be inside a solid, or walled in."};
    }
    return {*workspace.sole_entity() == before ? "Nothing blocks this path." : ""};
}

void add_path_commands(CommandRows& rows) {
    const auto reverse = [](Workspace& workspace) { change_selected_path(workspace, "Reverse path", reverse_path); };
    const auto clear = [](Workspace& workspace) {
        change_selected_path(workspace, "Clear path", [](Entity& entity) { entity.path.waypoints.clear(); });
    };
    rows.start_group("Entity/Path");
    rows.add_edit("path.reverse", "Reverse the path", {}, Icon::reverse, reverse, shows_path);
    rows.add_edit("path.route", "Route around obstacles", {"Shift+N"}, Icon::route, route_selected_path, shows_path);
    rows.add_edit("path.clear", "Clear the path", {}, Icon::trash, clear, shows_path);
    rows.add_switch("path.free_angles", "Paths at free angles", {}, Icon::none, shows_level, &Workspace::tool_options,
                    &ToolOptions::free_angles);
    rows.add_switch("path.preview", "Preview the walk", {}, Icon::play, shows_level, &Workspace::entity_choices,
                    &EntityChoices::walks);
}

void add_new_type(Workspace& workspace) {
    const Id id = random_id();
    workspace.document.apply("Add entity type", [id](Project& project) { add_entity_type(project, id); });
    workspace.choose_entity_type(id);
}

void duplicate_shown_type(Workspace& workspace) {
    const Id id = random_id();
    const Id original = shown_entity_type(workspace)->id;
    workspace.document.apply("Duplicate entity type",
                             [&](Project& project) { duplicate_entity_type(project, original, id); });
    workspace.choose_entity_type(id);
}

void rename_sole_entity(Workspace& workspace, const Arguments& arguments) {
    workspace.document.apply("Rename entity", [&, id = workspace.sole_entity()->id](Project& project) {
        project.edit_entity(workspace.level_id(), id).name = arguments.get<std::string>("name");
    });
}

bool shows_door_to_a_level(const Workspace& workspace) {
    const Entity* door = shows_level(workspace) ? workspace.sole_entity() : nullptr;
    return door != nullptr && workspace.project().levels.contains(door->destination.level);
}

Feedback add_way_back(Workspace& workspace) {
    const Entity door = *workspace.sole_entity();
    Id back;
    workspace.document.apply("Add the door back",
                             [&](Project& project) { back = add_door_back(project, workspace.level_id(), door.id); });
    workspace.open_level(door.destination.level);
    workspace.choose_tool(ToolKind::select);
    workspace.select_entity(back);
    return {"The two doors lead to each other. Drag this one into place."};
}

void rename_shown_type(Workspace& workspace, const Arguments& arguments) {
    workspace.document.apply("Rename entity type", [&, id = shown_entity_type(workspace)->id](Project& project) {
        project.entity_types.edit(id).name = arguments.get<std::string>("name");
    });
}

Feedback delete_shown_type(Workspace& workspace) {
    const EntityType type = *shown_entity_type(workspace);
    std::size_t removed = 0;
    workspace.document.apply("Delete entity type",
                             [&](Project& project) { removed = delete_entity_type(project, type.id); });
    if (removed == 0) {
        return {};
    }
    return {fmt::format("\"{}\" is deleted, with the {} placed. Undo brings it all back.", type.name, removed)};
}

} // namespace

void add_entity_commands(CommandRows& rows) {
    rows.start_group("Entity");
    rows.add_edit("entity.duplicate", "Duplicate entities", {"Ctrl+D"}, Icon::copy, duplicate_selected_entities,
                  shows_entities);
    const auto is_alone = [](const Workspace& workspace) {
        return shows_level(workspace) && workspace.sole_entity() != nullptr;
    };
    rows.add_edit("entity.rename", "Name the entity…", {}, Icon::edit, rename_sole_entity, is_alone).parameters = {
        name_parameter([](const Workspace& workspace) { return workspace.sole_entity()->name; })};
    rows.add_edit("entity.door_back", "Add the door back", {}, Icon::door, add_way_back, shows_door_to_a_level);
    add_nudge_commands(rows);
    add_figure_commands(rows);
    add_path_commands(rows);
    rows.start_group("Entity");
    rows.add_edit("entity_type.add", "Add an entity type", {}, Icon::add, add_new_type, shows_level);
    rows.add_edit("entity_type.duplicate", "Duplicate the type", {}, Icon::copy, duplicate_shown_type, shows_type);
    rows.add_edit("entity_type.rename", "Rename the type…", {}, Icon::edit, rename_shown_type, shows_type)
        .parameters = {name_parameter([](const Workspace& workspace) { return shown_entity_type(workspace)->name; })};
    rows.add_edit("entity_type.delete", "Delete the type", {}, Icon::trash, delete_shown_type, shows_type);
}

} // namespace ledge::editor
