// One way in which a tile appears, and the pixels and the notes of any piece of it.
#pragma once

#include "exchange/export/tiled/map.hpp"
#include "model/project.hpp"

#include <ledge/pixel_mask.hpp>

namespace ledge::editor::exported {

struct TileLook {
    FoundTile tile;
    const Variant* variant = nullptr;
    Orientation orientation;
    Size cell_size; ///< Of its layer.
    Color tint = white;
    bool acts = false;  ///< Whether it has a behaviour, on a layer that collides.
    bool still = false; ///< Held on its first frame.
    GridShape grid;     ///< Of its layer.

    [[nodiscard]] Orientation art_orientation() const {
        return variant != nullptr ? variant->orientation.then(orientation) : orientation;
    }
    /// At least one.
    [[nodiscard]] std::vector<Frame> frames() const;
    /// Where that art lies. This and the mask are measured from the top left of the tile's cells.
    [[nodiscard]] Rect target_of(const Region& region) const;
    /// Around all of its frames.
    [[nodiscard]] Rect art_bounds() const;
    /// Throws Error if its image is unreadable.
    [[nodiscard]] PixelMask mask(const Project& project) const;
};

/// The part of a look that becomes one tile of a map.
struct LookPiece {
    const TileLook& look;
    const PixelMask& mask;
    Rect window; ///< From the top left of the tile's cells.

    /// One for each frame. Throws Error if an image is unreadable.
    [[nodiscard]] std::vector<Image> pictures(const Project& project) const;
    /// `tiles` has the number of each frame in its tileset.
    [[nodiscard]] TileNotes notes(std::span<const int> tiles) const;
};

/// Tiled's bits for it, which go on top of a tile's number.
Gid flip_bits(Orientation orientation);

} // namespace ledge::editor::exported
