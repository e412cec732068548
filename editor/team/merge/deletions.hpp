// What one side deleted while the other changed it or used it in another file, which no merge of one file can see.
#pragma once

#include "model/project.hpp"

#include <set>

namespace ledge::editor::merging {

/// Puts such levels, tilesets, tile types and entity types back into `merged`, each with a conflict, and the images
/// that are still shown without one. Returns the number of conflicts.
std::size_t restore_needed_things(Project& merged, const Project& base, const Project& ours, const Project& theirs);

/// The project's version of a tileset: that with its id or else, as an unreadable one has no id, that in its file.
const Tileset* counterpart(const Project& project, const Tileset& tileset);

/// A conflict over whether an item stays in a list. It holds the side that has the item.
Conflict presence_conflict(std::vector<std::string> at, const std::string& name, bool is_theirs, std::string cause);

} // namespace ledge::editor::merging
