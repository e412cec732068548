// The geometry of Tiled's objects: as the figure of an entity, and as the collision shape of a tile.
#pragma once

#include "exchange/allowance.hpp"
#include "exchange/tiled/element.hpp"
#include "model/entity.hpp"
#include "model/tileset.hpp"

namespace ledge::editor::tiled_import {

/// What a tile object takes from its tile.
struct ObjectArt {
    Cell cell;
    Region region;
    WorldPoint alignment; ///< The object's origin, as fractions of its size from its top left.
};

/// An entity with only its position, size and figure. `art` is null unless the object shows a tile.
Entity figure_of(const Element& object, WorldPoint offset, const ObjectArt* art = nullptr);

/// The union of a tile's collision objects, whose art has its top left at `corner`. Nothing if they cover no pixel.
std::optional<Shape> collision_shape(const Element& tile, Point corner, Allowance& allowance);

} // namespace ledge::editor::tiled_import
