// Entities, and the project's types that give them their defaults.
#pragma once

#include "model/property.hpp"

namespace ledge::editor {

struct EntityType {
    Id id;
    std::string name;
    Role role = Role::object;
    Size size{16, 16}; ///< Pixels.
    Color color = white;
    Behaviour behaviour;
    /// A tile type for each Clip, or none. The art stands on the middle of the entity's lower edge.
    std::array<Id, clip_names.size()> clips{};
    std::string unknown_keys;

    [[nodiscard]] Id clip(Clip which) const { return clips[static_cast<std::size_t>(which)]; }

    bool operator==(const EntityType&) const = default;
};

/// Where a door leads.
struct Destination {
    Id level;
    Id entity; ///< None for that level's player start.

    bool operator==(const Destination&) const = default;
};

struct Entity {
    Id id;
    Id type;
    std::string name;                   ///< May be empty.
    Point position;                     ///< Of its top left, in pixels of the level.
    std::optional<Size> size;           ///< Overrides the type's.
    std::optional<Behaviour> behaviour; ///< Overrides the type's.
    Facing facing = Facing::east;
    Path path;
    Destination destination;
    std::string unknown_keys;

    bool operator==(const Entity&) const = default;
};

inline Rect bounds_of(const Entity& entity, const EntityType& type) {
    const Size size = entity.size.value_or(type.size);
    return {entity.position.x, entity.position.y, size.width, size.height};
}

inline const Behaviour& behaviour_of(const Entity& entity, const EntityType& type) {
    return entity.behaviour ? *entity.behaviour : type.behaviour;
}

} // namespace ledge::editor
