#include "world/patrol.hpp"

#include "world/arithmetic.hpp"

#include <numeric>
#include <tuple>

namespace ledge::detail {
namespace {

constexpr double longest_leg_ticks = 1 << 30;

/// The waypoints of one round by index, from the first to the one on which the round ends.
std::vector<std::size_t> stops_of(const Path& path) {
    const std::size_t count = path.waypoints.size();
    std::vector<std::size_t> stops(count);
    std::iota(stops.begin(), stops.end(), 0);
    if (path.mode == PathMode::loop) {
        stops.push_back(0);
    } else if (path.mode == PathMode::back_and_forth) {
        for (std::size_t index = count - 1; index > 0; --index) {
            stops.push_back(index - 1);
        }
    }
    return stops;
}

/// In tiles, from the line's start to each of its points.
std::vector<double> lengths_along(const std::vector<CurvePoint>& line, Extent tile) {
    std::vector<double> lengths{0};
    for (std::size_t index = 1; index < line.size(); ++index) {
        const double wide = (line[index].x - line[index - 1].x) / tile.width;
        const double high = (line[index].y - line[index - 1].y) / tile.height;
        lengths.push_back(lengths.back() + std::sqrt(wide * wide + high * high));
    }
    return lengths;
}

Area box_nearest(Vector place, Extent size) {
    return {floor_pixel(place.x + one_pixel / 2), floor_pixel(place.y + one_pixel / 2), size.width, size.height};
}

int part_way(int from, int to, std::int64_t elapsed, std::int64_t ticks) {
    return from + static_cast<int>(floor_quotient(2 * elapsed * (to - from) + ticks, 2 * ticks));
}

} // namespace

Facing facing_toward(std::int64_t by_x, std::int64_t by_y) {
    if (std::abs(by_x) >= std::abs(by_y)) {
        return by_x > 0 ? Facing::east : Facing::west;
    }
    return by_y > 0 ? Facing::south : Facing::north;
}

Patrol::Patrol(const WorldEntity& entity, Extent tile, int tick_rate)
    : entity_(&entity), home_(entity.box), bounds_(entity.box) {
    const Path& path = entity.path;
    if (path.waypoints.empty()) {
        return;
    }
    home_ = entity.box.moved(path.waypoints.front().x, path.waypoints.front().y);
    bounds_ = home_;
    const std::vector<std::size_t> stops = stops_of(path);
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const Waypoint& from = path.waypoints[stops[index - 1]];
        const Waypoint& to = path.waypoints[stops[index]];
        add_leg(from, from, from.wait * tick_rate);
        // A segment has one speed, whichever way it is walked.
        const bool returning = path.mode == PathMode::back_and_forth && stops[index] < stops[index - 1];
        const double own_speed = returning ? from.speed : to.speed;
        const double speed = own_speed > 0 ? own_speed : path.speed;
        std::vector<CurvePoint> line = path_segment(path, stops[returning ? index : index - 1]);
        if (returning) {
            std::ranges::reverse(line);
        }
        const std::vector<double> lengths = lengths_along(line, tile);
        const double tiles = lengths.back();
        if (tiles > 0 && speed <= 0) {
            legs_.clear();
            bounds_ = home_;
            return;
        }
        if (tiles > 0) {
            add_leg(from, to, std::max(1.0, tiles * tick_rate / speed));
            bend_last_leg(line, lengths);
        }
    }
    set_facings();
}

void Patrol::add_leg(const Waypoint& from, const Waypoint& to, double ticks) {
    const std::int64_t length = std::llround(std::clamp(ticks, 0.0, longest_leg_ticks));
    if (length > 0) {
        const std::int64_t start = round_ticks();
        legs_.push_back({start, start + length, entity_->box.moved(from.x, from.y), entity_->box.moved(to.x, to.y)});
        bounds_ = bounds_.joined(legs_.back().to);
    }
}

void Patrol::bend_last_leg(const std::vector<CurvePoint>& line, const std::vector<double>& lengths) {
    if (!entity_->path.curved) {
        return;
    }
    Leg& leg = legs_.back();
    const auto ticks = static_cast<double>(leg.end - leg.start);
    for (std::size_t index = 0; index < line.size(); ++index) {
        const Vector place{fixed_from(entity_->box.x + line[index].x), fixed_from(entity_->box.y + line[index].y)};
        leg.bends.push_back({fixed_from(lengths[index] / lengths.back() * ticks), place});
        bounds_ = bounds_.joined(box_nearest(place, home_.size()));
    }
}

