// New projects that have a first level. The same arguments give the same project.
#pragma once

#include "edit/templates/templates.hpp"

namespace ledge::editor {

/// An empty project with one small level that can be played to its goal.
Project starter_project(std::string name, Template kind, Size tile_size = {16, 16}, const GridShape& grid = {});

struct SheetProjectOptions {
    std::string name;
    Template kind = Template::platformer;
    std::string sheet_file_name; ///< Such as "Forest.png". It names the tileset and the image's copy.
    SliceOptions slice;
    bool starter_level = false; ///< The playable level, in place of an empty one.
    GridShape grid;
    Size cell_size; ///< Of a grid that is not orthogonal.
};

/// A project on the sheet's grid, with one level. Its first tileset is the sheet's.
Project project_from_sheet(Image sheet, const SheetProjectOptions& options);

} // namespace ledge::editor
