#include "world/rim.hpp"

namespace ledge::detail {

WorldLayer rim_of(const Lattice& grid, Edges edges) {
    // An even number of lines keeps the same ones staggered.
    constexpr int margin = 2;
    constexpr int side = WorldChunk::side;
    const Extent size{grid.size.width + 2 * margin, grid.size.height + 2 * margin};
    const Area::Corner offset =
        grid.corner_of({}) - Lattice{grid.shape, grid.cell_size, size}.corner_of({margin, margin});
    WorldLayer layer{.id = rim_layer_id,
                     .size = size,
                     .cell_size = grid.cell_size,
                     .offset_x = offset.x,
                     .offset_y = offset.y,
                     .grid = grid.shape};
    const PixelMask mask = grid.mask();
    for (const Flag flag : {Flag::solid, Flag::hazard}) {
        layer.tiles.push_back(make_filling_tile({.flags = {flag}}, mask));
    }
    std::vector<std::shared_ptr<WorldChunk>> chunks(static_cast<std::size_t>(layer.chunk_columns()) *
                                                    layer.chunk_rows());
    const auto fill = [&](const Area& cells, Edge edge) {
        const std::size_t tile = edge == Edge::wall ? 0 : 1;
        for (int y = cells.y; edge != Edge::open && y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                auto& chunk = chunks[y / side * layer.chunk_columns() + x / side];
                chunk = chunk ? chunk : std::make_shared<WorldChunk>();
                chunk->cells[y % side * side + x % side] = make_world_cell(tile);
                chunk->flags.add(layer.tiles[tile]->flags);
            }
        }
    };
    fill({0, 0, margin, size.height}, edges.left);
    fill({size.width - margin, 0, margin, size.height}, edges.right);
    fill({0, 0, size.width, margin}, edges.top);
    fill({0, size.height - margin, size.width, margin}, edges.bottom);
    layer.chunks.assign(chunks.begin(), chunks.end());
    return layer;
}

} // namespace ledge::detail
