#include "model/grid.hpp"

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
    area = area.clipped(bounds());
    if (area.empty()) {
        return;
    }
    // All the chunks that are covered whole share one block of memory.
    Shared<Chunk> uniform;
    for (int row = area.y / chunk_side; row * chunk_side < area.bottom(); ++row) {
        for (int column = area.x / chunk_side; column * chunk_side < area.right(); ++column) {
            const CellRect whole = cells_of_chunk(column, row);
            const CellRect part = whole.clipped(area);
            if (cell.empty() && !chunk(column, row).allocated()) {
                continue;
            }
            if (part == whole) {
                if (!cell.empty() && !uniform.allocated()) {
                    uniform.edit().fill(cell);
                }
                chunk_to_edit(part.origin()) = uniform;
                continue;
            }
            Chunk& cells = chunk_to_edit(part.origin()).edit();
            for (int y = part.y; y < part.bottom(); ++y) {
                std::fill_n(&cells[index_in_chunk({part.x, y})], part.width, cell);
            }
        }
    }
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
    for_each_in(area, [&](CellPoint place, Cell cell) { result.set(place - area.origin(), cell); });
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

Grid oriented(const Grid& grid, Orientation orientation) {
    if (orientation == Orientation{}) {
        return grid;
    }
    Grid result(oriented(grid.size(), orientation));
    grid.for_each_in(grid.bounds(), [&](CellPoint place, Cell cell) {
        const CellRect moved = oriented(CellRect{place.x, place.y, 1, 1}, grid.size(), orientation);
        result.set(moved.origin(), Cell(cell.tile(), cell.orientation().then(orientation), cell.derived()));
    });
    return result;
}

} // namespace ledge::editor
