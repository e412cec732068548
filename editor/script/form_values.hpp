// Fills the form of a script's command from a command line.
#pragma once

#include "script/script.hpp"

namespace ledge::editor::script {

/// Each argument is KEY=VALUE. Throws Error for one that fits no field.
void fill_form(std::vector<FormField>& form, const std::vector<std::string>& arguments);

} // namespace ledge::editor::script
