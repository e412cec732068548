// Pairs things whose ids differ although they are the same to a designer, as after a second import of a source file.
#pragma once

#include "model/project.hpp"

namespace ledge::editor::diff {

/// `before`, where each level that `after` lacks has the id of a new level of the same name, if there is one.
IdList<LevelEntry> with_matched_ids(const IdList<LevelEntry>& before, const IdList<LevelEntry>& after);

/// The same for layers, by name and kind, and for the entities in those layers, by type and name.
Level with_matched_ids(Level before, const Level& after);

} // namespace ledge::editor::diff
