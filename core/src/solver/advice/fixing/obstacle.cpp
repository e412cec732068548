#include "solver/advice/fixing/obstacle.hpp"

namespace ledge::detail {
namespace {

Obstacle barrier_on(const Site& site, std::span<const Hop> hops) {
    const GridPlace first = hops.front().cleared.front();
    Obstacle obstacle{ObstacleKind::wall, {first.x, first.y, 1, 1}};
    if (site.has(first, Site::exit)) {
        obstacle.kind = ObstacleKind::door;
    } else if (!site.has(first, Site::solid)) {
        obstacle.kind = site.has(first, Site::hazard) ? ObstacleKind::hazard : ObstacleKind::gate;
    }
    int count = 0;
    for (const Hop& hop : hops) {
        for (const GridPlace cell : hop.cleared) {
            if (obstacle.cells.grown(1).contains({cell.x, cell.y})) {
                obstacle.cells = obstacle.cells.joined({cell.x, cell.y, 1, 1});
                ++count;
            }
        }
    }
    const bool is_crossed_sideways = hops.front().from.x != hops.front().to.x;
    obstacle.excess = std::max(1, count / (is_crossed_sideways ? site.body().height : site.body().width));
    return obstacle;
}

/// The place on top of the highest wall that stands between two places, or else the second of them.
GridPlace summit_between(const Site& site, GridPlace from, GridPlace to) {
    GridPlace summit = to;
    const int side = sign_of(to.x - from.x);
    for (int x = from.x + side; x != to.x; x += side) {
        int y = std::max(from.y, to.y);
        while (site.has({x, y}, Site::solid)) {
            --y;
        }
        summit = y < std::min(summit.y, from.y) && y >= site.grid().y ? GridPlace{x, y} : summit;
    }
    return summit;
}

Obstacle leap_between(Site& site, GridPlace from, GridPlace to) {
    const Site::Spans& spans = site.spans_from(from);
    const int highest = static_cast<int>(spans.size()) - 1;
    if (const GridPlace summit = summit_between(site, from, to); from.y - summit.y > highest) {
        to = summit;
    }
    const int rise = from.y - to.y;
    const int columns = std::abs(to.x - from.x);
    if (rise > highest || (columns <= 1 && rise > 0)) {
        return {ObstacleKind::ledge, {to.x, to.y + 1, 1, rise}, std::max(1, rise - highest)};
    }
    if (columns <= 1) {
        return {ObstacleKind::unknown, {from.x, from.y, 1, 1}};
    }
    const int left = std::min(from.x, to.x) + 1;
    // A ceiling over the gap keeps the jump low.
    const auto is_open = [&](int row) {
        for (int x = left; x < left + columns - 1; ++x) {
            if (site.has({x, row}, Site::solid | Site::hazard)) {
                return false;
            }
        }
        return true;
    };
    int top = std::max(rise, 0);
    while (top < highest && is_open(from.y - top - site.body().height)) {
        ++top;
    }
    const int span = spans[top][std::min<std::size_t>(top - rise, spans[top].size() - 1)] -
                     site.columns_lost(from, sign_of(to.x - from.x));
    return {ObstacleKind::gap,
            {left, std::min(from.y, to.y) + 1, columns - 1, std::abs(rise) + 1},
            std::max(1, columns - span)};
}

std::string in_tiles(int count) {
    return std::to_string(count) + (count == 1 ? " tile" : " tiles");
}

} // namespace

Obstacle obstacle_on(Site& site, std::span<const Hop> hops) {
    const auto landing = std::ranges::find(hops, false, &Hop::needs_ground);
    const auto blocked = std::find_if(hops.begin(), landing + 1, [](const Hop& hop) { return !hop.cleared.empty(); });
    return blocked <= landing ? barrier_on(site, {blocked, hops.end()})
                              : leap_between(site, hops.front().from, landing->to);
}

} // namespace ledge::detail

namespace ledge {

std::string describe(const Obstacle& obstacle) {
    const std::string place = std::to_string(obstacle.cells.x) + ", " + std::to_string(obstacle.cells.y);
    switch (obstacle.kind) {
    case ObstacleKind::gap:
        return "the gap at " + place + " is " + detail::in_tiles(obstacle.excess) + " too wide";
    case ObstacleKind::ledge:
        return "the ledge at " + place + " is " + detail::in_tiles(obstacle.excess) + " too high";
    case ObstacleKind::wall:
        return "the way is walled off at " + place + ", by " + detail::in_tiles(obstacle.excess);
    case ObstacleKind::hazard:
        return "a hazard at " + place + " bars the way";
    case ObstacleKind::gate:
        return "the way at " + place + " does not open";
    case ObstacleKind::door:
        return "the door at " + place + " takes the player away";
    case ObstacleKind::unknown:
        break;
    }
    return "no way on was found from " + place;
}

} // namespace ledge
