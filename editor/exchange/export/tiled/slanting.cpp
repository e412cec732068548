#include "exchange/export/tiled/slanting.hpp"

#include "exchange/tiled/parts.hpp"
#include "model/entities/entity_outline.hpp"

namespace ledge::editor::exported {
namespace {

void slant_object(TiledObject& object, const tiled_import::Projection& projection, WorldPoint corner) {
    WorldRect& box = object.box;
    WorldPoint place = box.origin() + corner;
    if (object.gid != 0) {
        const bool stands_on_its_middle = projection.shape.kind == GridKind::isometric;
        place = place + turned_by({stands_on_its_middle ? box.width / 2 : 0, 0}, object.angle);
    } else if (object.shape() == "rectangle" || object.shape() == "ellipse") {
        object.points = tiled_import::outline_points({box.width, box.height}, object.shape() == "ellipse");
        object.figure.kind = FigureKind::polygon;
        box.width = box.height = 0;
    }
    for (WorldPoint& point : object.points) {
        point = projection.stated_step(point);
    }
    place = projection.stated(place);
    box = {place.x, place.y, box.width, box.height};
}

} // namespace

void measure_as_tiled_does(TiledMap& map) {
    const tiled_import::Projection projection = map.projection();
    if (!projection.slants()) {
        return;
    }
    const Point corner = projection.level_corner({}, map.size);
    for (TiledLayer& layer : map.layers) {
        layer.offset = layer.kind == LayerKind::image ? layer.offset + corner : layer.offset;
        for (TiledObject& object : layer.objects) {
            slant_object(object, projection, to_world(corner));
        }
    }
}

} // namespace ledge::editor::exported
