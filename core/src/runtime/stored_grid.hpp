// The tiles of an exported layer, with the cells that the game has changed laid over them.
#pragma once

#include "runtime/catalogue.hpp"

#include <ledge/drawing.hpp>

namespace ledge::detail {

/// A copy shares what was exported. It points into the Catalogue.
class StoredGrid : public TileGrid {
public:
    struct Held {
        const ExportedTile* tile = nullptr; ///< Null in an empty cell.
        Orientation orientation;
    };

    /// `layer` has the sizes.
    StoredGrid(JsonNode node, const ArtLayer& layer, const Catalogue& catalogue);

    [[nodiscard]] Held at(Area::Corner cell) const;
    [[nodiscard]] Held exported_at(Area::Corner cell) const;
    /// The loose tiles that lie in that cell go. Without anything to hold, it is again as it was exported.
    void set(Area::Corner cell, std::optional<Held> held);
    /// Cells.
    [[nodiscard]] int reach() const { return reach_; }

    void for_each_in(const Area& cells, const CellVisitor& visit) const override;
    [[nodiscard]] bool has_tile(Area::Corner cell) const override { return at(cell).tile != nullptr; }
    [[nodiscard]] std::vector<Loose> loose_in(const Area& cells) const override;
    [[nodiscard]] bool has_loose_tile(Area::Corner cell) const override;
    [[nodiscard]] bool has_loose_tiles() const override { return !exported_->loose.empty(); }

private:
    /// Row and column, which sorts as a layer is drawn.
    using Place = std::pair<int, int>;

    struct Exported {
        std::vector<WorldCell> cells;
        std::vector<Loose> loose;
        std::vector<std::pair<Place, std::size_t>> loose_by_place; ///< Sorted.
    };

    [[nodiscard]] Held held_by(WorldCell cell) const;
    void make_room_for(const ExportedTile& tile);

    const ExportedTile* tiles_;
    Extent size_;
    Extent cell_size_;
    int reach_ = 0;
    std::shared_ptr<const Exported> exported_;
    std::map<Place, Held> changed_;
};

} // namespace ledge::detail
