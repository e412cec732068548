// Writes the man page and the shells' completions from the table of commands, so that they never fall behind it.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

namespace ledge::editor {

inline constexpr std::array<std::string_view, 3> reference_kinds{"man", "bash", "zsh"};

/// `kind` is one of those.
std::string command_reference(const CLI::App& app, std::string_view kind);

} // namespace ledge::editor
