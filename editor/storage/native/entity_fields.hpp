// The fields of entities, of their types, and of the typed values that both they and tiles hold.
#pragma once

#include "storage/native/common_fields.hpp"

#include <set>

namespace ledge::editor::native {

template <>
inline constexpr auto enum_names<Facing> = facing_names;
template <>
inline constexpr auto enum_names<PathMode> = path_mode_names;
template <>
inline constexpr auto enum_names<Role> = role_names;
template <>
inline constexpr auto enum_names<ValueType> = value_type_names;
template <>
inline constexpr auto enum_names<FigureKind> = figure_kind_names;

using Clips = decltype(EntityType::clips);

void read_property_values(JsonNode node, Property& property);
std::string property_values_text(const Property& property);

template <class Item>
bool ids_differ(const std::vector<Item>& items) {
    std::set<Id> seen;
    return std::all_of(items.begin(), items.end(), [&](const Item& item) { return seen.insert(item.id).second; });
}

void describe(FieldsOf<Property> auto& fields) {
    fields.optional("name", &Property::name, {.help = "Of a property or a field"});
    fields.required("type", &Property::type);
    fields.optional("list", &Property::is_list);
    const Property& property = fields.record();
    // A member whose value is null counts as missing, here and in a merge.
    const bool holds_null = !property.is_list && property.values == std::vector<Value>{Null{}};
    fields.custom(
        "null", nullptr,
        [](JsonNode node, Property& target) {
            target.values.resize(node.boolean() && !target.is_list ? 1 : 0, Null{});
        },
        [&] { return holds_null ? "true" : ""; }, {.help = "In place of a value", .schema = R"({"type": "boolean"})"});
    fields.custom("value", &Property::values, read_property_values,
                  [&] { return holds_null ? "" : property_values_text(property); },
                  {.schema = R"({"type": ["number", "boolean", "string", "array", "object"]})"});
    fields.check(property.is_list || property.values.size() == 1, "a property that is not a list needs one \"value\"");
}

void describe(FieldsOf<FieldDefinition> auto& fields) {
    fields.required("id", &FieldDefinition::id);
    fields.flattened(&FieldDefinition::standard, {.help = "Its \"value\" is the default"});
    fields.optional("minimum", &FieldDefinition::minimum, {.range = any_number});
    fields.optional("maximum", &FieldDefinition::maximum,
                    {.range = any_number, .help = "There is no range unless it is the greater"});
    fields.optional("choices", &FieldDefinition::choices);
    fields.optional("enum", &FieldDefinition::enumeration, {.help = "Its values are the choices"});
    fields.optional("structure", &FieldDefinition::structure);
    fields.optional("nullable", &FieldDefinition::nullable, {.label = "can be null"});
    fields.optional("follows_path", &FieldDefinition::follows_path,
                    {.help = "Its points are those of each entity's path, after the first"});
}

/// A line for each.
template <class Owner>
void describe_own_fields(FieldsOf<Owner> auto& fields) {
    const std::vector<FieldDefinition>& own = fields.record().fields;
    fields.custom(
        "fields", &Owner::fields, [](JsonNode node, Owner& target) { read_value(node, target.fields, {}); },
        [&] { return own.empty() ? "" : value_text(own, {}, std::nullopt, JsonLayout::line_per_part); });
    fields.check(ids_differ(own), R"(two of its "fields" have the same id)");
    if (!own.empty()) {
        fields.line_per_field();
    }
}

template <class Visitor>
void check_not_of_a_level(const Visitor& fields, const std::vector<FieldDefinition>& defined) {
    for (const FieldDefinition& field : defined) {
        fields.check(suits_any_owner(field.standard.type),
                     json_quoted(field.standard.name) +
                         " is a point, a tile or an entity, which only an entity's field can be");
    }
}

void describe(FieldsOf<Structure> auto& fields) {
    fields.required("id", &Structure::id);
    fields.required("name", &Structure::name);
    describe_own_fields<Structure>(fields);
    check_not_of_a_level(fields, fields.record().fields);
}

void describe(FieldsOf<Enumeration> auto& fields) {
    fields.required("id", &Enumeration::id);
    fields.required("name", &Enumeration::name);
    fields.optional("values", &Enumeration::values);
}

void describe(FieldsOf<FieldOverride> auto& fields) {
    fields.required("id", &FieldOverride::id, {.help = "Of the field that it overrides"});
    fields.flattened(&FieldOverride::value);
}

void describe(FieldsOf<Compound> auto& fields) {
    fields.optional("structure", &Compound::structure);
    fields.optional("fields", &Compound::members);
}

void describe(FieldsOf<Waypoint> auto& fields) {
    fields.required("x", &Waypoint::x);
    fields.required("y", &Waypoint::y);
    fields.optional("wait", &Waypoint::wait, {.range = not_negative, .help = "Seconds"});
    fields.optional("speed", &Waypoint::speed, {.range = not_negative, .help = "0 takes the path's speed"});
}

void describe(FieldsOf<Path> auto& fields) {
    fields.optional("mode", &Path::mode, {.label = "path mode"});
    fields.optional("speed", &Path::speed, {.range = not_negative, .label = "path speed", .help = "Tiles per second"});
    fields.optional("curved", &Path::curved, {.label = "curved path"});
    fields.optional("waypoints", &Path::waypoints);
}

void describe(FieldsOf<DoorOptions> auto& fields) {
    fields.optional("keeps_motion", &DoorOptions::keeps_motion, {.label = "door keeps the player's motion"});
    fields.optional("waits_for_use", &DoorOptions::waits_for_use, {.label = "door waits for a button"});
}

void describe(FieldsOf<Destination> auto& fields) {
    fields.optional("level", &Destination::level);
    fields.optional("entity", &Destination::entity);
}

void describe(FieldsOf<Figure> auto& fields) {
    constexpr Range one_turn_either_way{-360, 360};
    fields.required("kind", &Figure::kind, {.label = "shape"});
    fields.optional("corners", &Figure::corners, {.help = "From the entity's position"});
    fields.optional("angle", &Figure::angle, {.range = one_turn_either_way, .help = "Degrees clockwise"});
    fields.optional("tile", &Figure::tile);
    fields.optional("text", &Figure::text, {.label = "note"});
    fields.optional("color", &Figure::color, {.label = "colour"});
    const Figure& figure = fields.record();
    fields.check(!figure.has_corners() || figure.corners.size() > 1,
                 R"(a polygon or a line needs at least two "corners")");
}

void describe(FieldsOf<BehaviourOverrides> auto& fields) {
    fields.optional("flags", &BehaviourOverrides::flags, {.help = "A flag that is not named follows the type"});
    const auto& parameters = fields.record().parameters;
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        const auto read = [&](JsonNode node, BehaviourOverrides& target) {
            ParameterValue& value = target.parameters[std::string(parameter.key)] = parameter_value({}, parameter);
            std::visit([&](auto& held) { read_plain(node, held, not_negative); }, value);
        };
        const auto write = [&] {
            const auto own = parameters.find(parameter.key);
            const auto text = [](const auto& held) { return plain_text(held, not_negative); };
            return own != parameters.end() ? std::visit(text, own->second) : "";
        };
        fields.custom(
            parameter.key, nullptr, read, write,
            {.help = "The type's if it is missing",
             .schema = parameter.text != nullptr ? R"({"type": "string"})" : R"({"type": "number", "minimum": 0})"});
    }
    fields.optional("present_while", &BehaviourOverrides::present_while, {.help = "The type's if it is missing"});
    fields.optional("reactions", &BehaviourOverrides::reactions, {.help = "The type's if it is missing"});
}

