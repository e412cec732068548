#include "play/jump_arcs.hpp"

#include <cmath>

namespace ledge::editor {
namespace {

constexpr int longest_arc_in_seconds = 4;

/// In the pixels of `home`.
WorldPoint feet_of(const Journey& journey, const World& home) {
    const WorldRect box = journey.player_box(1).moved(to_world(journey.world().parts().place - home.parts().place));
    return {box.center().x, box.bottom()};
}

/// The buttons for the next tick of a jump that is under way.
Input steer(const Player& player, const Movement& movement, JumpKind kind, int side) {
    const bool is_past_top = player.velocity.y >= 0 && player.dash_ticks == 0;
    const bool has_air_jump = kind >= JumpKind::air_jumps && player.air_jumps_used < movement.air_jumps;
    return {.left = side < 0,
            .right = side > 0,
            .jump = !(is_past_top && has_air_jump && player.jump_held),
            .dash = kind == JumpKind::dash && is_past_top && !has_air_jump};
}

JumpArc play_jump(Journey journey, const LevelSource& levels, JumpKind kind, int side) {
    const World home = journey.world();
    const Movement movement = movement_of(home, journey.state());
    const Extent tile = home.parts().cell_size;
    // Coyote time lets the jump start in any cell, also one with nothing under it.
    journey.edit_state().player.coyote_ticks = 2;
    if (kind != JumpKind::standing) {
        journey.edit_state().player.velocity.x =
            side * std::llround(movement.run_speed * tile.width / movement.tick_rate * one_pixel);
    }
    JumpArc arc{kind, {feet_of(journey, home)}};
    const WorldPoint start = arc.feet.front();
    Input input{.left = side < 0, .right = side > 0, .jump = true};
    for (int tick = 0; tick < longest_arc_in_seconds * movement.tick_rate; ++tick) {
        journey.step(input, levels);
        if (journey.arrival() == Arrival::door) {
            break;
        }
        const WorldPoint feet = arc.feet.emplace_back(feet_of(journey, home));
        arc.height = std::max(arc.height, (start.y - feet.y) / tile.height);
        arc.length = feet.y <= start.y ? std::abs(feet.x - start.x) / tile.width : arc.length;
        if (journey.state().player.on_ground || journey.state().outcome != Outcome::running) {
            break;
        }
        const bool has_dashed = input.dash;
        input = steer(journey.state().player, movement, kind, side);
        // The button stays down, as a second press could be a second dash.
        input.dash = input.dash || has_dashed;
    }
    return arc;
}

} // namespace

std::vector<JumpArc> jump_arcs(const Worlds& worlds, Id level, WorldPoint point, const Holdings& holdings) {
    const World& world = worlds.of(level);
    const int tile_height = world.parts().cell_size.height;
    const Point pixel = pixel_at(point);
    const State placed = spawn_on(world, pixel.x, (floor_divide(pixel.y, tile_height) + 1) * tile_height);
    const Journey start = start_run(worlds, {level, player_place(world, placed), {}, holdings});
    const Movement movement = movement_of(start.world(), start.state());
    std::vector<JumpArc> arcs;
    for (const JumpKind kind : {JumpKind::standing, JumpKind::running, JumpKind::air_jumps, JumpKind::dash}) {
        const bool has_it =
            kind == JumpKind::dash ? movement.dash : kind != JumpKind::air_jumps || movement.air_jumps > 0;
        if (has_it && movement.mode == MovementMode::platformer) {
            arcs.push_back(play_jump(start, worlds.source(), kind, -1));
            arcs.push_back(play_jump(start, worlds.source(), kind, 1));
        }
    }
    return arcs;
}

} // namespace ledge::editor
