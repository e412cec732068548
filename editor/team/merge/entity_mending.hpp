// Entities that each side left in order, and that do not fit together once their levels are merged.
#pragma once

#include "model/project.hpp"
#include "team/merge/sides.hpp"

namespace ledge::editor::merging {

/// Gives `merged` a conflict for an entity that is now in two levels, for a second player start, and for an entity that
/// one side deleted and the other newly names. Doors follow an entity to its new level. It loads the levels that
/// changed, if each side changed one. Returns by how much the number of conflicts grew.
std::ptrdiff_t mend_entities(Project& merged, const Sides<const Project*>& sides);

/// One side of a conflict between two entities, of which only one can stay.
struct Rival {
    Id level;    ///< None for the one that holds the conflict.
    Layer layer; ///< With just that entity.

    [[nodiscard]] const Entity& entity() const { return layer.entities[0]; }
};

/// Whether a conflict at this way is one of those.
bool is_rivalry(const std::vector<std::string>& way);

/// Throws if the side is damaged.
Rival rival_in(const std::string& side);

/// Whatever named the entity names the rival afterwards.
void replace_by_rival(Project& project, Id level, Id entity, const Rival& rival);

/// For the doors and fields that choosing a side has broken: they follow their entity to its level, or are emptied if
/// it is gone. It loads every level.
void mend_references(Project& project, const Project& before);

} // namespace ledge::editor::merging
