#include "tools/cells/brushwork.hpp"

#include "base/lists.hpp"
#include "edit/grid_turns.hpp"
#include "edit/level_edits.hpp"
#include "edit/prefabs/prefab_edits.hpp"
#include "edit/rules/rule_edits.hpp"
#include "tools/cells/selection.hpp"
#include "tools/cells/stamp.hpp"
#include "tools/cells/terrain_brush.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void stamp_layers(const Workspace& workspace, const Brushwork& work, const Excerpt& excerpt, Project& project) {
    const auto rules = workspace.document.terrain_rules();
    const GridGeometry grid = project.level(workspace.level_id()).layers.at(workspace.layer_id()).geometry();
    for (const Layer& from : excerpt.layers) {
        Layer* layer =
            from.has_cells() ? layer_to_receive(project.edit_level(workspace.level_id()), from, grid) : nullptr;
        if (layer != nullptr) {
            stamp_tiles(*layer, rules->footprints(), work.cells, from, work.origin);
        }
    }
    if (work.with_entities && !work.cells.empty()) {
        paste_entities(project, workspace.level_id(), excerpt, grid, work.origin, work.cut_entities);
    }
}

/// One for each whole dab. A stroke that passes over its own instance again adds none.
void place_instances(const Workspace& workspace, const Brushwork& work, Orientation orientation, Project& project) {
    constexpr std::size_t most_at_once = 1000;
    const Brush& brush = workspace.brush();
    const Size size = brush.stamp.size();
    const Level level = project.level(workspace.level_id());
    const GridGeometry grid = level.layers.at(workspace.layer_id()).geometry();
    const CellRect dabs =
        GridGeometry{size}.cells_in(Rect{work.cells.bounds().x - work.origin.x, work.cells.bounds().y - work.origin.y,
                                         work.cells.bounds().width, work.cells.bounds().height});
    std::size_t count = 0;
    CellSet(work.cells.empty() ? CellRect{} : dabs).for_each([&](CellPoint dab) {
        const CellRect cells{work.origin.x + dab.x * size.width, work.origin.y + dab.y * size.height, size.width,
                             size.height};
        const Rect area = grid.pixels_of(cells);
        const auto is_there = [&](const Instance& other) { return other.prefab == brush.prefab && other.area == area; };
        if (work.cells.covers(cells) && area.overlaps(level.bounds()) &&
            first_where(level.instances, is_there) == nullptr && count++ < most_at_once) {
            place_instance(project, *workspace.document.terrain_rules(), {workspace.level_id(), random_id()},
                           brush.prefab, area.origin(), brush.prefab_orientation.then(orientation));
        }
    });
    if (count > most_at_once) {
        throw Error(fmt::format("At most {} instances can be placed at once.", most_at_once));
    }
}

Excerpt mirrored_brush(const Workspace& workspace, Orientation way) {
    Excerpt held = held_excerpt(workspace);
    const GridGeometry grid = workspace.layer()->geometry();
    if (grid.is_orthogonal() || way == Orientation{}) {
        return oriented(workspace.project(), std::move(held), way);
    }
    const GridTurn turn = turn_on(grid.shape, way);
    return turned_on(workspace.project(), held, grid, turn, turn.bounds_of({0, 0, held.size.width, held.size.height}));
}

/// The cells and the origin of the work in the mirror image of `frame`.
void mirror_work(Brushwork& work, const GridGeometry& grid, CellRect frame, Size stamp, Orientation way) {
    if (grid.is_orthogonal()) {
        const CellPoint from = work.origin - frame.origin();
        work.cells = oriented(work.cells.moved(CellPoint{} - frame.origin()), frame.size(), way).moved(frame.origin());
        work.origin =
            oriented(CellRect{from.x, from.y, stamp.width, stamp.height}, frame.size(), way).origin() + frame.origin();
    } else if (way != Orientation{}) {
        const GridTurn turn = turn_on(grid.shape, way);
        const CellPoint twice_the_middle =
            grid.straight(frame.origin()) + grid.straight(CellPoint{frame.right() - 1, frame.bottom() - 1});
        const CellPoint twice_back = twice_the_middle - turn(twice_the_middle);
        const CellPoint back{twice_back.x / 2, twice_back.y / 2};
        work.cells =
            work.cells.carried([&](CellPoint place) { return grid.stored(turn(grid.straight(place)) + back); });
        work.origin = turn.bounds_of({work.origin.x, work.origin.y, stamp.width, stamp.height}).origin() + back;
    }
}

