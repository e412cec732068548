// Puts a project's cells on another grid as they are.
#pragma once

#include "core/every_grid.hpp"
#include "model/project.hpp"

namespace ledge::editor {

inline Project on_grid(Project project, const GridShape& grid) {
    project.grid = grid;
    for (const LevelEntry& entry : IdList(project.levels)) {
        Level& level = project.edit_level(entry.id);
        level.grid = grid;
        level.movement.clear();
        level.instances = {};
        level.layers.remove_if([&](const Layer& one) { return one.has_cells() && one.cell_size != level.tile_size; });
        for (const Layer& layer : IdList(level.layers)) {
            level.layers.edit(layer.id).grid = layer.has_cells() ? grid : GridShape{};
        }
    }
    return project;
}

} // namespace ledge::editor
