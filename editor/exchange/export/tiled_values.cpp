#include "exchange/export/tiled_values.hpp"

#include "base/lists.hpp"
#include "storage/native/logic_text.hpp"

#include <ledge/behaviours.hpp>

#include <fmt/core.h>

namespace ledge::editor::exported {
namespace {

struct TiledValue {
    std::string_view type;
    std::string text;
};

TiledValue tiled_value(const Value& value, ValueType type, const ObjectNumbers& objects) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return {"int", std::to_string(*whole)};
    }
    if (const auto* real = std::get_if<double>(&value)) {
        return {"float", number(*real)};
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return {"bool", boolean(*flag)};
    }
    if (const auto* color = std::get_if<Color>(&value)) {
        return {"color", tiled_color(*color)};
    }
    if (const auto* point = std::get_if<Point>(&value)) {
        return {"string", json_quoted(fmt::format("{},{}", point->x, point->y))};
    }
    if (is_null(value)) {
        return {"", "null"};
    }
    if (const auto* compound = std::get_if<Compound>(&value)) {
        return {"class", text_of(mapped(compound->members, &FieldOverride::value))};
    }
    if (const auto* id = std::get_if<Id>(&value)) {
        if (type == ValueType::entity && (!*id || objects.contains(*id))) {
            return {"object", std::to_string(*id ? objects.at(*id) : 0)};
        }
        return {"string", json_quoted(*id ? to_string(*id) : "")};
    }
    return {type == ValueType::file ? "file" : "string", json_quoted(std::get<std::string>(value))};
}

std::string property_text(const std::string& name, std::string_view type, std::string_view value) {
    return fmt::format(R"({{"name": {}, "type": "{}", "value": {}}})", json_quoted(name), type, value);
}

} // namespace

void TiledProperties::add(const std::string& name, std::string_view type, std::string_view value) {
    entries_.try_emplace(name, property_text(name, type, value));
}

void TiledProperties::add_beside(std::string name, std::string_view type, std::string_view value,
                                 const std::vector<Property>& own) {
    if (entries_.contains(name) && entries_.at(name) != property_text(name, type, value)) {
        do {
            name.insert(0, field_prefix);
        } while (entries_.contains(name) || first_with(own, &Property::name, name) != nullptr);
    }
    add(name, type, value);
}

void TiledProperties::add_behaviour(const Behaviour& behaviour) {
    for (const std::string_view flag : flag_names_in(behaviour.flags)) {
        add_flag(std::string(flag));
    }
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        const bool is_changed = !parameter.is_default(behaviour);
        // A game does not know the defaults, so a number that only serves a flag always comes with that flag.
        if (parameter.number != nullptr &&
            (parameter.acts_alone ? is_changed : behaviour.flags.any_of(parameter.used_by))) {
            add_number(std::string(parameter.key), behaviour.*parameter.number);
        } else if (parameter.text != nullptr && is_changed) {
            add_text(std::string(parameter.key), behaviour.*parameter.text);
        }
    }
    if (!behaviour.logic.empty()) {
        add_text("ledge_logic", native::print_logic(behaviour.logic));
    }
}

void TiledProperties::add_own(const std::vector<Property>& properties, const ObjectNumbers& objects) {
    for (const Property& property : properties) {
        std::vector<std::string> items;
        for (const Value& value : property.values) {
            const TiledValue item = tiled_value(value, property.type, objects);
            if (!property.is_list && !is_null(value)) {
                add_beside(property.name, item.type, item.text, properties);
            }
            items.push_back(item.text);
        }
        // Few loaders know Tiled's own lists.
        if (property.is_list) {
            add_beside(property.name, "string", json_quoted(json_list(items)), properties);
        }
    }
}

void TiledProperties::append_to(std::vector<std::string>& members) const {
    if (!entries_.empty()) {
        const auto items = mapped(entries_, [](const auto& entry) { return entry.second; });
        members.push_back(json_member("properties", json_list(items)));
    }
}

std::string tiled_color(Color color) {
    return fmt::format(R"("#{:02x}{:02x}{:02x}{:02x}")", color.alpha, color.red, color.green, color.blue);
}

std::vector<std::string> tiled_object(int id, std::string_view name, std::string_view type, WorldRect box,
                                      double angle) {
    return {json_member("id", std::to_string(id)),
            json_member("name", json_quoted(name)),
            json_member("type", json_quoted(type)),
            json_member("x", number(box.x)),
            json_member("y", number(box.y)),
            json_member("width", number(box.width)),
            json_member("height", number(box.height)),
            json_member("rotation", number(angle)),
            json_member("visible", "true")};
}

std::string tiled_points(const std::vector<Point>& points) {
    return json_list(
        mapped(points, [](Point point) { return fmt::format(R"({{"x": {}, "y": {}}})", point.x, point.y); }));
}

} // namespace ledge::editor::exported
