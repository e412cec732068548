#include "exchange/starter_projects.hpp"

#include "exchange/importers.hpp"

namespace ledge::editor {
namespace {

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
    const StarterLevel starter = starter_level(project.grid.is_orthogonal() ? kind : Template::topdown);
    const Id level = import_text_level(starter.text, first_level_name, {}, project).levels.front();
    const GridGeometry grid = project.level(level).geometry();
    if (grid.shape.is_staggered()) {
        // Its route would not be the one that is drawn.
        return;
    }
    const Size size = project.entity_types.at(standard_entity_id(StandardEntity::npc)).size;
    Entity npc{.id = derived_id(level, "NPC"),
               .type = standard_entity_id(StandardEntity::npc),
               .position = grid.foot_of(starter.npc) - Point{size.width / 2, size.height},
               .path = {.mode = starter.npc_mode}};
    for (const CellPoint corner : starter.npc_route) {
        const Point step = grid.distance(corner);
        npc.path.waypoints.push_back({step.x, step.y});
    }
    project.edit_layer(level, default_layer_id(level, DefaultLayer::entities)).entities.add(std::move(npc));
}

} // namespace

Project starter_project(std::string name, Template kind, Size tile_size, const GridShape& grid) {
    Project project = empty_project(std::move(name), kind, tile_size, grid);
    add_starter_level(project, kind);
    return project;
}

Project project_from_sheet(Image sheet, const SheetProjectOptions& options) {
    Project project =
        empty_project(options.name, options.kind,
                      options.grid.is_orthogonal() ? options.slice.slicing.tile : options.cell_size, options.grid);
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
