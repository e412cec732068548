// What a run in progress changes in a level's picture: who is where, and what has been picked up.
#pragma once

#include "model/entities/entity.hpp"

#include <ledge/collected.hpp>

namespace ledge::editor {

struct Actor {
    const EntityType* type = nullptr;
    WorldRect box;
    Clip clip = Clip::idle;
    Facing facing = Facing::east;
    const Entity* entity = nullptr; ///< Null for the player.
};

struct PlayFrame {
    std::vector<Actor> actors; ///< From back to front.
    Collected collected;
};

} // namespace ledge::editor
