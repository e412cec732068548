// The Entity menu: the selected entities, their paths, new shapes, and the project's types.
#include "edit/entity_types.hpp"
#include "edit/path_edits.hpp"
#include "model/collision/compile.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_figures.hpp"
#include "ui/commands/action_table.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void duplicate_selected_entities(Workspace& workspace) {
    std::vector<Id> copies;
    const Point beside{workspace.level()->tile_size.width, 0};
    workspace.document.apply("Duplicate", [&](Project& project) {
        copies = duplicate_entities(project, workspace.level_id(), workspace.selected_entities, beside);
    });
    if (copies.empty()) {
        workspace.notice = "A level has one player start.";
        return;
    }
    workspace.selected_entities = std::move(copies);
    workspace.selected_waypoint.reset();
}

/// A run of nudges to the same thing is one undo step.
void nudge_entities(Workspace& workspace, Point by) {
    const Id first = workspace.selected_entities.front();
    const std::optional<std::size_t> waypoint = workspace.selected_waypoint;
    const auto nudge = [&](Project& project) {
        Entity& entity = project.edit_entity(workspace.level_id(), first);
        if (workspace.tool() == ToolKind::path && waypoint) {
            move_waypoint(entity, *waypoint, path_points(entity).at(*waypoint) + by, !workspace.free_angles);
        } else {
            move_entities(project, workspace.level_id(), workspace.selected_entities, by);
        }
    };
    workspace.document.apply("Nudge", nudge, derived_id(first, "nudge").value);
}

void route_selected_path(Workspace& workspace) {
    const World world = compile_level(workspace.project(), workspace.level_id());
    const Entity before = *workspace.sole_entity();
    std::size_t still_blocked = 0;
    workspace.document.apply("Route path", [&](Project& project) {
        still_blocked = route_around_solids(project.edit_entity(workspace.level_id(), before.id), world);
    });
    workspace.selected_waypoint.reset();
    if (still_blocked > 0) {
        workspace.notice = "No way around was found. A waypoint may be inside a solid, or walled in.";
    } else if (*workspace.sole_entity() == before) {
        workspace.notice = "Nothing blocks this path.";
    }
}

void add_nudge_actions(Actions& actions, Workspace& workspace, const std::function<bool()>& any_selected) {
    const std::array<std::tuple<std::string, std::string, Point>, 4> directions{
        {{"left", "Left", {-1, 0}}, {"right", "Right", {1, 0}}, {"up", "Up", {0, -1}}, {"down", "Down", {0, 1}}}};
    for (const bool by_tile : {false, true}) {
        actions.start_group("Entity/Nudge");
        for (const auto& [name, key, direction] : directions) {
            const auto nudge = [&workspace, by_tile, toward = direction] {
                const Size step = by_tile ? workspace.level()->tile_size : Size{1, 1};
                nudge_entities(workspace, {toward.x * step.width, toward.y * step.height});
            };
            actions.add({.id = fmt::format("entity.nudge_{}{}", name, by_tile ? "_tile" : ""),
                         .label = fmt::format("Nudge a {} {}", by_tile ? "tile" : "pixel", name),
                         .shortcuts = {by_tile ? "Shift+" + key : key},
                         .run = nudge,
                         .enabled = any_selected,
                         .repeats = true});
        }
    }
}

