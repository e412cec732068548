// Levels typed as text, one character for each cell. Failures throw Error.
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "exchange/grids/grid_import.hpp"
#include "exchange/importers.hpp"
#include "platform/files.hpp"
#include "storage/text.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void require_single_characters(const Legend& legend) {
    for (const auto& [symbol, choices] : legend.meanings) {
        if (decode_text(symbol, legend.file).size() != 1) {
            throw file_error(legend.file,
                             symbol + R"(: each key of a legend must be one character, as in {"X": "solid"})");
        }
    }
}

constexpr std::u32string_view blanks = U" \t\u00a0";

/// A line ends in LF, in CR, or in any number of CRs and an LF.
std::u32string_view take_line(std::u32string_view& text) {
    const std::u32string_view line = text.substr(0, text.find_first_of(U"\r\n"));
    text.remove_prefix(line.size());
    const std::size_t after_returns = text.find_first_not_of(U'\r');
    const bool has_feed = after_returns != std::u32string_view::npos && text[after_returns] == U'\n';
    text.remove_prefix(has_feed ? after_returns + 1 : std::min<std::size_t>(1, text.size()));
    return line;
}

/// In a level whose empty cells are typed as dots, a space at the end of a line is an accident and not a cell.
bool spaces_are_cells(std::u32string_view text, const Symbols& symbols) {
    const auto is_visible_empty_cell = [&](const auto& entry) {
        const std::u32string symbol = decode_text(entry.first, {});
        return entry.second == Symbol{} && blanks.find(symbol) == std::u32string_view::npos &&
               text.find(symbol) != std::u32string_view::npos;
    };
    return symbols.at(" ") != Symbol{} || std::ranges::none_of(symbols, is_visible_empty_cell);
}

void check_row(std::u32string_view row, int line, const std::filesystem::path& file, const Symbols& symbols) {
    if (row.size() > limits::level_side) {
        throw file_error(file, fmt::format("line {}: is longer than the limit of {} cells", line, limits::level_side));
    }
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (row[column] < U' ' && !symbols.contains(to_utf8(row[column]))) {
            const std::string_view cause = row[column] == U'\t'
                                               ? "a tab could be any number of cells; use spaces or dots"
                                               : "a control character cannot be a cell";
            throw file_error(file, fmt::format("line {}, column {}: {}", line, column + 1, cause));
        }
    }
}

/// Cuts the text into rows, the way that it looks in a text editor. Blank lines above and below the level are dropped.
MarkGrid marks_of_text(std::string_view text, const std::filesystem::path& file, const Symbols& symbols) {
    std::u32string characters = decode_text(text, file);
    refuse_conflict_markers(text, file);
    std::erase_if(characters, is_invisible);
    const std::u32string_view trimmed = spaces_are_cells(characters, symbols) ? U"\t" : blanks;
    MarkGrid result;
    std::map<char32_t, std::uint32_t> indices;
    std::u32string_view rest = characters;
    for (int line = 1; !rest.empty(); ++line) {
        std::u32string_view row = take_line(rest);
        row = row.substr(0, row.find_last_not_of(trimmed) + 1);
        if (row.empty()) {
            continue;
        }
        check_row(row, line, file, symbols);
        result.first_line = result.rows.empty() ? line : result.first_line;
        if (line - result.first_line >= limits::level_side) {
            throw file_error(file, fmt::format("has more rows than the limit of {}", limits::level_side));
        }
        result.rows.resize(line - result.first_line);
        result.rows.push_back(mapped(row, [&](char32_t character) {
            const auto [entry, is_new] = indices.try_emplace(character);
            if (is_new) {
                entry->second = result.index_of({.text = to_utf8(character)});
            }
            return entry->second;
        }));
        result.width = std::max(result.width, static_cast<int>(row.size()));
    }
    if (result.rows.empty()) {
        throw file_error(file, "is empty; a text level has one character for each cell");
    }
    return result;
}

} // namespace

ImportReport import_text_level(std::string_view text, const std::filesystem::path& file, const Legend& legend,
                               Project& project) {
    require_single_characters(legend);
    const Symbols symbols = resolve_legend(legend, project);
    MarkGrid grid = marks_of_text(text, file, symbols);
    grid.name = path_text(file.stem());
    ImportReport report;
    import_grid(grid, file, symbols, project, report);
    const auto first = std::ranges::find_if(grid.rows, [&](const auto& row) { return std::ssize(row) < grid.width; });
    if (first != grid.rows.end()) {
        report.notes.push_back(fmt::format("Lines shorter than the longest, such as line {}, end in empty cells.",
                                           grid.first_line + (first - grid.rows.begin())));
    }
    return report;
}

} // namespace ledge::editor
