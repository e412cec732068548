// Takes from a table what is no part of its level.
#include "exchange/grids/grid_import.hpp"
#include "storage/text.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

template <class Unwanted>
void erase_grid_rows(MarkGrid& grid, Unwanted is_unwanted) {
    std::size_t kept = 0;
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        if (!is_unwanted(row)) {
            std::swap(grid.rows[kept], grid.rows[row]);
            grid.lines[kept++] = grid.lines[row];
        }
    }
    grid.rows.resize(kept);
    grid.lines.resize(kept);
}

/// Drops the blank cells at the end of each row and the blank rows at the bottom, and measures the rest.
void trim_grid(MarkGrid& grid) {
    grid.width = 0;
    std::size_t end = 0;
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
        std::vector<std::uint32_t>& row = grid.rows[index];
        while (!row.empty() && row.back() == 0) {
            row.pop_back();
        }
        grid.width = std::max(grid.width, static_cast<int>(row.size()));
        end = row.empty() ? end : index + 1;
    }
    erase_grid_rows(grid, [&](std::size_t row) { return row >= end; });
}

} // namespace

void drop_blank_cells(MarkGrid& grid, const Symbols& symbols) {
    const bool spells_empty = std::any_of(grid.marks().begin(), grid.marks().end(), [&](const Mark& mark) {
        return symbols.contains(mark.text) ? symbols.at(mark.text) == Symbol{} : mark.text == "0" || mark.text == "-1";
    });
    trim_grid(grid);
    // A level that leaves cells blank within its rows means a row of them too.
    const bool leaves_blanks = std::ranges::any_of(
        grid.rows, [](const std::vector<std::uint32_t>& row) { return std::ranges::count(row, 0U) > 0; });
    erase_grid_rows(grid, [&](std::size_t row) { return spells_empty && !leaves_blanks && grid.rows[row].empty(); });
}

std::vector<std::string> drop_captions(MarkGrid& grid, const Symbols& symbols, const Project& project) {
    trim_grid(grid);
    std::vector<std::int64_t> counts(grid.marks().size());
    for (const std::vector<std::uint32_t>& row : grid.rows) {
        for (const std::uint32_t mark : row) {
            ++counts[mark];
        }
    }
    const auto is_caption_cell = [&](std::uint32_t mark) {
        const std::string& text = grid.marks()[mark].text;
        return mark == 0 || (counts[mark] == 1 && grid.marks()[mark].fill.empty() && decode_text(text, {}).size() > 1 &&
                             !is_whole_number(text) && !symbols.contains(text) && !tile_named(project, text));
    };
    std::vector<std::string> notes;
    std::size_t first = 0;
    std::size_t end = grid.rows.size();
    const auto drops = [&](std::size_t row) {
        const std::vector<std::uint32_t>& marks = grid.rows[row];
        if (marks.empty() || !std::all_of(marks.begin(), marks.end(), is_caption_cell)) {
            return false;
        }
        notes.push_back(
            fmt::format(R"(Row {} of "{}" looks like a caption, so it was left out.)", grid.lines[row], grid.name));
        return true;
    };
    for (std::size_t row = 0; row < end && (grid.rows[row].empty() || drops(row)); ++row) {
        // One blank row after a caption is its margin, and no sky.
        first = grid.rows[row].empty() ? first : row + 1 + (row + 1 < end && grid.rows[row + 1].empty() ? 1 : 0);
    }
    while (first < end && (grid.rows[end - 1].empty() || drops(end - 1))) {
        --end;
    }
    erase_grid_rows(grid, [&](std::size_t row) { return row < first || row >= end; });
    trim_grid(grid);
    return notes;
}

} // namespace ledge::editor
