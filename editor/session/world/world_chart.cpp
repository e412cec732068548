#include "session/world/world_chart.hpp"

#include <map>
#include <set>

namespace ledge::editor {
namespace {

std::size_t nearest_thing(const WorldChart& chart, std::size_t from, const std::vector<std::size_t>& candidates) {
    const WorldPoint place = chart.things[from].spot.place;
    return std::ranges::min(candidates, {}, [&](std::size_t index) {
        const WorldPoint way = chart.things[index].spot.place - place;
        return way.x * way.x + way.y * way.y;
    });
}

void add_links(WorldChart& chart) {
    struct Ends {
        std::vector<std::size_t> keys;
        std::vector<std::size_t> locks;
    };
    std::map<std::string_view, Ends> by_variable;
    for (std::size_t index = 0; index < chart.things.size(); ++index) {
        const WorldChart::Thing& thing = chart.things[index];
        if (thing.kind == UseKind::key || thing.kind == UseKind::control) {
            by_variable[thing.name].keys.push_back(index);
        } else if (thing.kind != UseKind::ability) {
            by_variable[thing.name].locks.push_back(index);
        }
    }
    std::set<WorldChart::Link> links;
    for (const auto& [name, ends] : by_variable) {
        if (ends.keys.empty() || ends.locks.empty()) {
            continue;
        }
        for (const std::size_t key : ends.keys) {
            links.emplace(key, nearest_thing(chart, key, ends.locks));
        }
        for (const std::size_t lock : ends.locks) {
            links.emplace(nearest_thing(chart, lock, ends.keys), lock);
        }
    }
    chart.links.assign(links.begin(), links.end());
}

} // namespace

const WorldCharter::Survey& WorldCharter::survey(const Project& project, const LevelEntry& entry) {
    Survey& known = surveys_[entry.id];
    if (known.level.same_as(entry.content.shared())) {
        return known;
    }
    const Level& level = entry.content.value();
    known = {.level = entry.content.shared(), .doors = doors_of(project, level)};
    std::set<std::pair<UseKind, std::string>> seen;
    for (const VariableUse& use : variable_uses(project, level)) {
        if (use.kind != UseKind::other && seen.emplace(use.kind, use.name).second) {
            known.uses.push_back(use);
        }
    }
    return known;
}

void WorldCharter::add_openings(WorldChart& chart, const Room& one, const Room& other) {
    const Rect neighbour = other.area.moved(Point{} - one.area.origin());
    const LevelSide side = side_facing(one.sides->level->bounds(), neighbour);
    const int shift = side.along(neighbour.origin());
    for (const Gap gap : one.sides->gaps[side.index]) {
        for (const Gap beyond : other.sides->gaps[side.opposite()]) {
            const Gap open{std::max(gap.start, beyond.start + shift), std::min(gap.end, beyond.end + shift)};
            if (open.start < open.end) {
                chart.openings.push_back(
                    {one.entry->depth, side.strip(open.start, open.end, 0).moved(one.area.origin())});
            }
        }
    }
}

void WorldCharter::add_meetings(WorldChart& chart, const Room& room, std::span<const Room> later) {
    // A pile of levels would otherwise have as many marks as pairs.
    constexpr int most_overlaps = 8;
    int overlaps = 0;
    for (const Room& other : later) {
        if (other.area.x > room.area.right()) {
            return;
        }
        if (other.entry->depth != room.entry->depth) {
            continue;
        }
        if (room.area.overlaps(other.area) && ++overlaps <= most_overlaps) {
            chart.overlaps.push_back({room.entry->depth, room.area.clipped(other.area)});
        } else if (room.sides != nullptr && other.sides != nullptr && share_a_side(room.area, other.area)) {
            add_openings(chart, room, other);
        }
    }
}

void WorldCharter::add_contents(WorldChart& chart, const Project& project, const Room& room) {
    const auto spot_of = [&](Rect area) {
        return WorldChart::Spot{room.entry->id, room.entry->depth, to_world(area.moved(room.area.origin())).center()};
    };
    for (const Door& door : room.survey->doors) {
        WorldChart::DoorWay& way = chart.doors.emplace_back(WorldChart::DoorWay{spot_of(door.area)});
        if (const std::optional<WorldPoint> arrival = door_arrival(project, door.destination)) {
            way.to = {door.destination.level, project.levels.at(door.destination.level).depth, *arrival};
        }
    }
    for (const VariableUse& use : room.survey->uses) {
        const NamedVariable* declared = find_variable(project, use.name);
        // A chest of coins is no more a landmark than a coin is.
        if (use.kind != UseKind::key || declared == nullptr || !declared->variable.counts_collectibles) {
            chart.things.push_back({spot_of(use.place.area), use.kind, use.name, variable_color(use.name)});
        }
    }
}

WorldChart WorldCharter::chart(const Project& project, Progress& progress) {
    if (!project.tilesets.shared().same_as(tilesets_.shared()) || project.entity_types != entity_types_) {
        tilesets_ = project.tilesets;
        entity_types_ = project.entity_types;
        surveys_.clear();
    }
    std::erase_if(surveys_, [&](const auto& known) { return !project.levels.contains(known.first); });
    gaps_.follow(project);
    WorldChart chart;
    std::vector<Room> rooms;
    for (const LevelEntry& entry : project.levels) {
        progress.report(0);
        if (loaded_level(entry) != nullptr) {
            rooms.push_back({&entry, world_area(project, entry), &survey(project, entry),
                             project.world.joined ? gaps_.of(project, entry) : nullptr});
            add_contents(chart, project, rooms.back());
        }
    }
    add_links(chart);
    std::ranges::sort(rooms, {}, [](const Room& room) { return room.area.x; });
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        add_meetings(chart, rooms[index], std::span(rooms).subspan(index + 1));
    }
    return chart;
}

} // namespace ledge::editor
