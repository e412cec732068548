// How far an area is from things that do not block, such as water and wind, and how far it stays among them.
#pragma once

#include "motion/pieces.hpp"

namespace ledge::detail {

/// The way of an area along one axis.
struct Way {
    Area from;
    Axis axis = Axis::x;
    int direction = 1;
    int length = 0; ///< Pixels.

    /// As far as a move by `distance` could take the area.
    [[nodiscard]] static Way of(const Area& from, Axis axis, Fixed distance) {
        return {from, axis, sign_of(distance), ceil_pixel(std::abs(distance))};
    }

    [[nodiscard]] Area at(int pixels) const {
        return axis == Axis::x ? from.moved(direction * pixels, 0) : from.moved(0, direction * pixels);
    }
    [[nodiscard]] Way after(int pixels) const { return {at(pixels), axis, direction, length - pixels}; }
    [[nodiscard]] Area lane() const { return from.joined(at(length)); }
    /// Pixels to go until the area has left `other` behind.
    [[nodiscard]] int to_pass(const Area& other) const {
        if (axis == Axis::x) {
            return direction > 0 ? other.right() - from.x : from.right() - other.x;
        }
        return direction > 0 ? other.bottom() - from.y : from.bottom() - other.y;
    }
    /// Pixels to go until it overlaps `other`, which is in its lane.
    [[nodiscard]] int to_meet(const Area& other) const {
        const int both = axis == Axis::x ? from.width + other.width : from.height + other.height;
        return std::max(0, to_pass(other) - both + 1);
    }
};

/// Pixels to go until the area overlaps no piece that has one of `flags` and passes `test`. That is more than the
/// way's length if it never does.
template <class Test>
[[nodiscard]] int pixels_among(const Scene& scene, const Way& way, Flags flags, Test test) {
    int gone = 0;
    for (int further = 1; further > 0 && gone <= way.length; gone += further) {
        const Way rest = way.after(gone);
        further = 0;
        for_each_piece(scene, rest.from, flags, [&](const Piece& piece) {
            if (piece.overlaps(rest.from) && test(piece)) {
                further = std::max(further, rest.to_pass(piece.within(rest.lane())));
            }
        });
    }
    return gone;
}

[[nodiscard]] inline int pixels_among(const Scene& scene, const Way& way, Flags flags) {
    return pixels_among(scene, way, flags, [](const Piece& /*piece*/) { return true; });
}

/// `distance`, but no further than some whole pixels.
[[nodiscard]] inline Fixed at_most(Fixed distance, int pixels) {
    return std::clamp(distance, -to_fixed(pixels), to_fixed(pixels));
}

/// The one pixel by which a body is in water, on a raft, or on a floor seen from above.
[[nodiscard]] inline Area middle_of(const Body& body) {
    const Area::Corner middle = body.pixels().center();
    return {middle.x, middle.y, 1, 1};
}

[[nodiscard]] inline Area row_under(const Area& area) {
    return {area.x, area.bottom(), area.width, 1};
}

} // namespace ledge::detail
