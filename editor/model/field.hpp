// Typed fields: defined once with a default, and overridden by the things that have them.
#pragma once

#include "model/property.hpp"

#include <span>

namespace ledge::editor {

/// A value that every entity of a type has, or every level, layer or tileset. Its id need only differ from those of
/// its fellows.
struct FieldDefinition {
    Id id;
    /// Its name, type and default. A default point is measured from the middle of each entity.
    Property standard;
    double minimum = 0; ///< Of a number. There is no range unless the maximum is greater.
    double maximum = 0;
    std::vector<std::string> choices;
    Id enumeration; ///< One of the project's, whose values are then the choices.
    Id structure;   ///< One of the project's, for a field of that type.
    bool nullable = false;
    /// An entity's points are then those of its path after the first. Its override holds where that first one is.
    bool follows_path = false;
    std::string unknown_keys;

    bool operator==(const FieldDefinition&) const = default;
};

/// Choices that several fields share.
struct Enumeration {
    Id id;
    std::string name;
    std::vector<std::string> values;
    std::string unknown_keys;

    bool operator==(const Enumeration&) const = default;
};

/// A type whose values have fields of their own. None of them is of this type again, however deep.
struct Structure {
    Id id;
    std::string name;
    std::vector<FieldDefinition> fields;
    std::string unknown_keys;

    bool operator==(const Structure&) const = default;
};

/// What has fields, apart from entities. The project's own have only their defaults.
enum class FieldOwner : std::uint8_t { project, level, layer, tileset };
inline constexpr std::array<std::string_view, 4> field_owner_names{"project", "level", "layer", "tileset"};

/// The others name something in a level, so only entities have them.
constexpr bool suits_any_owner(ValueType type) {
    return type != ValueType::point && type != ValueType::tile && type != ValueType::entity;
}

/// What a new item of the field holds.
Value fresh_value(const FieldDefinition& field, std::span<const std::string> choices);

/// The override, as far as it suits the field's type, range and choices; none if there is no such override.
std::optional<Property> own_value(std::span<const FieldOverride> overrides, const FieldDefinition& field);
/// The same of the default.
Property default_value(const FieldDefinition& field);
/// Each field's override, or else its default.
std::vector<Property> values_of(std::span<const FieldOverride> overrides, std::span<const FieldDefinition> fields);

/// `values` are of the field's type.
void set_override(std::vector<FieldOverride>& overrides, const FieldDefinition& field, std::vector<Value> values);
void reset_override(std::vector<FieldOverride>& overrides, Id field);

} // namespace ledge::editor
