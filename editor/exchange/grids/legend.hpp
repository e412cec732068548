// What each symbol of a text level or a spreadsheet stands for. Failures throw Error.
#pragma once

#include "edit/logic/presets.hpp"
#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor {

/// The user's own entries, which override the defaults.
struct Legend {
    std::filesystem::path file; ///< For messages.
    /// Such as "solid", "key:Red", or the name or id of a tile type. Of several, the first that the project has
    /// applies.
    std::map<std::string, std::vector<std::string>> meanings;
};

Legend read_legend(const std::filesystem::path& file);

/// Where an export puts the legend of a level file.
std::filesystem::path legend_beside(const std::filesystem::path& level_file);

/// The chosen legend or, failing that, the one beside the level file if there is one.
Legend legend_for(const std::filesystem::path& level_file, const std::optional<std::filesystem::path>& chosen);

/// With neither a tile nor the player, the cell is empty.
struct Symbol {
    Id tile;
    bool is_player = false;
    Orientation orientation;
    std::optional<PresetChoice> preset; ///< What makes the tile, if the project lacks it.

    bool operator==(const Symbol&) const = default;
};

using Symbols = std::map<std::string, Symbol>;

/// The defaults, with the legend over them.
Symbols resolve_legend(const Legend& legend, const Project& project);

/// The tile type that has exactly this name, unless none or several have.
Id tile_named(const Project& project, std::string_view name);

struct StandardMeaning {
    std::string_view word;
    std::u32string_view characters; ///< Exports use the first.
    Symbol symbol;
};

std::vector<StandardMeaning> standard_meanings();

/// A tile's id and the letters of its orientation, as a legend takes them.
std::string legend_text_of(Cell cell);

/// Whether a character takes no room in a text editor, as the mark that makes an emoji colourful does.
bool is_invisible(char32_t character);

/// The symbol as a CSV field that no spreadsheet takes for a formula, and that the import reads back as it was.
std::string csv_field(const std::string& symbol);

/// False where csv_field is not enough. A spreadsheet that expects another separator ignores the quotation marks, so
/// what follows a semicolon, a tab or a line break would be a cell of its own, and could be a formula.
bool can_be_csv_field(std::string_view symbol);

} // namespace ledge::editor
