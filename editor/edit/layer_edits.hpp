// Edits to a level's list of layers. Failures throw Error.
#pragma once

#include "model/footprints.hpp"

namespace ledge::editor {

/// Adds an empty layer just in front of `above` and in its group, or in front of all if that is none.
Layer& add_layer(Level& level, LayerKind kind, Id id, Id above);

/// The copy goes just in front, and its entities get ids of their own.
void duplicate_layer(Level& level, Id level_id, Id layer, Id copy);

/// Lays a layer's tiles or entities onto the one behind it, which must be of its kind, and removes it.
void merge_layer_down(Level& level, const Footprints& footprints, Id layer);

/// Afterwards the layer is at `position`, in the group of the layer that was there.
void move_layer(Level& level, Id layer, std::size_t position);

/// Puts a layer into the group of the one behind it. If it is in that already, both go into a new group within it.
void group_layer_down(Level& level, Id layer);

/// Takes a layer out of its innermost group, to just in front of it.
void ungroup_layer(Level& level, Id layer);

void rename_group(Level& level, const std::string& group, const std::string& name);

/// Forgets the opacity of those that no layer is in.
void drop_empty_groups(Level& level);

} // namespace ledge::editor
