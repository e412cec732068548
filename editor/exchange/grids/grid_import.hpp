// Makes a level from a grid of symbols and colours, for text levels and spreadsheets alike. Failures throw Error.
#pragma once

#include "exchange/grids/legend.hpp"
#include "exchange/import.hpp"

namespace ledge::editor {

/// What one cell of the source shows. With neither part it is blank.
struct Mark {
    std::string fill; ///< "#rrggbb", or empty.
    std::string text;

    auto operator<=>(const Mark&) const = default;
};

enum class GridSource : std::uint8_t { text, csv, sheet };

class MarkGrid {
public:
    GridSource source = GridSource::text;
    std::string name;
    std::vector<std::vector<std::uint32_t>> rows; ///< Of indices into marks(). A row may be shorter than the level.
    int width = 0;
    int first_line = 1;     ///< Of the source, for the top row.
    std::vector<int> lines; ///< Of each row, if they do not simply follow the first.

    /// Adds the mark if it is new.
    std::uint32_t index_of(const Mark& mark);

    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
    [[nodiscard]] const std::map<Mark, std::uint32_t>& indices() const { return indices_; }

private:
    std::vector<Mark> marks_;
    std::map<Mark, std::uint32_t> indices_;
};

bool is_whole_number(std::string_view text);

/// A table cell's text without padding, and a whole number without spare zeros: " 01.0" gives "1".
std::string cell_symbol(std::string_view text);

/// Adds the level and the placeholder tiles that it needs, and adds to the report. `file` is for messages.
void import_grid(const MarkGrid& grid, const std::filesystem::path& file, const Symbols& symbols, Project& project,
                 ImportReport& report);

} // namespace ledge::editor
