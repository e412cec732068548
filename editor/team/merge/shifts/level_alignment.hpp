// Brings the three versions of a level to one arrangement, so that the same cell means the same place in each.
#pragma once

#include "team/merge/cell_merge.hpp"
#include "team/merge/shifts/line_layout.hpp"

namespace ledge::editor::merging {

struct Alignment {
    bool reshaped = false;             ///< Whether there was anything to repeat.
    Shared<std::vector<Shift>> shifts; ///< The merged level's log.
    std::vector<Doubt> doubts;
    std::vector<Conflict> conflicts; ///< Over columns and rows that one side removed and the other needs.
};

/// Repeats on each version the other's resizes, splices and moves. Throws Error, with a sentence for the designer, if
/// they are not on record and a guess could lose or misplace a side's work.
Alignment align_levels(Sides<Level>& sides, const Project& definitions);

/// The pixels by which a version's top left corner lies from the base's. Throws Error if that cannot be told.
Point corner_in_base(const Level& base, const Level& version, const Project& definitions);

/// Makes the move in `base` and in `other`, with what `other` has put in the moved part or on the moved ground.
void carry_move(const Shift& move, Level& base, Level& other, const Project& definitions);

/// The columns or rows that a conflict is about.
struct DisputedBand {
    Axis axis = Axis::x;
    Band band;

    [[nodiscard]] CellRect tiles_in(const Level& level) const {
        return axis == Axis::x ? CellRect{band.first, 0, band.count, level.size.height}
                               : CellRect{0, band.first, level.size.width, band.count};
    }
};

Conflict band_conflict(const DisputedBand& disputed, bool removed_by_theirs);

/// None for a conflict of another kind.
std::optional<DisputedBand> band_in(const Conflict& conflict);

/// Throws Error if the level has conflicts of other kinds, whose places would no longer match.
void remove_band(Project& project, Id level, const DisputedBand& disputed);

} // namespace ledge::editor::merging
