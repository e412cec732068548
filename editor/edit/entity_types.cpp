#include "edit/entity_types.hpp"

#include "base/lists.hpp"
#include "base/wording.hpp"
#include "model/entities/entity_fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

std::string free_type_name(const Project& project, std::string_view wanted) {
    return unused_name(wanted, [&](const std::string& name) {
        return first_with(project.entity_types, &EntityType::name, name) != nullptr;
    });
}

bool has_other_field_called(const EntityType& type, const std::string& name, Id field) {
    return std::any_of(type.fields.begin(), type.fields.end(),
                       [&](const FieldDefinition& one) { return one.id != field && one.standard.name == name; });
}

FieldDefinition& field_to_edit(EntityType& type, Id field) {
    FieldDefinition* const found = first_with(type.fields, &FieldDefinition::id, field);
    if (found == nullptr) {
        throw Error("no field has the id " + to_string(field));
    }
    return *found;
}

} // namespace

void change_instances(Project& project, Id type, const std::function<void(Entity&)>& change) {
    const Project before = project;
    for_each_reference(&before, Target::entity_type, [&](const Reference& reference) {
        const ReferencePlace& place = reference.place;
        if (reference.use != Use::type || reference.id != type) {
            return;
        }
        Entity changed = *place.entity;
        change(changed);
        if (changed != *place.entity) {
            Level& level = place.level != nullptr ? project.edit_level(place.level->id)
                                                  : project.stamps.edit(place.stamp->id).content;
            level.layers.edit(place.layer->id).entities.edit(changed.id) = changed;
        }
    });
}

void add_entity_type(Project& project, Id id, std::string_view name) {
    constexpr std::array<std::uint32_t, 6> colors{0x7c9cff, 0xff8ad8, 0xffd84d, 0xb4ec51, 0xff8a5c, 0x8ce8ff};
    project.entity_types.add({.id = id,
                              .name = free_type_name(project, name),
                              .size = project.tile_size,
                              .color = Color::rgb(colors[project.entity_types.size() % colors.size()])});
}

void duplicate_entity_type(Project& project, Id original, Id copy) {
    EntityType type = project.entity_types.at(original);
    type.id = copy;
    type.name = free_type_name(project, type.name);
    project.entity_types.insert(*project.entity_types.position_of(original) + 1, std::move(type));
}

std::size_t delete_entity_type(Project& project, Id type) {
    std::size_t total = 0;
    change_references(&project, Target::entity_type, [&](Reference& reference) {
        if (reference.id == type) {
            reference.id = {};
            total += reference.use == Use::type && reference.place.level != nullptr ? 1 : 0;
        }
    });
    project.entity_types.remove(type);
    return total;
}

std::string free_clip_name(const EntityType& type, std::string_view wanted) {
    return unused_name(wanted.empty() ? "clip" : wanted, [&](const std::string& name) {
        return std::ranges::count(clip_names, name) > 0 ||
               first_with(type.other_clips, &NamedClip::name, name) != nullptr;
    });
}

void store_clip(EntityType& type, const NamedClip& clip) {
    const NamedClip* known = type.other_clips.find(clip.id);
    if ((known == nullptr || known->name != clip.name) && !clip.name.empty() &&
        free_clip_name(type, clip.name) != clip.name) {
        throw Error(fmt::format("There is a clip called \"{}\" already.", clip.name));
    }
    (known != nullptr ? type.other_clips.edit(clip.id) : type.other_clips.add(clip)) = clip;
}

const FieldDefinition* find_field(const EntityType& type, Id field) {
    return first_with(type.fields, &FieldDefinition::id, field);
}

void add_field(EntityType& type, ValueType value_type, Id id) {
    const auto is_taken = [&](const std::string& wanted) { return has_other_field_called(type, wanted, id); };
    const std::string name = unused_name(value_type_names[static_cast<std::size_t>(value_type)], is_taken);
    type.fields.push_back({id, {name, value_type, false, {blank_value(value_type)}}});
}

void store_field(EntityType& type, const FieldDefinition& field) {
    if (has_other_field_called(type, field.standard.name, field.id)) {
        throw Error(fmt::format("There is a field called \"{}\" already.", field.standard.name));
    }
    field_to_edit(type, field.id) = field;
}

void remove_field(Project& project, Id type, Id field) {
    std::erase_if(project.entity_types.edit(type).fields,
                  [field](const FieldDefinition& one) { return one.id == field; });
    change_instances(project, type, [field](Entity& entity) { reset_override(entity, field); });
}

void rename_choice(Project& project, Id type, Id field, std::size_t choice, const std::string& name) {
    FieldDefinition& edited = field_to_edit(project.entity_types.edit(type), field);
    if (edited.choices.at(choice) != name && std::count(edited.choices.begin(), edited.choices.end(), name) > 0) {
        throw Error(fmt::format("There is a choice called \"{}\" already.", name));
    }
    const Value former = std::exchange(edited.choices[choice], name);
    const auto follow = [&](Property& property) {
        std::replace(property.values.begin(), property.values.end(), former, Value(name));
    };
    follow(edited.standard);
    change_instances(project, type, [&](Entity& entity) {
        if (FieldOverride* own = first_with(entity.overrides, &FieldOverride::id, field)) {
            follow(own->value);
        }
    });
}

} // namespace ledge::editor
