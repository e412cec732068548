// assets/schemas/ and docs/project-format.md list these fields too.
#include "storage/native/entity_records.hpp"

#include "storage/native/common_fields.hpp"

#include <cfloat>
#include <set>

namespace ledge::editor::native {

template <>
constexpr auto enum_names<Facing> = facing_names;
template <>
constexpr auto enum_names<PathMode> = path_mode_names;
template <>
constexpr auto enum_names<Role> = role_names;
template <>
constexpr auto enum_names<ValueType> = value_type_names;
template <>
constexpr auto enum_names<FigureKind> = figure_kind_names;

using Clips = decltype(EntityType::clips);

namespace {

constexpr Range any_number{-DBL_MAX, DBL_MAX};

Range range_of_property(ValueType type) {
    return type == ValueType::number ? any_number : Range{};
}

void read_property_values(JsonNode node, Property& property) {
    for (const JsonNode item : property.is_list ? node.items() : std::vector{node}) {
        Value& value = property.values.emplace_back(blank_value(property.type));
        std::visit([&](auto& held) { read_plain(item, held, range_of_property(property.type)); }, value);
    }
}

std::string property_values_text(const Property& property) {
    std::vector<std::string> parts;
    for (const Value& value : property.values) {
        if (value.index() != blank_value(property.type).index()) {
            throw Error("the property " + property.name + " holds a value of another type");
        }
        parts.push_back(
            std::visit([&](const auto& held) { return plain_text(held, range_of_property(property.type)); }, value));
    }
    return property.is_list || parts.empty() ? json_list(parts) : parts.front();
}

template <class Item>
bool ids_differ(const std::vector<Item>& items) {
    std::set<Id> seen;
    return std::all_of(items.begin(), items.end(), [&](const Item& item) { return seen.insert(item.id).second; });
}

} // namespace

void describe(Fields<Property>& fields) {
    fields.optional("name", &Property::name);
    fields.required("type", &Property::type);
    fields.optional("list", &Property::is_list);
    const Property& property = fields.record();
    fields.custom("value", read_property_values, [&] { return property_values_text(property); });
    fields.check(property.is_list || property.values.size() == 1, "a property that is not a list needs one \"value\"");
}

void describe(Fields<FieldDefinition>& fields) {
    fields.required("id", &FieldDefinition::id);
    fields.flattened(&FieldDefinition::standard);
    fields.optional("minimum", &FieldDefinition::minimum, any_number);
    fields.optional("maximum", &FieldDefinition::maximum, any_number);
    fields.optional("choices", &FieldDefinition::choices);
}

void describe(Fields<FieldOverride>& fields) {
    fields.required("id", &FieldOverride::id);
    fields.flattened(&FieldOverride::value);
}

void describe(Fields<Waypoint>& fields) {
    fields.required("x", &Waypoint::x);
    fields.required("y", &Waypoint::y);
    fields.optional("wait", &Waypoint::wait, not_negative);
    fields.optional("speed", &Waypoint::speed, not_negative);
}

void describe(Fields<Path>& fields) {
    fields.optional("mode", &Path::mode);
    fields.optional("speed", &Path::speed, not_negative);
    fields.optional("waypoints", &Path::waypoints);
}

void describe(Fields<Destination>& fields) {
    fields.optional("level", &Destination::level);
    fields.optional("entity", &Destination::entity);
}

void describe(Fields<Figure>& fields) {
    constexpr Range one_turn_either_way{-360, 360};
    fields.required("kind", &Figure::kind);
    fields.optional("corners", &Figure::corners);
    fields.optional("angle", &Figure::angle, one_turn_either_way);
    fields.optional("tile", &Figure::tile);
    fields.optional("text", &Figure::text);
    fields.optional("color", &Figure::color);
    const Figure& figure = fields.record();
    fields.check(!figure.has_corners() || figure.corners.size() > 1,
                 R"(a polygon or a line needs at least two "corners")");
}

void describe(Fields<Entity>& fields) {
    fields.required("id", &Entity::id);
    fields.optional("type", &Entity::type);
    fields.optional("name", &Entity::name);
    fields.required("position", &Entity::position);
    fields.optional("size", &Entity::size, not_negative);
    fields.optional("behaviour", &Entity::behaviour);
    fields.optional("facing", &Entity::facing);
    fields.optional("path", &Entity::path);
    fields.optional("destination", &Entity::destination);
    fields.optional("shape", &Entity::figure);
    fields.optional("fields", &Entity::overrides);
    fields.optional("properties", &Entity::properties);
    const Entity& entity = fields.record();
    fields.check(entity.type || entity.figure, R"(an entity needs a "type" or a "shape")");
    fields.check(ids_differ(entity.overrides), R"(two of its "fields" have the same id)");
}

void describe(Fields<Clips>& fields) {
    for (std::size_t clip = 0; clip < clip_names.size(); ++clip) {
        const Id tile = fields.record()[clip];
        fields.custom(
            clip_names[clip], [&](JsonNode node, Clips& clips) { read_plain(node, clips[clip], {}); },
            [&] { return tile ? plain_text(tile, {}) : ""; });
    }
}

void describe(Fields<EntityType>& fields) {
    fields.required("id", &EntityType::id);
    fields.required("name", &EntityType::name);
    fields.optional("role", &EntityType::role);
    fields.optional("size", &EntityType::size, not_negative);
    fields.optional("color", &EntityType::color);
    fields.optional("behaviour", &EntityType::behaviour);
    fields.optional("clips", &EntityType::clips);
    const EntityType& type = fields.record();
    fields.custom(
        "fields", [](JsonNode node, EntityType& target) { read_value(node, target.fields, {}); },
        [&] {
            return type.fields.empty() ? "" : value_text(type.fields, {}, std::nullopt, JsonLayout::line_per_part);
        });
    fields.check(ids_differ(type.fields), R"(two of its "fields" have the same id)");
    if (!type.fields.empty()) {
        fields.line_per_field();
    }
}

} // namespace ledge::editor::native
