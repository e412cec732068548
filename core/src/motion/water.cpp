#include "motion/water.hpp"

#include "motion/zones.hpp"

namespace ledge::detail {
namespace {

/// Pixels to go until the way's one pixel is in water. More than its length if it never is.
int pixels_to_water(const Scene& scene, const Way& way) {
    int gone = 0;
    for (int on_rafts = 1; on_rafts > 0 && gone <= way.length; gone += on_rafts) {
        const Way rest = way.after(gone);
        int nearest = rest.length + 1;
        for_each_piece(scene, rest.lane(), {Flag::water}, [&](const Piece& piece) {
            const Area part = piece.within(rest.lane());
            nearest = part.empty() ? nearest : std::min(nearest, rest.to_meet(part));
        });
        gone += nearest;
        on_rafts = scene.world.data().has_rafts() ? pixels_among(scene, way.after(gone), {raft}) : 0;
    }
    return gone;
}

} // namespace

bool is_in_water(const Scene& scene, const Body& body) {
    return pixels_to_water(scene, {middle_of(body)}) == 0;
}

bool is_at_surface(const Scene& scene, const Body& body) {
    return !has_any(scene, {middle_of(body).x, body.pixels().y - 1, 1, 1}, {Flag::water});
}

Fixed as_far_as_water(const Scene& scene, const Body& body, Axis axis, Fixed distance) {
    if (distance == 0) {
        return 0;
    }
    const int pixels = pixels_to_water(scene, Way::of(middle_of(body), axis, distance));
    return pixels == 0 ? distance : at_most(distance, pixels);
}

Fixed as_far_as_surface(const Scene& scene, const Body& body, Fixed distance) {
    const int depth = pixels_among(scene, Way::of(middle_of(body), Axis::y, distance), {Flag::water});
    return depth == 0 ? distance : at_most(distance, depth - 1);
}

Clearance as_far_as_shore(const Scene& scene, const Body& body, Axis axis, const Clearance& clear) {
    if (clear.distance == 0) {
        return clear;
    }
    Way way = Way::of(middle_of(body), axis, clear.distance);
    way.length = way.to_pass(body.moved(axis, clear.distance).pixels()) - 1;
    const int pixels = pixels_to_water(scene, way);
    if (pixels == 0 || pixels > way.length) {
        return clear;
    }
    const Fixed gap = distance_to(body, axis, way.direction, way.at(pixels));
    return {.distance = gap * way.direction > 0 ? gap : 0, .blocked = true};
}

} // namespace ledge::detail
