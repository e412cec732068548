// Cuts tiles of any size and place into pieces on a map's grid, and packs those into grid tilesets. Loaders disagree
// about large, offset and turned tiles, but they all draw a plain piece alike.
#pragma once

#include "model/project.hpp"

#include <ledge/pixel_mask.hpp>

#include <tuple>

namespace ledge::editor::exported {

/// Pixels. Any graphics card takes a texture of this size.
inline constexpr int largest_sheet_side = 4096;

/// The bytes of the files that go beside the levels, by name.
using SideFiles = std::map<std::string, std::string>;

/// One way in which a tile appears.
struct TileLook {
    FoundTile tile;
    const Variant* variant = nullptr;
    Orientation orientation;
    Size cell_size; ///< Of its layer.
    Point shift;    ///< Of the top left of its cells, from that of the map's cell which holds this point.
    Color tint = white;
    bool acts = false; ///< Whether its layer collides.
};

struct TilePiece {
    CellPoint place; ///< From the map's cell that holds the top left of the tile's cells.
    std::uint32_t gid = 0;
};

class TiledSheets {
public:
    TiledSheets(const Project& project, Size grid) : project_(project), grid_(grid) {}

    /// Throws Error if an image that it needs is unreadable.
    const std::vector<TilePiece>& pieces_of(const TileLook& look);

    /// The tile's art in one piece, for a tile object.
    std::uint32_t whole_tile(FoundTile tile, Orientation orientation, Color tint);

    /// The JSON text of each tileset. Their images are added to `files` under names that start with `stem`.
    std::vector<std::string> tilesets(const std::string& stem, SideFiles& files) const;

private:
    struct Sheet {
        Size tile;
        std::uint32_t first_gid = 0;
        std::size_t capacity = 0;
        std::vector<Image> slots;
        std::vector<std::string> tiles; ///< JSON text.
    };
    using LookKey = std::tuple<Id, const Variant*, unsigned, int, int, int, int, std::uint32_t, bool>;

    [[nodiscard]] Image paint(const TileLook& look, const Region& region, Rect window) const;
    [[nodiscard]] std::vector<Image> paint_frames(const TileLook& look, Rect window) const;
    std::vector<TilePiece> cut(const TileLook& look);
    Sheet& sheet_with_room(Size tile, std::size_t slots);
    std::uint32_t add(const TileLook& look, std::vector<Image> frames, const PixelMask& mask, Rect window);

    const Project& project_;
    Size grid_;
    std::vector<Sheet> sheets_;
    std::map<LookKey, std::vector<TilePiece>> pieces_;
    std::map<std::tuple<Id, unsigned, std::uint32_t>, std::uint32_t> whole_tiles_;
};

} // namespace ledge::editor::exported
