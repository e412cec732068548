// A level and its layers.
#pragma once

#include "base/id_list.hpp"
#include "model/cell_set.hpp"
#include "model/conflict.hpp"
#include "model/dressing.hpp"
#include "model/entities/entity.hpp"
#include "model/grid_geometry.hpp"
#include "model/instance.hpp"
#include "model/rules.hpp"
#include "model/shift.hpp"

#include <ledge/color.hpp>

#include <map>

namespace ledge::editor {

enum class LayerKind : std::uint8_t { visual, collision, entities, image };
inline constexpr std::array<std::string_view, 4> layer_kind_names{"visual", "collision", "entities", "image"};

/// How far a layer scrolls for each pixel that the camera moves.
struct Parallax {
    double x = 1;
    double y = 1;

    bool operator==(const Parallax&) const = default;
};

/// A visual layer shows `terrain` wherever the collision layer `layer` is solid.
struct Following {
    Id layer;
    Id terrain;

    bool operator==(const Following&) const = default;
};

struct Layer {
    Id id;
    std::string name;
    LayerKind kind = LayerKind::visual;
    std::string group;   ///< Such as "Front / Vines". Neighbouring layers of a group fold together in the list.
    bool visible = true; ///< A hidden layer still collides.
    bool locked = false;
    double opacity = 1;
    Color tint = white;
    Point offset; ///< Pixels. Entity layers have none.
    Parallax parallax;
    bool in_front = false; ///< Drawn over the actors.
    bool sorted = false;   ///< See sorts().

    // Visual and collision layers.
    bool collides = true; ///< Whether a visual layer's tiles act; those of a collision layer always do.
    Size cell_size{16, 16};
    GridShape grid;         ///< Always that of its level.
    Grid cells;             ///< Just large enough to cover the level.
    std::uint32_t seed = 0; ///< For variants.
    CellPoint seed_origin;  ///< Moves with the cells when the level is resized, so that variants stay put.
    Shared<std::vector<PlacedTile>> placed; ///< Drawn over the cells, in order.
    Following follows;

    // Entity layers.
    IdList<Entity> entities;

    // Image layers.
    std::string image; ///< A key of Project::images.
    bool repeat_x = false;
    bool repeat_y = false;

    Blend blend = Blend::normal; ///< Of visual and image layers.
    std::vector<FieldOverride> overrides;
    Id shared; ///< The one of Project::shared_layers that it stands for, if any.

    // Visual and entity layers that follow rules.
    RuleUse rules;
    Dressing dressing;      ///< Drawn over the cells, and under the placed tiles.
    Shared<CellSet> erased; ///< Where the designer wants nothing from them.

    std::string unknown_keys;

    [[nodiscard]] bool has_cells() const { return kind == LayerKind::visual || kind == LayerKind::collision; }
    [[nodiscard]] bool acts() const { return kind == LayerKind::collision || (kind == LayerKind::visual && collides); }

    /// Whether its tiles are drawn among the actors, by their lower edges. They may then overlap.
    [[nodiscard]] bool sorts() const { return sorted && kind == LayerKind::visual; }

    /// The layer that its terrain follows, or the first that its rules read.
    [[nodiscard]] Id followed() const {
        return rules.set && !rules.sources.empty() ? rules.sources.front() : follows.layer;
    }

    [[nodiscard]] std::uint64_t roll_at(CellPoint place) const {
        return hash_place(seed, place.x - seed_origin.x, place.y - seed_origin.y);
    }

    [[nodiscard]] GridGeometry geometry() const { return {cell_size, offset, grid, cells.size()}; }

    /// From back to front: its dressing in those cells, and all of its placed tiles.
    [[nodiscard]] std::vector<PlacedTile> loose_tiles(CellRect area) const;
    [[nodiscard]] std::vector<PlacedTile> loose_tiles() const { return loose_tiles(cells.bounds()); }

    bool operator==(const Layer&) const = default;
};

/// Only a group that is not opaque has one. Its id derives from its name.
struct LayerGroup {
    Id id;
    std::string name; ///< As in Layer::group.
    double opacity = 1;
    std::string unknown_keys;

    bool operator==(const LayerGroup&) const = default;
};

struct Level {
    Size size{40, 23};      ///< Tiles.
    Size tile_size{16, 16}; ///< Pixels. This is the "tile" of every movement setting.
    GridShape grid;         ///< Unless it is orthogonal, every layer has the size and the tile size of the level.
    Color background = Color::rgb(0x2b3550);
    Edges edges;
    std::map<std::string, double> movement; ///< Overrides of the project's settings, by key.
    IdList<Layer> layers;                   ///< From back to front.
    std::vector<FieldOverride> overrides;
    IdList<LayerGroup> groups;
    IdList<Instance> instances;
    IdList<Conflict> conflicts;
    Shared<std::vector<Shift>> shifts; ///< The oldest first.
    std::string unknown_keys;

    [[nodiscard]] GridGeometry geometry() const { return {tile_size, {}, grid, size}; }
    [[nodiscard]] Rect bounds() const {
        const Rect picture = geometry().block_box(size);
        return {0, 0, picture.right(), picture.bottom()};
    }

    /// The size of a grid of such cells that covers the level.
    [[nodiscard]] Size grid_size(Size cell_size) const {
        return grid.is_orthogonal() ? GridGeometry{cell_size}.cells_covering(bounds().size()) : size;
    }

    /// That of its cells or, for an entity layer, the level's.
    [[nodiscard]] GridGeometry geometry_of(const Layer& layer) const {
        return layer.has_cells() ? layer.geometry() : geometry();
    }

    /// The layer that holds an entity, or null.
    [[nodiscard]] const Layer* layer_of(Id entity) const;

    bool operator==(const Level&) const = default;
};

/// An empty layer on the level's own grid.
Layer make_layer(const Level& level, LayerKind kind, std::string name, Id id);

} // namespace ledge::editor
