// Fields for the typed values that designers attach to tiles and entities.
#pragma once

#include "ui/inspector/pages.hpp"

namespace ledge::editor {

/// What a value may be, beyond its type.
struct ValueLimits {
    double minimum = 0; ///< Of a number. There is no range if both are the same.
    double maximum = 0;
    std::span<const std::string> choices;
};

/// The control for one value, or for a list of them. Returns true if the user changed it. It leaves the cursor at the
/// right of its first line, with room for that many icon buttons of the caller's.
bool values_field(PageContext& page, std::string_view label, Property& property, const ValueLimits& limits = {},
                  int buttons = 1);

/// Gives a property another type or makes it a list, keeping what can be kept.
void retype(Property& property, ValueType type, bool is_list);

/// The custom properties of the selected tile types or entities, with ways to add, change and remove them.
void draw_properties(PageContext& page, const Form<std::vector<Property>>& form);

} // namespace ledge::editor
