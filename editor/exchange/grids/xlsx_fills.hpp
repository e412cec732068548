// The colours that a workbook's cell styles fill with.
#pragma once

#include <pugixml.hpp>

#include <string>
#include <vector>

namespace ledge::editor::xlsx {

/// "#rrggbb" for each style, or nothing for one that looks blank. Both arguments are root elements, and may be null.
std::vector<std::string> style_fills(pugi::xml_node styles, pugi::xml_node theme);

} // namespace ledge::editor::xlsx