void describe(FieldsOf<Entity> auto& fields) {
    fields.required("id", &Entity::id);
    fields.optional("type", &Entity::type);
    fields.optional("name", &Entity::name);
    fields.required("position", &Entity::position);
    fields.optional("size", &Entity::size, {.range = not_negative, .help = "Pixels"});
    fields.optional("behaviour", &Entity::behaviour);
    fields.optional("facing", &Entity::facing);
    fields.optional("path", &Entity::path);
    fields.optional("destination", &Entity::destination, {.label = "leads to"});
    fields.optional("door", &Entity::door);
    fields.optional("shape", &Entity::figure);
    fields.optional("fields", &Entity::overrides);
    fields.optional("properties", &Entity::properties);
    fields.optional("derived", &Entity::derived, {.label = "put there by rules"});
    const Entity& entity = fields.record();
    fields.check(entity.type || entity.figure, R"(an entity needs a "type" or a "shape")");
    fields.check(ids_differ(entity.overrides), R"(two of its "fields" have the same id)");
}

void describe(FieldsOf<Clips> auto& fields) {
    for (std::size_t clip = 0; clip < clip_names.size(); ++clip) {
        const std::string label = std::string(clip_names[clip]) + " art";
        fields.optional(clip_names[clip], [clip](auto& clips) -> auto& { return clips[clip]; }, {.label = label});
    }
}

void describe(FieldsOf<NamedClip> auto& fields) {
    fields.required("id", &NamedClip::id);
    fields.required("name", &NamedClip::name);
    fields.optional("tile", &NamedClip::tile);
}

void describe(FieldsOf<EntityType> auto& fields) {
    fields.required("id", &EntityType::id);
    fields.required("name", &EntityType::name);
    fields.optional("role", &EntityType::role);
    fields.optional("size", &EntityType::size, {.range = not_negative, .help = "Pixels"});
    fields.optional("color", &EntityType::color, {.label = "colour"});
    fields.optional("behaviour", &EntityType::behaviour);
    fields.optional("clips", &EntityType::clips, {.help = "A tile type for each animation"});
    fields.optional("other_clips", &EntityType::other_clips, {.label = "clip"});
    fields.optional("art_offset", &EntityType::art_offset, {.help = "Pixels"});
    describe_own_fields<EntityType>(fields);
}

} // namespace ledge::editor::native
