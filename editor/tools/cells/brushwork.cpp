#include "tools/cells/brushwork.hpp"

#include "base/lists.hpp"
#include "edit/level_edits.hpp"
#include "edit/prefabs/prefab_edits.hpp"
#include "edit/rules/rule_edits.hpp"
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

void apply_ink(const Workspace& workspace, const Brushwork& work, Orientation orientation, Project& project) {
    const auto rules = workspace.document.terrain_rules();
    const Brush& brush = workspace.brush();
    Layer& layer = project.edit_layer(workspace.level_id(), workspace.layer_id());
    if (work.erases) {
        erase_tiles(layer, rules->footprints(), work.cells);
        erase_from_rules(layer, workspace.document.committed().level(workspace.level_id()).layers.at(layer.id),
                         work.cells);
        erase_followed_blocks(workspace, work.cells, project);
    } else if (brush.prefab) {
        place_instances(workspace, work, orientation, project);
    } else if (brush.layers) {
        stamp_layers(workspace, work, oriented(workspace.project(), *brush.layers, orientation), project);
    } else if (held_terrain(workspace) && layer.rules.set) {
        throw Error("This layer follows rules, so terrain cannot be painted on it. Paint on the layer that they read.");
    } else if (held_terrain(workspace)) {
        paint_terrain(workspace, work.cells, project);
    } else if (workspace.brush_options.random) {
        scatter_tiles(layer, rules->footprints(), work.cells, brush.laid(rules->footprints(), orientation), work.seed,
                      workspace.brush_options.density);
    } else {
        stamp_tiles(layer, rules->footprints(), work.cells, brush.laid(rules->footprints(), orientation), work.origin);
    }
}

} // namespace

void apply_brushwork(const Workspace& workspace, const Brushwork& work, Project& project, CellPoint shift) {
    const CellRect frame = mirror_frame(workspace);
    const Size size = frame.size();
    const Size stamp = workspace.brush().stamp.size();
    const CellSet cells =
        workspace.selection.cells.empty() ? work.cells : work.cells.clipped(workspace.selection.cells);
    // The stroke itself comes last, so that it wins on the axis.
    for (const Orientation way : {mirror_x.then(mirror_y), mirror_y, mirror_x, Orientation{}}) {
        if ((way.flip_x && !workspace.brush_options.mirror_across) ||
            (way.flip_y && !workspace.brush_options.mirror_down)) {
            continue;
        }
        const CellPoint from = work.origin - frame.origin();
        Brushwork mirrored = work;
        mirrored.cells = oriented(cells.moved(CellPoint{} - frame.origin()), size, way).moved(frame.origin() + shift);
        mirrored.origin =
            oriented(CellRect{from.x, from.y, stamp.width, stamp.height}, size, way).origin() + frame.origin() + shift;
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
    return now.joined(
        level.geometry().cells_in(layer.geometry().pixels_of(cells.bounds()).moved(Point{} - layer.offset)));
}

Point grow_and_apply(const Workspace& workspace, const Brushwork& work, Project& project) {
    const CellRect bounds = grown_bounds(workspace, work.cells);
    resize_level(project, workspace.level_id(), bounds);
    const Level& level = project.level(workspace.level_id());
    const Point shift = Point{} - level.geometry().distance(bounds.origin());
    apply_brushwork(workspace, work, project,
                    level.layers.at(workspace.layer_id()).seed_origin - workspace.layer()->seed_origin);
    return shift;
}

} // namespace ledge::editor
