// Where the play-test puts a speech bubble or a prompt.
#pragma once

#include "base/geometry.hpp"

#include <algorithm>

namespace ledge::editor {

/// Over the speaker, and over the player too if it would hide them. With no room up there it goes below both.
inline ScreenRect place_bubble(ScreenPoint size, ScreenRect speaker, ScreenRect player, ScreenRect room) {
    const float left = std::max(room.x, std::min(speaker.center().x - size.x / 2, room.right() - size.x));
    ScreenRect bubble{left, speaker.y - size.y, size.x, size.y};
    if (bubble.overlaps(player)) {
        bubble.y = player.y - size.y;
    }
    if (bubble.y < room.y) {
        bubble.y = std::max(speaker.bottom(), room.y);
        bubble.y = bubble.overlaps(player) ? player.bottom() : bubble.y;
    }
    bubble.y = std::max(room.y, std::min(bubble.y, room.bottom() - size.y));
    return bubble;
}

} // namespace ledge::editor
