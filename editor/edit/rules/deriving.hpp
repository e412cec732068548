// Turns the firings of rules into a layer's cells, dressing and entities.
#pragma once

#include "edit/rules/rule_matcher.hpp"

namespace ledge::editor {

/// The cells within which a change to a source or to the layer itself can change what the layer gets.
int margin_of(const CompiledRules& rules, const GridGeometry& grid);

/// The depth of what one of the entries gives. An earlier rule's is drawn over a later one's.
inline int depth_of(std::size_t entry, std::size_t entry_count) {
    return static_cast<int>(entry_count - entry);
}

/// A tile that a rule gives, with its cell's top left at `position`.
DerivedTile derived_tile(const Layer& layer, Cell tile, Point position, double opacity, int depth);

/// Gives an empty visual layer these tiles, which are from back to front, as if its rules had.
void lay_derived_tiles(Layer& layer, const Footprints& footprints, const std::vector<DerivedTile>& tiles);

/// The layer, with what its rules give in those areas. Each lies within a chunk of its own.
Layer derived_layer(const CompiledRules& rules, Id level, Layer layer, const std::vector<CellRect>& areas);

/// The cell that an entity counts as lying in.
CellPoint home_of(const Level& level, const Entity& entity);

/// What it derived becomes ordinary tiles and entities, and it follows no rules.
Layer baked(Layer layer);

} // namespace ledge::editor
