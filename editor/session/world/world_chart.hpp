// What the World view draws over the levels: open joins, overlaps, doors, and keys with their locks.
#pragma once

#include "base/progress.hpp"
#include "model/logic/variable_uses.hpp"
#include "model/world_map.hpp"
#include "play/side_gaps.hpp"

#include <span>
#include <unordered_map>

namespace ledge::editor {

/// All places are pixels of the world. It knows only the levels that were loaded when it was made.
struct WorldChart {
    struct Spot {
        Id level;
        int floor = 0;
        WorldPoint place;
    };
    struct Patch {
        int floor = 0;
        Rect area;
    };
    struct DoorWay {
        Spot from;
        std::optional<Spot> to; ///< None if what it leads to is gone.
    };
    /// A key, a lock, a switch, a gate or an ability pickup. A level has one for each kind and name.
    struct Thing {
        Spot spot;
        UseKind kind = UseKind::key;
        std::string name;
        Color color;
    };
    /// From a thing that changes a variable to one that depends on it, by their positions in `things`.
    using Link = std::pair<std::size_t, std::size_t>;

    std::vector<Patch> openings; ///< Stretches of joins that neither side walls up. Each has no width or no height.
    std::vector<Patch> overlaps;
    std::vector<DoorWay> doors;
    std::vector<Thing> things;
    std::vector<Link> links; ///< Each lock or gate to its nearest key or switch, and each of those to its nearest.
};

/// Keeps what it has found in each level, so that only those that changed are read again.
class WorldCharter {
public:
    /// Loads no level.
    WorldChart chart(const Project& project, Progress& progress);

private:
    struct Survey {
        Shared<Level> level;
        std::vector<Door> doors;
        std::vector<VariableUse> uses;
    };
    struct Room {
        const LevelEntry* entry = nullptr;
        Rect area;
        const Survey* survey = nullptr;
        const SideGaps* sides = nullptr; ///< Null if it joins nothing.
    };

    const Survey& survey(const Project& project, const LevelEntry& entry);
    static void add_openings(WorldChart& chart, const Room& one, const Room& other);
    /// `later` are in the order of their left sides.
    static void add_meetings(WorldChart& chart, const Room& room, std::span<const Room> later);
    static void add_contents(WorldChart& chart, const Project& project, const Room& room);

    GapFinder gaps_;
    IdList<Tileset> tilesets_; ///< With the types, what the surveys were made for.
    IdList<EntityType> entity_types_;
    std::unordered_map<Id, Survey, IdHash> surveys_;
};

} // namespace ledge::editor
