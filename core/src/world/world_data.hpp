// What a World derives from its parts, so that a tick only looks things up.
#pragma once

#include "world/entity_index.hpp"
#include "world/tuning.hpp"

namespace ledge {

struct WorldData {
    struct LayerSummary {
        Area reach;  ///< Holds every mask of the layer, measured from its anchor cell.
        Flags flags; ///< Of the tiles that are in its cells.
    };

    WorldParts parts;
    detail::Tuning tuning;
    std::vector<LayerSummary> layers; ///< One for each of `parts.layers`.
    std::shared_ptr<const detail::EntityIndex> entities;
    Area bounds;
    Area walls; ///< Nothing moves outside this. A side that is not a wall is so far off that sums still fit an int.
    Flags flags;
    bool has_friction = false; ///< Whether anything has other than plain grip.

    [[nodiscard]] bool is_platformer() const { return parts.movement.mode == MovementMode::platformer; }
};

} // namespace ledge
