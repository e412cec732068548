// Turns LDtk's fields into fields and properties.
#include "base/limits.hpp"
#include "exchange/ldtk/parts.hpp"
#include "exchange/source_fields.hpp"

#include <cfloat>

namespace ledge::editor::ldtk {
namespace {

constexpr std::array<std::pair<std::string_view, ValueType>, 10> field_types{{
    {"Int", ValueType::integer},
    {"Float", ValueType::number},
    {"Bool", ValueType::boolean},
    {"Color", ValueType::color},
    {"Point", ValueType::point},
    {"FilePath", ValueType::file},
    {"Tile", ValueType::tile},
    {"EntityRef", ValueType::entity},
    {"LocalEnum", ValueType::choice},
    {"ExternEnum", ValueType::choice},
}};

/// "Array<LocalEnum.Item>" gives "LocalEnum.Item".
std::string_view item_type_of(JsonNode field) {
    constexpr std::string_view opening = "Array<";
    const std::string_view type = field.at("__type").text();
    return type.starts_with(opening) ? type.substr(opening.size(), type.size() - opening.size() - 1) : type;
}

Property typed_property(JsonNode field, std::string_view name_key) {
    const std::string_view item = item_type_of(field);
    Property property{.name = field.at(name_key).text(), .is_list = item != field.at("__type").text()};
    for (const auto& [name, type] : field_types) {
        if (name == item.substr(0, item.find('.'))) {
            property.type = type;
        }
    }
    return property;
}

Id enumeration_of(Context& context, JsonNode field) {
    const std::string_view type = item_type_of(field);
    const std::string name(type.substr(type.find('.') + 1));
    std::vector<std::string> choices;
    for (const JsonNode list : items_at(*context.definitions, type.starts_with("Extern") ? "externalEnums" : "enums")) {
        if (list.at("identifier").text() == name) {
            for (const JsonNode value : items_at(list, "values")) {
                choices.push_back(value.at("id").text());
            }
        }
    }
    return keep_enumeration(context.project, name, choices);
}

/// For the types that are written alike as a default and as a value.
Value plain_value(JsonNode node, ValueType type) {
    switch (type) {
    case ValueType::integer:
        return node.integer(INT64_MIN, INT64_MAX);
    case ValueType::number:
        return node.number(-DBL_MAX, DBL_MAX);
    case ValueType::boolean:
        return node.boolean();
    default:
        return node.text();
    }
}

/// A reference has a way of its own to name nothing.
Value absent_value(ValueType type) {
    return type == ValueType::tile || type == ValueType::entity ? Value(Id{}) : Null{};
}

bool can_be_null(JsonNode field) {
    return field.find("canBeNull") && field.at("canBeNull").boolean();
}

Value default_value(JsonNode field, ValueType type) {
    const std::optional<JsonNode> wrapped = field.find("defaultOverride");
    const std::vector<JsonNode> parts = wrapped ? items_at(*wrapped, "params") : std::vector<JsonNode>();
    if (parts.empty() || parts[0].is_null() || type == ValueType::point || type == ValueType::tile ||
        type == ValueType::entity) {
        return can_be_null(field) ? absent_value(type) : blank_value(type);
    }
    if (type == ValueType::color) {
        return Color::rgb(static_cast<std::uint32_t>(parts[0].integer(INT32_MIN, UINT32_MAX)));
    }
    return plain_value(parts[0], type);
}

Value instance_value(Context& context, JsonNode node, ValueType type, PointGrid grid) {
    const auto middle = [&](std::string_view key) {
        const int farthest = limits::coordinate / 2 / grid.side;
        return static_cast<int>(node.at(key).integer(-farthest, farthest)) * grid.side + grid.side / 2;
    };
    switch (type) {
    case ValueType::color:
        return color_in(node);
    case ValueType::point:
        return Point{middle("cx"), middle("cy")} + grid.offset;
    case ValueType::tile:
        return tile_of_rectangle(context, node);
    case ValueType::entity:
        return instance_id(context, node.at("entityIid").text());
    default:
        return plain_value(node, type);
    }
}

} // namespace

FieldDefinition read_field(Context& context, JsonNode field) {
    FieldDefinition result{.standard = typed_property(field, "identifier")};
    result.id = derived_id({}, result.standard.name);
    result.nullable = can_be_null(field) && is_null(absent_value(result.standard.type));
    if (!result.standard.is_list) {
        result.standard.values = {default_value(field, result.standard.type)};
    }
    if (result.standard.type == ValueType::choice) {
        result.enumeration = enumeration_of(context, field);
    }
    if (result.enumeration && result.standard.values == std::vector<Value>{std::string()}) {
        result.standard.values = {fresh_value(result, context.project.choices_of(result))};
    }
    if (field.find("min") || field.find("max")) {
        result.minimum = number_at(field, "min", INT32_MIN);
        result.maximum = number_at(field, "max", INT32_MAX);
    }
    return result;
}

Property read_field_value(Context& context, JsonNode instance, PointGrid grid) {
    Property property = typed_property(instance, "__identifier");
    const std::optional<JsonNode> value = instance.find("__value");
    if (!value) {
        property.values.resize(property.is_list ? 0 : 1, absent_value(property.type));
        return property;
    }
    for (const JsonNode item : property.is_list ? value->items() : std::vector{*value}) {
        property.values.push_back(item.is_null() ? absent_value(property.type)
                                                 : instance_value(context, item, property.type, grid));
    }
    return property;
}

const FieldDefinition& level_field(Context& context, JsonNode definition) {
    FieldDefinition field = read_field(context, definition);
    if (!suits_any_owner(field.standard.type)) {
        definition.fail("a biome must be an enum");
    }
    std::vector<FieldDefinition>& fields = context.project.fields[static_cast<std::size_t>(FieldOwner::level)];
    const auto known =
        std::ranges::find(fields, field.standard.name, [](const FieldDefinition& one) { return one.standard.name; });
    return known != fields.end() ? *known : fields.emplace_back(std::move(field));
}

void set_level_field(Context& context, Level& level, JsonNode instance) {
    const Property value = read_field_value(context, instance, {level.tile_size.width});
    const auto keep = [&](const Property& property) {
        keep_as_field(context.project, FieldOwner::level, level.overrides, property);
    };
    if (suits_any_owner(value.type)) {
        for (const auto& [uid, definition] : context.level_field_definitions) {
            if (text_at(definition, "identifier") == value.name) {
                level_field(context, definition);
            }
        }
        keep(value);
        return;
    }
    const auto keep_part = [&](const std::string& suffix, ValueType type, const auto& part_of) {
        const std::optional<JsonNode> stated = instance.find("__value");
        const std::vector<JsonNode> nodes =
            value.is_list ? items_at(instance, "__value") : std::vector(stated ? 1 : 0, stated.value_or(instance));
        Property part{value.name + suffix, type, value.is_list, std::vector<Value>(value.values.size(), Null{})};
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            part.values[index] =
                nodes[index].is_null() ? Value(Null{}) : Value(part_of(nodes[index], value.values[index]));
        }
        keep(part);
    };
    if (value.type == ValueType::point) {
        keep_part(".x", ValueType::integer,
                  [](JsonNode, const Value& point) { return std::int64_t{std::get<Point>(point).x}; });
        keep_part(".y", ValueType::integer,
                  [](JsonNode, const Value& point) { return std::int64_t{std::get<Point>(point).y}; });
    } else {
        keep_part("", ValueType::text, [&](JsonNode node, const Value&) {
            return value.type == ValueType::entity ? node.at("entityIid").text() : node.dump();
        });
    }
}

Id instance_id(const Context& context, std::string_view iid) {
    return derived_id(context.copy, iid);
}

} // namespace ledge::editor::ldtk
