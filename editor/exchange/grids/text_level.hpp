// Levels typed as text, one character for each cell. Failures throw Error.
#pragma once

#include "exchange/grids/legend.hpp"
#include "exchange/import.hpp"

namespace ledge::editor {

/// Adds a level named after `file`, which is not opened, and whatever placeholder tiles it needs.
ImportReport import_text_level(std::string_view text, const std::filesystem::path& file, const Legend& legend,
                               Project& project);

} // namespace ledge::editor
