// A map that Ledge exported states in its properties what must be guessed of any other.
#pragma once

#include "exchange/tiled/importing.hpp"

namespace ledge::editor::tiled_import {

bool is_exported_map(const Element& map);
void read_stated_depth(const Element& source, Layer& layer);

/// The behaviour of a tile or an object of such a map. The property that holds its logic is taken out of the list.
Behaviour take_stated_behaviour(Importing& importing, std::vector<Property>& properties);

/// Gives the level, which is in the project, its settings, edges, floor and variables, and its entities their
/// behaviours, roles, doors and paths. A room of a joined world goes beside those of its world that came before it.
void restore_exported_map(Importing& importing, const Element& map, Id level);

/// Leaves the designer's fields of a map or a layer, with their own names.
void drop_stated_properties(std::vector<Property>& properties);

} // namespace ledge::editor::tiled_import
