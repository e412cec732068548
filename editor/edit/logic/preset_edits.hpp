// Gives presets their variables, and makes types of them that are ready to place. Failures throw Error.
#pragma once

#include "edit/logic/presets.hpp"
#include "model/project.hpp"

namespace ledge::editor {

/// For a new pair: its variable, if it has one, is of a name and a colour that no other has, such as "Blue key".
PresetChoice fresh_choice(const Project& project, const LogicPreset& preset);

/// For a thing in that level that has `logic` now. It keeps its variable if that is of the same sort. Otherwise a lock
/// or a gate takes the newest variable of its sort, and a key or a switch the newest that nothing sets yet.
PresetChoice fitting_choice(const Project& project, Id level, const LogicPreset& preset, const Logic& logic);

void declare_preset_variable(Project& project, const PresetChoice& choice);

/// What differs from its type becomes its own.
void apply_preset(Entity& entity, const EntityType& type, const PresetChoice& choice);

/// That of the type that `add_preset_tile` would return.
Id preset_tile_id(const Project& project, const PresetChoice& choice);

/// Both declare the variable and draw the art. A type that is there from an earlier call is left as it is.
Id add_preset_tile(Project& project, const PresetChoice& choice);
Id add_preset_entity_type(Project& project, const PresetChoice& choice);

} // namespace ledge::editor