std::pair<Patrol::Bend, Patrol::Bend> Patrol::Leg::stretch_at(std::int64_t time) const {
    if (bends.empty()) {
        return {{0, {to_fixed(from.x), to_fixed(from.y)}},
                {(end - start) * one_pixel, {to_fixed(to.x), to_fixed(to.y)}}};
    }
    const auto next = std::ranges::lower_bound(bends, (time - start) * one_pixel, {}, &Bend::time);
    return {*(next - 1), *next};
}

Vector Patrol::Bend::velocity_to(const Bend& next) const {
    const Fixed ticks = std::max<Fixed>(1, next.time - time);
    return {(next.place.x - place.x) * one_pixel / ticks, (next.place.y - place.y) * one_pixel / ticks};
}

Facing Patrol::Leg::facing_at(std::int64_t time) const {
    const auto [last, next] = stretch_at(time);
    return facing_toward(next.place.x - last.place.x, next.place.y - last.place.y);
}

void Patrol::set_facings() {
    if (std::all_of(legs_.begin(), legs_.end(), [](const Leg& leg) { return leg.from == leg.to; })) {
        legs_.clear();
    }
    // The second pass carries the last move's facing into the wait that opens the next round.
    Facing facing = entity_->facing;
    for (int pass = 0; pass < 2; ++pass) {
        for (Leg& leg : legs_) {
            if (leg.from != leg.to) {
                facing = leg.facing_at(leg.end);
            }
            leg.facing = facing;
        }
    }
}

std::pair<const Patrol::Leg*, std::int64_t> Patrol::leg_at(std::int64_t tick) const {
    const std::int64_t round = round_ticks();
    const std::int64_t time = entity_->path.mode == PathMode::once ? std::min(tick, round) : (tick - 1) % round + 1;
    const auto found = std::partition_point(legs_.begin(), legs_.end(), [&](const Leg& leg) { return leg.end < time; });
    return {&*found, time};
}

Area Patrol::box_at(std::int64_t tick) const {
    if (legs_.empty() || tick <= 0) {
        return home_;
    }
    const auto [leg, time] = leg_at(tick);
    if (!leg->bends.empty()) {
        const auto [last, next] = leg->stretch_at(time);
        const Fixed share = ((time - leg->start) * one_pixel - last.time) * one_pixel / (next.time - last.time);
        return box_nearest({last.place.x + scaled(next.place.x - last.place.x, share),
                            last.place.y + scaled(next.place.y - last.place.y, share)},
                           home_.size());
    }
    const std::int64_t ticks = leg->end - leg->start;
    return {part_way(leg->from.x, leg->to.x, time - leg->start, ticks),
            part_way(leg->from.y, leg->to.y, time - leg->start, ticks), home_.width, home_.height};
}

Vector Patrol::velocity_at(std::int64_t tick) const {
    if (legs_.empty() || tick <= 0 || (entity_->path.mode == PathMode::once && tick > round_ticks())) {
        return {};
    }
    const auto [leg, time] = leg_at(tick);
    const auto [last, next] = leg->stretch_at(time);
    return last.velocity_to(next);
}

Fixed Patrol::top_speed() const {
    Fixed top = 0;
    const auto consider = [&](const Bend& last, const Bend& next) {
        const Vector velocity = last.velocity_to(next);
        top = std::max({top, std::abs(velocity.x), std::abs(velocity.y)});
    };
    for (const Leg& leg : legs_) {
        std::apply(consider, leg.stretch_at(leg.end));
        for (std::size_t index = 1; index < leg.bends.size(); ++index) {
            consider(leg.bends[index - 1], leg.bends[index]);
        }
    }
    return top;
}

Pose Patrol::pose_at(std::int64_t tick) const {
    Pose pose{entity_, box_at(tick), box_at(tick - 1), entity_->facing};
    const auto first_move = std::find_if(legs_.begin(), legs_.end(), [](const Leg& leg) { return leg.from != leg.to; });
    if (first_move != legs_.end() && tick > first_move->start) {
        const auto [leg, time] = leg_at(tick);
        pose.facing = leg->bends.empty() ? leg->facing : leg->facing_at(time);
        pose.moving = leg->from != leg->to && (entity_->path.mode != PathMode::once || tick <= round_ticks());
    }
    return pose;
}

} // namespace ledge::detail
