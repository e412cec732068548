// Each curved segment is a cubic Bezier. It takes only operations that IEEE 754 rounds alike on every machine.
#include <ledge/path_curve.hpp>

#include <cmath>

namespace ledge {
namespace {

constexpr int pieces_per_segment = 32;
/// Of a segment's length. With it, a loop through the corners of a square is close to a circle.
constexpr double handle_share = 0.27;

CurvePoint point_of(const Waypoint& waypoint) {
    return {static_cast<double>(waypoint.x), static_cast<double>(waypoint.y)};
}

CurvePoint times(CurvePoint point, double factor) {
    return {point.x * factor, point.y * factor};
}

double length_of(CurvePoint offset) {
    return std::sqrt(offset.x * offset.x + offset.y * offset.y);
}

/// The unit vector to the next or the previous waypoint that lies elsewhere. Zero at an open end.
CurvePoint way_to_neighbour(const Path& path, std::size_t index, bool forward) {
    const std::size_t count = path.waypoints.size();
    const std::size_t to_the_end = forward ? count - 1 - index : index;
    const std::size_t most = path.mode == PathMode::loop ? count - 1 : to_the_end;
    for (std::size_t steps = 1; steps <= most; ++steps) {
        const Waypoint& neighbour = path.waypoints[(forward ? index + steps : index + count - steps) % count];
        const CurvePoint offset = point_of(neighbour) - point_of(path.waypoints[index]);
        if (offset != CurvePoint{}) {
            return times(offset, 1 / length_of(offset));
        }
    }
    return {};
}

/// It halves the turn at the waypoint, and is shorter the sharper that is, so that the curve never swings wide.
CurvePoint tangent_at(const Path& path, std::size_t index) {
    const CurvePoint onward = way_to_neighbour(path, index, true);
    const CurvePoint back = way_to_neighbour(path, index, false);
    return onward == CurvePoint{} || back == CurvePoint{} ? CurvePoint{} : onward - back;
}

} // namespace

std::vector<CurvePoint> path_segment(const Path& path, std::size_t from) {
    const CurvePoint start = point_of(path.waypoints.at(from));
    const std::size_t to = (from + 1) % path.waypoints.size();
    const CurvePoint end = point_of(path.waypoints[to]);
    std::vector<CurvePoint> points{start};
    if (path.curved && start != end) {
        const CurvePoint chord = end - start;
        const double handle = handle_share * length_of(chord);
        const CurvePoint first_control = times(tangent_at(path, from), handle);
        const CurvePoint second_control = chord - times(tangent_at(path, to), handle);
        for (int piece = 1; piece < pieces_per_segment; ++piece) {
            const double done = static_cast<double>(piece) / pieces_per_segment;
            const double left = 1 - done;
            points.push_back(start + times(first_control, 3 * left * left * done) +
                             times(second_control, 3 * left * done * done) + times(chord, done * done * done));
        }
    }
    points.push_back(end);
    return points;
}

std::vector<CurvePoint> path_curve(const Path& path) {
    if (path.waypoints.empty()) {
        return {};
    }
    std::vector<CurvePoint> points{point_of(path.waypoints.front())};
    const std::size_t segments = path.waypoints.size() - (path.mode == PathMode::loop ? 0 : 1);
    for (std::size_t from = 0; from < segments; ++from) {
        const std::vector<CurvePoint> segment = path_segment(path, from);
        points.insert(points.end(), segment.begin() + 1, segment.end());
    }
    return points;
}

} // namespace ledge
