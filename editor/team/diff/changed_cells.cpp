#include "team/diff/changed_cells.hpp"

#include <set>

namespace ledge::editor::diff {

void for_each_changed_cell(const Grid& before, const Grid& after,
                           const std::function<void(const ChangedCell&)>& visit) {
    constexpr int side = Grid::chunk_side;
    const int columns = std::max(before.size_in_chunks().width, after.size_in_chunks().width);
    const int rows = std::max(before.size_in_chunks().height, after.size_in_chunks().height);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Shared<Grid::Chunk>& old_chunk = before.chunk(column, row);
            const Shared<Grid::Chunk>& new_chunk = after.chunk(column, row);
            if (old_chunk == new_chunk) {
                continue;
            }
            for (int index = 0; index < side * side; ++index) {
                if ((*old_chunk)[index] != (*new_chunk)[index]) {
                    visit({{column * side + index % side, row * side + index / side},
                           (*old_chunk)[index],
                           (*new_chunk)[index]});
                }
            }
        }
    }
}

std::int64_t painted_count(const Grid& grid) {
    std::int64_t count = 0;
    grid.for_each_in(grid.bounds(), [&](CellPoint, Cell) { ++count; });
    return count;
}

std::vector<PlacedTile> placed_only_in(const std::vector<PlacedTile>& tiles, const std::vector<PlacedTile>& others) {
    const auto key_of = [](const PlacedTile& tile) {
        return std::tuple(tile.position.x, tile.position.y, tile.cell.tile(), tile.cell.orientation().bits(),
                          tile.opacity);
    };
    std::multiset<decltype(key_of({}))> unmatched;
    for (const PlacedTile& tile : others) {
        unmatched.insert(key_of(tile));
    }
    std::vector<PlacedTile> result;
    for (const PlacedTile& tile : tiles) {
        if (const auto twin = unmatched.find(key_of(tile)); twin != unmatched.end()) {
            unmatched.erase(twin);
        } else {
            result.push_back(tile);
        }
    }
    return result;
}

} // namespace ledge::editor::diff
