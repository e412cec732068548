// Levels laid out in an .xlsx workbook, with fill colours and text. Failures throw Error.
#pragma once

#include "exchange/grids/legend.hpp"
#include "exchange/import.hpp"

namespace ledge::editor {

/// Adds a level for each visible sheet that holds anything. `file` is for messages, and is not opened.
ImportReport import_workbook(std::string_view bytes, const std::filesystem::path& file, const Legend& legend,
                             Project& project, Progress& progress);

} // namespace ledge::editor
