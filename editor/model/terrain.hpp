// Terrain sets: which terrain lies at the middle, the sides and the corners of each tile.
#pragma once

#include "base/id_list.hpp"
#include "model/image.hpp"

#include <ledge/grid.hpp>

#include <array>

namespace ledge::editor {

enum class ShapeKind : std::uint8_t;

/// Which parts of neighbouring tiles must agree.
enum class TerrainKind : std::uint8_t { corners, edges, both };
inline constexpr std::array<std::string_view, 3> terrain_kind_names{"corners", "edges", "both"};

/// A tile has three rows of three zones, numbered in reading order.
inline constexpr int zones_across = 3;
inline constexpr int zone_count = zones_across * zones_across;
inline constexpr int top_zone = 1;
inline constexpr int middle_zone = 4;

constexpr bool is_side_zone(int zone) {
    return zone % 2 == 1;
}

constexpr bool uses_zone(TerrainKind kind, int zone) {
    return zone == middle_zone || kind == TerrainKind::both || is_side_zone(zone) == (kind == TerrainKind::edges);
}

/// The straight step to the cell that lies beyond a zone.
constexpr CellPoint step_of_zone(int zone) {
    return {zone % zones_across - 1, zone / zones_across - 1};
}

/// Two corner zones of a hexagon are points, beyond which lies no neighbour. The other two are its fifth and sixth
/// sides.
constexpr bool is_point_zone(const GridShape& grid, int zone) {
    const CellPoint step = step_of_zone(zone);
    return grid.kind == GridKind::hexagonal && step.x * step.y == (grid.by_columns ? -1 : 1);
}

/// For each zone, the place of a terrain in its set counted from 1, or 0 for none.
using TerrainMarks = std::array<std::uint8_t, zone_count>;

struct Terrain {
    Id id; ///< Unique in the project.
    std::string name;
    Color color = white; ///< Of its marks.
    std::string unknown_keys;

    bool operator==(const Terrain&) const = default;
};

struct TerrainTile {
    Id id;                ///< That of the tile type.
    TerrainMarks marks{}; ///< A cell that holds the tile belongs to the terrain in the middle.
    double weight = 1;    ///< Among the tiles with the same marks.
    ShapeKind under{};    ///< Unless none, the tile is used only below a tile of this shape.
    std::string unknown_keys;

    bool operator==(const TerrainTile&) const = default;
};

/// Terrains that can border on each other.
struct TerrainSet {
    Id id;
    std::string name;
    TerrainKind kind = TerrainKind::both;
    IdList<Terrain> terrains;
    IdList<TerrainTile> tiles;
    std::string unknown_keys;

    /// 0 for a terrain that is not in the set.
    [[nodiscard]] std::uint8_t mark_of(Id terrain) const {
        const std::optional<std::size_t> position = terrains.position_of(terrain);
        return position ? static_cast<std::uint8_t>(*position + 1) : 0;
    }

    bool operator==(const TerrainSet&) const = default;
};

} // namespace ledge::editor
