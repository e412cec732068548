// Reads Aseprite's own files, .aseprite and .ase.
#pragma once

#include "exchange/atlas/atlas.hpp"

#include <filesystem>

namespace ledge::editor {

enum class AsepriteFrames : std::uint8_t { first, all };

bool is_aseprite_file(std::string_view bytes);

/// At least one frame, each with its visible layers merged. Tags and slices come only with all frames. Throws Error.
Atlas read_aseprite(std::string_view bytes, const std::filesystem::path& file, AsepriteFrames wanted);

} // namespace ledge::editor
