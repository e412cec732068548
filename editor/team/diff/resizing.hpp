// Works out how a level was resized, so that what merely moved along does not count as changed.
#pragma once

#include "model/project.hpp"

namespace ledge::editor::diff {

struct Resizing {
    Level aligned;    ///< The old level, resized as the new one was.
    std::string text; ///< Empty if it was not resized.
    Point shift;      ///< Pixels by which the content moved.
    /// In pixels of the new level. What lies before it along an axis did not move along that axis.
    Point first_shifted{INT32_MIN, INT32_MIN};
    std::vector<Rect> added;   ///< In pixels of the new level.
    std::vector<Rect> removed; ///< In pixels of the old level.

    /// Where a part of the new level was in the old one.
    [[nodiscard]] Rect earlier_place(Rect area) const {
        return area.moved({area.x < first_shifted.x ? 0 : -shift.x, area.y < first_shifted.y ? 0 : -shift.y});
    }
};

/// Of the ways to get from the one size to the other, the one that leaves the fewest other changes.
Resizing find_resizing(const Level& before, const Level& after, const Project& project);

} // namespace ledge::editor::diff
