// Setting a point or a reference of the selected entities with a click on the canvas.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

void begin_pick(Workspace& workspace, Id field);

/// The field that the next click sets, or null.
const FieldDefinition* picked_field(const Workspace& workspace);

/// Does to `project` what that click would do. False if a reference is wanted and no entity is there.
bool apply_pick(const Workspace& workspace, const Pointer& pointer, Project& project);

} // namespace ledge::editor
