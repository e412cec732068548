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

using Overrides = std::vector<FieldOverride>;

/// A field's name is that of the last of `fields` with its id.
void compare_overrides(const Overrides& before, const Overrides& after,
                       const std::vector<std::span<const FieldDefinition>>& fields, const Report& report) {
    const IdList<FieldOverride> old_values = by_id(before);
    const IdList<FieldOverride> new_values = by_id(after);
    std::map<Id, const FieldDefinition*> overridden;
    for (const Overrides* overrides : {&before, &after}) {
        for (const FieldOverride& own : *overrides) {
            overridden[own.id] = nullptr;
        }
    }
    for (const std::span<const FieldDefinition> some : fields) {
        for (const FieldDefinition& field : some) {
            if (overridden.contains(field.id)) {
                overridden[field.id] = &field;
            }
        }
    }
    const std::size_t earlier_changes = report.changes.size();
    for (const auto& [id, field] : overridden) {
        const FieldOverride* old_value = old_values.find(id);
        const FieldOverride* new_value = new_values.find(id);
        const auto say = [&](const FieldOverride* own) {
            return own != nullptr ? report.names.of(own->value) : "the default";
        };
        if (old_value == nullptr || new_value == nullptr || *old_value != *new_value) {
            report.add("field " + (field != nullptr ? words_for(field->standard.name) : to_string(id)), say(old_value),
                       say(new_value));
        }
    }
    if (report.changes.size() == earlier_changes) {
        report.changes.push_back({"field order changed"});
    }
}

void compare_own_behaviours(const Entity& before, const Entity& after, const Report& report) {
    const std::size_t earlier_changes = report.changes.size();
    compare(behaviour_of(before, report.names.before().type_of(before)),
            behaviour_of(after, report.names.type_of(after)), report);
    const BehaviourOverrides none;
    if (before.behaviour == none || after.behaviour == none) {
        const char* line = before.behaviour == none ? "now has a behaviour of its own" : "now has its type's behaviour";
        report.changes.insert(report.changes.begin() + static_cast<std::ptrdiff_t>(earlier_changes), {line});
    } else if (report.changes.size() == earlier_changes) {
        report.changes.push_back({"other values of its behaviour now follow its type"});
    }
}

void compare_fields(const FieldDefinition& before, const FieldDefinition& after, const Report& report) {
    Comparison field(before, after, report);
    field.part(&FieldDefinition::standard, [&](const Property& old_standard, const Property& new_standard) {
        Comparison standard(old_standard, new_standard, report);
        standard.in_turn(&Property::values, [&](auto&&...) {
            report.add("default", report.names.of(old_standard), report.names.of(new_standard));
        });
        standard.finish();
    });
    field.finish();
}

} // namespace

void compare(const std::vector<FieldDefinition>& before, const std::vector<FieldDefinition>& after,
             const Report& report) {
    compare_lists(by_id(before), by_id(after), "field", report, compare_fields);
}

void compare(const std::vector<FieldOverride>& before, const std::vector<FieldOverride>& after, const Report& report) {
    std::vector<std::span<const FieldDefinition>> fields;
    for (const Project* project : {&report.names.before(), &report.names.after()}) {
        fields.insert(fields.end(), project->fields.begin(), project->fields.end());
    }
    compare_overrides(before, after, fields, report);
}

void compare(const Path& before, const Path& after, const Report& report) {
    Comparison path(before, after, report);
    path.field("path", &Path::waypoints);
    path.finish();
}

void compare(const Entity& before, const Entity& after, const Report& report) {
    Comparison entity(before, after, report);
    entity.field("moved", &Entity::position,
                 [&](Point position) { return place_in_tiles(position, report.tile_size); });
    entity.in_turn(&Entity::behaviour, [&](auto&&...) { compare_own_behaviours(before, after, report); });
    entity.in_turn(&Entity::overrides, [&](auto&&...) {
        compare_overrides(before.overrides, after.overrides,
                          {report.names.before().type_of(before).fields, report.names.type_of(after).fields}, report);
    });
    entity.finish();
}

std::string name_of(const Entity& entity, const Report& report) {
    return fmt::format("{}{} at {}", words_for(report.names.type_of(entity).name),
                       entity.name.empty() ? "" : " called " + words_for(entity.name),
                       place_in_tiles(entity.position, report.tile_size));
}

} // namespace ledge::editor::diff
