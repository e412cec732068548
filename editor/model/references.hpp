// Everything in a project that names something else, by its id or by the key of an image. references.cpp lists them.
#pragma once

#include "model/project.hpp"

#include <functional>
#include <set>

namespace ledge::editor {

/// What a reference names.
enum class Target : std::uint8_t { tile, entity_type, entity, level, layer, terrain, image };
inline constexpr std::array<std::string_view, 7> target_nouns{"tile",  "type",    "entity", "level",
                                                              "layer", "terrain", "image"};
inline constexpr std::optional<Target> any_target;

/// What it names it for. A cell may be a placed tile, and a field may be a default, an override or a property.
enum class Use : std::uint8_t { cell, figure, type, door, field, clip, following, run, terrain_mark, art, rule };

struct Definition {
    Id id;
    std::string_view noun;
    std::string name;
};

/// What a reference lies within, as it was before any change. What does not apply, or is outside the walk, is null.
struct ReferencePlace {
    const LevelEntry* level = nullptr;
    const NamedStamp* stamp = nullptr;
    const Layer* layer = nullptr;
    const Entity* entity = nullptr;
    const EntityType* entity_type = nullptr;
    const Tileset* tileset = nullptr;
    const TileType* tile_type = nullptr;
    const RuleSet* rule_set = nullptr;
    Rect area; ///< The pixels of a placed tile, or of the first cell in reading order.

    /// The stamp, rule set, entity type or tile type, for a place that is in one.
    [[nodiscard]] Definition definition() const;
};

struct Reference {
    Target target = Target::tile;
    Use use = Use::cell;
    ReferencePlace place;
    Id id;
    std::string image;      ///< A key of Project::images, in place of the id.
    std::int64_t count = 1; ///< All the cells of a layer that hold one tile are one reference.
};

using ReferenceHolder = std::variant<const Project*, const Level*, const Entity*, const Tileset*, const Property*>;

/// A walk of a project loads every level, and passes over one that is unreadable.
void for_each_reference(ReferenceHolder holder, std::optional<Target> target,
                        const std::function<void(const Reference&)>& visit);

/// Stores each id or image that `change` sets, and leaves everything else shared. What is nothing without its target
/// goes when that is set to none: a placed tile, a free tile, an entity of a type, and a tile's terrain marks.
/// Those marks never pass to another tile. The cells of a layer come with no count and no area.
void change_references(std::variant<Project*, Level*, Entity*> holder, std::optional<Target> target,
                       const std::function<void(Reference&)>& change);

std::set<std::string> images_named_by(ReferenceHolder holder);

} // namespace ledge::editor
