// Tiles that lie outside a layer's cells. Those that rules derive are kept by chunks, so that a stroke costs the same
// on any size of level.
#pragma once

#include "model/grid.hpp"

#include <map>

namespace ledge::editor {

/// A tile that a cell cannot hold: stacked on another, off the grid or translucent. It is art only.
struct PlacedTile {
    Cell cell;
    Point position; ///< Of the top left of its cells, in pixels of the layer.
    double opacity = 1;

    bool operator==(const PlacedTile&) const = default;
};

struct DerivedTile {
    PlacedTile tile;
    CellPoint home; ///< The cell that it counts as lying in.
    int depth = 0;  ///< One with a greater is drawn later.

    bool operator==(const DerivedTile&) const = default;
};

class Dressing {
public:
    /// In the reading order of their homes.
    using Chunk = Shared<std::vector<DerivedTile>>;

    Dressing() = default;
    explicit Dressing(const std::vector<DerivedTile>& tiles);

    [[nodiscard]] bool empty() const { return rows_->empty(); }
    [[nodiscard]] const Chunk& chunk_at(CellPoint place) const;
    /// The tiles may be in any order.
    void set_chunk_at(CellPoint place, std::vector<DerivedTile> tiles);
    [[nodiscard]] bool has_any_at(CellPoint home) const;

    /// Chunk by chunk.
    [[nodiscard]] std::vector<DerivedTile> all() const;
    /// Those whose homes are in `area`, from back to front.
    [[nodiscard]] std::vector<PlacedTile> drawn_in(CellRect area) const;

    /// Those whose homes are in `area`, measured from its top left.
    [[nodiscard]] Dressing cropped(CellRect area, Point shift) const;
    /// The cells of each chunk that differs.
    [[nodiscard]] std::vector<CellRect> chunks_changed_from(const Dressing& other) const;

    bool operator==(const Dressing&) const = default;

private:
    using Row = std::map<int, Chunk>;

    [[nodiscard]] std::vector<DerivedTile> tiles_in(CellRect area) const;

    Shared<std::map<int, Shared<Row>>> rows_; ///< No row or chunk is empty.
};

} // namespace ledge::editor
