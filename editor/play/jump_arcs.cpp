#include "play/jump_arcs.hpp"

namespace ledge::editor {
namespace {

constexpr int longest_arc_in_seconds = 4;

WorldPoint feet_of(const World& world, const State& state) {
    const WorldRect box = player_box(world, state);
    return {box.center().x, box.bottom()};
}

JumpArc play_jump(const World& world, State state, int side, bool running) {
    const Movement& movement = world.movement();
    const Extent tile = world.parts().cell_size;
    // Coyote time lets the jump start in any cell, also one with nothing under it.
    state.player.coyote_ticks = 2;
    if (running) {
        state.player.velocity.x = side * std::llround(movement.run_speed * tile.width / movement.tick_rate * one_pixel);
    }
    JumpArc arc{running, {feet_of(world, state)}};
    const WorldPoint start = arc.feet.front();
    for (int tick = 0; tick < longest_arc_in_seconds * movement.tick_rate && state.outcome == Outcome::running;
         ++tick) {
        step(world, state, {.left = side < 0, .right = side > 0, .jump = true});
        const WorldPoint feet = arc.feet.emplace_back(feet_of(world, state));
        arc.height = std::max(arc.height, (start.y - feet.y) / tile.height);
        arc.length = feet.y <= start.y ? std::abs(feet.x - start.x) / tile.width : arc.length;
        if (state.player.on_ground) {
            break;
        }
    }
    return arc;
}

} // namespace

std::vector<JumpArc> jump_arcs(const World& world, WorldPoint point) {
    std::vector<JumpArc> arcs;
    if (world.movement().mode != MovementMode::platformer) {
        return arcs;
    }
    const int tile_height = world.parts().cell_size.height;
    const Point pixel = pixel_at(point);
    const State start = spawn_on(world, pixel.x, (floor_divide(pixel.y, tile_height) + 1) * tile_height);
    for (const bool running : {false, true}) {
        for (const int side : {-1, 1}) {
            arcs.push_back(play_jump(world, start, side, running));
        }
    }
    return arcs;
}

} // namespace ledge::editor
