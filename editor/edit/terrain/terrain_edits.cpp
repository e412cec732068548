#include "edit/terrain/terrain_edits.hpp"

#include "base/limits.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr std::array terrain_colors{Color::rgb(0xff5d8f), Color::rgb(0x4cc9f0), Color::rgb(0xffd23f),
                                    Color::rgb(0xb388ff), Color::rgb(0x5ef2a0), Color::rgb(0xff8c42)};

/// With both, a corner shows only between two sides. With corners alone, a tile without any is not the terrain's.
bool is_case(TerrainKind kind, const TerrainMarks& marks, bool has_six_sides) {
    bool possible = marks[middle_zone] != 0;
    for (int zone = 0; zone < zone_count; ++zone) {
        const int column = zone % zones_across;
        const bool between_sides = marks[zones_across + column] != 0 && marks[zone - column + 1] != 0;
        const bool allowed = kind != TerrainKind::both || between_sides || has_six_sides;
        possible = possible && (marks[zone] == 0 || allowed);
    }
    return possible && (kind != TerrainKind::corners || std::count(marks.begin(), marks.end(), 1) > 1);
}

} // namespace

std::vector<FoundTerrain> all_terrains(const Project& project) {
    std::vector<FoundTerrain> terrains;
    for (const Tileset& tileset : project.tilesets) {
        for (const TerrainSet& set : tileset.terrain_sets) {
            for (const Terrain& terrain : set.terrains) {
                terrains.push_back({&tileset, &set, &terrain});
            }
        }
    }
    return terrains;
}

FoundTerrain find_terrain(const Project& project, Id terrain) {
    const std::vector<FoundTerrain> terrains = all_terrains(project);
    const auto found = std::ranges::find(terrains, terrain, [](const FoundTerrain& one) { return one.terrain->id; });
    return found == terrains.end() ? FoundTerrain{} : *found;
}

void add_terrain(Tileset& tileset, Id set, Id terrain) {
    std::size_t count = 0;
    for (const TerrainSet& each : tileset.terrain_sets) {
        count += each.terrains.size();
    }
    if (!tileset.terrain_sets.contains(set)) {
        tileset.terrain_sets.add({.id = set, .name = fmt::format("Set {}", tileset.terrain_sets.size() + 1)});
    }
    IdList<Terrain>& terrains = tileset.terrain_sets.edit(set).terrains;
    if (terrains.size() >= limits::terrains) {
        throw Error(fmt::format("A set can have at most {} terrains.", limits::terrains));
    }
    terrains.add({terrain, fmt::format("Terrain {}", count + 1), terrain_colors[count % terrain_colors.size()]});
}

void remove_terrain(Tileset& tileset, Id set_id, Id terrain) {
    TerrainSet& set = tileset.terrain_sets.edit(set_id);
    const std::uint8_t removed = set.mark_of(terrain);
    if (removed == 0) {
        return;
    }
    set.terrains.remove(terrain);
    set.tiles.remove_if([removed](const TerrainTile& tile) { return tile.marks[middle_zone] == removed; });
    for (std::size_t position = 0; position < set.tiles.size(); ++position) {
        for (std::uint8_t& mark : set.tiles.edit(set.tiles[position].id).marks) {
            mark = static_cast<std::uint8_t>(mark == removed ? 0 : mark - (mark > removed ? 1 : 0));
        }
    }
    if (set.terrains.empty()) {
        tileset.terrain_sets.remove(set_id);
    }
}

void set_marks(Tileset& tileset, Id set, Id tile, TerrainMarks marks) {
    const bool is_marked = marks != TerrainMarks{};
    for (std::size_t position = 0; position < tileset.terrain_sets.size(); ++position) {
        const Id each = tileset.terrain_sets[position].id;
        if (tileset.terrain_sets[position].tiles.contains(tile) && (each == set) != is_marked) {
            tileset.terrain_sets.edit(each).tiles.remove(tile);
        }
    }
    if (is_marked) {
        IdList<TerrainTile>& tiles = tileset.terrain_sets.edit(set).tiles;
        (tiles.contains(tile) ? tiles.edit(tile) : tiles.add({.id = tile})).marks = marks;
    }
}

TerrainMarks with_mark(TerrainKind kind, TerrainMarks marks, int zone, std::uint8_t mark) {
    if (zone == middle_zone && mark == 0) {
        return {};
    }
    marks[zone] = mark;
    if (kind == TerrainKind::corners) {
        // The later of two terrains draws the transition between them.
        marks[middle_zone] = 0;
        marks[middle_zone] = *std::max_element(marks.begin(), marks.end());
    } else if (marks[middle_zone] == 0) {
        marks[middle_zone] = mark;
    }
    return marks;
}

std::vector<TerrainCase> terrain_cases(const FoundTerrain& found, const GridShape& grid) {
    const TerrainSet& set = *found.set;
    const bool has_six_sides = set.kind == TerrainKind::both && grid.kind == GridKind::hexagonal;
    const auto counts = [&](int zone) {
        return uses_zone(set.kind, zone) && !(has_six_sides && is_point_zone(grid, zone));
    };
    const std::uint8_t own = set.mark_of(found.terrain->id);
    std::map<TerrainMarks, Id> drawn;
    for (const TerrainTile& tile : set.tiles) {
        TerrainMarks marks{};
        for (int zone = 0; zone < zone_count; ++zone) {
            marks[zone] = counts(zone) && tile.marks[zone] == own ? 1 : 0;
        }
        const TileType* type = found.tileset->types.find(tile.id);
        if (type != nullptr && type->span == Size{1, 1} && !is_slope(type->shape.kind) &&
            tile.under == ShapeKind::none) {
            drawn.emplace(marks, tile.id);
        }
    }
    std::vector<TerrainCase> cases;
    for (unsigned bits = 0; bits < 1U << zone_count; ++bits) {
        TerrainMarks marks{};
        bool all_count = true;
        for (int zone = 0; zone < zone_count; ++zone) {
            marks[zone] = static_cast<std::uint8_t>(bits >> zone & 1U);
            all_count = all_count && (marks[zone] == 0 || counts(zone));
        }
        if (all_count && is_case(set.kind, marks, has_six_sides)) {
            cases.push_back({marks, drawn[marks]});
        }
    }
    return cases;
}

} // namespace ledge::editor
