// Levels saved as CSV, with a number or a symbol in each field. Failures throw Error.
#pragma once

#include "formats/import.hpp"
#include "formats/legend.hpp"

namespace ledge::editor {

/// Adds a level named after `file`, which is not opened, and whatever placeholder tiles it needs.
ImportReport import_csv_level(std::string_view text, const std::filesystem::path& file, const Legend& legend,
                              Project& project);

/// The symbol as a field that no spreadsheet takes for a formula, and that the import reads back as it was.
std::string csv_field(const std::string& symbol);

} // namespace ledge::editor
