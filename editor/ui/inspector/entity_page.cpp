#include "model/limits.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr NumberStyle coordinates{-limits::coordinate, limits::coordinate};
constexpr double fastest_path = 200;

/// A form for a value that an entity takes from its type until it is changed.
template <class Value>
Form<Value> override_form(const PageContext& page, const Form<Entity>& form, std::optional<Value> Entity::* own,
                          Value EntityType::* inherited) {
    const std::optional<Value>& shown = form.shown.*own;
    return {shown ? *shown : page.project.type_of(form.shown).*inherited,
            [&page, &form, own, inherited](std::string label, const typename Form<Value>::Change& change) {
                form.apply(std::move(label), [&](Entity& entity) {
                    const Value& standard = page.project.type_of(entity).*inherited;
                    Value value = (entity.*own).value_or(standard);
                    change(value);
                    entity.*own = value == standard ? std::nullopt : std::optional(value);
                });
            }};
}

void draw_size_field(const Form<Size>& form) {
    Size size = form.shown;
    if (pair_field("Size", size.width, size.height, {1, limits::coordinate})) {
        form.apply("Change size", [&](Size& edited) { edited = size; });
    }
}

void draw_arrival_field(const Project& project, const Form<Destination>& form, const Level& level) {
    const Layer* holder = level.layer_of(form.shown.entity);
    field_label("Arrives at");
    if (!begin_drop_down("Arrives at", holder != nullptr ? entity_title(project, holder->entities.at(form.shown.entity))
                                                         : "Its start")) {
        return;
    }
    const auto offer = [&](std::string_view text, Id entity) {
        const IdScope scope(entity.value);
        if (drop_down_row(text, entity == form.shown.entity)) {
            form.apply("Change door", [&](Destination& destination) { destination.entity = entity; });
        }
    };
    offer("Its start", {});
    for (const Layer& layer : level.layers) {
        for (const Entity& entity : layer.entities) {
            if (project.type_of(entity).role == Role::object) {
                offer(entity_title(project, entity), entity.id);
            }
        }
    }
    ImGui::EndPopup();
}

void draw_door_fields(const Project& project, const Form<Destination>& form) {
    const LevelEntry* target = project.levels.find(form.shown.level);
    field_label("Leads to");
    if (begin_drop_down("Leads to", target != nullptr ? target->name : "Nowhere")) {
        for (const LevelEntry& entry : project.levels) {
            const IdScope scope(entry.id.value);
            if (drop_down_row(entry.name, &entry == target)) {
                form.apply("Change door", [&](Destination& destination) { destination = {entry.id}; });
            }
        }
        ImGui::EndPopup();
    }
    if (const Level* level = project.find_level(form.shown.level)) {
        draw_arrival_field(project, form, *level);
    }
}

void draw_waypoint_fields(const Form<Path>& path, std::size_t index) {
    const IdScope scope(index);
    const Form<Waypoint> form{path.shown.waypoints[index],
                              [&](std::string label, const Form<Waypoint>::Change& change) {
                                  path.apply(std::move(label), [&](Path& edited) { change(edited.waypoints[index]); });
                              }};
    section_title(fmt::format("Waypoint {}", index + 1));
    form.number("Wait", &Waypoint::wait, {0, 3600, "s", "Spent here on each visit."});
    form.number("Speed to here", &Waypoint::speed, {0, fastest_path, "tiles/s", "0 takes the path's speed."});
}

void draw_path_fields(PageContext& page, const Form<Path>& form) {
    const bool editing = page.workspace.tool() == ToolKind::path;
    section_title("Path");
    if (editing) {
        action_button(page.actions, "tool.select", {ButtonKind::primary, Icon::check, free_area().width}, "Done");
    } else {
        action_button(page.actions, "tool.path", {.icon = Icon::path, .width = free_area().width},
                      form.shown.waypoints.empty() ? "Add waypoints" : "Edit waypoints");
    }
    if (form.shown.waypoints.empty()) {
        return;
    }
    form.choice("Mode", &Path::mode, path_mode_names);
    form.number("Speed", &Path::speed, {0.01, fastest_path, "tiles/s"});
    if (editing) {
        switch_field("Free angles", page.workspace.free_angles, "Lets segments run at any angle.");
    }
    const std::optional<std::size_t> waypoint = page.workspace.selected_waypoint;
    if (waypoint && *waypoint < form.shown.waypoints.size()) {
        draw_waypoint_fields(form, *waypoint);
    }
}

} // namespace

void draw_entity_page(PageContext& page) {
    Workspace& workspace = page.workspace;
    const std::vector<Id>& selected = workspace.selected_entities;
    const Level* level = page.project.find_level(workspace.level_id());
    const Layer* holder = level != nullptr && !selected.empty() ? level->layer_of(selected.front()) : nullptr;
    if (holder == nullptr) {
        paragraph("Pick a type in the palette and click in the level to place it, or click an entity to edit it.");
        return;
    }
    const Entity& first = holder->entities.at(selected.front());
    const EntityType& type = page.project.type_of(first);
    const IdScope scope(first.id.value);
    const Form<Entity> form{first, [&](std::string label, const Form<Entity>::Change& change) {
                                edit_from_widget(workspace, std::move(label), [&](Project& project) {
                                    for (const Id entity : selected) {
                                        change(project.edit_entity(workspace.level_id(), entity));
                                    }
                                });
                            }};
    const bool alone = selected.size() == 1;
    section_title(alone ? type.name : fmt::format("{} entities", selected.size()));
    const Form<Behaviour> behaviour = override_form(page, form, &Entity::behaviour, &EntityType::behaviour);
    draw_behaviour_fields(behaviour, flags_for(type.role));
    if (behaviour.shown.flags.has(Flag::door)) {
        draw_door_fields(page.project, form.part(&Entity::destination));
    }
    if (alone && (type.role == Role::npc || type.role == Role::platform || !first.path.waypoints.empty() ||
                  workspace.tool() == ToolKind::path)) {
        draw_path_fields(page, form.part(&Entity::path));
    }
    section_title("Place");
    if (alone) {
        form.text("Name", &Entity::name);
        form.pair("Position", &Entity::position, coordinates);
    }
    if (type.role != Role::player_start) {
        draw_size_field(override_form(page, form, &Entity::size, &EntityType::size));
    }
    if (type.role == Role::npc) {
        form.choice("Facing", &Entity::facing, facing_names);
    }
}

} // namespace ledge::editor
