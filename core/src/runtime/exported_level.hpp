// All that a level's file holds: what acts, what is drawn, and what a game reads.
#pragma once

#include "runtime/stored_grid.hpp"

namespace ledge::detail {

struct ExportedLayer {
    ArtLayer art; ///< Without its `tiles`.
    std::optional<StoredGrid> grid;
    std::string name;
};

struct ExportedEntity {
    ExportedActor actor;
    double opacity = 1; ///< Of its layer, and 0 if that is hidden.
};

struct ExportedLevel {
    ExportedLevel(JsonNode root, ImageNames& images);

    Catalogue catalogue;
    World world;
    Color background;
    std::vector<ExportedLayer> layers; ///< Without those of entities.
    std::map<std::uint64_t, ExportedEntity> entities;
    ActorLook player{.role = Role::player_start};
    int actor_reach = 0; ///< Pixels.
    Data data;

private:
    void read_entities(JsonNode layer);
};

} // namespace ledge::detail
