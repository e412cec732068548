// Edits that cut a tileset's images into tile types. Failures throw Error.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

struct SliceOptions {
    Slicing slicing;
    bool solid_if_opaque = false; ///< Makes each new tile type solid if most of its pixels are opaque.
    bool find_sprites = false;    ///< Cuts by the transparency around sprites, and not along the grid.
    std::optional<Color> color_key;
    bool is_redrawn = false; ///< The sheet has the same slots at another size, so each tile type keeps its own.
};

/// Leaves the tileset with one type for each slot, or each sprite, that is not empty. A type whose region is still one
/// of those stays as it is, and so does one that was no slot of the former slicing, such as a free region. The rest are
/// removed.
void slice_tileset(Project& project, Id tileset, const SliceOptions& options);

/// After the sheet has changed: adds a type for each slot that was empty in `former_sheet` and now has art, unless a
/// type already shows part of it.
void add_tiles_for_new_art(Project& project, Id tileset, const Image& former_sheet);

/// Adds a type that shows a whole image of its own, which is a key of Project::images.
TileType& add_image_tile(Project& project, Id tileset, const std::string& image, std::string name);

} // namespace ledge::editor
