// One map's own tilesets, for the pieces that no shared sheet has.
#pragma once

#include "exchange/export/tiled/tile_look.hpp"

namespace ledge::editor::exported {

/// Pixels. Any graphics card takes a texture of this size.
inline constexpr int largest_sheet_side = 4096;

/// The bytes of the files that go beside the levels, by name.
using SideFiles = std::map<std::string, std::string>;

class PackedSheets {
public:
    explicit PackedSheets(Gid first_gid) : first_gid_(first_gid) {}

    /// The number is provisional, as it depends on how large the sheets before it become. `offset` is the tileset's.
    Gid add(const LookPiece& piece, std::vector<Image> pictures, Point offset = {});

    /// Appends the tilesets, and gives the map's layers the final numbers. The images are added to `files` under
    /// names that start with `stem`.
    void finish(TiledMap& map, const std::string& stem, SideFiles& files) &&;

private:
    struct Sheet {
        Size tile;
        Point offset;
        std::size_t capacity = 0;
        std::vector<Image> slots;
        std::map<int, TileNotes> tiles;
    };

    std::size_t sheet_with_room(Size tile, Point offset, std::size_t slots);

    Gid first_gid_;
    std::vector<Sheet> sheets_;
    std::vector<std::pair<std::size_t, int>> places_; ///< The sheet and the slot of each provisional number.
};

} // namespace ledge::editor::exported
