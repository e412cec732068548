#include "solver/flood.hpp"

namespace ledge::detail {
namespace {

constexpr std::int64_t max_flood_cells = 1 << 20;
constexpr std::size_t max_flood_squares = 4096;
constexpr std::size_t max_landmarks = 16;
/// A mark is one of these, or 1 more than a distance.
constexpr int unseen_mark = 0;
constexpr int wall_mark = -1;

/// The level's cells, and the ring on each side by which a run could get round a wall.
Area open_cells(const World& world, CancelCheck& cancel_check) {
    const WorldData& data = world.data();
    // A deadly side kills only as a tick ends, so something out there, or a push, could bring the player back in.
    const bool may_return =
        furnished_area(world, cancel_check) != data.bounds || data.entities->moving_flags().any_of(carriers);
    const auto ring = [&](Edge edge) { return edge == Edge::open || (edge == Edge::deadly && may_return) ? 1 : 0; };
    const Edges edges = data.parts.edges;
    return {-ring(edges.left), -ring(edges.top), data.parts.size.width + ring(edges.left) + ring(edges.right),
            data.parts.size.height + ring(edges.top) + ring(edges.bottom)};
}

} // namespace

Flood::Flood(const World& world, const std::vector<Area>& sources, CancelCheck& cancel_check)
    : world_(world),
      cancel_check_(cancel_check),
      grid_(Area{0, 0, world.parts().size.width, world.parts().size.height}.grown(1)),
      open_(open_cells(world, cancel_check)) {
    const std::size_t stride = sources.size() / max_landmarks + 1;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Area cells = clamped(cells_under(world.data(), sources[index]));
        if (index % stride == 0) {
            landmarks_.push_back(cells);
        }
        add_source(cells);
    }
}

int Flood::distance(GridPlace cell) {
    const Area place = clamped({cell.x, cell.y, 1, 1});
    const int& mark = mark_at({place.x, place.y});
    while (mark == unseen_mark && spread()) {
    }
    if (mark > 0) {
        return mark - 1 + std::abs(cell.x - place.x) + std::abs(cell.y - place.y);
    }
    int nearest = landmarks_.empty() ? 0 : INT32_MAX;
    for (const Area& landmark : landmarks_) {
        const Area both = landmark.joined({cell.x, cell.y, 1, 1});
        nearest = std::min(nearest, both.width - landmark.width + both.height - landmark.height);
    }
    return farthest_ + 1 + nearest;
}

bool Flood::has_reached(GridPlace cell) {
    const Area place = clamped({cell.x, cell.y, 1, 1});
    return mark_at({place.x, place.y}) > 0;
}

bool Flood::is_cut_off_from(const Area& pixels) {
    const Area cells = clamped(cells_under(world_.data(), pixels));
    if (std::int64_t{cells.width} * cells.height > max_flood_cells) {
        return false;
    }
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            cancel_check_.poll();
            const int& mark = mark_at({x, y});
            while (mark == unseen_mark && spread()) {
            }
            // A wall is marked only when the flood has come up against it.
            if (mark != unseen_mark || !frontier_.empty()) {
                return false;
            }
        }
    }
    return true;
}

Area Flood::clamped(const Area& cells) const {
    const auto corner = [&](int x, int y) {
        return Area{std::clamp(x, grid_.x, grid_.right() - 1), std::clamp(y, grid_.y, grid_.bottom() - 1), 1, 1};
    };
    return corner(cells.x, cells.y).joined(corner(cells.right() - 1, cells.bottom() - 1));
}

int& Flood::mark_at(GridPlace cell) {
    const int x = cell.x - grid_.x;
    const int y = cell.y - grid_.y;
    return squares_[packed(x / square_side, y / square_side)][y % square_side * square_side + x % square_side];
}

bool Flood::is_wall(GridPlace cell) const {
    const WorldData& data = world_.data();
    const Extent tile = data.parts.cell_size;
    const Area pixels{cell.x * tile.width, cell.y * tile.height, tile.width, tile.height};
    if (!pixels.overlaps(data.bounds)) {
        return !open_.overlaps({cell.x, cell.y, 1, 1});
    }
    return any_piece({world_}, pixels, {Flag::solid}, [&](const Piece& piece) {
        const bool stays = !piece.flags.any_of(vanishing) && !piece.has_role(Role::npc) &&
                           (piece.entity == nullptr || world_.round_ticks(*piece.entity) == 0);
        return stays && piece.mask == nullptr && piece.box.clipped(pixels) == pixels;
    });
}

void Flood::add_source(const Area& cells) {
    for (int y = cells.y; y < cells.bottom() && entered_ < max_flood_cells; ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            cancel_check_.poll();
            if (mark_at({x, y}) == unseen_mark) {
                enter({x, y}, 0);
            }
        }
    }
}

void Flood::enter(GridPlace cell, int distance) {
    mark_at(cell) = distance + 1;
    frontier_.push_back(cell);
    farthest_ = distance;
    ++entered_;
}

bool Flood::spread() {
    if (frontier_.empty() || entered_ >= max_flood_cells || squares_.size() >= max_flood_squares) {
        return false;
    }
    cancel_check_.poll();
    const GridPlace from = frontier_.front();
    frontier_.pop_front();
    const int next_distance = mark_at(from);
    for (const GridPlace cell :
         {GridPlace{from.x - 1, from.y}, {from.x + 1, from.y}, {from.x, from.y - 1}, {from.x, from.y + 1}}) {
        if (!grid_.overlaps({cell.x, cell.y, 1, 1}) || mark_at(cell) != unseen_mark) {
            continue;
        }
        if (is_wall(cell)) {
            mark_at(cell) = wall_mark;
        } else {
            enter(cell, next_distance);
        }
    }
    return true;
}

} // namespace ledge::detail
