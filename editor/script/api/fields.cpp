// The designer's own fields and properties, by their names.
#include "base/file_names.hpp"
#include "base/lists.hpp"
#include "model/entities/entity_fields.hpp"
#include "script/api/functions.hpp"
#include "script/parts/assigning.hpp"
#include "storage/native/entity_fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledge::editor::script {
namespace {

std::span<const std::string_view> components_of(const Property& property) {
    static constexpr std::array<std::string_view, 2> of_a_point{"x", "y"};
    return std::span(of_a_point).first(property.type == ValueType::point ? 2 : 0);
}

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

int give_property(const Call& call, const Property& property);

int give_field_value(const Call& call, const Property& property, const Value& value) {
    if (const Id* id = std::get_if<Id>(&value)) {
        return call.give_reference(*id, call.find_place(1)->level());
    }
    const auto* const compound = std::get_if<Compound>(&value);
    const Structure* structure =
        compound != nullptr ? call.stage.project().structures.find(compound->structure) : nullptr;
    if (structure == nullptr) {
        return call.give_frozen(native::property_values_text({.type = property.type, .values = {value}}),
                                components_of(property));
    }
    lua_newtable(call.lua);
    for (const Property& member : values_of(compound->members, structure->fields)) {
        give_property(call, member);
        lua_setfield(call.lua, -2, member.name.c_str());
    }
    call.freeze_table();
    return 1;
}

int give_property(const Call& call, const Property& property) {
    luaL_checkstack(call.lua, LUA_MINSTACK, nullptr);
    if (!property.is_list) {
        return give_field_value(call, property, property.values.at(0));
    }
    lua_newtable(call.lua);
    lua_Integer count = 0;
    for (const Value& value : property.values) {
        give_field_value(call, property, value);
        lua_rawseti(call.lua, -2, ++count);
    }
    call.freeze_table();
    return 1;
}

int give_field(const Call& call) {
    const FieldHolder holder = holder_at(call.stage.project(), *call.find_place(1));
    const Property* property = first_with(holder.values, &Property::name, call.bytes(2, "a name"));
    return property != nullptr ? give_property(call, *property) : call.give_json("");
}

std::vector<Value> values_given(const Call& call, const FieldDefinition& field, int index);

/// From a table by the names of the members.
Compound compound_given(const Call& call, const Structure& structure, int table) {
    Compound compound{structure.id};
    call.allow_keys(table,
                    mapped(structure.fields, [](const auto& one) { return std::string_view(one.standard.name); }));
    for (const FieldDefinition& member : structure.fields) {
        call.with_key(table, member.standard.name,
                      [&](int value) { set_override(compound.members, member, values_given(call, member, value)); });
    }
    return compound;
}

void require_allowed_values(const Call& call, const FieldDefinition& field, const std::vector<Value>& values,
                            int index) {
    const std::vector<std::string>& choices = call.stage.project().choices_of(field);
    const auto is_offered = [&](const Value& one) {
        return std::ranges::any_of(choices, [&](const std::string& choice) { return one == Value(choice); });
    };
    std::vector<FieldOverride> trial;
    set_override(trial, field, values);
    if ((!choices.empty() && field.standard.type == ValueType::choice && !std::ranges::all_of(values, is_offered)) ||
        (field.maximum > field.minimum && own_value(trial, field).value_or(Property{}).values != values)) {
        throw Error(fmt::format(R"("{}" must be {}, not {})", field.standard.name,
                                choices.empty() ? fmt::format("from {} to {}", field.minimum, field.maximum)
                                                : fmt::format("among {}", fmt::join(choices, ", ")),
                                call.json(index).dump()));
    }
}

std::vector<Value> values_given(const Call& call, const FieldDefinition& field, int index) {
    const Structure* const structure = call.stage.project().structures.find(field.structure);
    Property read{.type = field.standard.type};
    const auto add = [&](int item) {
        if (structure != nullptr && read.type == ValueType::structure) {
            read.values.emplace_back(compound_given(call, *structure, call.table(item, field.standard.name)));
        } else {
            read_as_json(call, item, components_of(read),
                         [&](JsonNode node) { native::read_property_values(node, read); });
        }
    };
    field.standard.is_list ? call.for_each_item(call.table(index, field.standard.name), add) : add(index);
    require_allowed_values(call, field, read.values, index);
    return read.values;
}

void set_defined_field(const Call& call, const Place& place, const FieldDefinition& field) {
    if (field.follows_path) {
        throw Error(fmt::format(R"("{}" follows the entity's path, so change path.waypoints)", field.standard.name));
    }
    const bool is_projects = place.type().name == "Project";
    if (!call.has(3) && !is_projects) {
        reset_override(*static_cast<std::vector<FieldOverride>*>(edit_part(call, place / "fields", true)), field.id);
        return;
    }
    const std::vector<Value> values = values_given(call, field, 3);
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
        set_defined_field(call, place, FieldDefinition(*field));
        return 0;
    }
    if (place.type().find("properties") == nullptr) {
        throw Error(fmt::format(R"(the project defines no field "{}" for that)", name));
    }
    const Property* known = first_with(holder.values, &Property::name, name);
    const auto is_alike = [&](const Property& other) {
        return !slug_of(name).empty() && slug_of(other.name) == slug_of(name);
    };
    if (const Property* alike = known == nullptr ? first_where(holder.values, is_alike) : nullptr) {
        throw Error(fmt::format(R"(it has no "{}", but it has "{}")", name, alike->name));
    }
    Property property = known != nullptr ? *known : Property{.name = name, .type = type_of_given(call)};
    property.values = call.has(3) ? values_given(call, {.standard = property}, 3) : std::vector<Value>();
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
