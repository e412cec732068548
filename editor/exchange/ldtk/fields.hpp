// Turns LDtk's fields into fields and properties.
#pragma once

#include "exchange/ldtk/context.hpp"

namespace ledge::editor::ldtk {

/// The grid that an entity's points are counted in.
struct PointGrid {
    int side = 1; ///< Pixels.
    Point offset;
};

/// `definitions` is the project's "defs", which has the enums.
FieldDefinition read_field(JsonNode field, JsonNode definitions);

/// A field's value. A null gives no values. A point is the middle of its cell.
Property read_field_value(Context& context, JsonNode instance, PointGrid grid);

/// The id of the entity or level with that "iid".
Id instance_id(const Context& context, std::string_view iid);

} // namespace ledge::editor::ldtk
