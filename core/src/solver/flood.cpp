#include "solver/flood.hpp"

namespace ledge::detail::search {
namespace {

constexpr std::int64_t max_flood_cells = 1 << 20;
constexpr std::size_t max_flood_squares = 4096;
constexpr std::size_t max_landmarks = 16;
/// A mark is one of these, or 1 more than a distance.
constexpr int unseen_mark = 0;
constexpr int wall_mark = -1;

} // namespace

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

CellMap::CellMap(const Scene& scene, const Area& open, Judge judge)
    : scene_(scene),
      grid_(Area{0, 0, data().parts.size.width, data().parts.size.height}.grown(1)),
      open_(open),
      judge_(std::move(judge)),
      grounds_(grid_) {}

void CellMap::fill(const Area& cells) {
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const bool is_open = open_.contains({x, y}) || is_in_a_neighbour(data(), pixels_in(data(), {x, y, 1, 1}));
            grounds_.at({x, y}) = is_open ? Ground::open : Ground::wall;
        }
    }
    for_each_piece(scene_, pixels_in(data(), cells), {Flag::solid, Flag::hazard},
                   [&](const Piece& piece) { add_piece(piece, cells); });
}

void CellMap::add_piece(const Piece& piece, const Area& cells) {
    const bool travels = piece.entity != nullptr && piece.entity->path.waypoints.size() > 1;
    const Ground ground = travels ? Ground::open : judge_(piece);
    if (ground == Ground::open) {
        return;
    }
    const Area under = cells_under(data(), piece.box).clipped(cells);
    for (int y = under.y; y < under.bottom(); ++y) {
        for (int x = under.x; x < under.right(); ++x) {
            const Area pixels = pixels_in(data(), {x, y, 1, 1});
            const bool fills = piece.mask == nullptr && piece.box.clipped(pixels) == pixels;
            const bool hurts =
                piece.flags.has(Flag::hazard) && piece.overlaps({pixels.center().x, pixels.center().y, 1, 1});
            // A cell of the ring stands for all that lies beyond it.
            if ((fills || hurts) && (pixels.overlaps(data().bounds) || is_in_a_neighbour(data(), pixels))) {
                Ground& known = grounds_.at({x, y});
                known = std::max(known, fills ? ground : Ground::risky);
            }
        }
    }
}

Flood::Flood(CellMap& map, const std::vector<Area>& sources, CancelCheck& cancel_check)
    : map_(map), cancel_check_(cancel_check), marks_(map.grid()) {
    const std::size_t spacing = sources.size() / max_landmarks + 1;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Area cells = clamped(cells_under(map.data(), sources[index]));
        if (index % spacing == 0) {
            landmarks_.push_back(cells);
        }
        for (int y = cells.y; y < cells.bottom() && entered_ < max_flood_cells; ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                cancel_check_.poll();
                enter({x, y}, 0);
            }
        }
    }
}

Flood::Flood(CellMap& map, const std::vector<GridPlace>& route, CancelCheck& cancel_check)
    : map_(map), cancel_check_(cancel_check), marks_(map.grid()), route_(route) {}

int Flood::distance(GridPlace cell) {
    const GridPlace place = clamped_cell(cell);
    const int& mark = marks_.at(place);
    while (mark == unseen_mark && spread()) {
    }
    if (mark > 0) {
        return mark - 1 + stride * (std::abs(cell.x - place.x) + std::abs(cell.y - place.y));
    }
    int nearest = landmarks_.empty() ? 0 : INT32_MAX;
    for (const Area& landmark : landmarks_) {
        const Area both = landmark.joined({cell.x, cell.y, 1, 1});
        nearest = std::min(nearest, both.width - landmark.width + both.height - landmark.height);
    }
    return farthest_ + stride * (1 + nearest);
}

std::optional<int> Flood::known_distance(GridPlace cell) {
    const int mark = marks_.at(clamped_cell(cell));
    return mark > 0 ? std::optional(mark - 1) : std::nullopt;
}

bool Flood::may_touch(const Area& pixels) {
    return may_mark(pixels, true);
}

bool Flood::may_enter(const Area& pixels) {
    return may_mark(pixels, false);
}

bool Flood::may_mark(const Area& pixels, bool counts_walls) {
    const Area cells = clamped(cells_under(map_.data(), pixels));
    if (std::int64_t{cells.width} * cells.height > max_flood_cells) {
        return true;
    }
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            cancel_check_.poll();
            const int& mark = marks_.at({x, y});
            while (mark == unseen_mark && spread()) {
            }
            // A wall is marked only when the flood has come up against it.
            if (mark > 0 || (mark == wall_mark ? counts_walls : !frontier_.empty() || !risky_.empty())) {
                return true;
            }
        }
    }
    return false;
}

bool Flood::pour(const Area& pixels) {
    const Area cells = clamped(cells_under(map_.data(), pixels));
    bool is_news = false;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            cancel_check_.poll();
            is_news = is_news || marks_.at({x, y}) == unseen_mark;
            approach({x, y}, 0);
        }
    }
    return is_news;
}

void Flood::spread_to(int distance) {
    while (farthest_ <= distance && spread()) {
    }
}

bool Flood::finish() {
    while (spread()) {
    }
    return frontier_.empty() && risky_.empty();
}

Area Flood::clamped(const Area& cells) const {
    const GridPlace first = clamped_cell({cells.x, cells.y});
    const GridPlace last = clamped_cell({cells.right() - 1, cells.bottom() - 1});
    return Area{first.x, first.y, 1, 1}.joined({last.x, last.y, 1, 1});
}

GridPlace Flood::clamped_cell(GridPlace cell) const {
    const Area& grid = map_.grid();
    return {std::clamp(cell.x, grid.x, grid.right() - 1), std::clamp(cell.y, grid.y, grid.bottom() - 1)};
}

void Flood::enter(GridPlace cell, int distance) {
    if (int& mark = marks_.at(cell); mark <= unseen_mark) {
        mark = distance + 1;
        frontier_.push_back(cell);
        farthest_ = std::max(farthest_, distance);
        ++entered_;
    }
}

void Flood::approach(GridPlace cell, int distance) {
    int& mark = marks_.at(cell);
    if (mark != unseen_mark) {
        return;
    }
    const Ground ground = map_.at(cell);
    mark = ground == Ground::wall ? wall_mark : distance + 1;
    if (ground != Ground::wall) {
        (ground == Ground::open ? frontier_ : risky_).push_back(cell);
        farthest_ = std::max(farthest_, distance);
        ++entered_;
    }
}

bool Flood::spread() {
    while (!route_.empty() && (frontier_.empty() || route_distance_ < marks_.at(frontier_.front()) + stride)) {
        enter(clamped_cell(route_.back()), route_distance_++);
        route_.pop_back();
    }
    if (frontier_.empty()) {
        frontier_.swap(risky_);
    }
    if (frontier_.empty() || entered_ >= max_flood_cells || marks_.squares() >= max_flood_squares) {
        return false;
    }
    cancel_check_.poll();
    const GridPlace from = frontier_.front();
    frontier_.pop_front();
    const int next_distance = marks_.at(from) - 1 + stride;
    for (const GridPlace cell :
         {GridPlace{from.x - 1, from.y}, {from.x + 1, from.y}, {from.x, from.y - 1}, {from.x, from.y + 1}}) {
        if (map_.grid().contains({cell.x, cell.y})) {
            approach(cell, next_distance);
        }
    }
    return true;
}

} // namespace ledge::detail::search
