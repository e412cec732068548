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

/// Puts a layer into the group of the one behind it, which is made if there is none.
void group_layer_down(Level& level, Id layer);

/// Takes a layer out of its group, to just in front of it.
void ungroup_layer(Level& level, Id layer);

/// The first and the last position of the group that the layer at `position` is in.
std::pair<std::size_t, std::size_t> group_extent(const Level& level, std::size_t position);

} // namespace ledge::editor
