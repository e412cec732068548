// Relates a project to another that was loaded apart from it, and so shares none of its storage.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// Whether both would be saved as the same files, leaving the pixels of images aside. It may load every level.
bool same_documents(const Project& one, const Project& other);

/// Gives each level, tileset and image the storage of its equal in `known`, so that comparing the two is quick from
/// then on, and loads the rest, so that their files are no longer needed. `report` is told how much is done.
void share_or_load(Project& project, const Project& known, const std::function<void(double)>& report);

} // namespace ledge::editor
