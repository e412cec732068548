// How the player gets into each level of a project.
#include "model/world_map.hpp"
#include "play/check.hpp"

#include <deque>

namespace ledge::editor {

DoorNetwork::DoorNetwork(const Project& project) {
    std::map<Id, std::vector<Destination>> doors;
    std::set<Id> led_to;
    bool all_readable = true;
    for (const LevelEntry& entry : project.levels) {
        const Level* level = entry.content.get();
        all_readable = all_readable && level != nullptr;
        for (const Door& door : level != nullptr ? doors_of(project, *level) : std::vector<Door>{}) {
            doors[entry.id].push_back(door.destination);
            if (door.destination.level != entry.id) {
                led_to.insert(door.destination.level);
            }
        }
    }
    for (const LevelEntry& entry : project.levels) {
        const bool is_first = entry.id == project.levels[0].id;
        if (is_first || !led_to.contains(entry.id)) {
            enter_from(entry.id, doors);
        }
        if (!is_first && !led_to.contains(entry.id) && all_readable && !led_to.empty()) {
            shut_out_.insert(entry.id);
        }
    }
    // What is left are levels that lead only to each other.
    for (const LevelEntry& entry : project.levels) {
        enter_from(entry.id, doors);
    }
}

std::vector<std::uint64_t> DoorNetwork::entrances_of(Id level) const {
    const auto found = entrances_.find(level);
    return found != entrances_.end() ? found->second : std::vector<std::uint64_t>{};
}

void DoorNetwork::enter_from(Id level, const std::map<Id, std::vector<Destination>>& doors) {
    if (entrances_.contains(level)) {
        return;
    }
    for (std::deque<Destination> arrivals{{level}}; !arrivals.empty(); arrivals.pop_front()) {
        const Destination arrival = arrivals.front();
        std::vector<std::uint64_t>& known = entrances_[arrival.level];
        if (const auto onward = doors.find(arrival.level); known.empty() && onward != doors.end()) {
            arrivals.insert(arrivals.end(), onward->second.begin(), onward->second.end());
        }
        if (std::find(known.begin(), known.end(), arrival.entity.value) == known.end()) {
            known.push_back(arrival.entity.value);
        }
    }
}

} // namespace ledge::editor
