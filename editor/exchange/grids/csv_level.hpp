// Levels saved as CSV, with a number or a symbol in each field. Failures throw Error.
#pragma once

#include "exchange/grids/legend.hpp"
#include "exchange/import.hpp"

namespace ledge::editor {

/// Adds a level named after `file`, which is not opened, and whatever placeholder tiles it needs.
ImportReport import_csv_level(std::string_view text, const std::filesystem::path& file, const Legend& legend,
                              Project& project);

/// The symbol as a field that no spreadsheet takes for a formula, and that the import reads back as it was.
std::string csv_field(const std::string& symbol);

/// False where csv_field is not enough. A spreadsheet that expects another separator ignores the quotation marks, so
/// what follows a semicolon, a tab or a line break would be a cell of its own, and could be a formula.
bool can_be_csv_field(std::string_view symbol);

} // namespace ledge::editor
