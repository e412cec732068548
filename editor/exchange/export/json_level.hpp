// Writes one level as the JSON text that docs/export-format.md describes.
#pragma once

#include "exchange/export/json_tables.hpp"

namespace ledge::editor::exported {

/// Every export names itself so, near its start.
inline constexpr std::string_view kind = R"("ledge-export")";

/// The name of each level's file.
using LevelFiles = std::map<Id, std::string>;

/// Adds the images that the level shows to `image_files`. Throws Error or InputError.
std::string level_text(const Project& project, const LevelEntry& entry, const LevelFiles& level_files,
                       ImageFiles& image_files);

} // namespace ledge::editor::exported
