// Further tile types, for the ways of showing a tile that Tiled has and a cell of Ledge's has not.
#pragma once

#include "exchange/tiled/importing.hpp"

namespace ledge::editor::tiled_import {

/// Each gives the twin's id, and adds it to the project's tileset if need be.
struct TileTwins {
    Importing& importing;
    const Element& source;
    Id tileset;
    Size cell_size;

    /// With its art and its shape moved by so many pixels.
    [[nodiscard]] Id shifted(Id tile, Point shift) const;
    /// With pictures of its own in the size of a cell. It is the tile itself if that has the size.
    [[nodiscard]] Id scaled_to_cell(Id tile) const;
    /// With pictures of its own that are flipped, and then turned clockwise about their middle.
    [[nodiscard]] Id turned(Id tile, Orientation flips, int sixths) const;

private:
    Id add(Id tile, const std::string& name, const std::function<void(TileType&)>& change) const;
};

/// A type that always shows the tile flipped or turned, for a terrain.
TileType turned_twin(TileType type, Orientation way, Size cell_size);

} // namespace ledge::editor::tiled_import
