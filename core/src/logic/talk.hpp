// The use button, and text that is read page by page.
#pragma once

#include "motion/turn.hpp"

namespace ledge::detail {

/// Turns the page, or else uses what is nearest.
void press_use(Turn& turn);

/// What the player asked for lasts while they are at hand. Other text turns its own pages.
void begin_talk(Turn& turn, const Piece& piece, const std::string& text, bool was_asked_for);

/// Turns a page whose time is up, and ends a talk that the player has walked away from.
void follow_talk(Turn& turn);

} // namespace ledge::detail
