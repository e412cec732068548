// Levels laid out in an .xlsx workbook, with fill colours and text. Failures throw Error.
#include "base/error.hpp"
#include "base/limits.hpp"
#include "exchange/grids/grid_import.hpp"
#include "exchange/grids/xlsx_package.hpp"
#include "exchange/importers.hpp"

#include <fmt/core.h>

#include <charconv>
#include <numeric>

namespace ledge::editor {
namespace xlsx {
namespace {

/// LibreOffice's sheets have had this many, and Excel's have more.
constexpr int endless_columns = 1024;

/// What all sheets share.
struct Workbook {
    Package package;
    std::vector<std::string> strings;
    std::vector<std::string> fills; ///< Of each style.
    std::int64_t cells = 0;         ///< Of the sheets so far.
};

/// Plain text, or the runs of rich text.
std::string string_item_text(pugi::xml_node item) {
    std::string text = item.child_value("t");
    for (const pugi::xml_node run : item.children("r")) {
        text += run.child_value("t");
    }
    return text;
}

/// From a reference such as "AB12".
std::optional<CellPoint> place_of_reference(std::string_view reference) {
    constexpr int letters = 26;
    constexpr std::size_t most_letters = 3;
    int column = 0;
    std::size_t length = 0;
    for (; length < std::min(reference.size(), most_letters) && reference[length] >= 'A' && reference[length] <= 'Z';
         ++length) {
        column = column * letters + reference[length] - 'A' + 1;
    }
    int row = 0;
    std::from_chars(reference.data() + length, reference.data() + reference.size(), row);
    return column > 0 && row > 0 ? std::optional(CellPoint{column - 1, row - 1}) : std::nullopt;
}

class SheetReader {
public:
    SheetReader(Workbook& book, std::string name) : book_(book) {
        grid_.source = GridSource::sheet;
        grid_.name = std::move(name);
        grid_.index_of({});
    }

    /// The level reaches from A1 to the last cell that shows anything.
    MarkGrid read(pugi::xml_node sheet) && {
        std::int64_t y = -1;
        for (const pugi::xml_node row : sheet.child("sheetData").children("row")) {
            y = row.attribute("r") ? std::int64_t{row.attribute("r").as_uint()} - 1 : y + 1;
            read_row(row, static_cast<int>(std::clamp<std::int64_t>(y, 0, limits::level_side)));
        }
        read_merges(sheet);
        for (const pugi::xml_node columns :
             area_.empty() ? pugi::xml_node().children("col") : sheet.child("cols").children("col")) {
            // A whole column that is filled, as a wall often is, belongs to the level, unless the fill has no end.
            if (const int last = columns.attribute("max").as_int();
                !fill_of(columns.attribute("style")).empty() && last > 0 && last < endless_columns) {
                include({last - 1, 0});
            }
        }
        charge(std::int64_t{area_.width} * area_.height);
        grid_.lines.resize(area_.height);
        std::iota(grid_.lines.begin(), grid_.lines.end(), 1);
        grid_.rows.assign(area_.height, column_marks(sheet));
        for (const auto& [row, mark] : row_marks_) {
            if (row < area_.height) {
                grid_.rows[row].assign(area_.width, mark);
            }
        }
        for (const auto& [place, mark] : cells_) {
            if (area_.contains(place)) {
                grid_.rows[place.y][place.x] = mark;
            }
        }
        for (const CellRect merge : merges_) {
            spread(merge.clipped(area_));
        }
        return std::move(grid_);
    }

    [[noreturn]] void fail(std::string_view cause) const {
        book_.package.fail(fmt::format("sheet \"{}\": {}", grid_.name, cause));
    }

private:
    void charge(std::int64_t cells) {
        book_.cells += cells;
        if (book_.cells > limits::table_cells) {
            fail(fmt::format("takes the workbook past the limit of {} cells", limits::table_cells));
        }
        book_.package.allowance.spend(cells * std::int64_t{sizeof(std::uint32_t) + sizeof(Cell)}, *this);
    }

    void include(CellPoint place) {
        if (std::max(place.x, place.y) >= limits::level_side) {
            fail(fmt::format("has more rows or columns than the limit of {}", limits::level_side));
        }
        area_ = area_.joined(spanning(CellPoint{}, place));
    }

    [[nodiscard]] std::string fill_of(pugi::xml_attribute style) const {
        return style.as_uint() < book_.fills.size() ? book_.fills[style.as_uint()] : "";
    }

    [[nodiscard]] std::string text_of_cell(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").value();
        if (type == "s" && cell.child("v")) {
            const std::size_t index = cell.child("v").text().as_uint();
            if (index >= book_.strings.size()) {
                fail(fmt::format("is damaged: the text of cell {} is missing", cell.attribute("r").value()));
            }
            book_.package.allowance.spend(std::ssize(book_.strings[index]), *this);
            return book_.strings[index];
        }
        return type == "inlineStr" ? string_item_text(cell.child("is")) : cell.child_value("v");
    }

    std::uint32_t mark_of(pugi::xml_node cell) {
        const auto [entry, is_new] = marks_.try_emplace({fill_of(cell.attribute("s")), text_of_cell(cell)});
        if (is_new) {
            try {
                entry->second = grid_.index_of({entry->first.fill, cell_symbol(entry->first.text)});
            } catch (const Error&) {
                fail(fmt::format("is damaged: the text of cell {} is not UTF-8", cell.attribute("r").value()));
            }
        }
        return entry->second;
    }

