// Writes one level as a Tiled map that needs nothing but the images beside it.
#pragma once

#include "model/project.hpp"

namespace ledge::editor::exported {

/// The bytes of the files that go beside the levels, by name.
using SideFiles = std::map<std::string, std::string>;

/// Every map starts with this member. Tiled drops it, so a map that was edited there is no longer an export.
inline constexpr std::string_view tiled_mark = R"("generator": "ledge-export")";

/// `level_files` has the name of each level's map. Adds the images to `side_files`. Throws Error or InputError.
std::string tiled_map_text(const Project& project, const LevelEntry& entry,
                           const std::map<Id, std::string>& level_files, SideFiles& side_files);

} // namespace ledge::editor::exported
