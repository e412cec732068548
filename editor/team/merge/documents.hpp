// Merges each kind of project file. A base that is null means that both sides added the file.
#pragma once

#include "model/project.hpp"
#include "team/merge/sides.hpp"

namespace ledge::editor::merging {

/// What ledge.json holds. The result has only the names of what is in other files.
Merged<Project> merge_project_file(const Project* base, const Project& ours, const Project& theirs);

Merged<Tileset> merge_tileset(const Tileset* base, const Tileset& ours, const Tileset& theirs);

/// `definitions` gives the terrains and the sizes of tiles and entities; its levels are not looked at.
Merged<Level> merge_level(const Level* base, const Level& ours, const Level& theirs, const Project& definitions);

/// The texts of a saved run, with their comments. The base may be empty.
Merged<std::string> merge_run(const Sides<std::string>& texts);

} // namespace ledge::editor::merging
