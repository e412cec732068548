// Draws the placeholder art of the ready-made rule sets, at any size.
#pragma once

#include "model/image.hpp"

#include <array>

namespace ledge::editor {

enum class DressingArt : std::uint8_t {
    low_tuft,
    tall_tuft,
    flower,
    vine,
    vine_tip,
    shadow_below,
    shadow_beside,
    shadow_corner,
    pebble,
    pebbles,
};
inline constexpr std::array<std::string_view, 10> dressing_art_names{
    "Low tuft",     "Tall tuft",     "Flower",        "Vine",   "Vine tip",
    "Shadow below", "Shadow beside", "Shadow corner", "Pebble", "Pebbles"};

/// All of them in a row.
Image draw_dressing_sheet(Size tile);

} // namespace ledge::editor
