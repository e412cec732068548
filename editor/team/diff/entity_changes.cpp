// What changed in entities and their types.
#include "team/diff/comparison.hpp"

#include <fmt/core.h>

namespace ledge::editor::diff {
namespace {

template <class Item>
IdList<Item> by_id(const std::vector<Item>& items) {
    IdList<Item> list;
    for (const Item& item : items) {
        list.add(item);
    }
    return list;
}

std::string place_in_tiles(Point position, Size tile_size) {
    // Enough to tell any two pixels apart.
    constexpr double steps_in_a_tile = 10000;
    const auto tiles = [](int pixels, int side) {
        return std::round(pixels * steps_in_a_tile / side) / steps_in_a_tile;
    };
    return fmt::format("({}, {})", tiles(position.x, tile_size.width), tiles(position.y, tile_size.height));
}

void compare_paths(const Path& before, const Path& after, Changes& changes) {
    Comparison path(before, after, changes);
    path.field("path", &Path::waypoints);
    path.field("path mode", &Path::mode);
    path.field("path speed", &Path::speed);
    path.finish();
}

void compare_figures(const Figure& before, const Figure& after, const Names& names, Changes& changes) {
    Comparison figure(before, after, changes);
    figure.field("shape", &Figure::kind);
    figure.field("corners", &Figure::corners);
    figure.field("angle", &Figure::angle);
    figure.field("tile", &Figure::tile, [&](Cell cell) { return names.tile(cell.tile()); });
    figure.field("note", &Figure::text);
    figure.field("colour", &Figure::color);
    figure.finish();
}

void compare_overrides(const Entity& before, const Entity& after, const Names& names, Changes& changes) {
    const IdList<FieldOverride> old_values = by_id(before.overrides);
    const IdList<FieldOverride> new_values = by_id(after.overrides);
    const IdList<FieldDefinition> fields = by_id(names.type_of(after).fields);
    const IdList<FieldDefinition> old_fields = by_id(names.before().type_of(before).fields);
    std::map<Id, const FieldDefinition*> overridden;
    for (const Entity* entity : {&before, &after}) {
        for (const FieldOverride& own : entity->overrides) {
            overridden[own.id] = fields.contains(own.id) ? fields.find(own.id) : old_fields.find(own.id);
        }
    }
    const std::size_t earlier_changes = changes.size();
    for (const auto& [id, field] : overridden) {
        const FieldOverride* old_value = old_values.find(id);
        const FieldOverride* new_value = new_values.find(id);
        const auto say = [&](const FieldOverride* own) {
            return own != nullptr ? names.value(own->value) : "the default";
        };
        if (old_value == nullptr || new_value == nullptr || *old_value != *new_value) {
            add_change(changes, "field " + (field != nullptr ? words_for(field->standard.name) : to_string(id)),
                       say(old_value), say(new_value));
        }
    }
    if (changes.size() == earlier_changes) {
        changes.push_back({"field order changed"});
    }
}

void compare_own_behaviours(const Entity& before, const Entity& after, const Names& names, Changes& changes) {
    if (before.behaviour.has_value() != after.behaviour.has_value()) {
        changes.push_back({after.behaviour ? "now has a behaviour of its own" : "now has its type's behaviour"});
    }
    compare_behaviours(behaviour_of(before, names.before().type_of(before)), behaviour_of(after, names.type_of(after)),
                       changes);
}

void compare_entity(const Entity& before, const Entity& after, Size tile_size, const Names& names, Changes& changes) {
    Comparison entity(before, after, changes);
    entity.field("moved", &Entity::position, [&](Point position) { return place_in_tiles(position, tile_size); });
    entity.field("type", &Entity::type, [&](Id type) { return names.entity_type(type); });
    entity.field("name", &Entity::name);
    entity.field("size", &Entity::size);
    entity.field("facing", &Entity::facing);
    entity.field("leads to", &Entity::destination, [&](const Destination& door) { return names.destination(door); });
    entity.part(&Entity::behaviour, [&](auto&&...) { compare_own_behaviours(before, after, names, changes); });
    entity.part(&Entity::path, [&](const auto&... paths) { compare_paths(paths..., changes); });
    entity.part(&Entity::figure, [&](const auto&... figures) { compare_figures(figures..., names, changes); });
    entity.part(&Entity::overrides, [&](auto&&...) { compare_overrides(before, after, names, changes); });
    entity.part(&Entity::properties, [&](const auto&... lists) { compare_properties(lists..., names, changes); });
    entity.finish();
}

void compare_fields(const FieldDefinition& before, const FieldDefinition& after, const Names& names, Changes& changes) {
    Comparison field(before, after, changes);
    field.part(&FieldDefinition::standard, [&](const Property& old_standard, const Property& new_standard) {
        Comparison standard(old_standard, new_standard, changes);
        standard.field("name", &Property::name);
        standard.field("type", &Property::type,
                       [](ValueType type) { return std::string(value_type_names[static_cast<std::size_t>(type)]); });
        standard.field("list", &Property::is_list);
        standard.part(&Property::values, [&](auto&&...) {
            add_change(changes, "default", names.value(old_standard), names.value(new_standard));
        });
        standard.finish();
    });
    field.field("minimum", &FieldDefinition::minimum);
    field.field("maximum", &FieldDefinition::maximum);
    field.field("choices", &FieldDefinition::choices);
    field.finish();
}

} // namespace

void compare_entities(const IdList<Entity>& before, const IdList<Entity>& after, Size tile_size, const Names& names,
                      Changes& changes) {
    const auto title = [&](const Entity& entity) {
        return fmt::format("entity {}{} at {}", words_for(names.type_of(entity).name),
                           entity.name.empty() ? "" : " called " + words_for(entity.name),
                           place_in_tiles(entity.position, tile_size));
    };
    const auto compare = [&](const Entity& old_entity, const Entity& new_entity, Changes& parts) {
        compare_entity(old_entity, new_entity, tile_size, names, parts);
    };
    compare_lists(before, after, {"entity", title, compare}, changes);
}

void compare_entity_types(const EntityType& before, const EntityType& after, const Names& names, Changes& changes) {
    Comparison type(before, after, changes);
    type.field("name", &EntityType::name);
    type.field("role", &EntityType::role);
    type.field("size", &EntityType::size);
    type.field("colour", &EntityType::color);
    type.part(&EntityType::behaviour, [&](const auto&... behaviours) { compare_behaviours(behaviours..., changes); });
    for (std::size_t clip = 0; clip < clip_names.size(); ++clip) {
        if (before.clips[clip] != after.clips[clip]) {
            add_change(changes, fmt::format("{} art", clip_names[clip]), names.tile(before.clips[clip]),
                       names.tile(after.clips[clip]));
        }
    }
    type.skip(&EntityType::clips);
    const auto title = [](const FieldDefinition& field) { return "field " + words_for(field.standard.name); };
    const auto compare = [&](const FieldDefinition& old_field, const FieldDefinition& new_field, Changes& parts) {
        compare_fields(old_field, new_field, names, parts);
    };
    compare_lists(by_id(before.fields), by_id(after.fields), {"field", title, compare}, changes);
    type.skip(&EntityType::fields);
    type.finish();
}

} // namespace ledge::editor::diff
