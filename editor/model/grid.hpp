// A layer's cells, held in shared chunks so that a copy is cheap and an edit copies only what it touches.
#pragma once

#include "base/geometry.hpp"
#include "base/id.hpp"
#include "platform/block_pool.hpp"

#include <ledge/shared.hpp>

#include <algorithm>
#include <array>
#include <functional>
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

    /// The same tile, as if the designer had laid it.
    [[nodiscard]] Cell by_hand() const { return from_bits(bits_ & ~derived_bit); }
    /// With `orientation().then(next)`, worked out on the bits because it is done to millions of cells.
    [[nodiscard]] Cell turned(Orientation next) const {
        const bool flips_trade_places = next.swap_axes && ((bits_ ^ bits_ >> 1U) & 1U) != 0;
        const std::uint64_t change = next.bits() ^ (flips_trade_places ? mirror_x.then(mirror_y).bits() : 0);
        return from_bits(bits_ ^ (change * static_cast<std::uint64_t>(!empty())));
    }

    bool operator==(const Cell&) const = default;

private:
    static constexpr unsigned flag_bits = 64 - Id::bit_count;
    static constexpr std::uint64_t derived_bit = 8;

    static Cell from_bits(std::uint64_t bits) {
        Cell cell;
        cell.bits_ = bits;
        return cell;
    }

    std::uint64_t bits_ = 0;
};

} // namespace ledge::editor

template <std::size_t count>
struct ledge::SharedStorage<std::array<ledge::editor::Cell, count>> {
    using Allocator = editor::PoolAllocator<std::array<editor::Cell, count>>;
};

namespace ledge::editor {

/// Calls visit(CellRect) for each part into which a lattice of squares with that side cuts `area`, in reading order.
template <class Visit>
void for_each_block(CellRect area, int side, Visit visit) {
    for (int y = floor_divide(area.y, side) * side; y < area.bottom() && !area.empty(); y += side) {
        for (int x = floor_divide(area.x, side) * side; x < area.right(); x += side) {
            visit(CellRect{x, y, side, side}.clipped(area));
        }
    }
}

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
    /// Row by row, into `cells`, which has the size of the area.
    void read(CellRect area, std::span<Cell> cells) const;

    // These three work by chunks: they skip empty ones, and share those that line up or repeat. `source` may be this
    // grid.

    /// Puts `area` of `source`, empty cells included, here with its top left at `to`. Either may reach outside.
    void copy(const Grid& source, CellRect area, CellPoint to);
    /// The same, but what is here shows through the empty cells.
    void overlay(const Grid& source, CellRect area, CellPoint to);
    /// Replaces each cell that is not empty with change(Cell), which must depend on nothing but the cell.
    template <class Change>
    void change_each(Change change) {
        change_chunks([&](Shared<Chunk>& cells) {
            const auto changed = [&](Cell cell) { return cell.empty() ? cell : change(cell); };
            const auto first = std::ranges::find_if(*cells, [&](Cell cell) { return changed(cell) != cell; });
            if (const std::ptrdiff_t kept = first - cells->begin(); first != cells->end()) {
                const std::span rest = std::span(cells.edit()).subspan(kept);
                std::ranges::transform(rest, rest.begin(), changed);
            }
        });
    }

    /// The chunk or page in that column and row of chunks or pages. Any place may be asked for.
    [[nodiscard]] const Shared<Chunk>& chunk(int column, int row) const;
    [[nodiscard]] const Shared<Page>& page(int column, int row) const;
    [[nodiscard]] Size size_in_chunks() const;
    [[nodiscard]] Size size_in_pages() const;
    [[nodiscard]] const Shared<Chunk>& chunk_at(CellPoint place) const {
        return chunk(floor_divide(place.x, chunk_side), floor_divide(place.y, chunk_side));
    }
    /// The place must be inside the grid. Any cells of the chunk that lie outside it are dropped.
    void share_chunk(int column, int row, Shared<Chunk> cells);
    /// True if it holds no storage, as when it is new. A grid that was painted and erased again may still hold some.
    [[nodiscard]] bool untouched() const;
    /// True if every cell is empty.
    [[nodiscard]] bool blank() const;
    /// True if both hold the very same storage.
    [[nodiscard]] bool same_as(const Grid& other) const { return size_ == other.size_ && pages_.same_as(other.pages_); }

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
    void transfer(const Grid& source, CellRect area, CellPoint to, bool shows_through);
    void change_chunks(const std::function<void(Shared<Chunk>&)>& change);

    Size size_;
    Shared<std::vector<Shared<Page>>> pages_;
};

/// A grid of that size with `area` of `grid` on it, flipped or turned as one picture, with its top left at `to`.
Grid carried(const Grid& grid, CellRect area, Orientation orientation, CellPoint to, Size size);

/// The grid flipped or turned as one picture.
Grid oriented(const Grid& grid, Orientation orientation);

} // namespace ledge::editor
