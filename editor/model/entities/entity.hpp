// Entities, and the project's types that give them their defaults.
#pragma once

#include "base/id_list.hpp"
#include "model/entities/behaviour_overrides.hpp"
#include "model/field.hpp"
#include "model/grid.hpp"

namespace ledge::editor {

/// An animation that only the designer's own game plays, such as "attack".
struct NamedClip {
    Id id;
    std::string name;
    Id tile;
    std::string unknown_keys;

    bool operator==(const NamedClip&) const = default;
};

struct EntityType {
    Id id;
    std::string name;
    Role role = Role::object;
    Size size{16, 16}; ///< Pixels.
    Color color = white;
    Behaviour behaviour;
    /// A tile type for each Clip, or none. The art stands on the middle of the entity's lower edge.
    std::array<Id, clip_names.size()> clips{};
    std::vector<FieldDefinition> fields;
    IdList<NamedClip> other_clips;
    Point art_offset; ///< Pixels by which the art is moved from there. It is mirrored with the art.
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

enum class FigureKind : std::uint8_t { none, rectangle, ellipse, polygon, line, point, note, tile };
inline constexpr std::array<std::string_view, 8> figure_kind_names{"none", "rectangle", "ellipse", "polygon",
                                                                   "line", "point",     "note",    "tile"};

/// A free shape, which an entity shows in place of its type's art. It fills the entity's box.
struct Figure {
    FigureKind kind = FigureKind::none;
    std::vector<Point> corners; ///< Of a polygon or a line, from the entity's position. They give it its box.
    double angle = 0;           ///< Degrees clockwise about the middle of the box.
    Cell tile;
    std::string text;           ///< Of a note.
    std::optional<Color> color; ///< Overrides the type's.

    explicit operator bool() const { return kind != FigureKind::none; }
    [[nodiscard]] bool has_corners() const { return kind == FigureKind::polygon || kind == FigureKind::line; }
    [[nodiscard]] bool turns() const {
        return kind == FigureKind::rectangle || kind == FigureKind::ellipse || kind == FigureKind::tile;
    }

    bool operator==(const Figure&) const = default;
};

struct Entity {
    Id id;
    Id type;                  ///< A figure may have none.
    std::string name;         ///< May be empty.
    Point position;           ///< Of its top left, in pixels of the level.
    std::optional<Size> size; ///< Overrides the type's.
    BehaviourOverrides behaviour;
    Facing facing = Facing::east;
    Path path;
    Destination destination;
    DoorOptions door;
    Figure figure;
    std::vector<FieldOverride> overrides;
    std::vector<Property> properties; ///< Values that it has apart from any type.
    bool derived = false;             ///< Rules put it there, and nobody has changed it since.
    std::string unknown_keys;

    bool operator==(const Entity&) const = default;
};

/// What stands in for the type of a figure that has none.
const EntityType& figure_type(FigureKind kind);

/// Its box, before a figure is turned by its angle.
Rect bounds_of(const Entity& entity, const EntityType& type);

/// That of a free tile is a tint.
inline Color color_of(const Entity& entity, const EntityType& type) {
    return entity.figure.color.value_or(entity.figure.kind == FigureKind::tile ? white : type.color);
}

inline Behaviour behaviour_of(const Entity& entity, const EntityType& type) {
    return entity.behaviour.applied_to(type.behaviour);
}

} // namespace ledge::editor
