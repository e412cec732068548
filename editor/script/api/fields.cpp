// The designer's own fields and properties, by their names.
#include "base/lists.hpp"
#include "model/entities/entity_fields.hpp"
#include "script/api/functions.hpp"
#include "script/parts/assigning.hpp"
#include "storage/native/entity_fields.hpp"

#include <fmt/format.h>

namespace ledge::editor::script {
namespace {

constexpr std::array<std::string_view, 2> point_components{"x", "y"};

/// What has fields, in the terms that all such things share.
struct FieldHolder {
    std::span<const FieldDefinition> fields;
    std::vector<Property> values; ///< Of the fields, and then any properties.
};

FieldHolder holder_at(const Project& project, const Place& place) {
    const auto of_owner = [&](FieldOwner owner, std::span<const FieldOverride> overrides) {
        return FieldHolder{project.fields_of(owner), values_of(overrides, project.fields_of(owner))};
    };
    const std::string_view kind = place.type().name;
    if (kind == "Entity") {
        const EntityType& type = project.type_of(place.in<Entity>(project));
        return {type.fields, values_of(place.in<Entity>(project), type)};
    }
    if (kind == "Tile") {
        return {{}, place.in<TileType>(project).properties};
    }
    if (kind == "Project") {
        return of_owner(FieldOwner::project, {});
    }
    return of_owner(kind == "Level"   ? FieldOwner::level
                    : kind == "Layer" ? FieldOwner::layer
                                      : FieldOwner::tileset,
                    (place / "fields").in<std::vector<FieldOverride>>(project));
}

int give_field_value(const Call& call, const Property& property, const Value& value) {
    if (const Id* id = std::get_if<Id>(&value)) {
        return call.give_reference(*id, call.find_place(1)->level());
    }
    return call.give_frozen(native::property_values_text({.type = property.type, .values = {value}}),
                            std::span(point_components).first(property.type == ValueType::point ? 2 : 0));
}

int give_field(const Call& call) {
    const FieldHolder holder = holder_at(call.stage.project(), *call.find_place(1));
    const Property* property = first_with(holder.values, &Property::name, call.bytes(2, "a name"));
    if (property == nullptr) {
        return call.give_json("");
    }
    if (!property->is_list) {
        return give_field_value(call, *property, property->values.at(0));
    }
    lua_newtable(call.lua);
    lua_Integer count = 0;
    for (const Value& value : property->values) {
        give_field_value(call, *property, value);
        lua_rawseti(call.lua, -2, ++count);
    }
    return 1;
}

/// `property` gives the type.
std::vector<Value> values_given(const Call& call, Property property) {
    const auto components = std::span(point_components).first(property.type == ValueType::point ? 2 : 0);
    const bool is_list = std::exchange(property.is_list, false);
    property.values.clear();
    const auto read = [&](int index) {
        read_as_json(call, index, components, [&](JsonNode node) { native::read_property_values(node, property); });
    };
    is_list ? call.for_each_item(call.table(3, property.name), read) : read(3);
    return property.values;
}

void set_defined_field(const Call& call, const Place& place, FieldDefinition field) {
    const bool is_projects = place.type().name == "Project";
    if (!call.has(3) && !is_projects) {
        reset_override(*static_cast<std::vector<FieldOverride>*>(edit_part(call, place / "fields", true)), field.id);
        return;
    }
    const std::vector<Value> values = values_given(call, field.standard);
    const std::vector<std::string>& choices = call.stage.project().choices_of(field);
    std::vector<FieldOverride> trial;
    set_override(trial, field, values);
    const bool is_offered =
        field.standard.type != ValueType::choice || std::ranges::all_of(values, [&](const Value& one) {
            return std::ranges::find(choices, one, [](const std::string& choice) { return Value(choice); }) !=
                   choices.end();
        });
    if (!is_offered || own_value(trial, field).value_or(Property{}).values != values) {
        throw Error(fmt::format(R"(that is outside the range or the choices of "{}")", field.standard.name));
    }
    if (is_projects) {
        auto& fields = call.stage.edit(true).fields[static_cast<std::size_t>(FieldOwner::project)];
        first_with(fields, &FieldDefinition::id, field.id)->standard.values = values;
    } else {
        set_override(*static_cast<std::vector<FieldOverride>*>(edit_part(call, place / "fields", true)), field, values);
    }
}

ValueType type_of_given(const Call& call) {
    switch (lua_type(call.lua, 3)) {
    case LUA_TBOOLEAN:
        return ValueType::boolean;
    case LUA_TNUMBER:
        return lua_isinteger(call.lua, 3) != 0 ? ValueType::integer : ValueType::number;
    default:
        return ValueType::text;
    }
}

int set_field(const Call& call) {
    const Place& place = *call.find_place(1);
    const std::string name = call.text(2, "a name");
    const FieldHolder holder = holder_at(call.stage.project(), place);
    const auto is_named = [&](const FieldDefinition& field) { return field.standard.name == name; };
    if (const FieldDefinition* field = first_where(holder.fields, is_named)) {
        set_defined_field(call, place, *field);
        return 0;
    }
    if (place.type().find("properties") == nullptr) {
        throw Error(fmt::format(R"(the project defines no field "{}" for that)", name));
    }
    const Property* known = first_with(holder.values, &Property::name, name);
    Property property = known != nullptr ? *known : Property{.name = name, .type = type_of_given(call)};
    property.values = call.has(3) ? values_given(call, property) : std::vector<Value>();
    auto& properties = *static_cast<std::vector<Property>*>(edit_part(call, place / "properties", true));
    if (!call.has(3)) {
        std::erase_if(properties, [&](const Property& one) { return one.name == name; });
    } else {
        (known != nullptr ? *first_with(properties, &Property::name, name) : properties.emplace_back()) = property;
    }
    return 0;
}

} // namespace

void add_field_functions(Functions& table) {
    for (const std::string_view owner : {"Project", "Level", "Layer", "Entity", "Tileset", "Tile"}) {
        table.insert(table.end(),
                     {{owner, "field", "name: string", "any",
                       "The value of one of the designer's own fields or properties, or nil.", give_field},
                      {owner, "set_field", "name: string, value: any", "",
                       "Sets it; nil gives back the default. An entity or a tile gains a property if it has none of "
                       "that name.",
                       set_field}});
    }
}

} // namespace ledge::editor::script
