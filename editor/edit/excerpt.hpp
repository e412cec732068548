// A part of a level with its layers and entities, as it is moved, copied and kept in a stamp.
#pragma once

#include "model/footprints.hpp"

#include <span>

namespace ledge::editor {

/// It is a small level. Its layers have the ids and names of those that they came from, and all share its grid. That is
/// orthogonal, and holds the straight coordinates of any other; so are the places at which it is set down.
using Excerpt = Level;

/// Cells on the grid of `grid_layer`, in each of `layers`. An entity is in it if its middle is.
struct LevelPart {
    Id level;
    Id grid_layer;
    std::vector<Id> layers;
    CellSet cells;
};

/// The layers that an edit of all layers takes in: those that are shown and unlocked, and hold entities or lie on the
/// grid.
std::vector<Id> layers_on_grid(const Level& level, GridGeometry grid);

/// The layers that such an edit leaves out, although they hold something in the part's cells that collides.
std::vector<const Layer*> colliding_layers_left_out(const Project& project, const LevelPart& part);

/// `part` with the rest of every large tile that it touches.
LevelPart with_whole_tiles(const Project& project, LevelPart part);

/// Its top left is that of the part's bounds. Layers that have nothing there are left out, and so are the records
/// of instances that are not wholly in the part.
Excerpt copy_part(const Project& project, const LevelPart& part);
void erase_part(Project& project, const LevelPart& part);

Excerpt oriented(const Project& project, Excerpt excerpt, Orientation orientation);

/// The layer of `level` that a layer of an excerpt goes to: the one it came from, or one of that name and kind, or a
/// new one.
Id layer_for(Level& level, const Layer& from);
/// The same, but null if that layer is locked or on another grid.
Layer* layer_to_receive(Level& level, const Layer& from, GridGeometry grid);

/// Moves an entity of a level to where it lies in an excerpt that begins at the straight `corner`.
void take_into_excerpt(Entity& entity, const Project& project, const GridGeometry& grid, CellPoint corner);

std::vector<Entity> entities_of(const Excerpt& excerpt);

/// Sets down the entities and the instances of an excerpt that was lifted from the level, with its top left in that
/// cell of `grid`.
void lay_entities(Project& project, Id level, const Excerpt& excerpt, GridGeometry grid, CellPoint place);

/// Adds them as copies, and returns their ids. Entities that were `cut`, and are not back in the project yet, keep
/// their ids instead, and the doors to them then lead into this level.
std::vector<Id> paste_entities(Project& project, Id level, const Excerpt& excerpt, GridGeometry grid, CellPoint place,
                               std::span<const Id> cut = {});

} // namespace ledge::editor
