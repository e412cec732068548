#include "edit/path_edits.hpp"

#include "base/lists.hpp"
#include "model/collision/path_check.hpp"

#include <ledge/path_curve.hpp>

namespace ledge::editor {
namespace {

Waypoint waypoint_at(const Entity& entity, Point point) {
    return {point.x - entity.position.x, point.y - entity.position.y};
}

std::vector<Waypoint>& started_waypoints(Entity& entity) {
    if (entity.path.waypoints.empty()) {
        entity.path.waypoints.emplace_back();
    }
    return entity.path.waypoints;
}

/// Moves the entity onto its first waypoint, leaving the path where it is.
void stand_on_first_waypoint(Entity& entity) {
    std::vector<Waypoint>& waypoints = entity.path.waypoints;
    const Waypoint first = waypoints.front();
    entity.position = entity.position + Point{first.x, first.y};
    for (Waypoint& waypoint : waypoints) {
        waypoint.x -= first.x;
        waypoint.y -= first.y;
    }
    if (waypoints.size() == 1) {
        waypoints.clear();
    }
}

/// Gives `coordinate` the new value in the unbroken runs of waypoints, on both sides of `index`, that share the old.
void slide_neighbours(Path& path, std::size_t index, int Waypoint::* coordinate, int value) {
    const auto count = static_cast<int>(path.waypoints.size());
    const int old_value = path.waypoints[index].*coordinate;
    for (const int direction : {-1, 1}) {
        for (int steps = 1; steps < count; ++steps) {
            const int next = static_cast<int>(index) + direction * steps;
            const bool past_the_end = next < 0 || next >= count;
            Waypoint& waypoint = path.waypoints[(next + count) % count];
            if ((past_the_end && path.mode != PathMode::loop) || waypoint.*coordinate != old_value) {
                break;
            }
            waypoint.*coordinate = value;
        }
    }
}

/// The same by the two axes of another grid.
void slide_along_axes(Path& path, std::size_t index, Point target, const GridGeometry& grid) {
    Path in_steps = path;
    for (Waypoint& waypoint : in_steps.waypoints) {
        const CellPoint step = grid.whole_cells({waypoint.x, waypoint.y});
        waypoint = {step.x, step.y};
    }
    const Path before = in_steps;
    slide_neighbours(in_steps, index, &Waypoint::x, grid.whole_cells(target).x);
    slide_neighbours(in_steps, index, &Waypoint::y, grid.whole_cells(target).y);
    for (std::size_t each = 0; each < path.waypoints.size(); ++each) {
        const Point shift = grid.distance({in_steps.waypoints[each].x - before.waypoints[each].x,
                                           in_steps.waypoints[each].y - before.waypoints[each].y});
        path.waypoints[each].x += shift.x;
        path.waypoints[each].y += shift.y;
    }
}

/// The longer of the two legs along the grid's axes that make up a way. All of it, if it runs along one.
Point first_leg(Point travel, const GridGeometry& grid) {
    if (grid.is_orthogonal()) {
        return std::abs(travel.x) >= std::abs(travel.y) ? Point{travel.x, 0} : Point{0, travel.y};
    }
    const CellPoint way = grid.whole_cells(travel);
    const std::vector<CellPoint> steps = grid.steps();
    const auto cross = [](CellPoint one, CellPoint other) { return one.x * other.y - one.y * other.x; };
    for (std::size_t side = 0; side < steps.size(); ++side) {
        const CellPoint first = steps[side];
        const CellPoint second = steps[(side + 1) % steps.size()];
        if (const CellPoint count{cross(way, second), cross(first, way)}; count.x > 0 && count.y > 0) {
            return grid.distance(count.x >= count.y ? CellPoint{first.x * count.x, first.y * count.x}
                                                    : CellPoint{second.x * count.y, second.y * count.y});
        }
    }
    return travel;
}

} // namespace

std::vector<Point> path_points(const Entity& entity) {
    const auto place = [&](const Waypoint& waypoint) { return entity.position + Point{waypoint.x, waypoint.y}; };
    return entity.path.waypoints.empty() ? std::vector{entity.position} : mapped(entity.path.waypoints, place);
}

std::vector<WorldPoint> segment_points(const Entity& entity, std::size_t from) {
    std::vector<WorldPoint> points =
        entity.path.waypoints.empty() ? std::vector<WorldPoint>(2) : path_segment(entity.path, from);
    for (WorldPoint& point : points) {
        point = point + to_world(entity.position);
    }
    return points;
}

void append_waypoint(Entity& entity, Point point, bool right_angles, const GridGeometry& grid) {
    const Point last = path_points(entity).back();
    const Point travel = point - last;
    if (travel == Point{}) {
        return;
    }
    if (const Point leg = right_angles ? first_leg(travel, grid) : travel; leg != travel && leg != Point{}) {
        started_waypoints(entity).push_back(waypoint_at(entity, last + leg));
    }
    started_waypoints(entity).push_back(waypoint_at(entity, point));
}

void insert_waypoint(Entity& entity, std::size_t index, Point point) {
    std::vector<Waypoint>& waypoints = started_waypoints(entity);
    waypoints.insert(waypoints.begin() + static_cast<std::ptrdiff_t>(index), waypoint_at(entity, point));
}

void move_waypoint(Entity& entity, std::size_t index, Point point, bool right_angles, const GridGeometry& grid) {
    const Waypoint target = waypoint_at(entity, point);
    Waypoint& moved = started_waypoints(entity)[index];
    if (right_angles && grid.is_orthogonal()) {
        slide_neighbours(entity.path, index, &Waypoint::x, target.x);
        slide_neighbours(entity.path, index, &Waypoint::y, target.y);
    } else if (right_angles && grid.shape.kind != GridKind::hexagonal) {
        slide_along_axes(entity.path, index, {target.x, target.y}, grid);
    }
    moved.x = target.x;
    moved.y = target.y;
    stand_on_first_waypoint(entity);
}

void remove_waypoint(Entity& entity, std::size_t index) {
    std::vector<Waypoint>& waypoints = entity.path.waypoints;
    if (waypoints.size() > 1) {
        waypoints.erase(waypoints.begin() + static_cast<std::ptrdiff_t>(index));
        stand_on_first_waypoint(entity);
    }
}

void reverse_path(Entity& entity) {
    std::vector<Waypoint>& waypoints = entity.path.waypoints;
    if (waypoints.size() < 2) {
        return;
    }
    // A segment's speed is kept at its end, which becomes its start.
    const double closing_speed = waypoints.front().speed;
    for (std::size_t index = 0; index < waypoints.size(); ++index) {
        waypoints[index].speed = index + 1 < waypoints.size() ? waypoints[index + 1].speed : closing_speed;
    }
    std::reverse(waypoints.begin() + (entity.path.mode == PathMode::loop ? 1 : 0), waypoints.end());
    stand_on_first_waypoint(entity);
}

std::size_t route_around_solids(Entity& entity, const World& world) {
    const WorldEntity& walker = *world.find_entity(entity.id.value);
    std::vector<Waypoint>& waypoints = entity.path.waypoints;
    std::vector<std::size_t> blocked = blocked_segments(world, walker);
    // From the last, so that the others keep their numbers.
    std::reverse(blocked.begin(), blocked.end());
    std::size_t still_blocked = 0;
    for (const std::size_t segment : blocked) {
        const std::optional<std::vector<Point>> corners = find_detour(world, walker, segment);
        const double speed = walker.path.waypoints[(segment + 1) % walker.path.waypoints.size()].speed;
        auto place = waypoints.begin() + static_cast<std::ptrdiff_t>(segment);
        for (const Point corner : corners.value_or(std::vector<Point>())) {
            place = waypoints.insert(place + 1, {.x = corner.x, .y = corner.y, .speed = speed});
        }
        still_blocked += corners ? 0 : 1;
    }
    // A curve through the new corners may swing into something again.
    WorldEntity routed = walker;
    routed.path = entity.path;
    return entity.path.curved ? blocked_segments(world, routed).size() : still_blocked;
}

} // namespace ledge::editor
