#include "model/collision/whole_level.hpp"

#include "model/collision/mask_limit.hpp"

namespace ledge::editor {
namespace {

bool holds_unknown_tiles(const Project& project, const Level& level) {
    bool found = false;
    for (const Layer& layer : level.layers) {
        layer.cells.for_each_in(layer.cells.bounds(),
                                [&](CellPoint, Cell cell) { found = found || !project.find_tile(cell.tile()); });
        for (const PlacedTile& placed : *layer.placed) {
            found = found || !project.find_tile(placed.cell.tile());
        }
    }
    return found;
}

} // namespace

void require_whole_level(const Project& project, Id level) {
    require_bakeable_masks(project, project.level(level));
    for (const Tileset& tileset : project.tilesets) {
        if (!tileset.read_error.empty() && holds_unknown_tiles(project, project.level(level))) {
            throw Error(tileset.read_error);
        }
    }
}

} // namespace ledge::editor
