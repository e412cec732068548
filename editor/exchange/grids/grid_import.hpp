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

// These two take from a table what is no part of its level. The grid has its `lines`, and its mark 0 is the blank one.

/// Blank rows are sky in a grid whose empty cells are blank, and accidents in one that has a symbol for them.
void drop_blank_cells(MarkGrid& grid, const Symbols& symbols);

/// A title, a row of headings or a footnote holds nothing but words that no other cell has and nothing explains.
/// Returns a note for each.
std::vector<std::string> drop_captions(MarkGrid& grid, const Symbols& symbols, const Project& project);

// Placeholder tile types for symbols and colours that no legend explains. Each is the same type in every level, so it
// needs to be given a behaviour only once, and one that is there already is left as it is.

Id symbol_tile_id(std::string_view symbol);
Id number_tile_id(std::string_view number);

/// That of a number is solid, and any other does not collide.
Id add_symbol_tile(Project& project, const std::string& symbol, bool is_number);

/// `fill` is "#rrggbb".
Id add_color_tile(Project& project, const std::string& fill, bool is_solid);

/// The tile for a cell of `base` with text in it: the type called "BASE TEXT" if there is one. Otherwise it is a copy
/// of `base` that shows the variant of that number or, failing that, has the text as a property.
Id add_labelled_tile(Project& project, Id base, const std::string& text);

} // namespace ledge::editor
