// Placeholder tile types for symbols and colours that no legend explains. Each is the same type in every level, so it
// needs to be given a behaviour only once, and one that is there already is left as it is.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

Id symbol_tile_id(std::string_view symbol);
Id number_tile_id(std::string_view number);

/// It does not collide.
Id add_symbol_tile(Project& project, const std::string& symbol);

/// It is solid.
Id add_number_tile(Project& project, const std::string& number);

/// `fill` is "#rrggbb".
Id add_color_tile(Project& project, const std::string& fill, bool is_solid);

/// The tile for a cell of `base` with text in it: the type called "BASE TEXT" if there is one. Otherwise it is a copy
/// of `base` that shows the variant of that number or, failing that, has the text as a property.
Id add_labelled_tile(Project& project, Id base, const std::string& text);

} // namespace ledge::editor
