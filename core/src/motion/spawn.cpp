#include "logic/abilities.hpp"
#include "logic/memory.hpp"
#include "motion/grid_walk.hpp"
#include "motion/phases.hpp"
#include "world/surroundings.hpp"

namespace ledge::detail {
namespace {

constexpr int fine_steps_per_tile = 32;
constexpr int fine_search_tiles = 2;
constexpr int coarse_search_tiles = 128;

bool is_safe_place(const Scene& scene, Vector position) {
    const WorldData& data = scene.world.data();
    const Area area = Body{position, data.tuning.player_size}.pixels();
    return is_safe_from_edges(data, area) && player_fits(scene, area);
}

/// The nearest safe place on a lattice of `step` pixels around `middle`. Of equals, the highest and leftmost wins.
std::optional<Vector> search_lattice(const Scene& scene, Vector middle, Extent step, int rings) {
    std::optional<Vector> best;
    std::int64_t best_square = INT64_MAX;
    const auto consider = [&](int column, int row) {
        const std::int64_t x = std::int64_t{column} * step.width;
        const std::int64_t y = std::int64_t{row} * step.height;
        const Vector place{middle.x + x * one_pixel, middle.y + y * one_pixel};
        if (x * x + y * y < best_square && is_safe_place(scene, place)) {
            best = place;
            best_square = x * x + y * y;
        }
    };
    for (int ring = 0; ring <= rings; ++ring) {
        const std::int64_t least = std::int64_t{ring} * std::min(step.width, step.height);
        if (least * least >= best_square) {
            break;
        }
        for (int row = -ring; row <= ring; ++row) {
            for (int column = -ring; column <= ring; column += std::abs(row) == ring ? 1 : 2 * ring) {
                consider(column, row);
            }
        }
    }
    return best;
}

/// Where the player stands in a cell, or on the ground less than a cell below it.
std::optional<Vector> place_in_cell(const Scene& scene, int column, int row) {
    const WorldData& data = scene.world.data();
    const Extent tile = data.parts.cell_size;
    const Extent size = data.tuning.player_size;
    const Area cell{column * tile.width, row * tile.height, std::max(tile.width, size.width), tile.height};
    Body body{standing_in(cell, size), size};
    if (!is_free(scene, body.pixels())) {
        return std::nullopt;
    }
    if (data.is_platformer()) {
        const Clearance drop = clearance(scene, body, Axis::y, to_fixed(tile.height), player_obstacles(data));
        if (!drop.blocked) {
            return std::nullopt;
        }
        body = body.moved(Axis::y, drop.distance);
    }
    const auto hurts = [&](const Piece& piece) { return !touched_part(piece, body).empty(); };
    if (body.position.y < 0 || any_piece(scene, body.pixels().grown(1), {Flag::hazard}, hurts) ||
        (data.tuning.stops_at_water && is_in_water(scene, body))) {
        return std::nullopt;
    }
    return body.position;
}

/// In the leftmost column that has any, the lowest.
Vector leftmost_place_to_stand(const World& world) {
    const WorldData& data = world.data();
    const Scene scene{world};
    const Extent tile = data.parts.cell_size;
    const bool needs_ground = data.is_platformer() && data.parts.edges.bottom != Edge::wall;
    for (int column = 0; column < data.parts.size.width; ++column) {
        const Area strip{column * tile.width, 0, std::max(tile.width, data.tuning.player_size.width),
                         data.bounds.height};
        if (needs_ground && !has_any(scene, strip, player_obstacles(data).flags)) {
            continue;
        }
        for (int row = data.parts.size.height - 1; row >= 0; --row) {
            if (const std::optional<Vector> place = place_in_cell(scene, column, row)) {
                return *place;
            }
        }
    }
    return standing_in({0, 0, tile.width, tile.height}, data.tuning.player_size);
}

void place_player(const World& world, State& state, Vector position) {
    const WorldData& data = world.data();
    const Scene scene = scene_of(world, state);
    const Fixed limit = to_fixed(2 * max_world_pixels);
    position = {std::clamp(position.x, -limit, limit), std::clamp(position.y, -limit, limit)};
    state.outcome = Outcome::running;
    state.player = {.position = nearest_free_place(scene, position).value_or(position)};
    if (data.tuning.walks_on_grid) {
        state.player.position = snapped_to_grid(scene, {state.player.position, data.tuning.player_size});
    }
    const Body body{state.player.position, data.tuning.player_size};
    state.player.swimming = is_in_water(scene, body);
    state.player.on_ground =
        !data.is_platformer() || clearance(scene, body, Axis::y, 1, player_obstacles(data)).blocked;
    state.player.facing = data.is_platformer() ? Facing::east : Facing::south;
}

} // namespace

std::optional<Vector> nearest_free_place(const Scene& scene, Vector position) {
    const WorldData& data = scene.world.data();
    const Extent size = data.tuning.player_size;
    if (player_fits(scene, Body{position, size}.pixels())) {
        return position;
    }
    const Area& walls = data.walls;
    const int x = std::max(walls.x, std::min(floor_pixel(position.x), walls.right() - size.width));
    const int y = std::max(walls.y, std::min(floor_pixel(position.y), walls.bottom() - size.height));
    const Extent tile = data.parts.cell_size;
    const int step = (std::max(tile.width, tile.height) + fine_steps_per_tile - 1) / fine_steps_per_tile;
    const int rings = fine_search_tiles * std::max(tile.width, tile.height) / step;
    if (const auto place = search_lattice(scene, {to_fixed(x), to_fixed(y)}, {step, step}, rings)) {
        return place;
    }
    const Area cell{floor_quotient(x, tile.width) * tile.width, floor_quotient(y, tile.height) * tile.height,
                    std::max(tile.width, size.width), tile.height};
    return search_lattice(scene, standing_in(cell, size), tile, coarse_search_tiles);
}

void start_at(const World& world, State& state, Vector position) {
    place_player(world, state, position);
    state.respawn_position = state.player.position;
    state.arrival_door = 0;
    const Body body{state.player.position, world.player_size()};
    for_each_piece(scene_of(world, state), body.pixels().grown(1), {Flag::door}, [&](const Piece& piece) {
        if (!touched_part(piece, body).empty()) {
            state.arrival_door = piece.thing.key();
        }
    });
}

void start_in(const World& world, State& state, const WorldEntity* arrival) {
    const IndexedEntity* start = world.data().entities->player_start();
    if (arrival != nullptr) {
        start_at(world, state, standing_in(arrival->box, world.player_size()));
    } else if (start == nullptr) {
        start_at(world, state, leftmost_place_to_stand(world));
    } else {
        start_at(world, state, standing_in(start->entity->box, world.player_size()));
        if (!world.data().is_platformer() || start->entity->facing == Facing::west) {
            state.player.facing = start->entity->facing;
        }
    }
}

} // namespace ledge::detail

namespace ledge {

State spawn(const World& world) {
    State state;
    detail::start_in(world, state, nullptr);
    return state;
}

State spawn_at(const World& world, Vector position) {
    State state;
    detail::start_at(world, state, position);
    return state;
}

State spawn_on(const World& world, int feet_x, int feet_y) {
    return spawn_at(world, detail::standing_in({feet_x, feet_y, 0, 0}, world.player_size()));
}

State spawn_through(const World& destination, const WorldEntity& door) {
    State state;
    detail::start_in(destination, state, destination.find_entity(door.door_entity));
    return state;
}

void respawn(const World& world, State& state) {
    detail::begin_visit_afresh(world, state);
    detail::place_player(detail::empowered(world, state), state, state.respawn_position);
}

} // namespace ledge
