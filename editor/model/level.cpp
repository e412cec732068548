#include "model/level.hpp"

namespace ledge::editor {

CellPoint Layer::cell_at(WorldPoint point) const {
    const Point pixel = pixel_at(point) - offset;
    return {floor_divide(pixel.x, cell_size.width), floor_divide(pixel.y, cell_size.height)};
}

CellRect Layer::cells_in(WorldRect area) const {
    return spanning(cell_at(area.origin()), cell_at({std::ceil(area.right()) - 1, std::ceil(area.bottom()) - 1}));
}

Rect Layer::pixels_of(CellRect area) const {
    return {offset.x + area.x * cell_size.width, offset.y + area.y * cell_size.height, area.width * cell_size.width,
            area.height * cell_size.height};
}

const Layer* Level::layer_of(Id entity) const {
    for (const Layer& layer : layers) {
        if (layer.entities.contains(entity)) {
            return &layer;
        }
    }
    return nullptr;
}

Layer make_layer(const Level& level, LayerKind kind, std::string name, Id id) {
    Layer layer{.id = id, .name = std::move(name), .kind = kind};
    if (layer.has_cells()) {
        layer.cell_size = level.tile_size;
        layer.cells = Grid(level.size);
        layer.seed = static_cast<std::uint32_t>(id.value);
    }
    return layer;
}

} // namespace ledge::editor
