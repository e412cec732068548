// The typed values that designers attach to things for their own game to read.
#pragma once

#include "base/id.hpp"
#include "model/image.hpp"

#include <array>
#include <variant>

namespace ledge::editor {

enum class ValueType : std::uint8_t { integer, number, boolean, text, color, choice, point, file, tile, entity };
inline constexpr std::array<std::string_view, 10> value_type_names{"integer", "number", "boolean", "text", "color",
                                                                   "choice",  "point",  "file",    "tile", "entity"};

/// A choice and a file are held as text; a tile and an entity as an Id.
using Value = std::variant<std::int64_t, double, bool, std::string, Color, Point, Id>;

/// Zero, false, empty or white, in the alternative that `type` is held as.
Value blank_value(ValueType type);

struct Property {
    std::string name;
    ValueType type = ValueType::text;
    bool is_list = false;
    std::vector<Value> values; ///< Exactly one, unless it is a list.

    bool operator==(const Property&) const = default;
};

/// The same value as another type, if it means anything there: "12" is a number, and a colour is none.
std::optional<Value> converted(const Value& value, ValueType from, ValueType to);

} // namespace ledge::editor
