// Draws the placeholder art of the logic presets, at any size and in any colour.
#pragma once

#include "model/image.hpp"

namespace ledge::editor {

enum class PresetArt : std::uint8_t {
    key,
    lock,
    lever,
    timer,
    gate,
    bridge,
    double_jump,
    dash,
    wall_jump,
    star,
    crumble,
    dash_block,
    bump_block,
    crate,
    enemy,
    chest,
    open_chest,
    coin_exit,
    lift,
    checkpoint,
    water,
    conveyor,
    wind,
};

/// What shows a direction points to the right.
Image draw_preset_art(PresetArt art, Color color, Size tile);

} // namespace ledge::editor
