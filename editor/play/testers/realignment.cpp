#include "play/testers/realignment.hpp"

#include "edit/shift_log.hpp"

#include <limits>
#include <ranges>

namespace ledge::editor {

Realignment::Realignment(Id level, const Project& then, const Project& now) {
    const Level* before = then.find_level(level);
    const Level* after = now.find_level(level);
    if (before == nullptr || after == nullptr) {
        return;
    }
    if (!before->grid.is_orthogonal() && before->tile_size == after->tile_size) {
        before_ = before->geometry().lattice();
        after_ = after->geometry().lattice();
    }
    if (const auto made = shifts_since(arrangement_of(*before), *after)) {
        for (const Shift& shift : *made) {
            add(shift, 1);
        }
    } else if (const auto undone = shifts_since(arrangement_of(*after), *before)) {
        for (const Shift& shift : std::views::reverse(*undone)) {
            add(shift, -1);
        }
    }
}

void Realignment::add(const Shift& shift, int direction) {
    constexpr int everything = std::numeric_limits<int>::min();
    const int unit = direction * spots_per_tile;
    if (shift.kind == ShiftKind::resize) {
        slides_.push_back({&Spot::x, everything, -shift.corner.x * unit});
        slides_.push_back({&Spot::y, everything, -shift.corner.y * unit});
    } else if (shift.kind != ShiftKind::move) {
        slides_.push_back(
            {shift.kind == ShiftKind::columns ? &Spot::x : &Spot::y, shift.at * spots_per_tile, shift.count * unit});
    }
}

Spot Realignment::operator()(Spot spot) const {
    if (before_.shape.is_orthogonal()) {
        return slid(spot);
    }
    // Shifts tell which cell it comes to, and the grids where that lies.
    const auto [width, height] = before_.cell_size;
    const Point cell =
        before_.cell_at({floor_divide(spot.x * width, spots_per_tile), floor_divide(spot.y * height, spots_per_tile)});
    const Spot there = slid({cell.x * spots_per_tile, cell.y * spots_per_tile});
    const Point way = after_.corner_of({there.x / spots_per_tile, there.y / spots_per_tile}) - before_.corner_of(cell);
    return spot + Spot{way.x * spots_per_tile / width, way.y * spots_per_tile / height};
}

Spot Realignment::slid(Spot spot) const {
    for (const Slide& slide : slides_) {
        if (int& place = spot.*slide.axis; place >= slide.from) {
            place = std::max(slide.from, place + slide.by);
        }
    }
    return spot;
}

} // namespace ledge::editor
