// What an entity shows before it has moved, and where.
#pragma once

#include "exchange/export/tiled/tile_look.hpp"

namespace ledge::editor::exported {

struct StandingArt {
    TileLook look;
    Point corner; ///< Of the cells of its first copy, in the level.
    Size step;    ///< From one copy to the next.
    Size copies{1, 1};
    bool fills_box = false; ///< Because of its type's behaviour.
};

TileLook clip_look(FoundTile tile);

/// None for a free shape, and for a type without art.
std::optional<StandingArt> standing_art(const Project& project, const Entity& entity, const EntityType& type);

} // namespace ledge::editor::exported
