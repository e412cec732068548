#include "model/level.hpp"

#include "base/lists.hpp"

namespace ledge::editor {

std::vector<PlacedTile> Layer::loose_tiles(CellRect area) const {
    std::vector<PlacedTile> tiles = dressing.drawn_in(area);
    tiles.insert(tiles.end(), placed->begin(), placed->end());
    return tiles;
}

const Layer* Level::layer_of(Id entity) const {
    return first_where(layers, [entity](const Layer& layer) { return layer.entities.contains(entity); });
}

Layer make_layer(const Level& level, LayerKind kind, std::string name, Id id) {
    Layer layer{.id = id, .name = std::move(name), .kind = kind};
    if (layer.has_cells()) {
        layer.cell_size = level.tile_size;
        layer.grid = level.grid;
        layer.cells = Grid(level.size);
        layer.seed = static_cast<std::uint32_t>(id.value);
    }
    return layer;
}

} // namespace ledge::editor
