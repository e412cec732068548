// The rows for the fields that a type defines, and for the values that entities give them.
#pragma once

#include "ui/inspector/pages.hpp"

namespace ledge::editor {

/// The type's fields with their defaults, and ways to add, change and remove them.
void draw_field_definitions(PageContext& page, const Form<EntityType>& form);

/// The values of the selected entities. A change reaches those whose type has the field.
void draw_field_values(PageContext& page, const Form<Entity>& form);

/// The button that drops an override. While there is none it is faint and does nothing.
bool reset_button(std::string_view label, bool overridden);

} // namespace ledge::editor
