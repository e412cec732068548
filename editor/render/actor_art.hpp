// Draws entities and the player: from their type's clips, as a free shape, or as a plain stand-in.
#pragma once

#include "render/tile_art.hpp"

namespace ledge::editor {

struct Actor {
    const EntityType* type = nullptr;
    WorldRect box;
    Clip clip = Clip::idle;
    Facing facing = Facing::east;
    const Entity* entity = nullptr; ///< Null for the player.
};

/// `entity` may be null.
ActorLook look_of_actor(TileArt& art, const EntityType& type, const Entity* entity);

/// As a free shape, or as a plain stand-in.
void draw_without_art(DrawList& list, const View& view, const Actor& actor, double opacity);

void draw_actor(DrawList& list, const View& view, TileArt& art, const Actor& actor, std::int64_t milliseconds,
                double opacity);

/// Its own, or else that of its behaviour if it has no type, or else its type's.
Color figure_color(const Entity& entity, const EntityType& type);

/// The actor's entity has a figure that is no tile. A note is only its plate: the window adds the text.
void draw_free_figure(DrawList& list, const View& view, const Actor& actor, double opacity);

/// The overlay of an entity that is a wall, a ladder or a hazard.
void draw_collision_shape(DrawList& list, const View& view, const Actor& actor);

/// The symbol of the behaviour or, if it has none, the name's first letter, in the middle of the box.
void draw_symbol(DrawList& list, ScreenRect box, const Behaviour& behaviour, std::string_view name, Color color);

} // namespace ledge::editor
