#include "formats/templates.hpp"

#include "formats/text_level.hpp"
#include "model/limits.hpp"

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

constexpr std::string_view first_level_name = "Level 1";

struct StarterLevel {
    std::string_view text;
    CellPoint npc;
    std::vector<CellPoint> npc_route; ///< Tiles from the NPC's place.
    PathMode npc_mode = PathMode::back_and_forth;
};

StarterLevel starter_level(Template kind) {
    if (kind == Template::topdown) {
        return {R"(
##########################
#........#...............#
#........#..o..o..o......#
#..P.....#...............#
#........#.....^^^....G..#
#..............^^^.......#
#........................#
#........#...............#
###..###########..########
#........#...............#
#..o..o..#...............#
#............###...o..o..#
#..o..o......###.........#
#........#...............#
##########################)",
                {11, 10},
                {{0, 0}, {6, 0}, {6, 3}, {0, 3}},
                PathMode::loop};
    }
    return {R"(
........................................
........................................
........................................
........................................
........................................
....................................G...
................................H#######
.......................ooo......H#######
......................=====.....H#######
..........oo....................H#######
........./##\.....===...........H#######
..P...../####\..................H#######
################...#########^^##########
################...#####################
################...#####################)",
            {21, 11},
            {{0, 0}, {5, 0}}};
}

void add_starter_level(Project& project, Template kind) {
    const StarterLevel starter = starter_level(kind);
    const Id level = import_text_level(starter.text, first_level_name, {}, project).levels.front();
    const Size tile = project.tile_size;
    Entity npc{.id = derived_id(level, "NPC"),
               .type = standard_entity_id(StandardEntity::npc),
               .position = {starter.npc.x * tile.width, starter.npc.y * tile.height},
               .path = {.mode = starter.npc_mode}};
    for (const CellPoint corner : starter.npc_route) {
        npc.path.waypoints.push_back({corner.x * tile.width, corner.y * tile.height});
    }
    project.edit_layer(level, default_layer_id(level, DefaultLayer::entities)).entities.add(std::move(npc));
}

} // namespace

Id standard_entity_id(StandardEntity entity) {
    return derived_id(derived_id({}, "Entity types"), entity_definitions[static_cast<std::size_t>(entity)].name);
}

void add_standard_entity_type(Project& project, StandardEntity entity) {
    if (project.entity_types.contains(standard_entity_id(entity))) {
        return;
    }
    const EntityDefinition& definition = entity_definitions[static_cast<std::size_t>(entity)];
    project.entity_types.add({.id = standard_entity_id(entity),
                              .name = std::string(definition.name),
                              .role = definition.role,
                              .size = {ceil_divide(definition.half_tiles.width * project.tile_size.width, 2),
                                       ceil_divide(definition.half_tiles.height * project.tile_size.height, 2)},
                              .color = definition.color,
                              .behaviour = {.flags = definition.flags, .text = std::string(definition.text)}});
}

Project empty_project(std::string name, Template kind, Size tile_size) {
    if (std::min(tile_size.width, tile_size.height) < 1 ||
        std::max(tile_size.width, tile_size.height) > limits::cell_side) {
        throw Error(fmt::format("a tile cannot be {} x {} pixels: each side must be from 1 to {}", tile_size.width,
                                tile_size.height, limits::cell_side));
    }
    Project project{.name = std::move(name), .tile_size = tile_size};
    project.movement = find_preset(kind == Template::topdown ? "top_down" : "platformer")->movement;
    add_blocks(project);
    for (std::size_t index = 0; index < entity_definitions.size(); ++index) {
        add_standard_entity_type(project, static_cast<StandardEntity>(index));
    }
    return project;
}

void adopt_tile_size(Project& project, Size tile_size) {
    if (!project.levels.empty() || std::max(tile_size.width, tile_size.height) > limits::cell_side) {
        return;
    }
    const Project untouched = empty_project(project.name, Template::platformer, project.tile_size);
    if (project.tilesets == untouched.tilesets && project.entity_types == untouched.entity_types &&
        project.stamps.empty()) {
        const Project resized = empty_project(project.name, Template::platformer, tile_size);
        project.tilesets = resized.tilesets;
        project.entity_types = resized.entity_types;
        project.images = resized.images;
        project.tile_size = tile_size;
    }
}

Project starter_project(std::string name, Template kind, Size tile_size) {
    Project project = empty_project(std::move(name), kind, tile_size);
    add_starter_level(project, kind);
    return project;
}

Project project_from_sheet(Image sheet, const SheetProjectOptions& options) {
    Project project = empty_project(options.name, options.kind, options.slice.slicing.tile);
    const std::string name = options.sheet_file_name.substr(0, options.sheet_file_name.rfind('.'));
    const std::string image = add_image(project, options.sheet_file_name, std::move(sheet));
    const Id tileset = add_tileset(project, name, image, derived_id({}, image)).id;
    project.tilesets.move(tileset, 0);
    slice_tileset(project, tileset, options.slice);
    if (options.starter_level) {
        add_starter_level(project, options.kind);
    } else {
        add_level(project, first_level_name, derived_id(tileset, first_level_name));
    }
    return project;
}

} // namespace ledge::editor
