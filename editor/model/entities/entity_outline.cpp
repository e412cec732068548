#include "model/entities/entity_outline.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"

#include <fmt/core.h>

#include <numbers>

namespace ledge::editor {
namespace {

constexpr double degrees_in_a_turn = 360;

double angle_of(const Figure& figure) {
    return figure.turns() ? figure.angle : 0;
}

/// From the middle of the box, before it is turned.
std::vector<WorldPoint> box_outline(FigureKind kind, WorldRect box) {
    const WorldPoint half{box.width / 2, box.height / 2};
    if (kind != FigureKind::ellipse) {
        return {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    }
    // Enough corners that no side strays a tenth of a pixel from the curve, and one at the end of each axis.
    const int count = 4 * std::clamp(static_cast<int>(std::ceil(2 * std::sqrt(std::max(half.x, half.y)))), 8, 128);
    std::vector<WorldPoint> corners;
    for (int corner = 0; corner < count; ++corner) {
        const WorldPoint unit = turned_by({1, 0}, degrees_in_a_turn * corner / count);
        corners.push_back({unit.x * half.x, unit.y * half.y});
    }
    return corners;
}

/// Where the outline crosses a level line, from left to right.
std::vector<double> crossings_at(std::span<const WorldPoint> outline, double y) {
    std::vector<double> crossings;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const WorldPoint from = outline[index];
        const WorldPoint to = outline[(index + 1) % outline.size()];
        if ((from.y <= y) != (to.y <= y)) {
            crossings.push_back(from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y));
        }
    }
    std::sort(crossings.begin(), crossings.end());
    return crossings;
}

/// A line is one pixel thick. What lies on the far edges of its box is drawn just inside them.
std::vector<Rect> pixels_along(std::span<const WorldPoint> corners, Rect box) {
    std::vector<Rect> pixels;
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const WorldPoint travel = corners[index] - corners[index - 1];
        const auto steps = static_cast<int>(std::max(std::abs(travel.x), std::abs(travel.y)));
        for (int step = 0; step < steps; ++step) {
            const double share = (step + 0.5) / steps;
            const Point pixel = pixel_at(corners[index - 1] + WorldPoint{travel.x * share, travel.y * share});
            pixels.push_back({std::min(pixel.x, box.right() - 1), std::min(pixel.y, box.bottom() - 1), 1, 1});
        }
    }
    return pixels;
}

} // namespace

WorldPoint turned_by(WorldPoint offset, double degrees) {
    const double radians = degrees / degrees_in_a_turn * 2 * std::numbers::pi;
    // Rounding makes quarter turns exact, and hides the last digit in which maths libraries differ.
    constexpr double precision = 1 << 30;
    const double cosine = std::round(std::cos(radians) * precision) / precision;
    const double sine = std::round(std::sin(radians) * precision) / precision;
    return {offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
}

double distance_to_segment(WorldPoint point, WorldPoint from, WorldPoint to) {
    const WorldPoint along = to - from;
    const WorldPoint offset = point - from;
    const double length_squared = along.x * along.x + along.y * along.y;
    const double share = length_squared == 0 ? 0 : (offset.x * along.x + offset.y * along.y) / length_squared;
    const double clamped = std::clamp(share, 0.0, 1.0);
    return std::hypot(offset.x - along.x * clamped, offset.y - along.y * clamped);
}

std::vector<WorldPoint> outline_of(const Entity& entity, const EntityType& type) {
    if (entity.figure.has_corners() && !entity.figure.corners.empty()) {
        return mapped(entity.figure.corners, [&](Point corner) { return to_world(entity.position + corner); });
    }
    const WorldRect box = to_world(bounds_of(entity, type));
    return mapped(box_outline(entity.figure.kind, box),
                  [&](WorldPoint offset) { return box.center() + turned_by(offset, angle_of(entity.figure)); });
}

Rect covered_area(const Entity& entity, const EntityType& type) {
    if (angle_of(entity.figure) == 0) {
        return bounds_of(entity, type);
    }
    const std::vector<WorldPoint> outline = outline_of(entity, type);
    WorldPoint least = outline.front();
    WorldPoint most = least;
    for (const WorldPoint corner : outline) {
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
    }
    const Point first = pixel_at(least);
    return {first.x, first.y, static_cast<int>(std::ceil(most.x)) - first.x,
            static_cast<int>(std::ceil(most.y)) - first.y};
}

bool entity_holds(const Entity& entity, const EntityType& type, WorldPoint point, double reach) {
    const WorldRect area = to_world(covered_area(entity, type));
    if (entity.figure.kind == FigureKind::point) {
        return area.grown(2 * reach).contains(point);
    }
    if (!entity.figure || !area.grown(reach).contains(point)) {
        return area.contains(point);
    }
    const std::vector<WorldPoint> outline = outline_of(entity, type);
    const bool is_open = entity.figure.kind == FigureKind::line;
    for (std::size_t index = is_open ? 1 : 0; index < outline.size(); ++index) {
        if (distance_to_segment(point, outline[index], outline[(index + outline.size() - 1) % outline.size()]) <=
            reach) {
            return true;
        }
    }
    const std::vector<double> crossings = crossings_at(outline, point.y);
    return !is_open && (std::upper_bound(crossings.begin(), crossings.end(), point.x) - crossings.begin()) % 2 == 1;
}

std::vector<Rect> pixels_inside(std::span<const WorldPoint> outline, Rect clip) {
    const auto first_pixel_from = [&](double x) {
        return static_cast<int>(std::ceil(std::clamp<double>(x, clip.x, clip.right()) - 0.5));
    };
    std::vector<Rect> runs;
    for (int y = clip.y; y < clip.bottom(); ++y) {
        const std::vector<double> crossings = crossings_at(outline, y + 0.5);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            const int left = first_pixel_from(crossings[index - 1]);
            const Rect run{left, y, first_pixel_from(crossings[index]) - left, 1};
            if (!runs.empty() && runs.back().bottom() == y && runs.back().x == left && runs.back().width == run.width) {
                ++runs.back().height;
            } else if (!run.empty()) {
                runs.push_back(run);
            }
        }
    }
    return runs;
}

bool needs_outline_mask(const Entity& entity, const EntityType& type) {
    const Figure& figure = entity.figure;
    const bool fills_box = !figure.has_corners() && figure.kind != FigureKind::ellipse && angle_of(figure) == 0;
    return !fills_box && behaviour_of(entity, type).acts();
}

std::optional<PixelMask> outline_mask(const Entity& entity, const EntityType& type) {
    if (!needs_outline_mask(entity, type)) {
        return std::nullopt;
    }
    const Rect area = covered_area(entity, type);
    if (std::max(area.width, area.height) > limits::mask_side) {
        throw Error(fmt::format("the shape at {}, {} has a behaviour, so it can be at most {} pixels each way",
                                entity.position.x, entity.position.y, limits::mask_side));
    }
    const std::vector<WorldPoint> outline = outline_of(entity, type);
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(area.width) * area.height);
    for (const Rect run :
         entity.figure.kind == FigureKind::line ? pixels_along(outline, area) : pixels_inside(outline, area)) {
        for (int y = run.y; y < run.bottom(); ++y) {
            std::fill_n(pixels.begin() + (y - area.y) * area.width + (run.x - area.x), run.width, 1);
        }
    }
    return PixelMask({0, 0, area.width, area.height}, pixels);
}

} // namespace ledge::editor
