// Turns LDtk's tilesets and IntGrid values into tile types.
#pragma once

#include "exchange/ldtk/context.hpp"

namespace ledge::editor::ldtk {

/// An image file, or the first frame of an Aseprite file, at a path from the project file.
Image read_picture(Context& context, std::string_view written);
/// The name for its copy.
std::string picture_name(std::string_view written);

void add_sheet(Context& context, JsonNode definition);

/// Adds a tileset with a coloured tile type for each value of an IntGrid layer.
void add_grid_values(Context& context, JsonNode definition);

/// The tile type that shows that part of the tileset's image. It is added if there is none.
Id tile_showing(Context& context, Id tileset, Rect rect);

/// The same for one of LDtk's tileset rectangles. None, with a note, if its tileset has no image.
Id tile_of_rectangle(Context& context, JsonNode rectangle);

} // namespace ledge::editor::ldtk
