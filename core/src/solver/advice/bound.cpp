#include "solver/advice/bound.hpp"

#include "motion/collision.hpp"

namespace ledge::detail {
namespace {

/// In cells flooded.
constexpr std::int64_t max_bound_work = 4'000'000;

void note_once(std::vector<int>& seen, int value) {
    if (std::ranges::find(seen, value) == seen.end()) {
        seen.push_back(value);
    }
}

} // namespace

Bound::Bound(const World& world, std::span<const State> starts, CancelCheck& cancel_check)
    : world_(world), cancel_check_(cancel_check), tile_(world.parts().cell_size) {
    const std::optional<Powers> powers = powers_of(world, starts, cancel_check);
    if (!powers) {
        return;
    }
    powers_ = *powers;
    spread_from(starts);
    if (has_met_unbounded_ && !powers_.flies) {
        powers_.flies = true;
        spread_from(starts);
    }
}

void Bound::spread_from(std::span<const State> starts) {
    terrain_ = Terrain::survey(world_, powers_, cancel_check_);
    if (!terrain_) {
        return;
    }
    const Area& grid = terrain_->grid();
    launches_.clear();
    cells_.assign(static_cast<std::size_t>(grid.width) * grid.height, {});
    row_reaches_.assign(grid.height, {});
    support_speeds_.assign(terrain_->all_supports().size(), 0);
    for (const State& start : starts) {
        const std::optional<Vector> home = terrain_->arrival_at(start.respawn_position);
        if (!home || !player_fits(scene_of(world_, start), Body{start.player.position, powers_.size}.pixels())) {
            terrain_.reset();
            return;
        }
        launch_at(start.player.position, std::max(powers_.jump_speed, -start.player.velocity.y));
        if (*home != start.player.position) {
            launch_at(*home, powers_.jump_speed);
        }
    }
    for (std::uint32_t done = 0; done < launches_.size() && work_ <= max_bound_work; ++done) {
        // A copy, as the list grows.
        Launch launch = launches_[done];
        flood(launch, done + 1);
        launches_[done].slack = launch.slack;
        for (const GridPlace cell : flooded_) {
            touch_supports(launch, cell);
            if (!powers_.flies) {
                stand_at(launch, cell);
                grip_at(launch, cell, -1);
                grip_at(launch, cell, 1);
            }
        }
    }
    if (work_ > max_bound_work) {
        terrain_.reset();
    }
}

bool Bound::may_cover(const Area& pixels) {
    // One who is put among hazards is there for a tick, though no flood enters them.
    if (!terrain_ || std::ranges::any_of(arrivals_, [&](const Area& box) { return box.overlaps(pixels); })) {
        return true;
    }
    const Area cells = terrain_->cells_of(pixels);
    bool is_flooded = false;
    for (int y = cells.y; y < cells.bottom() && !is_flooded; ++y) {
        cancel_check_.poll();
        for (int x = cells.x; x < cells.right(); ++x) {
            is_flooded = is_flooded || cells_[terrain_->index_of({x, y})].last_launch != 0;
        }
    }
    return is_flooded && std::ranges::any_of(launches_, [&](const Launch& launch) { return reaches(launch, pixels); });
}

void Bound::add_launch(Launch launch) {
    if (!powers_.flies) {
        launch.leap = &leaps_.try_emplace(launch.speed, powers_, launch.speed).first->second;
    }
    launches_.push_back(launch);
}

void Bound::launch_at(Vector position, Fixed speed) {
    const Area box = Body{position, powers_.size}.pixels();
    arrivals_.push_back(box);
    add_launch({box.x, box.right(), box.y + powers_.size.height, speed, terrain_->cells_of(box)});
}

void Bound::flood(Launch& launch, std::uint32_t number) {
    flood_number_ = number;
    flooded_.clear();
    corner_rows_.clear();
    wall_columns_.clear();
    std::vector<GridPlace> too_far;
    const auto enter = [&](GridPlace cell, bool is_sure) {
        if (!terrain_->is_open(cell) || cells_[terrain_->index_of(cell)].last_launch == number) {
            return;
        }
        if (is_sure || reaches_cell(launch, cell)) {
            cells_[terrain_->index_of(cell)].last_launch = number;
            flooded_.push_back(cell);
        } else {
            too_far.push_back(cell);
        }
    };
    for (int y = launch.cells.y; y < launch.cells.bottom(); ++y) {
        for (int x = launch.cells.x; x < launch.cells.right(); ++x) {
            enter({x, y}, true);
        }
    }
    for (std::size_t done = 0; done < flooded_.size();) {
        for (; done < flooded_.size(); ++done) {
            const auto [x, y] = flooded_[done];
            note_corners(launch, {x, y});
            for (const GridPlace next : {GridPlace{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
                enter(next, false);
            }
        }
        // Each rise may slip once past each ceiling, and pushing along a wall gains a pixel at its end.
        const auto slack = static_cast<int>(std::ssize(corner_rows_) * powers_.slip * (1 + powers_.rises_in_air()) +
                                            std::ssize(wall_columns_));
        if (std::exchange(launch.slack, slack) != slack) {
            std::ranges::for_each(std::exchange(too_far, {}), [&](GridPlace cell) { enter(cell, false); });
        }
    }
    work_ += std::ssize(flooded_);
    cancel_check_.poll();
}

void Bound::note_corners(const Launch& launch, GridPlace cell) {
    if (powers_.flies) {
        return;
    }
    const auto [x, y] = cell;
    if (terrain_->has({x, y - 1}, Terrain::solid) &&
        (terrain_->is_open({x - 1, y - 1}) || terrain_->is_open({x + 1, y - 1}))) {
        const int depth = y * tile_.height + powers_.size.height - launch.feet;
        if (depth >= -launch.leap->height() && (powers_.rises_in_air() > 0 || depth <= launch.leap->coyote_depth())) {
            note_once(corner_rows_, y);
        }
    }
    if ((terrain_->has({x + 1, y}, Terrain::solid) && (x + 1) * tile_.width >= launch.right) ||
        (terrain_->has({x - 1, y}, Terrain::solid) && x * tile_.width <= launch.left)) {
        note_once(wall_columns_, x);
    }
}

bool Bound::reaches(const Launch& launch, const Area& pixels, int feet) const {
    if (powers_.flies) {
        return true;
    }
    const std::optional<int> reach = launch.leap->reach(feet - launch.feet);
    return reach && pixels.x < launch.right + *reach + launch.slack &&
           pixels.right() > launch.left - *reach - launch.slack;
}

bool Bound::reaches(const Launch& launch, const Area& pixels) const {
    return reaches(launch, pixels, pixels.bottom() + powers_.size.height);
}

bool Bound::reaches_cell(const Launch& launch, GridPlace cell) {
    if (powers_.flies) {
        return true;
    }
    const Area& grid = terrain_->grid();
    auto& [number, reach] = row_reaches_[cell.y - grid.y];
    if (std::exchange(number, flood_number_) != flood_number_) {
        const int depth = (cell.y + 1) * tile_.height + powers_.size.height - launch.feet;
        reach = launch.leap->reach(cell.y == grid.bottom() - 1 ? std::max(depth, 0) : depth);
    }
    return reach && (cell.x == grid.x || cell.x * tile_.width < launch.right + *reach + launch.slack) &&
           (cell.x == grid.right() - 1 || (cell.x + 1) * tile_.width > launch.left - *reach - launch.slack);
}

bool Bound::is_ground(GridPlace cell) const {
    return terrain_->has({cell.x, cell.y + 1}, Terrain::floor) && terrain_->is_open(cell);
}

void Bound::stand_at(const Launch& launch, GridPlace cell) {
    if (!is_ground(cell) || cells_[terrain_->index_of(cell)].stood) {
        return;
    }
    if (terrain_->has(cell, Terrain::hazard)) {
        stand_among_hazards(launch, cell);
        return;
    }
    const Area& grid = terrain_->grid();
    // The floor of a level with an open side has no end.
    const auto pixels_of_row = [&](const Area& row) {
        const Area pixels = pixels_covered(row, tile_);
        const int left = row.x == grid.x ? -far_away : pixels.x;
        return Area{left, pixels.y, (row.right() == grid.right() ? far_away : pixels.right()) - left, pixels.height};
    };
    Area row{cell.x, cell.y, 1, 1};
    if (!reaches(launch, pixels_of_row(row), (cell.y + 1) * tile_.height)) {
        return;
    }
    for (const int side : {-1, 1}) {
        for (GridPlace next = cell; is_ground(next) && !terrain_->has(next, Terrain::hazard); next.x += side) {
            cells_[terrain_->index_of(next)].stood = true;
            row = row.joined({next.x, next.y, 1, 1});
        }
    }
    const Area ground = pixels_of_row(row);
    add_launch(
        {ground.x - powers_.size.width, ground.right() + powers_.size.width, ground.bottom(), powers_.jump_speed, row});
}

void Bound::stand_among_hazards(const Launch& launch, GridPlace cell) {
    const Area pixels = pixels_covered({cell.x, cell.y, 1, 1}, tile_);
    const Extent size = powers_.size;
    Area safe;
    for (int x = pixels.x - size.width; x <= pixels.right(); ++x) {
        const Area box{x, pixels.bottom() - size.height, size.width, size.height};
        const auto kills = [&](const Piece& piece) {
            return always_kills(piece.flags) && (piece.entity == nullptr || world_.round_ticks(*piece.entity) == 0) &&
                   piece.overlaps(box);
        };
        if (box.overlaps(pixels) && !any_piece({world_}, box, {Flag::hazard}, kills)) {
            safe = safe.joined(box.grown(1));
        }
    }
    work_ += pixels.width + size.width;
    const bool is_reached = !safe.empty() && reaches(launch, safe.clipped(pixels), pixels.bottom());
    cells_[terrain_->index_of(cell)].stood = safe.empty() || is_reached;
    if (is_reached) {
        add_launch({safe.x, safe.right(), pixels.bottom(), powers_.jump_speed, {cell.x, cell.y, 1, 1}});
    }
}

void Bound::grip_at(const Launch& launch, GridPlace cell, int side) {
    const auto gripped = side < 0 ? &Cell::gripped_left : &Cell::gripped_right;
    const auto is_at_wall = [&](GridPlace place) {
        return terrain_->has({place.x + side, place.y}, Terrain::solid) && terrain_->is_open(place);
    };
    if (!powers_.grips_walls || !is_at_wall(cell) || cells_[terrain_->index_of(cell)].*gripped) {
        return;
    }
    const int face = (side < 0 ? cell.x : cell.x + 1) * tile_.width;
    const int margin = powers_.step + 2;
    if (!reaches(launch, {face - margin, cell.y * tile_.height, 2 * margin, tile_.height})) {
        return;
    }
    Area column;
    for (const int way : {-1, 1}) {
        for (GridPlace next = cell; is_at_wall(next); next.y += way) {
            cells_[terrain_->index_of(next)].*gripped = true;
            column = column.joined({next.x, next.y, 1, 1});
        }
    }
    const int width = margin + powers_.size.width;
    add_launch({face - (side > 0 ? width : 0), face + (side < 0 ? width : 0), column.y * tile_.height,
                powers_.jump_speed, column});
}

void Bound::touch_supports(const Launch& launch, GridPlace cell) {
    if (!terrain_->has(cell, Terrain::supports)) {
        return;
    }
    for (const auto& [cell_index, index] : terrain_->supports_at(cell)) {
        const Support& support = terrain_->all_supports()[index];
        const Fixed speed = std::max(support.speed, support.keeps_speed ? launch.speed : 0);
        const Fixed arrival_speed = support.keeps_speed ? launch.speed : 1;
        ++work_;
        if (arrival_speed <= support_speeds_[index] || !reaches(launch, support.touch)) {
            continue;
        }
        support_speeds_[index] = arrival_speed;
        if (support.has_no_bound) {
            has_met_unbounded_ = true;
        } else if (support.destination) {
            launch_at(*support.destination, speed);
        } else if (!powers_.flies) {
            // A player who is faster than the settings alone make them goes that much further within the tick.
            const Area range = support.range.grown(ceil_pixel(std::max<Fixed>(launch.speed - powers_.top_speed, 0)));
            add_launch({range.x - powers_.size.width, range.right() + powers_.size.width, range.y, speed,
                        terrain_->cells_of(support.touch)});
        }
    }
}

bool is_out_of_reach(const World& world, std::span<const State> starts, std::span<const Area> goals,
                     CancelCheck& cancel_check) {
    Bound bound(world, starts, cancel_check);
    // What is solid is touched from beside it.
    return std::ranges::none_of(goals, [&](const Area& goal) { return bound.may_cover(goal.grown(1)); });
}

} // namespace ledge::detail
