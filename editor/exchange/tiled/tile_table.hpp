// From the tile numbers of one map or template to the project's tile types.
#pragma once

#include "base/memo.hpp"
#include "exchange/tiled/importing.hpp"
#include "exchange/tiled/parts.hpp"

namespace ledge::editor::tiled_import {

/// A tile as it lies in a cell.
struct LaidTile {
    Cell cell;
    Rect art; ///< Pixels from the cell's top left.
    bool acts = false;
    bool is_passable = false; ///< A property says that it does not collide.
    bool is_blank = false;    ///< Nothing of it shows.
    bool is_labelled = false; ///< It has a class or a property.
};

class TileTable {
public:
    /// Adds the tilesets of `owner` to the project.
    TileTable(Importing& importing, const Element& owner, Size cell_size);

    /// These give nothing, and a note, for a number that no tileset has.
    const LaidTile& laid(Gid gid) {
        return laid_.get(gid, [&] { return lay(gid); });
    }
    std::optional<ObjectArt> object_art(Gid gid);

private:
    struct Entry {
        Id tileset;
        const Element* source = nullptr;
    };

    [[nodiscard]] const Entry* entry_of(Gid gid, Id& tile) const;
    const Element* described(const Entry& entry, Id tile);
    LaidTile lay(Gid gid);

    Importing& importing_;
    const Element& owner_;
    Size cell_size_;
    std::map<Gid, Entry> entries_; ///< By their first number.
    Memo<std::uint64_t, LaidTile> laid_;
    std::set<Id> indexed_;                      ///< The tilesets whose tiles are in the next.
    std::map<Id, const Element*> descriptions_; ///< By tile type.
};

/// Adds the tileset, unless the project has one from the same content, and returns its id. Collision shapes are
/// measured from the cell, so maps on different grids each get their own.
Id convert_tileset(Importing& importing, const Element& source, Size cell_size);

/// The tile type that the tile with this id in its tileset becomes.
Id tile_type_id(Id tileset, std::int64_t tile);

/// Adds its Wang sets, and the terrains of files before Tiled 1.5. The tile types must be there.
void add_terrain_sets(Importing& importing, const Element& source, Tileset& tileset, Size cell_size);

} // namespace ledge::editor::tiled_import
