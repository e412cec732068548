// A grid as the arguments of a command.
#pragma once

#include "session/commands/command.hpp"

namespace ledge::editor {

/// They begin as an orthogonal grid with the project's tile size.
std::vector<Parameter> grid_parameters();

Lattice grid_in(const Arguments& arguments);
void put_grid(Arguments& arguments, const Lattice& grid);

} // namespace ledge::editor
