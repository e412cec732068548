// Reads the JSON atlases of TexturePacker and Aseprite.
#pragma once

#include "exchange/atlas/atlas.hpp"

#include <filesystem>

namespace ledge::editor {

/// Judges by the keys, so that a damaged atlas is recognised too.
bool is_atlas_json(std::string_view bytes);

/// Reads the file's pages, and those of the other files of its pack. Throws Error.
Atlas read_atlas_json(std::string_view bytes, const std::filesystem::path& file);

} // namespace ledge::editor
