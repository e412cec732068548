#include "tools/cells/terrain_brush.hpp"

#include "base/memo.hpp"
#include "base/work_meter.hpp"
#include "edit/placed_tiles.hpp"
#include "edit/templates/blocks.hpp"
#include "edit/terrain/terrain_edits.hpp"
#include "edit/terrain/terrain_settling.hpp"
#include "tools/cells/stamp.hpp"

namespace ledge::editor {
namespace {

Stamp stamp_of_cell(Cell cell) {
    Stamp stamp(cell.empty() ? Size{} : Size{1, 1});
    stamp.set({}, cell);
    return stamp;
}

template <class Test>
CellSet cells_where(const Grid& grid, const CellSet& cells, Test wanted) {
    std::vector<CellSet::Run> runs;
    std::vector<Cell> row;
    Memo<Cell, bool> answers;
    const auto is_wanted = [&](Cell cell) { return answers.get(cell, [&] { return wanted(cell); }); };
    const CellSet inside = cells.clipped(CellSet(cells.bounds().clipped(grid.bounds())));
    for (const CellSet::Run& run : inside.runs()) {
        count_work(run.right - run.left);
        row.resize(run.right - run.left);
        grid.read_row({run.left, run.y}, row);
        const auto column = [&](auto cell) { return run.left + static_cast<int>(cell - row.begin()); };
        for (auto start = std::ranges::find_if(row, is_wanted); start != row.end();) {
            const auto end = std::find_if_not(start, row.end(), is_wanted);
            runs.push_back({run.y, column(start), column(end)});
            start = std::find_if(end, row.end(), is_wanted);
        }
    }
    return CellSet(std::move(runs));
}

/// A terrain of corners fills the painted cells whole, so its transitions need the cells around them.
CellSet transition_ring(const Layer& layer, const CellSet& cells, TerrainRules::Number terrain,
                        const TerrainRules& rules) {
    const Grid& grid = layer.cells;
    std::vector<CellSet::Run> runs;
    for (const CellRect& part : layer.geometry().straight(cells).rectangles()) {
        add_runs(runs, part.grown(1));
    }
    const CellSet ring = layer.geometry().stored(CellSet(std::move(runs))).without(cells);
    const CellSet free = cells_where(grid, ring, [&](Cell cell) {
        const TerrainRules::Number other = rules.number_of(cell);
        return (cell.empty() || other != 0) && rules.borders_on(terrain, other) &&
               rules.meeting(terrain, other) == other;
    });
    runs.clear();
    for (const LaidTile& tile : rules.footprints().large_tiles_in(grid, free.bounds())) {
        add_runs(runs, tile.area);
    }
    return free.without(CellSet(std::move(runs)));
}

void block_out(Project& project, Id level, Id layer, const CellSet& cells, const Footprints& footprints) {
    if (!cells.empty()) {
        if (!project.find_tile(block_id(Block::solid))) {
            add_blocks(project);
        }
        stamp_cells(project.edit_layer(level, layer).cells, footprints, cells,
                    stamp_of_cell(Cell(block_id(Block::solid))), {});
    }
}

std::vector<Id> terrains_with_tiles(const Workspace& workspace) {
    std::vector<Id> usable;
    for (const FoundTerrain& found : all_terrains(workspace.project())) {
        if (!terrain_stamp(workspace, found.terrain->id).bounds().empty()) {
            usable.push_back(found.terrain->id);
        }
    }
    return usable;
}

} // namespace

Id held_terrain(const Workspace& workspace) {
    const Stamp& stamp = workspace.brush().stamp;
    if (stamp.size() != Size{1, 1} || !stamp.at({}).derived() || !workspace.brush().placed->empty()) {
        return {};
    }
    const auto rules = workspace.document.terrain_rules();
    return rules->id_of(rules->number_of(stamp.at({})));
}

Stamp terrain_stamp(const Workspace& workspace, Id terrain) {
    const auto rules = workspace.document.terrain_rules();
    return stamp_of_cell(rules->plain_cell(rules->number_of(terrain)));
}

void hold_first_terrain(Workspace& workspace) {
    const std::vector<Id> usable = terrains_with_tiles(workspace);
    const Id followed = workspace.layer() != nullptr ? workspace.layer()->follows.terrain : Id{};
    if (!usable.empty()) {
        hold_terrain(workspace, std::ranges::count(usable, followed) > 0 ? followed : usable.front());
    }
}

bool hold_terrain(Workspace& workspace, Id terrain) {
    Stamp stamp = terrain_stamp(workspace, terrain);
    if (stamp.bounds().empty()) {
        return false;
    }
    workspace.load_brush(std::move(stamp));
    workspace.terrain.id = terrain;
    return true;
}

Feedback hold_next_terrain(Workspace& workspace) {
    const std::vector<Id> usable = terrains_with_tiles(workspace);
    if (usable.empty()) {
        return {"This project has no terrain yet. Press T in the Tileset view to set one up."};
    }
    const Id held = held_terrain(workspace);
    auto next = std::find(usable.begin(), usable.end(), held ? held : workspace.terrain.id);
    if (next != usable.end() && held && paints_cells(workspace.tool()) && workspace.tool() != ToolKind::eraser) {
        ++next;
    }
    hold_terrain(workspace, next == usable.end() ? usable.front() : *next);
    return {};
}

CellSet cells_like(const Workspace& workspace, const Layer& layer, CellPoint place, const CellSet& limit, bool joined) {
    const auto rules = workspace.document.terrain_rules();
    const Grid seen = uppermost_tiles(layer, rules->footprints(), limit.bounds());
    const std::optional<LaidTile> under = rules->footprints().covering(seen, place);
    const Cell start = under ? under->cell : Cell{};
    const TerrainRules::Number terrain = start.derived() || held_terrain(workspace) ? rules->number_of(start) : 0;
    const CellMatch matches = [&](Cell cell) {
        return terrain != 0 ? rules->number_of(cell) == terrain : cell.tile() == start.tile();
    };
    return joined ? flood_cells(seen, rules->footprints(), place, limit, matches, layer.geometry())
                  : matching_cells(seen, rules->footprints(), limit, matches);
}

const Layer* layer_painted_through(const Workspace& workspace, bool erases) {
    const Layer& layer = *workspace.layer();
    const Layer* source = followed_layer(*workspace.level(), layer, *workspace.document.terrain_rules());
    return erases || held_terrain(workspace) == layer.follows.terrain ? source : nullptr;
}

void paint_terrain(const Workspace& workspace, const CellSet& cells, Project& project) {
    const auto rules = workspace.document.terrain_rules();
    const Stamp& stamp = workspace.brush().stamp;
    const TerrainRules::Number terrain = rules->number_of(stamp.at({}));
    Layer& layer = project.edit_layer(workspace.level_id(), workspace.layer_id());
    if (const Layer* source = layer_painted_through(workspace, false)) {
        if (!source->locked) {
            erase_tiles(layer, rules->footprints(), cells);
            block_out(project, workspace.level_id(), source->id, cells, rules->footprints());
        }
        return;
    }
    const bool spreads = rules->kind_of(terrain) == TerrainKind::corners;
    const CellSet ring = spreads ? transition_ring(layer, cells, terrain, *rules) : CellSet();
    stamp_cells(layer.cells, rules->footprints(), cells.joined(ring), stamp, {});
    erase_placed(layer, rules->footprints(), cells);
}

void erase_followed_blocks(const Workspace& workspace, const CellSet& cells, Project& project) {
    const Layer* source = layer_painted_through(workspace, true);
    if (source == nullptr || source->locked) {
        return;
    }
    // As it was before the stroke, or crossing a painted cell twice would take the block behind it too.
    const Layer& layer = workspace.document.committed().level(workspace.level_id()).layers.at(workspace.layer_id());
    const auto rules = workspace.document.terrain_rules();
    const TerrainRules::Number followed = rules->number_of(layer.follows.terrain);
    erase_cells(project.edit_layer(workspace.level_id(), source->id).cells, rules->footprints(),
                cells_where(layer.cells, cells, [&](Cell cell) { return is_follower_cell(cell, followed, *rules); }));
}

void follow_layer(const Workspace& workspace, Following following, Project& project) {
    const auto rules = workspace.document.terrain_rules();
    const Layer& layer = *workspace.layer();
    project.edit_layer(workspace.level_id(), layer.id).follows = following;
    const Layer* source = workspace.level()->layers.find(following.layer);
    if (source == nullptr || followed_layer(*workspace.level(), layer, *rules) != nullptr) {
        return;
    }
    const TerrainRules::Number terrain = rules->number_of(following.terrain);
    const CellSet derived = cells_where(layer.cells, CellSet(layer.cells.bounds()),
                                        [&](Cell cell) { return is_follower_cell(cell, terrain, *rules); });
    const CellSet unbacked =
        derived.without(cells_where(source->cells, derived, [&](Cell cell) { return rules->is_solid(cell); }));
    CellSet blocks;
    if (layer.collides && !source->locked) {
        blocks = cells_where(layer.cells, unbacked, [&](Cell cell) {
                     return rules->is_plain_block(cell);
                 }).without(cells_where(source->cells, unbacked, [](Cell cell) { return !cell.empty(); }));
    }
    // Where a block would change how the level plays, the tile stays as if it were painted by hand.
    Grid by_hand = layer.cells;
    by_hand.change_each([](Cell cell) { return cell.by_hand(); });
    Grid& cells = project.edit_layer(workspace.level_id(), layer.id).cells;
    for (const CellRect& part : unbacked.without(blocks).rectangles()) {
        cells.copy(by_hand, part, part.origin());
    }
    block_out(project, workspace.level_id(), source->id, blocks, rules->footprints());
}

} // namespace ledge::editor
