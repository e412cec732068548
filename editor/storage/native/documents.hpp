// The three kinds of file in a project, as text. Failures throw Error; `file` is only for their messages.
#pragma once

#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor::native {

inline constexpr int format_version = 2;

/// The result has only the names of what is in other files: each level's content and each image is blank, and each
/// tileset has just its `file` and an id derived from that.
Project parse_project(std::string_view text, const std::filesystem::path& file);
std::string print_project(const Project& project, const std::filesystem::path& file);

/// The tileset's own `file` is not part of the text.
Tileset parse_tileset(std::string_view text, const std::filesystem::path& file);
std::string print_tileset(const Tileset& tileset, const std::filesystem::path& file);

Level parse_level(std::string_view text, const std::filesystem::path& file);
std::string print_level(const Level& level, const std::filesystem::path& file);

} // namespace ledge::editor::native
