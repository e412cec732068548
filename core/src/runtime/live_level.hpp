// An exported level with what the game has changed in it.
#pragma once

#include "runtime/exported_level.hpp"
#include "runtime/game_index.hpp"

#include <set>

namespace ledge::detail {

/// By ids alone, so that they can be saved, and laid over a later export.
struct LevelChanges {
    struct Cell {
        std::uint64_t layer = 0;
        int column = 0;
        int row = 0;

        auto operator<=>(const Cell&) const = default;
    };
    struct Tile {
        std::uint64_t type = 0; ///< 0 is none.
        Orientation orientation;
    };
    struct Entity {
        std::uint64_t type = 0; ///< Of one that the game added.
        Area::Corner feet;      ///< Before any travel.
        Facing facing = Facing::east;
        bool is_removed = false;
    };

    Shared<std::map<Cell, Tile>> cells;
    std::map<std::uint64_t, Entity> entities;
};

class LiveLevel {
public:
    /// `index` must outlive it. Changes that no longer fit the level are kept, and do nothing.
    LiveLevel(std::shared_ptr<const ExportedLevel> exported, const GameIndex& index, const LevelChanges& changes = {});

    [[nodiscard]] const ExportedLevel& exported() const { return *exported_; }
    [[nodiscard]] const std::shared_ptr<const ExportedLevel>& shared_export() const { return exported_; }
    [[nodiscard]] const LevelChanges& changes() const { return changes_; }
    [[nodiscard]] const World& world() const;
    /// It lasts until the level changes.
    [[nodiscard]] ShownRoom shown_at(Area::Corner origin) const;
    /// Pixels that an entity's art may lie outside its box.
    [[nodiscard]] int actor_reach() const { return actor_reach_; }

    /// Those with cells, by name or id. Null if there is none.
    [[nodiscard]] const ExportedLayer* find_layer(std::string_view called) const;
    [[nodiscard]] const ExportedLayer* find_layer(std::uint64_t id) const;
    /// By name or id, from the level's tiles or else the index's. Null if there is none for that layer's cells.
    [[nodiscard]] const ExportedTile* find_tile(std::string_view called, const ExportedLayer& layer) const;
    /// Without an actor if it is not in the level.
    struct Found {
        const ExportedActor* actor = nullptr;
        double opacity = 1;
        bool is_added = false;
    };
    [[nodiscard]] Found find_entity(std::uint64_t id) const;

    /// These are of an entity that is in the level: what it was made from, and where it is now.
    [[nodiscard]] const WorldEntity& first_body(std::uint64_t id) const;
    [[nodiscard]] LevelChanges::Entity placing_of(std::uint64_t id) const;

    /// The cell lies in a layer with cells. The layers that follow it lose their art there, until it is again as it was
    /// exported.
    void set_tile(LevelChanges::Cell cell, StoredGrid::Held held);
    void set_entity(std::uint64_t id, LevelChanges::Entity entity);

private:
    /// Without a tile to hold, it is as it was exported.
    void put_tile(LevelChanges::Cell cell, std::optional<StoredGrid::Held> held);
    [[nodiscard]] const ExportedType* type_of(const LevelChanges::Entity& entity) const;
    [[nodiscard]] std::vector<WorldEntity> all_entities() const;

    std::shared_ptr<const ExportedLevel> exported_;
    const GameIndex* index_;
    LevelChanges changes_;
    Shared<std::vector<ExportedLayer>> layers_;
    int actor_reach_;
    // A game may make many changes between two ticks, so the World is made when it is asked for.
    mutable World world_;
    mutable std::set<LevelChanges::Cell> cells_to_build_;
    mutable bool has_entities_to_build_ = false;
};

} // namespace ledge::detail
