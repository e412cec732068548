#include "play/join_problems.hpp"

#include "model/joins.hpp"
#include "play/problems.hpp"

#include <fmt/core.h>
#include <ledge/simulation.hpp>
#include <ledge/sweep.hpp>

namespace ledge::editor {
namespace {

/// One side of a level.
struct LevelSide {
    std::size_t index = 0; ///< In `GridGeometry::neighbours`.
    Rect bounds;

    [[nodiscard]] CellPoint facing() const { return GridGeometry::neighbours[index]; }
    [[nodiscard]] bool is_upright() const { return facing().x != 0; }
    [[nodiscard]] int along(Point point) const { return is_upright() ? point.y : point.x; }
    [[nodiscard]] int along(Size size) const { return is_upright() ? size.height : size.width; }
    /// Opposite steps come in pairs.
    [[nodiscard]] std::size_t opposite() const { return index ^ 1U; }

    /// The level's pixels from `start` to `end` along it.
    [[nodiscard]] Rect strip(int start, int end, int depth) const {
        return is_upright() ? Rect{facing().x < 0 ? 0 : bounds.width - depth, start, depth, end - start}
                            : Rect{start, facing().y < 0 ? 0 : bounds.height - depth, end - start, depth};
    }
};

/// `neighbour` touches it along a side.
LevelSide side_facing(Rect bounds, Rect neighbour) {
    const std::array touches{neighbour.bottom() == 0, neighbour.y == bounds.height, neighbour.right() == 0,
                             neighbour.x == bounds.width};
    return {static_cast<std::size_t>(std::ranges::find(touches, true) - touches.begin()), bounds};
}

/// A gate, a lock or something that moves lets the player through in the end. A pit of spikes is no way out.
bool is_shut(const World& world, Rect area) {
    std::vector<Contact> contacts;
    find_contacts({world}, area, {Flag::solid, Flag::hazard}, contacts);
    return std::ranges::any_of(contacts, [&](const Contact& contact) {
        const WorldEntity* entity = contact.thing.is_entity ? world.find_entity(contact.thing.id) : nullptr;
        return !may_change(*contact.behaviour) && (entity == nullptr || world.round_ticks(*entity) == 0);
    });
}

} // namespace

void JoinChecker::follow(const Project& project) {
    const bool same = project.tilesets.shared().same_as(definitions_.tilesets.shared()) &&
                      project.images.same_as(definitions_.images) &&
                      project.entity_types == definitions_.entity_types && project.movement == definitions_.movement;
    std::erase_if(sides_, [&](const auto& known) { return !same || !project.levels.contains(known.first); });
    definitions_ = project;
    definitions_.levels = {};
}

const JoinChecker::Sides* JoinChecker::sides_of(const Project& project, const LevelEntry& entry) {
    if (const auto known = sides_.find(entry.id);
        known != sides_.end() && known->second.level.same_as(entry.content.shared())) {
        return &known->second;
    }
    Project alone = project;
    alone.world.joined = false;
    World world;
    try {
        world = compiler_.compile(alone, entry.id);
    } catch (const Error&) {
        return nullptr;
    }
    constexpr int probes_in_a_tile = 4;
    Sides& sides = sides_[entry.id] = {entry.content.shared(), world.player_size()};
    for (LevelSide side{0, world.bounds()}; side.index < sides.gaps.size(); ++side.index) {
        std::vector<Gap>& gaps = sides.gaps[side.index];
        const int length = side.along(side.bounds.size());
        const int step = ceil_divide(side.along(world.parts().cell_size), probes_in_a_tile);
        for (int start = 0; start < length; start += step) {
            const int end = std::min(start + step, length);
            if (is_shut(world, side.strip(start, end, 1))) {
                continue;
            }
            (gaps.empty() || gaps.back().end < start ? gaps.emplace_back(Gap{start}) : gaps.back()).end = end;
        }
    }
    return &sides;
}

/// Many rooms have no wall of their own where their neighbour has one. So only a doorway counts, which is a gap in a
/// side that is mostly wall, or else any gap above a floor if nothing leads from the one room to the other.
void JoinChecker::check_join(const Project& project, const LevelEntry& entry, const LevelEntry& other,
                             std::vector<Problem>& problems) {
    const Sides* own = sides_of(project, entry);
    const Sides* theirs = sides_of(project, other);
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
    for (const LevelEntry& other : project.levels) {
        const bool could_reach =
            other.depth == entry.depth && other.place.x <= own.right() && other.place.y <= own.bottom();
        const Rect area = could_reach && other.id != entry.id && other.content.get() != nullptr
                              ? other.content.value().bounds().moved(other.place)
                              : Rect{};
        if (area.overlaps(own)) {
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
