// A map on its way to being a level, and the steps that fill its layers.
#pragma once

#include "exchange/tiled/tile_table.hpp"

namespace ledge::editor::tiled_import {

/// A layer with what its groups pass on to it.
struct MapLayer {
    const Element* source = nullptr;
    Layer layer;
    WorldPoint offset;
    std::vector<Layer> companions; ///< They follow it in the level, and hold its collision.
    std::int64_t tile_count = 0;
    std::int64_t acting_count = 0; ///< Of those, the ones that act by their own type.
    Id shown_tile;                 ///< The first of them that is not blank.
    Reading reading;
};

struct MapDraft {
    Importing& importing;
    const Element& source;
    Id id;
    Level level;
    Size stated_size;
    CellPoint origin; ///< The map's cell at the level's top left.
    TileTable tiles;
    std::vector<MapLayer> layers;
    std::string_view render_order;

    Projection projection;

    [[nodiscard]] Point origin_pixel() const { return projection.level_corner(origin, level.size); }
};

void fill_tile_layers(MapDraft& map);

/// Gives a layer that acts as a whole the collision layer for that.
void add_collision_layer(MapDraft& map, MapLayer& draft, Flags flags);

/// Turns objects into entities, and finds the start and the paths among them.
void fill_object_layers(MapDraft& map);

/// Decides which of the tile layers collide, once the objects are known.
void choose_colliding_layers(MapDraft& map);

/// Makes doors of the objects that name another level, where either is new.
void link_doors(Importing& importing);

/// One of many. If `convert` throws Error and the import skips bad maps, the levels that it gave go again, and the
/// report names the cause.
void convert_or_leave_out(Importing& importing, const std::filesystem::path& file,
                          const std::function<void()>& convert);

/// The last step of an import, which also links the doors.
ImportReport finished_report(Importing& importing);

/// Adds the map to the project as a level. Returns the map's pixel at the level's top left.
Point convert_map(Importing& importing, const Element& source);

} // namespace ledge::editor::tiled_import
