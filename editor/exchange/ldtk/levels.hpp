// Turns one LDtk level into a level.
#pragma once

#include "exchange/ldtk/context.hpp"

namespace ledge::editor::ldtk {

/// `source` holds its layers: it is the root of the level's own file, if it has one.
Level read_ldtk_level(Context& context, JsonNode source, Id id, Size tile_size);

} // namespace ledge::editor::ldtk
