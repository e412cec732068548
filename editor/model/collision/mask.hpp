// Turns a tile type's collision shape into pixels.
#pragma once

#include "model/project.hpp"

#include <ledge/pixel_mask.hpp>

namespace ledge::editor {

/// The pixels of the type's shape, measured from the top left of its cells: `bounds()` gives the offset and the size,
/// and `test(x, y)` a pixel. A shape that is read from an image which is missing is the whole box.
/// Throws Error if a slope would be larger than limits::mask_side.
PixelMask bake_mask(const Project& project, const Tileset& tileset, const TileType& type, Size cell_size,
                    const GridShape& grid = {});

/// Whether its mask is the outline of a cell that is no rectangle. Flipping the tile then leaves that as it is.
inline bool fills_outline(const TileType& type, const GridShape& grid) {
    return !grid.is_orthogonal() && type.shape.kind == ShapeKind::box && type.span == Size{1, 1};
}

/// The key of the image that the type's shape is read from, or null if it is not read from one.
const std::string* mask_image(const Tileset& tileset, const TileType& type);

} // namespace ledge::editor
