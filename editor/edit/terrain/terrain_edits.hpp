// Finding, adding and removing terrains, marking tiles, and the cases that a terrain needs. Failures throw Error.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// All are null for an id that the project does not know.
struct FoundTerrain {
    const Tileset* tileset = nullptr;
    const TerrainSet* set = nullptr;
    const Terrain* terrain = nullptr;

    explicit operator bool() const { return terrain != nullptr; }
};

std::vector<FoundTerrain> all_terrains(const Project& project);
FoundTerrain find_terrain(const Project& project, Id terrain);

/// Adds a terrain with a name and a colour of its own. If the tileset has no set `set`, that is added too.
void add_terrain(Tileset& tileset, Id set, Id terrain);

/// Its tiles leave the set, and the set goes with its last terrain.
void remove_terrain(Tileset& tileset, Id set, Id terrain);

/// Gives a tile its marks in one set, and takes it out of the others. With no marks it leaves this one too.
void set_marks(Tileset& tileset, Id set, Id tile, TerrainMarks marks);

/// `marks` with one zone changed. The middle is filled in where it follows from the rest.
TerrainMarks with_mark(TerrainKind kind, TerrainMarks marks, int zone, std::uint8_t mark);

/// One arrangement of a terrain's neighbours.
struct TerrainCase {
    TerrainMarks marks{}; ///< 1 where the terrain is.
    Id tile;              ///< None if no tile shows it.
};

/// The 15 cases of corners, the 16 of edges or the 47 of both.
std::vector<TerrainCase> terrain_cases(const FoundTerrain& found, const GridShape& grid = {});

} // namespace ledge::editor
