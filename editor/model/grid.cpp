#include "model/grid.hpp"

#include "base/work_meter.hpp"

#include <cstring>

namespace ledge::editor {
namespace {

constexpr int chunk_side = Grid::chunk_side;

std::size_t index_in_chunk(CellPoint place) {
    return static_cast<std::size_t>(place.y % chunk_side) * chunk_side + place.x % chunk_side;
}

std::size_t index_in_page(int column, int row) {
    return static_cast<std::size_t>(row % Grid::page_side) * Grid::page_side + column % Grid::page_side;
}

int next_multiple(int value, int step) {
    return (value / step + 1) * step;
}

CellRect cells_of_chunk(int column, int row) {
    return {column * chunk_side, row * chunk_side, chunk_side, chunk_side};
}

CellRect chunk_around(CellPoint place) {
    return cells_of_chunk(place.x / chunk_side, place.y / chunk_side);
}

bool is_blank(const Grid::Chunk& cells) {
    return std::memcmp(cells.data(), Shared<Grid::Chunk>()->data(), sizeof cells) == 0;
}

bool has_pages_in(const Grid& grid, CellRect area) {
    bool found = false;
    for_each_block(area.clipped(grid.bounds()), Grid::page_cells, [&](CellRect part) {
        found = found || grid.page(part.x / Grid::page_cells, part.y / Grid::page_cells).allocated();
    });
    return found;
}

/// Calls visit(CellRect) for each chunk's share of `area`, on those pages whose share is `wanted`.
template <class Wanted, class Visit>
void for_each_chunk(CellRect area, Wanted wanted, Visit visit) {
    for_each_block(area, Grid::page_cells, [&](CellRect on_page) {
        if (wanted(on_page)) {
            count_work(std::int64_t{on_page.width} * on_page.height);
            for_each_block(on_page, chunk_side, visit);
        }
    });
}

/// The storage under the corners of an area that is no larger than a chunk. Null where there is none.
using ChunksUnder = std::array<const Grid::Chunk*, 4>;

ChunksUnder chunks_under(const Grid& grid, CellRect area) {
    const auto storage = [&](int x, int y) {
        const Shared<Grid::Chunk>& cells = grid.chunk_at({x, y});
        return cells.allocated() ? &*cells : nullptr;
    };
    return {storage(area.x, area.y), storage(area.right() - 1, area.y), storage(area.x, area.bottom() - 1),
            storage(area.right() - 1, area.bottom() - 1)};
}

/// Copies the stored cells of `area` to rows that start at `target` and lie `stride` cells apart.
void gather(const Grid& grid, CellRect area, Cell* target, std::ptrdiff_t stride) {
    for_each_block(area.clipped(grid.bounds()), chunk_side, [&](CellRect part) {
        const Shared<Grid::Chunk>& stored = grid.chunk_at(part.origin());
        const Cell* const from = &(*stored)[index_in_chunk(part.origin())];
        Cell* const to = target + (part.y - area.y) * stride + (part.x - area.x);
        for (std::ptrdiff_t row = 0; stored.allocated() && row < part.height; ++row) {
            std::copy_n(from + row * chunk_side, part.width, to + row * stride);
        }
    });
}

/// Whether no cell of `area` is empty.
bool is_filled(const Grid& grid, CellRect area) {
    bool filled = area.clipped(grid.bounds()) == area;
    for_each_block(area.clipped(grid.bounds()), chunk_side, [&](CellRect part) {
        const Cell* const first = &(*grid.chunk_at(part.origin()))[index_in_chunk(part.origin())];
        for (std::ptrdiff_t row = 0; filled && row < part.height; ++row) {
            const Cell* const cells = first + row * chunk_side;
            filled = std::find(cells, cells + part.width, Cell{}) == cells + part.width;
        }
    });
    return filled;
}

/// Whole chunks that are made of the same storage in the same way come out alike, so a run of them is made once.
class RepeatedChunks {
public:
    /// `make` fills a blank chunk with `area` of `source`.
    template <class Make>
    Shared<Grid::Chunk> made_of(const Grid& source, CellRect area, Make make) {
        const ChunksUnder under = chunks_under(source, area);
        if (under == ChunksUnder{}) {
            return {};
        }
        if (under != last_under_) {
            last_under_ = under;
            last_ = {};
            make(last_.edit());
            last_ = is_blank(*last_) ? Shared<Grid::Chunk>() : last_;
        }
        return last_;
    }

private:
    ChunksUnder last_under_{};
    Shared<Grid::Chunk> last_;
};

/// `part` is where `area` of `source` goes, and lies in the chunk `cells`.
void blend(Grid::Chunk& cells, CellRect part, const Grid& source, CellRect area, bool shows_through) {
    Grid::Chunk laid{};
    gather(source, area, laid.data(), chunk_side);
    for (int row = 0; row < part.height; ++row) {
        const Cell* const from = &laid[index_in_chunk({0, row})];
        Cell* const to = &cells[index_in_chunk({part.x, part.y + row})];
        std::transform(from, from + part.width, to, to, [shows_through](Cell upper, Cell lower) {
            return shows_through && upper.empty() ? lower : upper;
        });
    }
}

/// With the orientation known to the compiler, this is twice as quick.
template <unsigned bits>
void orient_chunk(const Grid::Chunk& from, Grid::Chunk& to) {
    constexpr Orientation orientation = Orientation::from_bits(bits);
    constexpr int last = chunk_side - 1;
    constexpr std::ptrdiff_t across = orientation.swap_axes ? chunk_side : 1;
    constexpr std::ptrdiff_t down = orientation.swap_axes ? 1 : chunk_side;
    constexpr std::ptrdiff_t step = orientation.flip_x ? -across : across;
    Cell* next = to.data();
    for (int y = 0; y < chunk_side; ++y) {
        const Cell* const row =
            from.data() + (orientation.flip_y ? last - y : y) * down + (orientation.flip_x ? last : 0) * across;
#pragma GCC unroll 8
        for (int x = 0; x < chunk_side; ++x) {
            *next++ = row[x * step].turned(orientation);
        }
    }
}

constexpr std::array chunk_orienters{orient_chunk<0>, orient_chunk<1>, orient_chunk<2>, orient_chunk<3>,
                                     orient_chunk<4>, orient_chunk<5>, orient_chunk<6>, orient_chunk<7>};

} // namespace

Grid::Grid(Size size) : size_(size) {
    const Size pages = size_in_pages();
    pages_.edit().resize(static_cast<std::size_t>(pages.width) * pages.height);
}

Size Grid::size_in_chunks() const {
    return {ceil_divide(size_.width, chunk_side), ceil_divide(size_.height, chunk_side)};
}

Size Grid::size_in_pages() const {
    return {ceil_divide(size_.width, page_cells), ceil_divide(size_.height, page_cells)};
}

const Shared<Grid::Page>& Grid::page(int column, int row) const {
    static const Shared<Page> outside;
    const Size pages = size_in_pages();
    if (column < 0 || row < 0 || column >= pages.width || row >= pages.height) {
        return outside;
    }
    return (*pages_)[static_cast<std::size_t>(row) * pages.width + column];
}

const Shared<Grid::Chunk>& Grid::chunk(int column, int row) const {
    static const Shared<Chunk> outside;
    if (column < 0 || row < 0) {
        return outside;
    }
    return (*page(column / page_side, row / page_side))[index_in_page(column, row)];
}

Shared<Grid::Chunk>& Grid::chunk_to_edit(CellPoint place) {
    const std::size_t page_index =
        static_cast<std::size_t>(place.y / page_cells) * size_in_pages().width + place.x / page_cells;
    return pages_.edit()[page_index].edit()[index_in_page(place.x / chunk_side, place.y / chunk_side)];
}

void Grid::share_chunk(int column, int row, Shared<Chunk> cells) {
    const CellRect whole = cells_of_chunk(column, row);
    const CellRect inside = whole.clipped(bounds());
    for (int y = 0; inside != whole && y < chunk_side; ++y) {
        for (int x = y < inside.height ? inside.width : 0; x < chunk_side; ++x) {
            if (!(*cells)[index_in_chunk({x, y})].empty()) {
                cells.edit()[index_in_chunk({x, y})] = {};
            }
        }
    }
    chunk_to_edit(whole.origin()) = std::move(cells);
}

bool Grid::untouched() const {
    return std::none_of(pages_->begin(), pages_->end(), [](const Shared<Page>& one) { return one.allocated(); });
}

bool Grid::blank() const {
    return std::ranges::all_of(*pages_, [](const Shared<Page>& one) {
        return !one.allocated() || std::ranges::all_of(*one, [](const Shared<Chunk>& cells) {
            return !cells.allocated() || is_blank(*cells);
        });
    });
}

Cell Grid::at(CellPoint place) const {
    if (!bounds().contains(place)) {
        return {};
    }
    return (*chunk(place.x / chunk_side, place.y / chunk_side))[index_in_chunk(place)];
}

void Grid::set(CellPoint place, Cell cell) {
    if (bounds().contains(place) && at(place) != cell) {
        chunk_to_edit(place).edit()[index_in_chunk(place)] = cell;
    }
}

void Grid::fill(CellRect area, Cell cell) {
    // All the chunks that are covered whole share one block of memory.
    Shared<Chunk> uniform;
    const auto wanted = [&](CellRect on_page) { return !cell.empty() || has_pages_in(*this, on_page); };
    for_each_chunk(area.clipped(bounds()), wanted, [&](CellRect part) {
        if (cell.empty() && !chunk_at(part.origin()).allocated()) {
            return;
        }
        const CellRect whole = chunk_around(part.origin());
        if (part == (cell.empty() ? whole.clipped(bounds()) : whole)) {
            if (!cell.empty() && !uniform.allocated()) {
                uniform.edit().fill(cell);
            }
            chunk_to_edit(part.origin()) = uniform;
            return;
        }
        Chunk& cells = chunk_to_edit(part.origin()).edit();
        for (int y = part.y; y < part.bottom(); ++y) {
            std::fill_n(&cells[index_in_chunk({part.x, y})], part.width, cell);
        }
    });
}

void Grid::copy(const Grid& source, CellRect area, CellPoint to) {
    transfer(Grid(source), area, to, false);
}

void Grid::overlay(const Grid& source, CellRect area, CellPoint to) {
    transfer(Grid(source), area, to, true);
}

void Grid::transfer(const Grid& source, CellRect area, CellPoint to, bool shows_through) {
    const CellPoint back = area.origin() - to;
    const bool lines_up = back.x % chunk_side == 0 && back.y % chunk_side == 0;
    const auto wanted = [&](CellRect on_page) {
        return has_pages_in(source, on_page.moved(back)) || (!shows_through && has_pages_in(*this, on_page));
    };
    RepeatedChunks repeated;
    for_each_chunk(CellRect{to.x, to.y, area.width, area.height}.clipped(bounds()), wanted, [&](CellRect part) {
        const CellRect from = part.moved(back);
        const bool was_blank = !chunk_at(part.origin()).allocated();
        if ((shows_through || was_blank) && chunks_under(source, from) == ChunksUnder{}) {
            return;
        }
        const CellRect whole = chunk_around(part.origin());
        const bool replaces = was_blank || !shows_through || is_filled(source, from);
        if (replaces && lines_up && part == whole.clipped(bounds())) {
            share_chunk(part.x / chunk_side, part.y / chunk_side, source.chunk_at(from.origin()));
        } else if (replaces && part == whole) {
            chunk_to_edit(part.origin()) =
                repeated.made_of(source, from, [&](Chunk& cells) { gather(source, from, cells.data(), chunk_side); });
        } else {
            blend(chunk_to_edit(part.origin()).edit(), part, source, from, shows_through);
        }
    });
}

void Grid::change_chunks(const std::function<void(Shared<Chunk>&)>& change) {
    const Grid before = *this;
    Shared<Chunk> last_before;
    Shared<Chunk> last_after;
    const auto wanted = [&](CellRect on_page) { return has_pages_in(before, on_page); };
    for_each_chunk(bounds(), wanted, [&](CellRect part) {
        const Shared<Chunk>& stored = before.chunk_at(part.origin());
        if (!stored.allocated()) {
            return;
        }
        if (!stored.same_as(last_before)) {
            last_before = stored;
            last_after = stored;
            change(last_after);
        }
        if (!last_after.same_as(stored)) {
            chunk_to_edit(part.origin()) = last_after;
        }
    });
}

void Grid::read(CellRect area, std::span<Cell> cells) const {
    std::ranges::fill(cells, Cell{});
    gather(*this, area, cells.data(), area.width);
}

std::span<const Cell> Grid::allocated_run(CellPoint first, int end_x) const {
    const Shared<Chunk>& cells = chunk(first.x / chunk_side, first.y / chunk_side);
    if (!cells.allocated()) {
        return {};
    }
    const int length = std::min(end_x, next_multiple(first.x, chunk_side)) - first.x;
    return {&(*cells)[index_in_chunk(first)], static_cast<std::size_t>(length)};
}

int Grid::end_of_run(CellPoint first) const {
    const bool page_is_used = page(first.x / page_cells, first.y / page_cells).allocated();
    return next_multiple(first.x, page_is_used ? chunk_side : page_cells);
}

void Grid::read_row(CellPoint first, std::span<Cell> cells) const {
    std::fill(cells.begin(), cells.end(), Cell{});
    const CellRect area = CellRect{first.x, first.y, static_cast<int>(cells.size()), 1}.clipped(bounds());
    for (int x = area.x; !area.empty() && x < area.right(); x = end_of_run({x, area.y})) {
        const std::span<const Cell> run = allocated_run({x, area.y}, area.right());
        std::copy(run.begin(), run.end(), cells.begin() + (x - first.x));
    }
}

void Grid::write_row(CellPoint first, std::span<const Cell> cells) {
    const CellRect area = CellRect{first.x, first.y, static_cast<int>(cells.size()), 1}.clipped(bounds());
    for (int x = area.x; !area.empty() && x < area.right(); x = next_multiple(x, chunk_side)) {
        const CellPoint place{x, area.y};
        const auto run = cells.subspan(x - first.x, std::min(area.right(), next_multiple(x, chunk_side)) - x);
        const Cell* const present = &(*chunk(x / chunk_side, area.y / chunk_side))[index_in_chunk(place)];
        if (!std::equal(run.begin(), run.end(), present)) {
            std::copy(run.begin(), run.end(), &chunk_to_edit(place).edit()[index_in_chunk(place)]);
        }
    }
}

Grid Grid::cropped(CellRect area) const {
    Grid result(area.size());
    result.copy(*this, area, {});
    return result;
}

std::vector<CellRect> Grid::chunks_changed_from(const Grid& other) const {
    std::vector<CellRect> changed;
    if (pages_.same_as(other.pages_)) {
        return changed;
    }
    const Size chunks = size_in_chunks();
    for (int row = 0; row < chunks.height; ++row) {
        for (int column = 0; column < chunks.width; ++column) {
            if (page(column / page_side, row / page_side).same_as(other.page(column / page_side, row / page_side))) {
                column = next_multiple(column, page_side) - 1;
            } else if (!chunk(column, row).same_as(other.chunk(column, row))) {
                changed.push_back(cells_of_chunk(column, row).clipped(bounds()));
            }
        }
    }
    return changed;
}

Grid carried(const Grid& grid, CellRect area, Orientation orientation, CellPoint to, Size size) {
    Grid result(size);
    if (orientation == Orientation{}) {
        result.copy(grid, area, to);
        return result;
    }
    const Size frame = oriented(area.size(), orientation);
    const Orientation back = orientation.then(orientation).then(orientation);
    const auto origin_of = [&](CellRect part) {
        return oriented(part.moved(CellPoint{} - to), frame, back).moved(area.origin());
    };
    const auto wanted = [&](CellRect on_page) { return has_pages_in(grid, origin_of(on_page)); };
    RepeatedChunks repeated;
    Grid::Chunk upright;
    for_each_chunk(CellRect{to.x, to.y, frame.width, frame.height}.clipped(result.bounds()), wanted,
                   [&](CellRect part) {
                       const CellRect whole = origin_of(chunk_around(part.origin()));
                       const CellRect from = origin_of(part);
                       const auto make = [&](Grid::Chunk& cells) {
                           upright.fill({});
                           gather(grid, from, &upright[index_in_chunk(from.origin() - whole.origin())], chunk_side);
                           chunk_orienters[orientation.bits()](upright, cells);
                       };
                       // Only whole chunks come out alike from the same storage.
                       Shared<Grid::Chunk> made = from == whole ? repeated.made_of(grid, from, make)
                                                                : RepeatedChunks().made_of(grid, from, make);
                       if (made.allocated()) {
                           result.share_chunk(part.x / chunk_side, part.y / chunk_side, std::move(made));
                       }
                   });
    return result;
}

Grid oriented(const Grid& grid, Orientation orientation) {
    return orientation == Orientation{}
               ? grid
               : carried(grid, grid.bounds(), orientation, {}, oriented(grid.size(), orientation));
}

} // namespace ledge::editor
