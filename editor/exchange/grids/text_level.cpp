#include "exchange/grids/text_level.hpp"

#include "exchange/grids/grid_import.hpp"
#include "exchange/grids/text_rows.hpp"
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

MarkGrid marks_of_text(const TextRows& text) {
    MarkGrid grid;
    grid.width = text.width;
    grid.first_line = text.first_line;
    std::map<char32_t, std::uint32_t> indices;
    for (const std::u32string& row : text.rows) {
        std::vector<std::uint32_t>& marks = grid.rows.emplace_back();
        for (const char32_t character : row) {
            const auto [entry, is_new] = indices.try_emplace(character);
            if (is_new) {
                entry->second = grid.index_of({.text = to_utf8(character)});
            }
            marks.push_back(entry->second);
        }
    }
    return grid;
}

} // namespace

ImportReport import_text_level(std::string_view text, const std::filesystem::path& file, const Legend& legend,
                               Project& project) {
    require_single_characters(legend);
    const Symbols symbols = resolve_legend(legend, project);
    MarkGrid grid = marks_of_text(split_text_rows(text, file, symbols));
    grid.name = path_text(file.stem());
    ImportReport report;
    import_grid(grid, file, symbols, project, report);
    const auto first =
        std::find_if(grid.rows.begin(), grid.rows.end(), [&](const auto& row) { return std::ssize(row) < grid.width; });
    if (first != grid.rows.end()) {
        report.notes.push_back(fmt::format("Lines shorter than the longest, such as line {}, end in empty cells.",
                                           grid.first_line + (first - grid.rows.begin())));
    }
    return report;
}

} // namespace ledge::editor
