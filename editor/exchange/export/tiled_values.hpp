// The JSON text of custom properties and objects in a Tiled map.
#pragma once

#include "exchange/export/json_values.hpp"

#include <map>

namespace ledge::editor::exported {

/// The number of each entity's object in the map.
using ObjectNumbers = std::map<Id, int>;

/// It goes before the name of a designer's property where Ledge has one of that name, with another value.
inline constexpr std::string_view field_prefix = "field_";

/// A list of custom properties. Ledge's go in first, and the designer's own after them.
class TiledProperties {
public:
    void add_text(const std::string& name, std::string_view text) { add(name, "string", json_quoted(text)); }
    void add_number(const std::string& name, double value) { add(name, "float", number(value)); }
    void add_whole(const std::string& name, int value) { add(name, "int", std::to_string(value)); }
    void add_flag(const std::string& name, bool value = true) { add(name, "bool", boolean(value)); }
    void add_object(const std::string& name, int object) { add(name, "object", std::to_string(object)); }
    void add_behaviour(const Behaviour& behaviour);
    void add_own(const std::vector<Property>& properties, const ObjectNumbers& objects = {});

    /// Appends the member "properties", unless there are none.
    void append_to(std::vector<std::string>& members) const;

private:
    void add_beside(std::string name, std::string_view type, std::string_view value, const std::vector<Property>& own);
    void add(const std::string& name, std::string_view type, std::string_view value);

    std::map<std::string, std::string> entries_;
};

/// Tiled puts the alpha first.
std::string tiled_color(Color color);

/// The members that every object has.
std::vector<std::string> tiled_object(int id, std::string_view name, std::string_view type, WorldRect box,
                                      double angle = 0);

std::string tiled_points(const std::vector<Point>& points);

} // namespace ledge::editor::exported
