// Which levels the designer has chosen, and going from the open level to another floor or to a neighbour.
#pragma once

#include "model/joins.hpp"
#include "tools/tool.hpp"

namespace ledge::editor {

/// What the commands on levels work on. The open level is always among them, and alone outside the World view.
std::vector<Id> selected_levels(const Workspace& workspace);

/// Opens the first, unless the open level is among them. An empty list leaves the open level alone selected.
void select_levels(Workspace& workspace, std::vector<Id> levels);

/// Adds a level to the selection or takes it out, unless it is the last.
void toggle_level(Workspace& workspace, Id level);

/// The World view shows the open level's floor.
int shown_floor(const Workspace& workspace);

/// Opens the level of that floor which is nearest to the open one, if the floor has any.
void show_floor(Workspace& workspace, int floor);

/// The loaded levels that touch the open one, if only at a corner. None unless the project joins its levels.
std::vector<Neighbour> surrounding_levels(const Workspace& workspace);

/// The one that a click would open. None over the open level, and wherever the tool in hand has a use for the click.
std::optional<Neighbour> neighbour_under(const Workspace& workspace, const Pointer& pointer);

/// Opens the level, on its layer of the same name as the active one if it has such a layer.
void enter_neighbour(Workspace& workspace, Id level);

} // namespace ledge::editor
