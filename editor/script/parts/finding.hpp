// Finds parts of the project by their names.
#pragma once

#include "script/call.hpp"

namespace ledge::editor::script {

/// The item of a list with the name or the id at that index. Throws Error if several have it.
std::optional<Place> find_item(const Call& call, const Place& list, int index);
/// The same, or the item itself. Throws Error if there is none.
Place required_item(const Call& call, const Place& list, int index);
/// A tile, or the name of one.
Place required_tile(const Call& call, int index);
Place required_terrain(const Call& call, int index);

} // namespace ledge::editor::script
