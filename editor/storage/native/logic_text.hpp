// Logic and variables as pieces of JSON, for the exports, which spell them as the project's files do.
#pragma once

#include <ledge/logic.hpp>

#include <filesystem>

namespace ledge::editor::native {

/// Throws Error for a number that is out of range.
std::string print_logic(const Logic& logic);

/// These throw Error; `file` is only for its message.
Logic parse_logic(std::string_view text, const std::filesystem::path& file);
std::vector<Variable> parse_variables(std::string_view text, const std::filesystem::path& file);

} // namespace ledge::editor::native
