#include "motion/collision.hpp"

#include "world/surroundings.hpp"

namespace ledge::detail {
namespace {

/// The pixels that a body enters on its way from `start` to `end`.
Area area_ahead(const Area& start, const Area& end, Axis axis, int direction) {
    if (axis == Axis::x) {
        return direction > 0 ? Area{start.right(), start.y, end.right() - start.right(), start.height}
                             : Area{end.x, start.y, start.x - end.x, start.height};
    }
    return direction > 0 ? Area{start.x, start.bottom(), start.width, end.bottom() - start.bottom()}
                         : Area{start.x, end.y, start.width, start.y - end.y};
}

Fixed within_walls(const Area& walls, const Body& body, Axis axis, Fixed distance) {
    const int low = axis == Axis::x ? walls.x : walls.y;
    const int high = axis == Axis::x ? walls.right() - body.size.width : walls.bottom() - body.size.height;
    const Fixed place = body.position[axis];
    return std::clamp(distance, std::min<Fixed>(0, to_fixed(low) - place), std::max<Fixed>(0, to_fixed(high) - place));
}

/// Seen from above, a one-way thing stops what goes against its direction. A raft stops nothing.
bool ledge_stops(const WorldData& data, const Piece& piece, Axis axis, int direction) {
    const Area::Corner crossing = data.tuning.has_turned_ledges ? piece.pointing(Facing::north) : toward(Facing::north);
    return !piece.flags.has(raft) && (axis == Axis::x ? crossing.x : crossing.y) == -direction;
}

/// Whether a piece stops a body that meets its pixels at `contact`.
bool stops(const Scene& scene, const Piece& piece, const Area& contact, Flags wanted, Axis axis, int direction) {
    if (piece.flags.has(Flag::solid)) {
        return true;
    }
    if (piece.flags.has(Flag::one_way) && wanted.has(Flag::one_way)) {
        return scene.world.data().is_platformer() || ledge_stops(scene.world.data(), piece, axis, direction);
    }
    return !has_any(scene, {contact.x, contact.y - 1, contact.width, 1}, {Flag::ladder});
}

Fixed within_barriers(const WorldData& data, const Body& body, Axis axis, Fixed distance) {
    const int direction = sign_of(distance);
    for (const Area& barrier : data.barriers) {
        const Fixed gap = distance_to(body, axis, direction, barrier);
        if (gap * direction >= 0 && std::abs(gap) < std::abs(distance) &&
            cross_on(across(axis), barrier, body.pixels())) {
            distance = gap;
        }
    }
    return distance;
}

/// What a body that can go no further is up against.
std::optional<Contact> obstacle_of(const Scene& scene, const Body& body, Axis axis, int direction) {
    const Flags wanted =
        (axis == Axis::y && direction > 0) || scene.world.data().tuning.has_turned_ledges ? floors : solids;
    const Area start = body.pixels();
    const Area ahead = area_ahead(start, body.moved(axis, direction).pixels(), axis, direction);
    std::optional<Contact> found;
    std::int64_t most_pixels = 0;
    for_each_piece(scene, ahead, wanted, [&](const Piece& piece) {
        const Area contact = piece.within(ahead);
        const std::int64_t pixels = std::int64_t{contact.width} * contact.height;
        if (pixels > most_pixels && !piece.overlaps(start) && stops(scene, piece, contact, wanted, axis, direction)) {
            found = Contact{piece.thing, piece.box, piece.behaviour};
            most_pixels = pixels;
        }
    });
    return found;
}

} // namespace

Clearance clearance(const Scene& scene, const Body& body, Axis axis, Fixed distance, const Obstacles& obstacles) {
    const WorldData& data = scene.world.data();
    Clearance result{within_barriers(data, body, axis, within_walls(data.walls, body, axis, distance))};
    const int direction = sign_of(distance);
    const Flags wanted = (axis == Axis::y && direction > 0) || data.tuning.has_turned_ledges ? obstacles.flags : solids;
    const Area start = body.pixels();
    const Area ahead = area_ahead(start, body.moved(axis, result.distance).pixels(), axis, direction);
    for_each_piece(scene, ahead, wanted, [&](const Piece& piece) {
        const Area contact = piece.within(ahead);
        if (contact.empty() || (piece.entity != nullptr && piece.entity == obstacles.except)) {
            return;
        }
        const Fixed gap = distance_to(body, axis, direction, contact);
        if (std::abs(gap) > std::abs(result.distance) || piece.overlaps(start) ||
            !stops(scene, piece, contact, wanted, axis, direction)) {
            return;
        }
        result.by_mask = piece.mask != nullptr || (result.by_mask && gap == result.distance);
        result.distance = gap;
    });
    result.blocked = result.distance != distance;
    return result;
}

bool has_any(const Scene& scene, const Area& area, Flags flags) {
    return any_piece(scene, area, flags, [&](const Piece& piece) { return piece.overlaps(area); });
}

bool player_fits(const Scene& scene, const Area& area) {
    const auto buries = [&](const Piece& piece) { return !piece.has_role(Role::npc) && piece.overlaps(area); };
    return is_within_walls(scene.world.data(), area) && !any_piece(scene, area, solids, buries);
}

} // namespace ledge::detail

namespace ledge {

void find_contacts(const Scene& scene, const Area& area, Flags flags, std::vector<Contact>& found) {
    detail::for_each_piece(scene, area, flags, [&](const detail::Piece& piece) {
        if (piece.flags.any_of(flags) && piece.overlaps(area)) {
            found.push_back({piece.thing, piece.box, piece.behaviour});
        }
    });
}

bool is_free(const Scene& scene, const Area& area) {
    return detail::is_within_walls(scene.world.data(), area) && !detail::has_any(scene, area, detail::solids);
}

std::vector<Area> cells_tested(const World& world, const Area& area) {
    std::vector<Area> tested;
    for (std::size_t index = 0; index < world.parts().layers.size(); ++index) {
        const WorldLayer& layer = world.parts().layers[index];
        const WorldData::LayerSummary& summary = world.data().layers[index];
        const Area cells = summary.flags.empty() ? Area{} : detail::cells_reaching(layer, summary.reach, area);
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                tested.push_back(layer.cell_box(x, y));
            }
        }
    }
    return tested;
}

Swept sweep(const Scene& scene, const Body& body, Vector motion) {
    const detail::Clearance along_x = detail::clearance(scene, body, Axis::x, motion.x, {});
    const Body halfway = body.moved(Axis::x, along_x.distance);
    const detail::Clearance along_y = detail::clearance(scene, halfway, Axis::y, motion.y, {});
    const Body end = halfway.moved(Axis::y, along_y.distance);
    return {end, along_x.blocked, along_y.blocked,
            along_x.blocked ? detail::obstacle_of(scene, halfway, Axis::x, detail::sign_of(motion.x)) : std::nullopt,
            along_y.blocked ? detail::obstacle_of(scene, end, Axis::y, detail::sign_of(motion.y)) : std::nullopt};
}

} // namespace ledge
