// Gives each look of a tile its numbers in one map. Loaders disagree about large and offset tiles, but they all draw a
// piece of the grid's size alike. A piece is a tile of a shared sheet where it can be, and is packed where not.
#pragma once

#include "exchange/export/tiled/packed_sheets.hpp"
#include "exchange/export/tiled/shared_sheets.hpp"

#include <tuple>

namespace ledge::editor::exported {

struct TilePiece {
    CellPoint place; ///< From the map's cell that holds the top left of the tile's cells.
    Gid gid = 0;
};

/// Its functions throw Error if an image that they need is unreadable.
class MapTiles {
public:
    MapTiles(const Project& project, const Level& level, SharedSheets& shared);

    /// `shift` is that of the top left of the tile's cells, from that of the map's cell which holds this point. The
    /// list lasts as long as this does.
    const std::vector<TilePiece>& pieces_of(const TileLook& look, Point shift);

    /// That part of the look in one piece, for a tile object. Loaders agree on no flip of one but that of an unturned
    /// object from left to right, which `may_mirror` allows.
    Gid whole_tile(const TileLook& look, Rect window, bool may_mirror);

    /// Gives the map its tilesets, as PackedSheets::finish does. Returns the shared sheets among them: those that are
    /// used, or all.
    std::set<std::size_t> finish(TiledMap& map, bool lists_all_sheets, const std::string& stem, SideFiles& files) &&;

private:
    using LookKey = std::tuple<Id, const Variant*, unsigned, int, int, std::uint32_t, bool, bool>;

    static LookKey key_of(const TileLook& look);
    [[nodiscard]] bool has_direction(const TileLook& look) const;
    std::optional<Gid> shared_tile(const LookPiece& piece, bool may_flip);
    TilePiece uncut(const TileLook& look, Point shift);
    std::vector<TilePiece> cut(const TileLook& look, Point shift);

    const Project& project_;
    Size grid_;
    bool turns_ledges_;
    SharedSheets& shared_;
    std::set<std::size_t> used_sheets_;
    PackedSheets packed_;
    std::map<std::tuple<LookKey, int, int>, std::vector<TilePiece>> pieces_;
    std::map<std::tuple<LookKey, int, int, bool>, Gid> whole_tiles_;
};

} // namespace ledge::editor::exported
