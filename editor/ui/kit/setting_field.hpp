// The row of a form that edits one movement setting.
#pragma once

#include <ledge/movement.hpp>

namespace ledge::editor {

/// Returns true if the user changed the value.
bool setting_field(const Setting& setting, double& value);

} // namespace ledge::editor
