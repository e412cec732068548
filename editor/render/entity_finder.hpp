// Finds the entities that may show in a part of a level, without looking into the thousands that do not.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

class EntityFinder {
public:
    struct Found {
        const Entity* entity = nullptr;
        const EntityType* type = nullptr;
        Rect box;
    };

    /// Call it before asking about a level. What it hands out lasts until the next call.
    void use(const Project& project, const Level& level);

    /// Calls visit(const Found&), in the layer's order, for those whose outline, path or arrows may touch the area.
    template <class Visit>
    void for_each_near(Id layer, WorldRect area, Visit visit) const {
        const LayerIndex& index = layers_.at(layer);
        const Rect pixels = spanning(pixel_at(area.origin()), pixel_at({area.right(), area.bottom()}));
        for (std::size_t position = 0; position < index.reaches.size(); ++position) {
            const Rect reach = index.reaches[position];
            if (reach.x < pixels.right() && pixels.x < reach.right() && reach.y < pixels.bottom() &&
                pixels.y < reach.bottom()) {
                visit(index.found[position]);
            }
        }
    }

private:
    struct LayerIndex {
        IdList<Entity> entities;
        std::vector<Rect> reaches; ///< Apart from the rest, so that a search reads little memory.
        std::vector<Found> found;
    };

    IdList<EntityType> types_;
    std::map<Id, LayerIndex> layers_;
};

} // namespace ledge::editor
