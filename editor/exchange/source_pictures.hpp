// Reads the pictures that another program's file names, and stands in for those that are missing.
#pragma once

#include "model/image.hpp"

#include <filesystem>

namespace ledge::editor {

/// An image file, or the first frame of an Aseprite file, about which it may add notes. Throws Error.
Image decode_source_picture(std::string bytes, const std::filesystem::path& file, std::vector<std::string>& notes);

/// A chequered sheet with squares of half a tile.
Image placeholder_picture(Size size, Size tile);

std::string placeholder_note(std::string_view written);

} // namespace ledge::editor
