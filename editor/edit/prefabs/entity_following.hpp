// Passes a change of a prefab's entity on to one that stands for it.
#pragma once

#include "model/entities/entity.hpp"

namespace ledge::editor {

/// Each value of `own` that is as `from` has it becomes as `to` has it. The others are overrides, and stay.
void follow_entity(Entity& own, const Entity& from, const Entity& to);

} // namespace ledge::editor
