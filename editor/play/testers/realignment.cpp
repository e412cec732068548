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
    for (const Slide& slide : slides_) {
        if (int& place = spot.*slide.axis; place >= slide.from) {
            place = std::max(slide.from, place + slide.by);
        }
    }
    return spot;
}

} // namespace ledge::editor