    void read_row(pugi::xml_node row, int y) {
        if (row.attribute("customFormat").as_bool()) {
            row_marks_[y] = grid_.index_of({fill_of(row.attribute("s"))});
            // A whole row that is filled, as a floor often is, belongs to the level.
            if (row_marks_[y] != 0) {
                include({0, y});
            }
        }
        CellPoint place{-1, y};
        for (const pugi::xml_node cell : row.children("c")) {
            place = place_of_reference(cell.attribute("r").value()).value_or(place + CellPoint{1, 0});
            cells_.emplace_back(place, mark_of(cell));
            if (cells_.back().second != 0) {
                include(place);
            }
        }
    }

    void read_merges(pugi::xml_node sheet) {
        std::map<std::pair<int, int>, CellPoint> ends;
        for (const pugi::xml_node merge : sheet.child("mergeCells").children("mergeCell")) {
            const std::string_view range = merge.attribute("ref").value();
            const std::optional<CellPoint> first = place_of_reference(range);
            const std::optional<CellPoint> last = place_of_reference(range.substr(range.find(':') + 1));
            if (first && last) {
                ends[{first->x, first->y}] = *last;
            }
        }
        for (const auto& [place, mark] : cells_) {
            if (const auto end = ends.find({place.x, place.y}); end != ends.end() && mark != 0) {
                include(end->second);
                merges_.push_back(spanning(place, end->second));
            }
        }
    }

    std::vector<std::uint32_t> column_marks(pugi::xml_node sheet) {
        std::vector<std::uint32_t> marks(area_.width);
        for (const pugi::xml_node columns : sheet.child("cols").children("col")) {
            const int end = std::clamp(columns.attribute("max").as_int(), 0, area_.width);
            const int first = std::min(std::max(columns.attribute("min").as_int(), 1) - 1, end);
            std::fill(marks.begin() + first, marks.begin() + end,
                      grid_.index_of({fill_of(columns.attribute("style"))}));
        }
        return marks;
    }

    /// A merged cell shows its first cell's colour all over, and its text once.
    void spread(CellRect merge) {
        charge(std::int64_t{merge.width} * merge.height);
        const std::uint32_t first = grid_.rows[merge.y][merge.x];
        const std::uint32_t rest = grid_.index_of({grid_.marks()[first].fill});
        for (int y = merge.y; y < merge.bottom(); ++y) {
            std::fill_n(grid_.rows[y].begin() + merge.x, merge.width, rest);
        }
        grid_.rows[merge.y][merge.x] = first;
    }

    Workbook& book_;
    MarkGrid grid_;
    CellRect area_;
    std::map<Mark, std::uint32_t> marks_; ///< By the text as it was typed.
    std::map<int, std::uint32_t> row_marks_;
    std::vector<std::pair<CellPoint, std::uint32_t>> cells_;
    std::vector<CellRect> merges_;
};

std::string part_of_kind(const std::map<std::string, Relation>& relations, std::string_view kind) {
    const auto found = std::ranges::find_if(relations, [&](const auto& entry) { return entry.second.kind == kind; });
    return found == relations.end() ? "" : found->second.part;
}

void read_shared_parts(Workbook& book, const std::map<std::string, Relation>& relations) {
    const auto read = [&](std::string_view kind) {
        const std::string part = part_of_kind(relations, kind);
        return part.empty() ? pugi::xml_document() : book.package.read(part);
    };
    book.fills = style_fills(read("styles").document_element(), read("theme").document_element());
    const pugi::xml_document strings = read("sharedStrings");
    for (const pugi::xml_node item : strings.document_element().children("si")) {
        book.strings.push_back(string_item_text(item));
    }
}

} // namespace
} // namespace xlsx

ImportReport import_workbook(std::string_view bytes, const std::filesystem::path& file, const Legend& legend,
                             Project& project, Progress& progress) {
    const Symbols symbols = resolve_legend(legend, project);
    xlsx::Workbook book{xlsx::Package(bytes, file)};
    const std::string main_part = xlsx::part_of_kind(book.package.relations_of(""), "officeDocument");
    const pugi::xml_document contents = book.package.read(main_part);
    std::map<std::string, xlsx::Relation> relations = book.package.relations_of(main_part);
    xlsx::read_shared_parts(book, relations);

    ImportReport report;
    const auto sheets = contents.document_element().child("sheets").children("sheet");
    const auto count = static_cast<double>(std::distance(sheets.begin(), sheets.end()));
    int done = 0;
    for (const pugi::xml_node entry : sheets) {
        progress.report(done++ / count);
        const std::string name = entry.attribute("name").value();
        const xlsx::Relation& relation = relations[entry.attribute("id").value()];
        if (relation.kind != "worksheet" ||
            std::string_view(entry.attribute("state").as_string("visible")) != "visible") {
            report.notes.push_back(
                fmt::format("The sheet \"{}\" is hidden or has no cells, so it was left out.", name));
            continue;
        }
        const pugi::xml_document sheet = book.package.read(relation.part);
        MarkGrid grid = xlsx::SheetReader(book, name).read(sheet.document_element());
        const std::vector<std::string> captions = drop_captions(grid, symbols, project);
        if (grid.rows.empty()) {
            report.notes.push_back(
                fmt::format("The sheet \"{}\" is empty or holds only notes, so it was left out.", name));
            continue;
        }
        import_grid(grid, file, symbols, project, report);
        report.notes.insert(report.notes.end(), captions.begin(), captions.end());
        if (sheet.document_element().child("conditionalFormatting")) {
            report.notes.push_back(fmt::format("The conditional formatting of \"{}\" was left out.", name));
        }
    }
    if (report.levels.empty()) {
        book.package.fail("has no visible sheet with a filled cell or text in it");
    }
    return report;
}

} // namespace ledge::editor
