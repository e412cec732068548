// What changed in a tileset.
#include "team/diff/comparison.hpp"

namespace ledge::editor::diff {
namespace {

void compare_shapes(const Shape& before, const Shape& after, Changes& changes) {
    Comparison shape(before, after, changes);
    shape.field("collision shape", &Shape::kind);
    shape.field("collision threshold", &Shape::threshold);
    shape.field("collision area", &Shape::area);
    shape.mention("collision pixels", &Shape::pixels);
    shape.finish();
}

void compare_tile_types(const TileType& before, const TileType& after, const Names& names, Changes& changes) {
    Comparison type(before, after, changes);
    type.field("name", &TileType::name);
    type.field("tags", &TileType::tags);
    type.field("art", &TileType::region);
    type.field("cells covered", &TileType::span);
    type.field("anchor", &TileType::anchor);
    type.field("frames", &TileType::frames);
    type.field("weight", &TileType::weight);
    type.field("variants", &TileType::variants);
    type.part(&TileType::behaviour, [&](const auto&... behaviours) { compare_behaviours(behaviours..., changes); });
    type.part(&TileType::shape, [&](const auto&... shapes) { compare_shapes(shapes..., changes); });
    type.part(&TileType::properties, [&](const auto&... lists) { compare_properties(lists..., names, changes); });
    type.finish();
}

void compare_terrains(const Terrain& before, const Terrain& after, Changes& changes) {
    Comparison terrain(before, after, changes);
    terrain.field("name", &Terrain::name);
    terrain.field("colour", &Terrain::color);
    terrain.finish();
}

void compare_terrain_tiles(const TerrainTile& before, const TerrainTile& after, Changes& changes) {
    Comparison tile(before, after, changes);
    tile.mention("marks", &TerrainTile::marks);
    tile.field("weight", &TerrainTile::weight);
    tile.field("only under", &TerrainTile::under);
    tile.finish();
}

void compare_terrain_sets(const TerrainSet& before, const TerrainSet& after, const Names& names, Changes& changes) {
    Comparison set(before, after, changes);
    set.field("name", &TerrainSet::name);
    set.field("matched by", &TerrainSet::kind);
    set.part(&TerrainSet::terrains,
             [&](const auto&... lists) { compare_lists(lists..., {"terrain", {}, compare_terrains}, changes); });
    const auto title = [&](const TerrainTile& tile) { return "marked tile " + names.tile(tile.id); };
    set.part(&TerrainSet::tiles, [&](const auto&... lists) {
        compare_lists(lists..., {"marked tile", title, compare_terrain_tiles}, changes);
    });
    set.finish();
}

void compare_slicings(const Slicing& before, const Slicing& after, Changes& changes) {
    Comparison slicing(before, after, changes);
    slicing.field("tile size", &Slicing::tile);
    slicing.field("margin", &Slicing::margin);
    slicing.field("spacing", &Slicing::spacing);
    slicing.finish();
}

} // namespace

void compare_tilesets(const Tileset& before, const Tileset& after, const Names& names, Changes& changes) {
    Comparison tileset(before, after, changes);
    tileset.field("name", &Tileset::name);
    tileset.field("file", &Tileset::file);
    tileset.field("sheet", &Tileset::image);
    tileset.field("collision sheet", &Tileset::collision_image);
    tileset.field("colour key", &Tileset::color_key);
    tileset.part(&Tileset::slicing, [&](const auto&... slicings) { compare_slicings(slicings..., changes); });

    const auto title = [&](const TileType& type) { return "tile type " + names.tile(type.id); };
    const auto compare_types = [&](const TileType& old_type, const TileType& new_type, Changes& parts) {
        compare_tile_types(old_type, new_type, names, parts);
    };
    tileset.part(&Tileset::types,
                 [&](const auto&... lists) { compare_lists(lists..., {"tile type", title, compare_types}, changes); });

    const auto compare_sets = [&](const TerrainSet& old_set, const TerrainSet& new_set, Changes& parts) {
        compare_terrain_sets(old_set, new_set, names, parts);
    };
    tileset.part(&Tileset::terrain_sets,
                 [&](const auto&... lists) { compare_lists(lists..., {"terrain set", {}, compare_sets}, changes); });
    tileset.finish();
}

} // namespace ledge::editor::diff
