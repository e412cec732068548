// How the player gets into each level of a project.
#pragma once

#include "model/project.hpp"

#include <set>

namespace ledge::editor {

class DoorNetwork {
public:
    /// Loads every level.
    explicit DoorNetwork(const Project& project);

    /// For `SolveOptions::entrances`. The first is the one that the fewest doors lead to from the first level.
    [[nodiscard]] std::vector<std::uint64_t> entrances_of(Id level) const;
    /// Whether the project has doors, and none leads here from another level. Never so for the first level, nor
    /// while a level that might hold that door is unreadable.
    [[nodiscard]] bool no_door_leads_to(Id level) const { return shut_out_.contains(level); }

private:
    void enter_from(Id level, const std::map<Id, std::vector<Destination>>& doors);

    std::map<Id, std::vector<std::uint64_t>> entrances_;
    std::set<Id> shut_out_;
};

} // namespace ledge::editor
