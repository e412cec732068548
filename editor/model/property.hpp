// The typed values that designers attach to things for their own game to read.
#pragma once

#include "base/id.hpp"
#include "model/image.hpp"

#include <array>
#include <variant>

namespace ledge::editor {

enum class ValueType : std::uint8_t {
    integer,
    number,
    boolean,
    text,
    color,
    choice,
    point,
    file,
    tile,
    entity,
    structure
};
inline constexpr std::array<std::string_view, 11> value_type_names{
    "integer", "number", "boolean", "text", "color", "choice", "point", "file", "tile", "entity", "structure"};

struct FieldOverride;

/// A value of one of the project's structures.
struct Compound {
    Id structure;
    std::vector<FieldOverride> members; ///< The others have their defaults.

    bool operator==(const Compound& other) const;
};

using Null = std::monostate;

/// A choice and a file are held as text; a tile and an entity as an Id. A value of any type may be null.
using Value = std::variant<std::int64_t, double, bool, std::string, Color, Point, Id, Compound, Null>;

/// Zero, false, empty or white, in the alternative that `type` is held as.
Value blank_value(ValueType type);

struct Property {
    std::string name;
    ValueType type = ValueType::text;
    bool is_list = false;
    std::vector<Value> values; ///< Exactly one, unless it is a list.

    bool operator==(const Property&) const = default;
};

/// One thing's own value for a field. It keeps the type that it was set in, so retyping the field destroys nothing.
struct FieldOverride {
    Id id;          ///< The field's.
    Property value; ///< Without a name. Points are in pixels of the level.
    std::string unknown_keys;

    bool operator==(const FieldOverride&) const = default;
};

inline bool is_null(const Value& value) {
    return std::holds_alternative<Null>(value);
}

/// The same value as another type, if it means anything there: "12" is a number, and a colour is none.
std::optional<Value> converted(const Value& value, ValueType from, ValueType to);

} // namespace ledge::editor
