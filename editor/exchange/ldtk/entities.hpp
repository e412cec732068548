// Turns LDtk's entity definitions into entity types, and its entities into entities.
#pragma once

#include "exchange/ldtk/fields.hpp"

namespace ledge::editor::ldtk {

/// `definitions` is the project's "defs".
void add_entity_types(Context& context, JsonNode definitions);

void add_entities(Context& context, JsonNode instances, PointGrid grid, Layer& layer);

} // namespace ledge::editor::ldtk
