#include "solver/advice/fixing/site.hpp"

namespace ledge::detail {
namespace {

constexpr std::int64_t max_site_cells = 1 << 20;
constexpr int rows_of_sky = 4;
constexpr int most_rows_risen = 40;
/// A longer fall is taken to go no further sideways.
constexpr int most_rows_fallen = 16;
constexpr int most_columns_crossed = 64;

/// Those of which it covers a good part: the middle, or else as much as it can.
Area cells_taken(const Area& pixels, Extent tile) {
    const int across = std::min(tile.width / 4, (pixels.width - 1) / 2);
    const int down = std::min(tile.height / 4, (pixels.height - 1) / 2);
    return cells_touched({pixels.x + across, pixels.y + down, pixels.width - 2 * across, pixels.height - 2 * down},
                         tile);
}

bool leads_away(const Fixture& fixture, const World& world) {
    const WorldEntity* door = fixture.flags.has(Flag::door) && fixture.lasts() ? fixture.entity : nullptr;
    return door != nullptr && !door->door.waits_for_use && door->door_level != 0 &&
           door->door_level != world.parts().id;
}

} // namespace

Site::Site(const World& world, const Powers& powers, const Area& grid)
    : powers_(powers),
      tile_(world.parts().cell_size),
      body_(cells_touched({0, 0, powers.size.width, powers.size.height}, tile_).size()),
      grid_(grid),
      kicks_off_walls_(world.movement().wall_jump),
      marks_(static_cast<std::size_t>(grid.width) * grid.height) {}

std::optional<Site> Site::survey(const World& world, const State& start, std::span<const Area> targets,
                                 CancelCheck& cancel_check) {
    const World played = world.with_movement(movement_of(world, start));
    const WorldParts& parts = world.parts();
    const int sky = parts.edges.top == Edge::open && played.data().is_platformer() ? rows_of_sky : 0;
    const Area grid{0, -sky, parts.size.width, parts.size.height + sky + 1};
    if (std::int64_t{grid.width} * grid.height > max_site_cells || grid.width == 0) {
        return std::nullopt;
    }
    Site site(played, powers_of(played, std::array{start}, cancel_check).value_or(own_powers(played)), grid);
    site.mark({0, -sky, grid.width, sky}, kept);
    site.mark({0, parts.size.height, grid.width, 1}, parts.edges.bottom == Edge::wall ? kept | floor : kept);
    Flags anything;
    anything.bits = UINT64_MAX;
    for_each_fixture(played, anything, cancel_check, [&](const Fixture& fixture) {
        site.add(fixture, played);
        if (leads_away(fixture, played) &&
            !fixture.range.overlaps(Body{start.player.position, played.player_size()}.pixels())) {
            site.mark(cells_taken(fixture.range, site.tile_), exit | kept);
        }
    });
    for (const Area& area : targets) {
        site.add_target(cells_touched(area, site.tile_));
    }
    // A hole in the ceiling would lead over the roof, outside the level.
    for (int x = 0; x < grid.width && sky > 0; ++x) {
        site.mark({x, 0, 1, 1}, site.has({x, 0}, solid) ? kept : 0);
    }
    site.start_ = site.place_of(start.player.position);
    site.mark({site.start_.x, site.start_.y - site.body_.height + 1, site.body_.width, site.body_.height}, kept);
    return site;
}

bool Site::can_stand(GridPlace place) const {
    const auto [x, y] = place;
    return !powers_.is_platformer || has({x, y + 1}, floor) || has({x + body_.width - 1, y + 1}, floor) ||
           has(place, perch) || (kicks_off_walls_ && (has({x - 1, y}, solid) || has({x + body_.width, y}, solid)));
}

std::optional<GridPlace> Site::door_from(GridPlace cell) const {
    const auto door = doors_.find(index_of(cell));
    return door != doors_.end() ? std::optional(door->second) : std::nullopt;
}

const Site::Spans& Site::spans_from(GridPlace place) {
    const auto thrown = throw_speeds_.find(index_of(place));
    const Fixed speed = thrown != throw_speeds_.end() ? thrown->second : powers_.jump_speed;
    const auto known = spans_.find(speed);
    return known != spans_.end() ? known->second : spans_[speed] = make_spans(speed);
}

int Site::columns_lost(GridPlace place, int side) const {
    const int overhang = powers_.size.width + floor_pixel(powers_.run_speed * powers_.coyote_ticks);
    int lost = (overhang + tile_.width / 2) / tile_.width;
    for (int x = place.x + (side > 0 ? body_.width : -1); lost > 0 && !has({x, place.y}, hazard); x += side) {
        --lost;
    }
    return lost;
}

void Site::mark(const Area& cells, Marks marks) {
    const Area inside = cells.clipped(grid_);
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); ++x) {
            marks_[index_of({x, y})] |= marks;
        }
    }
}

