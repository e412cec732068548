// What turns one snapshot of a project, or of a level, into another. It holds only what changed, and loads nothing that
// did not. Taking a patch throws Error if it is damaged.
#pragma once

#include "model/project.hpp"
#include "storage/byte_reader.hpp"

namespace ledge::editor::recovery {

inline constexpr std::string_view patch_name = "the record of unsaved work";

std::string project_patch(const Project& before, const Project& after);
Project take_project_patch(ByteReader& reader, const Project& before);

void put_level_patch(std::string& bytes, const Level& before, const Level& after);
Level take_level_patch(ByteReader& reader, const Level& before);

} // namespace ledge::editor::recovery
