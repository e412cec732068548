// A map that Ledge exported states in its properties what must be guessed of any other.
#pragma once

#include "exchange/tiled/tile_table.hpp"

namespace ledge::editor::tiled_import {

bool is_exported_map(const Element& map);
/// Undoes what an export does to the names of properties in TMX.
void restore_reserved_names(Element& owner);
/// Whether it is the layer of an export that shows the art of the entities before it.
bool is_art_layer(const Element& layer);
void read_stated_depth(const Element& source, Layer& layer);

/// The behaviour of a tile or an object of such a map. The property that holds its logic is taken out of the list.
Behaviour take_stated_behaviour(Importing& importing, std::vector<Property>& properties);

/// Gives the level, which is in the project, its settings, edges, floor and variables, and its entities their
/// behaviours, roles, doors, paths and art. A room of a joined world goes beside those of its world that came before
/// it.
void restore_exported_map(Importing& importing, const Element& map, TileTable& tiles, Id level);

/// Leaves the designer's fields of a map or a layer, with their own names.
void drop_stated_properties(std::vector<Property>& properties);

} // namespace ledge::editor::tiled_import
