// Gives the elements of a Tiled JSON file, of any version, the shape that they have in TMX, so that one reader serves.
#pragma once

#include "exchange/tiled/element.hpp"

namespace ledge::editor::tiled_import {

void reshape_json_root(Element& root);

} // namespace ledge::editor::tiled_import
