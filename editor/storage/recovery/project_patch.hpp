// What turns one snapshot of a project into another. It holds only what changed, and loads nothing that did not.
#pragma once

#include "model/project.hpp"
#include "storage/byte_reader.hpp"

namespace ledge::editor::recovery {

std::string project_patch(const Project& before, const Project& after);

/// Throws Error if the patch is damaged.
Project take_project_patch(ByteReader& reader, const Project& before);

} // namespace ledge::editor::recovery
