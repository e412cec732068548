#include "play/side_gaps.hpp"

#include <ledge/simulation.hpp>
#include <ledge/sweep.hpp>

namespace ledge::editor {
namespace {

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

LevelSide side_facing(Rect bounds, Rect neighbour) {
    const std::array touches{neighbour.bottom() == 0, neighbour.y == bounds.height, neighbour.right() == 0,
                             neighbour.x == bounds.width};
    return {static_cast<std::size_t>(std::ranges::find(touches, true) - touches.begin()), bounds};
}

void GapFinder::follow(const Project& project) {
    const bool same = project.tilesets.shared().same_as(definitions_.tilesets.shared()) &&
                      project.images.same_as(definitions_.images) &&
                      project.entity_types == definitions_.entity_types && project.movement == definitions_.movement;
    std::erase_if(sides_, [&](const auto& known) { return !same || !project.levels.contains(known.first); });
    definitions_ = project;
    definitions_.levels = {};
}

const SideGaps* GapFinder::of(const Project& project, const LevelEntry& entry) {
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
    SideGaps& sides = sides_[entry.id] = {entry.content.shared(), world.player_size()};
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

} // namespace ledge::editor
