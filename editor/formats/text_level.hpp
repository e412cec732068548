// Levels typed as text, one character for each cell. Failures throw Error.
#pragma once

#include "formats/import.hpp"

namespace ledge::editor {

/// From a character, in UTF-8, to a meaning such as "solid" or to the name of a tile type. It overrides the defaults.
using Legend = std::map<std::string, std::string>;

Legend read_legend(const std::filesystem::path& file);

/// Adds a level named after `file`, which is not opened, and whatever placeholder tiles it needs.
ImportReport import_text_level(std::string_view text, const std::filesystem::path& file, const Legend& legend,
                               Project& project);

} // namespace ledge::editor