void apply_ink(const Workspace& workspace, const Brushwork& work, Orientation orientation, Project& project) {
    const auto rules = workspace.document.terrain_rules();
    const Brush& brush = workspace.brush();
    Layer& layer = project.edit_layer(workspace.level_id(), workspace.layer_id());
    const auto laid = [&] {
        return layer.grid.is_orthogonal() ? brush.laid(rules->footprints(), orientation)
                                          : mirrored_brush(workspace, orientation).layers[0];
    };
    if (work.erases) {
        erase_tiles(layer, rules->footprints(), work.cells);
        erase_from_rules(layer, workspace.document.committed().level(workspace.level_id()).layers.at(layer.id),
                         work.cells);
        erase_followed_blocks(workspace, work.cells, project);
    } else if (brush.prefab && layer.grid.is_orthogonal()) {
        place_instances(workspace, work, orientation, project);
    } else if (brush.layers) {
        stamp_layers(workspace, work, mirrored_brush(workspace, orientation), project);
    } else if (held_terrain(workspace) && layer.rules.set) {
        throw Error("This layer follows rules, so terrain cannot be painted on it. Paint on the layer that they read.");
    } else if (held_terrain(workspace)) {
        paint_terrain(workspace, work.cells, project);
    } else if (workspace.brush_options.random) {
        scatter_tiles(layer, rules->footprints(), work.cells, laid(), work.seed, workspace.brush_options.density);
    } else {
        stamp_tiles(layer, rules->footprints(), work.cells, laid(), work.origin);
    }
}

} // namespace

void apply_brushwork(const Workspace& workspace, const Brushwork& work, Project& project, CellPoint shift) {
    const CellRect frame = mirror_frame(workspace);
    const GridGeometry before = workspace.layer()->geometry();
    const GridGeometry after = project.level(workspace.level_id()).layers.at(workspace.layer_id()).geometry();
    const Size stamp = workspace.brush().stamp.size();
    const CellSet cells =
        workspace.selection.cells.empty() ? work.cells : work.cells.clipped(workspace.selection.cells);
    // The stroke itself comes last, so that it wins on the axis.
    for (const Orientation way : {mirror_x.then(mirror_y), mirror_y, mirror_x, Orientation{}}) {
        if ((way.flip_x && !workspace.brush_options.mirror_across) ||
            (way.flip_y && !workspace.brush_options.mirror_down)) {
            continue;
        }
        Brushwork mirrored = work;
        mirrored.cells = cells;
        mirror_work(mirrored, before, frame, stamp, way);
        mirrored.cells = mirrored.cells.moved(shift);
        mirrored.origin = after.straight(before.stored(mirrored.origin) + shift);
        if (way != Orientation{}) {
            mirrored.cut_entities.clear();
        }
        apply_ink(workspace, mirrored, way, project);
    }
}

CellRect mirror_frame(const Workspace& workspace) {
    return workspace.selection.cells.empty() ? workspace.layer()->cells.bounds() : workspace.selection.cells.bounds();
}

CellRect grown_bounds(const Workspace& workspace, const CellSet& cells) {
    const Level& level = *workspace.level();
    const CellRect now{0, 0, level.size.width, level.size.height};
    const Layer& layer = *workspace.layer();
    if (!workspace.brush_options.grows || !workspace.selection.cells.empty() ||
        layer.cells.bounds().joined(cells.bounds()) == layer.cells.bounds()) {
        return now;
    }
    if (!level.grid.is_orthogonal()) {
        return now.joined(cells.bounds());
    }
    return now.joined(
        level.geometry().cells_in(layer.geometry().pixels_of(cells.bounds()).moved(Point{} - layer.offset)));
}

Point grow_and_apply(const Workspace& workspace, const Brushwork& work, Project& project) {
    const CellRect bounds = grown_bounds(workspace, work.cells);
    const Point shift = shift_by_resizing(project.level(workspace.level_id()), bounds);
    resize_level(project, workspace.level_id(), bounds);
    const Level& level = project.level(workspace.level_id());
    apply_brushwork(workspace, work, project,
                    level.layers.at(workspace.layer_id()).seed_origin - workspace.layer()->seed_origin);
    return shift;
}

} // namespace ledge::editor
