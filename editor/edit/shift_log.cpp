#include "edit/shift_log.hpp"

#include "base/lists.hpp"

#include <fmt/core.h>

namespace ledge::editor {

Id arrangement_of(const Level& level) {
    return level.shifts->empty() ? Id{} : level.shifts->back().to;
}

void record_shift(Level& level, Shift shift) {
    std::string content = fmt::format("{} {} {} {} {} {} {} {} {} {}", static_cast<int>(shift.kind), shift.corner.x,
                                      shift.corner.y, shift.size.width, shift.size.height, shift.at, shift.count,
                                      shift.target.x, shift.target.y, shift.orientation.bits());
    for (const Rect area : shift.areas) {
        content += fmt::format(" {} {} {} {}", area.x, area.y, area.width, area.height);
    }
    for (const Id layer : shift.layers) {
        content += to_string(layer);
    }
    shift.from = arrangement_of(level);
    shift.to = derived_id(shift.from, content);
    level.shifts.edit().push_back(std::move(shift));
    forget_old_shifts(level.shifts.edit());
}

void forget_old_shifts(std::vector<Shift>& log) {
    log.erase(log.begin(), log.end() - static_cast<std::ptrdiff_t>(std::min(log.size(), most_shifts)));
}

Shift move_of(GridGeometry grid, const CellSet& cells, std::vector<Id> layers) {
    return {.kind = ShiftKind::move,
            .layers = std::move(layers),
            .areas = mapped(cells.rectangles(), [grid](CellRect block) { return grid.pixels_of(block); })};
}

void record_move(Level& level, Shift move, Point target) {
    move.target = target;
    if (!move.areas.empty() && move.areas.size() <= most_shifts &&
        (target != move.frame().origin() || move.orientation != Orientation{})) {
        record_shift(level, std::move(move));
    }
}

std::optional<std::vector<Shift>> shifts_since(Id arrangement, const Level& level) {
    std::map<Id, const Shift*> reached_by{{arrangement, nullptr}};
    for (const Shift& shift : *level.shifts) {
        if (reached_by.contains(shift.from)) {
            reached_by.emplace(shift.to, &shift);
        }
    }
    const auto last = reached_by.find(arrangement_of(level));
    if (last == reached_by.end()) {
        return std::nullopt;
    }
    std::vector<Shift> way;
    for (const Shift* shift = last->second; shift != nullptr; shift = reached_by.at(shift->from)) {
        way.push_back(*shift);
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace ledge::editor
