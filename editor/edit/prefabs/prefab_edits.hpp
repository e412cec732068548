// Makes prefabs, places them, and keeps their instances in step with them. Failures throw Error.
#pragma once

#include "edit/excerpt.hpp"
#include "edit/terrain/terrain_rules.hpp"

namespace ledge::editor {

struct InstanceHandle {
    Id level;
    Id instance;
};

/// A part of a level, and where its top left is there.
struct Capture {
    Excerpt content;
    Point corner;
};

/// The smallest one there whose prefab the project has, or null.
const Instance* instance_at(const Project& project, const Level& level, Point pixel);

/// What was captured stays in the level as the first instance. A player start is left out.
void make_prefab(Project& project, const TerrainRules& rules, InstanceHandle first, Id prefab, std::string name,
                 Capture capture);

/// Each instance has variables of its own for the switches and gates that the prefab links.
void place_instance(Project& project, const TerrainRules& rules, InstanceHandle handle, Id prefab, Point corner,
                    Orientation orientation);

/// Flips or turns it about its middle, and moves it. What it covered comes back, here and when it is deleted.
void move_instance(Project& project, const TerrainRules& rules, InstanceHandle handle, Point by,
                   Orientation orientation);
void delete_instance(Project& project, const TerrainRules& rules, InstanceHandle handle);

/// Drops its overrides.
void revert_instance(Project& project, const TerrainRules& rules, InstanceHandle handle);

/// The prefab becomes what this instance is now, with the tiles and entities that were added in its frame; or else what
/// was captured. The others follow, and are counted. A prefab that would contain itself is refused.
std::size_t update_prefab(Project& project, const TerrainRules& rules, InstanceHandle handle,
                          std::optional<Capture> capture);

/// The names of the layers that are not the prefab's, but have tiles in the instance's frame.
std::vector<std::string> layers_left_out(const Project& project, InstanceHandle handle);

/// Brings those instances of a prefab up to date that pass the test and still show `former`, and counts them.
std::size_t follow_prefab(Project& project, const TerrainRules& rules, const NamedStamp& former,
                          const std::function<bool(InstanceHandle)>& is_behind);

/// A prefab's instances stay, detached.
void delete_stamp(Project& project, Id stamp);

} // namespace ledge::editor