void add_path_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto has_path = [&editor] {
        const Entity* entity = while_level_shows(editor)() ? editor.workspace.sole_entity() : nullptr;
        return entity != nullptr && entity->path.waypoints.size() > 1;
    };
    const auto change_path = [&workspace](std::string label, void (*change)(Entity&)) {
        workspace.document.apply(std::move(label), [&](Project& project) {
            change(project.edit_entity(workspace.level_id(), workspace.selected_entities.front()));
        });
        workspace.selected_waypoint.reset();
    };
    actions.start_group("Entity");
    actions.add({"path.reverse",
                 "Reverse the path",
                 {},
                 Icon::reverse,
                 [change_path] { change_path("Reverse path", reverse_path); },
                 has_path});
    actions.add({"path.route",
                 "Route around obstacles",
                 {"Shift+N"},
                 Icon::route,
                 [&workspace] { route_selected_path(workspace); },
                 has_path});
    actions.add({"path.clear",
                 "Clear the path",
                 {},
                 Icon::trash,
                 [change_path] { change_path("Clear path", [](Entity& entity) { entity.path.waypoints.clear(); }); },
                 has_path});
    actions.add(
        switch_action({"path.free_angles", "Paths at free angles", {}, Icon::none, {}, while_level_shows(editor)},
                      workspace.free_angles));
    actions.add(switch_action({"path.preview", "Preview the walk", {}, Icon::play, {}, while_level_shows(editor)},
                              workspace.entity_choices.walks));
}

void add_figure_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto figure = [&](FigureKind kind, std::string label, Icon icon) {
        actions.add({fmt::format("shape.{}", figure_kind_names[static_cast<std::size_t>(kind)]),
                     std::move(label),
                     {},
                     icon,
                     [&workspace, kind] { choose_figure(workspace, kind); },
                     while_level_shows(editor),
                     [&workspace, kind] { return chosen_figure(workspace) == kind; }});
    };
    actions.start_group("Entity");
    figure(FigureKind::rectangle, "Place a rectangle", Icon::rectangle);
    figure(FigureKind::ellipse, "Place an ellipse", Icon::ellipse);
    figure(FigureKind::polygon, "Place a polygon", Icon::polygon);
    figure(FigureKind::point, "Place a point", Icon::point);
    figure(FigureKind::note, "Place a note", Icon::note);
    figure(FigureKind::tile, "Place a free tile", Icon::image);
}

void delete_shown_type(Workspace& workspace) {
    const EntityType type = *shown_entity_type(workspace);
    std::size_t removed = 0;
    workspace.document.apply("Delete entity type",
                             [&](Project& project) { removed = delete_entity_type(project, type.id); });
    if (removed > 0) {
        workspace.notice =
            fmt::format("\"{}\" is deleted, with the {} placed. Undo brings it all back.", type.name, removed);
    }
}

void add_entity_type_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto has_type = [&editor] {
        return while_level_shows(editor)() && shown_entity_type(editor.workspace) != nullptr;
    };
    const auto add = [&workspace] {
        const Id id = random_id();
        workspace.document.apply("Add entity type", [id](Project& project) { add_entity_type(project, id); });
        workspace.choose_entity_type(id);
    };
    const auto duplicate = [&workspace] {
        const Id id = random_id();
        const Id original = shown_entity_type(workspace)->id;
        workspace.document.apply("Duplicate entity type",
                                 [&](Project& project) { duplicate_entity_type(project, original, id); });
        workspace.choose_entity_type(id);
    };
    actions.start_group("Entity");
    actions.add({"entity_type.add", "Add an entity type", {}, Icon::add, add, while_level_shows(editor)});
    actions.add({"entity_type.duplicate", "Duplicate the type", {}, Icon::copy, duplicate, has_type});
    actions.add({"entity_type.delete",
                 "Delete the type",
                 {},
                 Icon::trash,
                 [&workspace] { delete_shown_type(workspace); },
                 has_type});
}

} // namespace

void add_entity_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto any_selected = [&editor] {
        return while_level_shows(editor)() && !editor.workspace.selected_entities.empty();
    };
    actions.start_group("Entity");
    actions.add({"entity.duplicate",
                 "Duplicate entities",
                 {"Ctrl+D"},
                 Icon::copy,
                 [&workspace] { duplicate_selected_entities(workspace); },
                 any_selected});
    add_nudge_actions(actions, workspace, any_selected);
    add_figure_actions(actions, editor);
    add_path_actions(actions, editor);
    add_entity_type_actions(actions, editor);
}

} // namespace ledge::editor
