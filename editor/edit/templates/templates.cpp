#include "edit/templates/templates.hpp"

#include "base/limits.hpp"
#include "edit/templates/grid_choices.hpp"
#include "edit/tile_edits.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

struct EntityDefinition {
    std::string_view name; ///< Its id is derived from this, so it must not change.
    Role role = Role::object;
    Color color;
    Flags flags;
    std::string_view text;
    Size half_tiles{2, 2};
};

constexpr std::array<EntityDefinition, 8> entity_definitions{{
    {"Player start", Role::player_start, Color::rgb(0x4fc3ff)},
    {"Goal", Role::object, Color::rgb(0x52d67a), {Flag::goal}},
    {"NPC", Role::npc, Color::rgb(0xffb454), {Flag::sign}, "Hello!"},
    {"Enemy", Role::npc, Color::rgb(0xf0524f), {Flag::hazard}},
    {"Moving platform", Role::platform, Color::rgb(0xb4bfd3), {Flag::one_way}, "", {6, 1}},
    {"Door", Role::object, Color::rgb(0xc47af0), {Flag::door}},
    {"Checkpoint", Role::object, Color::rgb(0x4fe0d0), {Flag::checkpoint}},
    {"Sign", Role::object, Color::rgb(0xdfa25a), {Flag::sign}, "Read me"},
}};

} // namespace

Id standard_entity_id(StandardEntity entity) {
    return derived_id(derived_id({}, "Entity types"), entity_definitions[static_cast<std::size_t>(entity)].name);
}

void add_standard_entity_type(Project& project, StandardEntity entity) {
    if (project.entity_types.contains(standard_entity_id(entity))) {
        return;
    }
    const EntityDefinition& definition = entity_definitions[static_cast<std::size_t>(entity)];
    // Only a box of half the size fits in a diamond.
    const int halves = project.grid.is_orthogonal() ? 2 : 4;
    project.entity_types.add({.id = standard_entity_id(entity),
                              .name = std::string(definition.name),
                              .role = definition.role,
                              .size = {ceil_divide(definition.half_tiles.width * project.tile_size.width, halves),
                                       ceil_divide(definition.half_tiles.height * project.tile_size.height, halves)},
                              .color = definition.color,
                              .behaviour = {.flags = definition.flags, .text = std::string(definition.text)}});
}

Project empty_project(std::string name, Template kind, Size tile_size, const GridShape& grid) {
    if (std::min(tile_size.width, tile_size.height) < 1 ||
        std::max(tile_size.width, tile_size.height) > limits::cell_side) {
        throw Error(fmt::format("a tile cannot be {} x {} pixels: each side must be from 1 to {}", tile_size.width,
                                tile_size.height, limits::cell_side));
    }
    if (const std::string fault = Lattice{grid, tile_size}.fault(); !fault.empty()) {
        throw Error(fault);
    }
    Project project{.name = std::move(name), .tile_size = tile_size, .grid = grid, .world = {.joined = true}};
    project.movement = kind == Template::topdown || !grid.is_orthogonal() ? movement_for(grid, tile_size)
                                                                          : find_preset("platformer")->movement;
    add_blocks(project);
    project.tilesets.edit(blocks_tileset_id()).types.remove_if([&](const TileType& block) {
        return !grid.is_orthogonal() && is_for_side_views(block.behaviour.flags, block.shape.kind);
    });
    for (std::size_t index = 0; index < entity_definitions.size(); ++index) {
        add_standard_entity_type(project, static_cast<StandardEntity>(index));
    }
    return project;
}

void adopt_tile_size(Project& project, Size tile_size, const GridShape& grid) {
    if (!project.levels.empty() || (tile_size == project.tile_size && grid == project.grid) ||
        std::max(tile_size.width, tile_size.height) > limits::cell_side) {
        return;
    }
    const Project untouched = empty_project(project.name, Template::platformer, project.tile_size, project.grid);
    if (project.tilesets == untouched.tilesets && project.entity_types == untouched.entity_types &&
        project.stamps.empty()) {
        const Project resized = empty_project(project.name, Template::platformer, tile_size, grid);
        project.tilesets = resized.tilesets;
        project.entity_types = resized.entity_types;
        project.images = resized.images;
        project.tile_size = tile_size;
        project.grid = grid;
        project.movement = grid.is_orthogonal() ? project.movement : resized.movement;
    }
}

} // namespace ledge::editor
