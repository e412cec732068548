#include "model/entities/entity_fields.hpp"

#include "base/lists.hpp"

#include <fmt/core.h>

#include <ranges>

namespace ledge::editor {
namespace {

/// An unreadable level may hold anything.
bool may_hold(const LevelEntry& entry, Id entity) {
    return entry.content.get() == nullptr || entry.content.value().layer_of(entity) != nullptr;
}

bool may_exist(const Project& project, Id home, Id entity) {
    const auto holds_it = [entity](const LevelEntry& entry) { return may_hold(entry, entity); };
    return holds_it(project.levels.at(home)) || first_where(project.levels, holds_it) != nullptr;
}

bool is_broken(const Project& project, const Reference& reference, Id home) {
    switch (reference.target) {
    case Target::tile:
        return !project.find_tile(reference.id);
    case Target::entity_type:
        return !project.entity_types.contains(reference.id);
    case Target::entity:
        return !may_exist(project, home, reference.id);
    case Target::level:
        return !project.levels.contains(reference.id);
    default:
        return false;
    }
}

std::optional<std::string> door_fault(const Project& project, const Entity& entity) {
    const Destination& destination = entity.destination;
    if (!destination.level || !behaviour_of(entity, project.type_of(entity)).flags.has(Flag::door)) {
        return std::nullopt;
    }
    const LevelEntry* target = project.levels.find(destination.level);
    if (target == nullptr) {
        return "The door leads to a level that no longer exists.";
    }
    if (destination.entity && !may_hold(*target, destination.entity)) {
        return fmt::format("The door leads to an entity that is no longer in \"{}\".", target->name);
    }
    return std::nullopt;
}

/// A door's two ids count only together, and a field by the value that it has in the end.
void find_broken(const Project& project, Id level, const Entity& entity, std::vector<BrokenReference>& broken) {
    for_each_reference(&entity, any_target, [&](const Reference& reference) {
        if (reference.use != Use::door && reference.use != Use::field && is_broken(project, reference, level)) {
            const std::string_view noun = target_nouns[static_cast<std::size_t>(reference.target)];
            broken.push_back({entity.id, fmt::format("Its {} no longer exists.", noun), reference.use});
        }
    });
    if (auto fault = door_fault(project, entity)) {
        broken.push_back({entity.id, std::move(*fault), Use::door});
    }
    for (const Property& property : values_of(entity, project.type_of(entity))) {
        bool is_gone = false;
        for_each_reference(&property, any_target, [&](const Reference& reference) {
            is_gone = is_gone || is_broken(project, reference, level);
        });
        if (is_gone) {
            broken.push_back({entity.id, fmt::format("The field \"{}\" names {} that no longer exists.", property.name,
                                                     property.type == ValueType::tile ? "a tile" : "an entity")});
        }
    }
}

Facing oriented_facing(Facing facing, Orientation orientation) {
    constexpr std::array<Point, facing_names.size()> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const Point turned = oriented_step(directions[static_cast<std::size_t>(facing)], orientation);
    return static_cast<Facing>(std::find(directions.begin(), directions.end(), turned) - directions.begin());
}

void orient_figure(Figure& figure, Orientation orientation) {
    const bool mirrors = (orientation.flip_x != orientation.flip_y) != orientation.swap_axes;
    figure.angle = mirrors ? -figure.angle : figure.angle;
    if (!figure.tile.empty()) {
        figure.tile = Cell(figure.tile.tile(), figure.tile.orientation().then(orientation));
    }
}

/// Whether its box lies down in a quarter turn, as that of a shape or a zone does.
bool lies_down(const Entity& entity, const EntityType& type) {
    if (entity.figure) {
        return entity.figure.kind != FigureKind::note;
    }
    return entity.size && type.role == Role::object && !type.clip(Clip::idle);
}

Property points_of_path(const Entity& entity, const EntityType& type, const FieldDefinition& field) {
    const std::optional<Property> own = own_value(entity.overrides, field);
    const Point* stated = own && !own->values.empty() ? std::get_if<Point>(&own->values.front()) : nullptr;
    const Point first = stated != nullptr ? *stated : bounds_of(entity, type).center();
    Property points{field.standard.name, ValueType::point, field.standard.is_list};
    for (const Waypoint& waypoint : entity.path.waypoints | std::views::drop(1)) {
        points.values.emplace_back(first + Point{waypoint.x, waypoint.y});
    }
    if (!points.is_list) {
        points.values = {points.values.empty() ? Value(Null{}) : points.values.back()};
    }
    return points;
}

} // namespace

Property field_value(const Entity& entity, const EntityType& type, const FieldDefinition& field) {
    if (field.follows_path && field.standard.type == ValueType::point) {
        return points_of_path(entity, type, field);
    }
    if (auto own = own_value(entity.overrides, field)) {
        return std::move(*own);
    }
    Property result = default_value(field);
    for (Value& value : result.values) {
        if (auto* point = std::get_if<Point>(&value)) {
            *point = *point + bounds_of(entity, type).center();
        }
    }
    return result;
}

std::vector<Property> values_of(const Entity& entity, const EntityType& type) {
    auto values = mapped(type.fields, [&](const FieldDefinition& field) { return field_value(entity, type, field); });
    values.insert(values.end(), entity.properties.begin(), entity.properties.end());
    return values;
}

void follow_new_ids(Entity& entity, const IdMap& new_ids, Id level) {
    const auto successor = [&](Id id) { return new_ids.contains(id) ? new_ids.at(id) : id; };
    entity.id = successor(entity.id);
    entity.destination.level = new_ids.contains(entity.destination.entity) ? level : entity.destination.level;
    change_references(&entity, Target::entity, [&](Reference& reference) { reference.id = successor(reference.id); });
}

IdMap remap_entity_ids(std::vector<Entity>& entities, Id from, Id to) {
    IdMap new_ids;
    for (const Entity& entity : entities) {
        new_ids[entity.id] = random_id();
    }
    for (Entity& entity : entities) {
        const Destination door = entity.destination;
        follow_new_ids(entity, new_ids, to);
        entity.destination = door.level == from ? entity.destination : door;
    }
    return new_ids;
}

void remap_entity_ids(Level& level, Id from, Id to) {
    std::vector<Entity> entities;
    std::vector<Id> homes;
    for (const Layer& layer : IdList(level.layers)) {
        for (const Entity& entity : layer.entities) {
            entities.push_back(entity);
            homes.push_back(layer.id);
        }
        level.layers.edit(layer.id).entities = {};
    }
    const IdMap new_ids = remap_entity_ids(entities, from, to);
    for (const Instance& instance : IdList(level.instances)) {
        level.instances.edit(instance.id).follow_new_ids(new_ids);
    }
    for (std::size_t index = 0; index < entities.size(); ++index) {
        Destination& destination = entities[index].destination;
        destination = destination == Destination{from} ? Destination{to} : destination;
        level.layers.edit(homes[index]).entities.add(std::move(entities[index]));
    }
}

std::vector<BrokenReference> broken_references(const Project& project, Id level) {
    std::vector<BrokenReference> broken;
    for (const Layer& layer : project.level(level).layers) {
        for (const Entity& entity : layer.entities) {
            find_broken(project, level, entity, broken);
        }
    }
    return broken;
}

void change_points(Entity& entity, const std::function<void(Point&)>& change) {
    const auto change_in = [&](Property& property) {
        for (Value& value : property.values) {
            if (auto* point = std::get_if<Point>(&value)) {
                change(*point);
            }
        }
    };
    for (FieldOverride& own : entity.overrides) {
        change_in(own.value);
    }
    std::for_each(entity.properties.begin(), entity.properties.end(), change_in);
}

void shift_entity(Entity& entity, Point by) {
    entity.position = entity.position + by;
    change_points(entity, [by](Point& point) { point = point + by; });
}

void orient_entity(Entity& entity, const EntityType& type, Rect frame, Orientation orientation) {
    const auto laid = [&](Rect part) {
        return oriented(part.moved(Point{} - frame.origin()), frame.size(), orientation).moved(frame.origin());
    };
    const Rect before = bounds_of(entity, type);
    Rect after = laid(before);
    if (!lies_down(entity, type)) {
        after = after.moved({(after.width - before.width) / 2, (after.height - before.height) / 2});
    } else if (after.width != before.width && !entity.figure.has_corners()) {
        entity.size = after.size();
    }
    for (Point& corner : entity.figure.corners) {
        corner = laid(Rect{corner.x, corner.y}.moved(entity.position)).origin() - after.origin();
    }
    entity.position = after.origin();
    entity.facing = oriented_facing(entity.facing, orientation);
    orient_figure(entity.figure, orientation);
    for (Waypoint& waypoint : entity.path.waypoints) {
        const Point offset = oriented_step(Point{waypoint.x, waypoint.y}, orientation);
        waypoint.x = offset.x;
        waypoint.y = offset.y;
    }
    change_points(entity, [&](Point& point) { point = laid({point.x, point.y}).origin(); });
}

} // namespace ledge::editor
