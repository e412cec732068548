// The commands that add presets, and add, rename and delete variables.
#pragma once

#include "session/commands/command_rows.hpp"

namespace ledge::editor {

void add_logic_commands(CommandRows& rows);

} // namespace ledge::editor
