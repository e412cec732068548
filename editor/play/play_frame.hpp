// What there is to draw of one moment of a run: the rooms in view, who is where, and what is about to go.
#pragma once

#include "model/joins.hpp"

#include <ledge/collected.hpp>

namespace ledge::editor {

class Recording;

struct Actor {
    const EntityType* type = nullptr;
    WorldRect box;
    Clip clip = Clip::idle;
    Facing facing = Facing::east;
    const Entity* entity = nullptr; ///< Null for the player.
    double opacity = 1;
};

/// A thing that will be removed after a delay trembles and fades until then.
struct Crumbling {
    Thing thing; ///< It names its level.
    WorldPoint shake;
    double opacity = 1;
};

/// All places are in the pixels of the level that the player is in.
struct PlayFrame {
    std::vector<Neighbour> rooms; ///< That level is the last.
    std::vector<Actor> actors;    ///< From back to front.
    std::vector<Crumbling> crumbling;
};

/// Whether an entity is drawn only for the designer: it has no art, and is a start, a door, a camera zone or something
/// that the player cannot meet.
bool is_editor_mark(const Entity& entity, const EntityType& type);

/// What lies in `area`, at `fraction` of the way from the tick before. The actors point into the recording's project.
PlayFrame frame_of(const Recording& recording, Rect area, double fraction);

} // namespace ledge::editor