void Site::add(const Fixture& fixture, const World& world) {
    const Flags flags = fixture.flags;
    const Area cells = cells_taken(fixture.range, tile_).clipped(grid_);
    const bool is_in_the_way = flags.any_of({Flag::solid, Flag::hazard});
    if (cells.empty()) {
        return;
    }
    if (!fixture.moves && (fixture.entity != nullptr ? is_in_the_way : !is_in_the_way && !flags.has(Flag::one_way))) {
        mark(cells, kept);
    }
    if (always_kills(flags) && !fixture.moves) {
        mark(cells, hazard);
    } else {
        add_ground(fixture, cells);
    }
    if (flags.has(Flag::water) && !powers_.is_platformer && !world.movement().swim) {
        mark(cells, gate);
    }
    const GridPlace top{cells.x, cells.y - (flags.any_of({Flag::solid, Flag::one_way}) ? 1 : 0)};
    if (const std::optional<Fixed> speed = throw_speed(fixture, powers_); speed && top.y >= grid_.y) {
        mark({top.x, top.y, 1, 1}, perch);
        throw_speeds_[index_of(top)] = *speed;
    }
    const WorldEntity* door = flags.has(Flag::door) ? fixture.entity : nullptr;
    if (door != nullptr && door->door_level != 0 && door->door_level == world.parts().id) {
        doors_[index_of({cells.x, cells.bottom() - 1})] = place_of(spawn_through(world, *door).player.position);
    }
}

/// One that is partly in a wall is reached at its other cells.
void Site::add_target(const Area& cells) {
    const Area inside = cells.clipped(grid_);
    bool is_walled_in = true;
    for (int index = 0; index < inside.width * inside.height; ++index) {
        if (const GridPlace cell{inside.x + index % inside.width, inside.y + index / inside.width}; !has(cell, solid)) {
            mark({cell.x, cell.y, 1, 1}, target | kept);
            is_walled_in = false;
        }
    }
    mark(inside, is_walled_in ? target | kept : 0);
}

void Site::add_ground(const Fixture& fixture, const Area& cells) {
    const Flags flags = fixture.flags;
    const bool is_ground = flags.any_of({Flag::solid, Flag::one_way, Flag::ladder});
    const bool is_low = fixture.range.y > (cells.y * tile_.height) + tile_.height / 2;
    if (is_ground && !is_low) {
        mark(fixture.moves || flags.has(Flag::solid) ? cells : Area{cells.x, cells.y, cells.width, 1}, floor);
    }
    if (flags.has(Flag::solid) && fixture.is_box && !fixture.moves && !is_low) {
        mark(cells, fixture.lasts() ? solid : gate);
    } else if (flags.any_of({Flag::ladder, Flag::water, Flag::wind}) || (is_ground && (!fixture.is_box || is_low))) {
        mark(cells, perch);
    }
}

GridPlace Site::place_of(Vector position) const {
    const Area box = Body{position, powers_.size}.pixels();
    const Area cell = cells_touched({box.x + std::min(box.width, tile_.width) / 2, box.bottom() - 1, 1, 1}, tile_);
    return {std::clamp(cell.x, 0, grid_.right() - 1), std::clamp(cell.y, grid_.y, grid_.bottom() - 2)};
}

Site::Spans Site::make_spans(Fixed speed) const {
    const int highest = std::min(Leap(powers_, speed).height() / tile_.height, most_rows_risen);
    const int headroom = body_.height * tile_.height - powers_.size.height;
    Spans spans;
    for (int rise = 0; rise <= highest; ++rise) {
        // A jump that may go no higher is as one with less speed.
        const Fixed lower_speed = square_root(2 * powers_.rise_gravity * to_fixed(rise * tile_.height + headroom)) + 1;
        Leap leap(powers_, rise == highest ? speed : std::min(speed, lower_speed));
        std::vector<int>& by_fall = spans.emplace_back();
        for (int fall = 0; fall <= rise + most_rows_fallen; ++fall) {
            // A Leap takes the luckiest place for the last tick on the ground.
            const int reach = leap.reach((fall - rise) * tile_.height).value_or(0) - floor_pixel(powers_.run_speed);
            const int columns = (reach + powers_.size.width - 1) / tile_.width + 2 - body_.width;
            by_fall.push_back(std::clamp(columns, 1, most_columns_crossed));
        }
    }
    return spans;
}

} // namespace ledge::detail
