// The JSON that is merged for each kind of file, and the way back. It is the file's own but for its conflicts, and for
// what would merge wrongly as it is written. The way back throws Error if the form is no valid file.
#pragma once

#include "model/project.hpp"
#include "team/merge/json_lists.hpp"

namespace ledge::editor::merging {

/// That of ledge.json. The way back gives only the names of what is in other files, as native::parse_project does.
Json form_of(Project project);
Project project_from_form(const Json& form);

/// Marks name their terrains by id, since a terrain's place in its set changes when another is added or removed.
Json form_of(Tileset tileset);
Tileset tileset_from_form(Json form);

/// It leaves out the cells, so the way back gives empty grids.
Json form_of(Level level);
Level level_from_form(const Json& form);

/// A conflict over all of a file, which holds our side meanwhile. `theirs` is their file.
Conflict whole_file_conflict(const std::string& theirs, std::string cause);

} // namespace ledge::editor::merging
