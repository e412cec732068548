#include "model/collision/path_check.hpp"

#include <ledge/path_curve.hpp>
#include <ledge/sweep.hpp>

#include <queue>

namespace ledge::editor {
namespace {

/// Tells where one entity can go. Points are measured as its waypoints are.
class Walker {
public:
    Walker(const World& world, const WorldEntity& entity) : world_(world), entity_(entity) {}

    [[nodiscard]] Area box_at(Point point) const { return entity_.box.moved(point.x, point.y); }

    /// Whether the rectangle around both places is free, which for a level or upright move is the way itself.
    [[nodiscard]] bool span_is_free(Point from, Point to) const {
        std::vector<Contact> contacts;
        find_contacts({world_}, box_at(from).joined(box_at(to)), {Flag::solid}, contacts);
        return std::none_of(contacts.begin(), contacts.end(), [this](const Contact& one) { return is_obstacle(one); });
    }

    [[nodiscard]] bool way_is_free(Point from, Point to) const {
        constexpr int stride = 64;
        const Point travel = to - from;
        const int steps = std::max({1, std::abs(travel.x), std::abs(travel.y)});
        const auto at = [&](int step) {
            const double share = std::min(1.0, static_cast<double>(step) / steps);
            return from + pixel_at({travel.x * share + 0.5, travel.y * share + 0.5});
        };
        for (int first = 0; first < steps; first += stride) {
            const bool needs_closer_look = !span_is_free(at(first), at(first + stride));
            for (int step = first; needs_closer_look && step <= first + stride; ++step) {
                if (!span_is_free(at(step), at(step))) {
                    return false;
                }
            }
        }
        return true;
    }

    [[nodiscard]] bool segment_is_free(std::size_t segment) const {
        const std::vector<CurvePoint> points = path_segment(entity_.path, segment);
        const auto nearest_pixel = [](CurvePoint point) { return pixel_at(point + WorldPoint{0.5, 0.5}); };
        const auto is_blocked = [&](CurvePoint from, CurvePoint to) {
            return !way_is_free(nearest_pixel(from), nearest_pixel(to));
        };
        return std::ranges::adjacent_find(points, is_blocked) == points.end();
    }

private:
    [[nodiscard]] bool is_obstacle(const Contact& contact) const {
        const WorldEntity* other = contact.thing.is_entity ? world_.find_entity(contact.thing.id) : nullptr;
        return other == nullptr || (other->id != entity_.id && other->path.waypoints.size() < 2);
    }

    const World& world_;
    const WorldEntity& entity_;
};

std::pair<Point, Point> segment_ends(const Path& path, std::size_t segment) {
    const Waypoint& from = path.waypoints[segment];
    const Waypoint& to = path.waypoints[(segment + 1) % path.waypoints.size()];
    return {{from.x, from.y}, {to.x, to.y}};
}

/// The coordinates along one axis at which a detour may turn: whole tiles from its start, and its two ends.
std::vector<int> turning_lines(int from, int to, int tile, int least, int most) {
    constexpr int tiles_aside = 32;
    least = std::max(least, std::min(from, to) - tiles_aside * tile);
    most = std::min(most, std::max(from, to) + tiles_aside * tile);
    std::vector<int> lines{from, to};
    for (int line = from + ceil_divide(least - from, tile) * tile; line <= most; line += tile) {
        lines.push_back(line);
    }
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

/// A* over the crossings of those lines. A turn has a price, so that the way has few corners.
class DetourSearch {
public:
    DetourSearch(const World& world, const WorldEntity& entity, Point from, Point to)
        : walker_(world, entity), to_(to), turn_cost_(world.parts().cell_size.width) {
        const Area room = world.bounds().moved(-entity.box.x, -entity.box.y);
        const Extent tile = world.parts().cell_size;
        columns_ = turning_lines(from.x, to.x, tile.width, room.x, room.right() - entity.box.width);
        rows_ = turning_lines(from.y, to.y, tile.height, room.y, room.bottom() - entity.box.height);
        const auto column = static_cast<int>(std::find(columns_.begin(), columns_.end(), from.x) - columns_.begin());
        const auto row = static_cast<int>(std::find(rows_.begin(), rows_.end(), from.y) - rows_.begin());
        open_.push({0, 0, {column, row, false}, {column, row, false}});
        open_.push({0, 0, {column, row, true}, {column, row, true}});
    }

    std::optional<std::vector<Point>> run() {
        constexpr std::size_t most_nodes = 200000;
        while (!open_.empty() && came_from_.size() < most_nodes) {
            const Candidate best = open_.top();
            open_.pop();
            if (!came_from_.try_emplace(best.node, best.previous).second) {
                continue;
            }
            if (place_of(best.node) == to_) {
                return corners_before(best.node);
            }
            const auto [column, row, upright] = best.node;
            for (const Node next : {Node{column, row - 1, true}, Node{column, row + 1, true},
                                    Node{column - 1, row, false}, Node{column + 1, row, false}}) {
                offer(best, next);
            }
        }
        return std::nullopt;
    }

private:
    struct Node {
        int column = 0;
        int row = 0;
        bool upright = false; ///< Of the move that led here.

        auto operator<=>(const Node&) const = default;
    };
    struct Candidate {
        std::int64_t estimate = 0;
        std::int64_t cost = 0;
        Node node;
        Node previous; ///< The node itself, at the start.

        auto operator<=>(const Candidate&) const = default;
    };

    [[nodiscard]] Point place_of(Node node) const { return {columns_[node.column], rows_[node.row]}; }

    void offer(const Candidate& from, Node next) {
        if (next.column < 0 || next.row < 0 || next.column >= std::ssize(columns_) || next.row >= std::ssize(rows_) ||
            came_from_.contains(next) || !walker_.span_is_free(place_of(from.node), place_of(next))) {
            return;
        }
        const auto length = [](Point travel) { return std::abs(travel.x) + std::abs(travel.y); };
        const std::int64_t cost = from.cost + length(place_of(next) - place_of(from.node)) +
                                  (next.upright != from.node.upright ? turn_cost_ : 0);
        open_.push({cost + length(to_ - place_of(next)), cost, next, from.node});
    }

    [[nodiscard]] std::vector<Point> corners_before(Node node) const {
        std::vector<Point> corners;
        for (Node previous = came_from_.at(node); previous != came_from_.at(previous); previous = came_from_.at(node)) {
            if (previous.upright != node.upright) {
                corners.insert(corners.begin(), place_of(previous));
            }
            node = previous;
        }
        return corners;
    }

    Walker walker_;
    Point to_;
    int turn_cost_;
    std::vector<int> columns_;
    std::vector<int> rows_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
    std::map<Node, Node> came_from_;
};

} // namespace

std::vector<std::size_t> blocked_segments(const World& world, const WorldEntity& entity) {
    const std::size_t count = entity.path.waypoints.size();
    const Walker walker(world, entity);
    std::vector<std::size_t> blocked;
    for (std::size_t segment = 0; count > 1 && segment < count - (entity.path.mode == PathMode::loop ? 0 : 1);
         ++segment) {
        if (!walker.segment_is_free(segment)) {
            blocked.push_back(segment);
        }
    }
    return blocked;
}

std::optional<std::vector<Point>> find_detour(const World& world, const WorldEntity& entity, std::size_t segment) {
    const auto [from, to] = segment_ends(entity.path, segment);
    const Walker walker(world, entity);
    if (!walker.span_is_free(from, from) || !walker.span_is_free(to, to)) {
        return std::nullopt;
    }
    return DetourSearch(world, entity, from, to).run();
}

} // namespace ledge::editor
