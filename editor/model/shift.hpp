// An edit that carried a level's contents elsewhere. A level keeps its latest, so that a merge can repeat them on the
// other side's work.
#pragma once

#include "base/geometry.hpp"
#include "base/id.hpp"

#include <array>
#include <vector>

namespace ledge::editor {

enum class ShiftKind : std::uint8_t { resize, columns, rows, move };
inline constexpr std::array<std::string_view, 4> shift_kind_names{"resize", "columns", "rows", "move"};

struct Shift {
    /// Each arrangement of a level has an id, and the first has none. After a merge, two shifts lead to the same one.
    Id from;
    Id to;
    ShiftKind kind = ShiftKind::resize;

    // A resize: the new bounds, in tiles of the old.
    CellPoint corner;
    Size size;

    // Columns or rows, as `splice_level` takes them.
    int at = 0;
    int count = 0;

    // A move, in pixels of the level.
    std::vector<Id> layers;
    std::vector<Rect> areas;
    Point target; ///< Where the top left of the frame went, after it was flipped or turned.
    Orientation orientation;

    /// The bounds of a move's areas.
    [[nodiscard]] Rect frame() const {
        Rect bounds;
        for (const Rect area : areas) {
            bounds = bounds.joined(area);
        }
        return bounds;
    }

    bool operator==(const Shift&) const = default;
};

} // namespace ledge::editor
