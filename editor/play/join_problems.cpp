#include "play/join_problems.hpp"

#include "model/joins.hpp"
#include "play/problems.hpp"

#include <fmt/core.h>

namespace ledge::editor {

/// Many rooms have no wall of their own where their neighbour has one. So only a doorway counts, which is a gap in a
/// side that is mostly wall, or else any gap above a floor if nothing leads from the one room to the other.
void JoinChecker::check_join(const Project& project, const LevelEntry& entry, const LevelEntry& other,
                             std::vector<Problem>& problems) {
    const SideGaps* own = gaps_.of(project, entry);
    const SideGaps* theirs = gaps_.of(project, other);
    if (own == nullptr || theirs == nullptr) {
        return;
    }
    const Rect neighbour = theirs->level->bounds().moved(other.place - entry.place);
    const LevelSide side = side_facing(own->level->bounds(), neighbour);
    const std::vector<Gap>& gaps = own->gaps[side.index];
    const int shift = side.along(neighbour.origin());
    const auto leads_on = [&](Gap gap) {
        return std::ranges::any_of(theirs->gaps[side.opposite()], [&](Gap beyond) {
            return std::max(gap.start, beyond.start + shift) < std::min(gap.end, beyond.end + shift);
        });
    };
    const int length = side.along(side.bounds.size());
    int open = 0;
    for (const Gap gap : gaps) {
        open += gap.end - gap.start;
    }
    const bool is_sealed = side.is_upright() && std::ranges::none_of(gaps, leads_on);
    for (const Gap gap : gaps) {
        const bool is_opening = gap.end < length && (is_sealed || (gap.start > 0 && 2 * open <= length)) &&
                                gap.end - gap.start >= side.along(own->player);
        if (is_opening && gap.start >= shift && gap.end <= shift + side.along(neighbour.size()) && !leads_on(gap)) {
            const Size tile = own->level->tile_size;
            problems.push_back({.kind = ProblemKind::walled_opening,
                                .message = fmt::format(R"(This opening faces a wall in "{}".)", other.name),
                                .level = entry.id,
                                .area = side.strip(gap.start, gap.end, side.is_upright() ? tile.width : tile.height)});
        }
    }
}

void JoinChecker::check(const Project& project, const LevelEntry& entry, std::vector<Problem>& problems) {
    if (!project.world.joined) {
        return;
    }
    const Rect own = entry.content.value().bounds().moved(entry.place);
    constexpr int most_overlaps_named = 3;
    int overlaps = 0;
    for (const LevelEntry& other : project.levels) {
        const bool could_reach =
            other.depth == entry.depth && other.place.x <= own.right() && other.place.y <= own.bottom();
        const Rect area = could_reach && other.id != entry.id && other.content.get() != nullptr
                              ? other.content.value().bounds().moved(other.place)
                              : Rect{};
        // A pile of levels would otherwise give a problem for every pair.
        if (area.overlaps(own) && ++overlaps <= most_overlaps_named) {
            problems.push_back(
                {.kind = ProblemKind::overlapping_levels,
                 .message = fmt::format(R"(The level overlaps "{}", so they are not joined.)", other.name),
                 .level = entry.id,
                 .area = own.clipped(area).moved(Point{} - entry.place)});
        } else if (!area.empty() && share_a_side(own, area)) {
            check_join(project, entry, other, problems);
        }
    }
}

} // namespace ledge::editor
