// Draws entities and the player, from their type's clips or as a plain stand-in.
#pragma once

#include "play/play_frame.hpp"
#include "render/tile_art.hpp"

namespace ledge::editor {

void draw_actor(DrawList& list, const View& view, TileArt& art, const Actor& actor, std::int64_t milliseconds,
                double opacity);

} // namespace ledge::editor
