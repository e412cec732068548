// A layer's cells, held in shared chunks so that a copy is cheap and an edit copies only what it touches.
#pragma once

#include "base/geometry.hpp"
#include "base/id.hpp"
#include "base/shared.hpp"

#include <array>
#include <span>
#include <vector>

namespace ledge::editor {

/// A tile type, how it is laid, and whether a terrain put it there rather than the designer.
class Cell {
public:
    Cell() = default;
    explicit Cell(Id tile, Orientation orientation = {}, bool derived = false)
        : bits_(tile ? tile.value << flag_bits | orientation.bits() | (derived ? derived_bit : 0) : 0) {}

    [[nodiscard]] bool empty() const { return bits_ == 0; }
    [[nodiscard]] Id tile() const { return {bits_ >> flag_bits}; }
    [[nodiscard]] Orientation orientation() const { return Orientation::from_bits(static_cast<unsigned>(bits_)); }
    [[nodiscard]] bool derived() const { return (bits_ & derived_bit) != 0; }

    bool operator==(const Cell&) const = default;

private:
    static constexpr unsigned flag_bits = 64 - Id::bit_count;
    static constexpr std::uint64_t derived_bit = 8;

    std::uint64_t bits_ = 0;
};

class Grid {
public:
    static constexpr int chunk_side = 32; ///< Cells.
    static constexpr int page_side = 16;  ///< Chunks. Pages keep the cost of a snapshot small on a huge level.
    static constexpr int page_cells = chunk_side * page_side;

    /// Both are row by row. One that was never written is not allocated, and reads as empty.
    using Chunk = std::array<Cell, static_cast<std::size_t>(chunk_side) * chunk_side>;
    using Page = std::array<Shared<Chunk>, static_cast<std::size_t>(page_side) * page_side>;

    Grid() = default;
    explicit Grid(Size size);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] CellRect bounds() const { return {0, 0, size_.width, size_.height}; }

    /// Outside the bounds, cells read as empty and writes do nothing.
    [[nodiscard]] Cell at(CellPoint place) const;
    void set(CellPoint place, Cell cell);
    void fill(CellRect area, Cell cell);
    void read_row(CellPoint first, std::span<Cell> cells) const;
    void write_row(CellPoint first, std::span<const Cell> cells);

    /// The chunk or page in that column and row of chunks or pages. Any place may be asked for.
    [[nodiscard]] const Shared<Chunk>& chunk(int column, int row) const;
    [[nodiscard]] const Shared<Page>& page(int column, int row) const;
    [[nodiscard]] Size size_in_chunks() const;
    [[nodiscard]] Size size_in_pages() const;
    /// The place must be inside the grid. Any cells of the chunk that lie outside it are dropped.
    void share_chunk(int column, int row, Shared<Chunk> cells);
    /// True if it holds no storage, as when it is new. A grid that was painted and erased again may still hold some.
    [[nodiscard]] bool untouched() const;

    /// A grid of the size of `area`, with the cells that were there. The area may reach outside.
    [[nodiscard]] Grid cropped(CellRect area) const;

    /// The cells of each chunk whose storage is not shared with `other`, which has the same size.
    [[nodiscard]] std::vector<CellRect> chunks_changed_from(const Grid& other) const;

    /// Calls visit(CellPoint, Cell) for each cell in `area` that is not empty, row by row, skipping empty chunks.
    template <class Visit>
    void for_each_in(CellRect area, Visit visit) const {
        area = area.clipped(bounds());
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right();) {
                const std::span<const Cell> run = allocated_run({x, y}, area.right());
                for (std::size_t step = 0; step < run.size(); ++step) {
                    if (!run[step].empty()) {
                        visit(CellPoint{x + static_cast<int>(step), y}, run[step]);
                    }
                }
                x = end_of_run({x, y});
            }
        }
    }

    bool operator==(const Grid&) const = default;

private:
    /// The cells from `first` to the end of its chunk or to `end_x`; none if that chunk is not allocated.
    [[nodiscard]] std::span<const Cell> allocated_run(CellPoint first, int end_x) const;
    /// Where the next chunk starts, or the next page if this one is not allocated.
    [[nodiscard]] int end_of_run(CellPoint first) const;
    Shared<Chunk>& chunk_to_edit(CellPoint place);

    Size size_;
    Shared<std::vector<Shared<Page>>> pages_;
};

/// The grid flipped or turned as one picture.
Grid oriented(const Grid& grid, Orientation orientation);

} // namespace ledge::editor
