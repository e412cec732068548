// Reads the program's arguments. This is the one place that knows the names of commands and options.
#pragma once

#include "cli/commands.hpp"

#include <variant>

namespace ledge::editor {

/// No command was given: open the window.
struct EditorCommand {
    std::optional<std::string> open;
};

/// An ExitCode means that the arguments have been answered already: with help, the version or an error.
using Invocation = std::variant<ExitCode, EditorCommand, NewCommand, ImportCommand, ExportCommand, RenderCommand,
                                DiffCommand, PlayCommand, CheckCommand, RulesCommand, ScriptCommand, MergeCommand>;

Invocation parse_command_line(int count, const char* const* arguments);

} // namespace ledge::editor
