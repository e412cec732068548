// From the tile numbers of one map or template to the project's tile types.
#pragma once

#include "base/memo.hpp"
#include "exchange/tiled/figures.hpp"
#include "exchange/tiled/importing.hpp"
#include "exchange/tiled/layer_data.hpp"

namespace ledge::editor::tiled_import {

/// A tile as it lies in a cell.
struct LaidTile {
    Cell cell;
    Rect art; ///< Pixels from the cell's top left.
    bool acts = false;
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

    [[nodiscard]] std::vector<const Element*> sources() const;

private:
    struct Entry {
        Id tileset;
        const Element* source = nullptr;
    };

    [[nodiscard]] const Entry* entry_of(Gid gid, Id& tile) const;
    LaidTile lay(Gid gid);
    Id shifted_twin(Id tileset, TileType type, Point shift);

    Importing& importing_;
    const Element& owner_;
    Size cell_size_;
    std::map<Gid, Entry> entries_; ///< By their first number.
    Memo<std::uint64_t, LaidTile> laid_;
};

} // namespace ledge::editor::tiled_import
