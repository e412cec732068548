#include "formats/native/rows.hpp"

#include "formats/chunk_pool.hpp"
#include "formats/json_text.hpp"
#include "formats/native/values.hpp"

#include <fmt/core.h>

#include <charconv>
#include <unordered_set>

namespace ledge::editor::native {
namespace {

constexpr std::size_t fewest_tile_numbers = 999;
constexpr std::size_t most_tile_numbers = 999'999;
constexpr std::int64_t cells_per_chunk = std::tuple_size_v<Grid::Chunk>;

std::string too_many_cells() {
    return fmt::format("the level has more painted cells than the limit of {}", limits::painted_cells);
}

bool take_digits(std::string_view& text, unsigned& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    return error == std::errc();
}

/// Calls visit(x, length, cell) for each run in the row that is not empty.
template <class Visit>
void for_each_run(JsonNode row, std::span<const Id> tiles, int width, Visit visit) {
    std::string_view text = row.text();
    int x = 0;
    while (!text.empty()) {
        if (text.front() == ' ') {
            text.remove_prefix(1);
            continue;
        }
        unsigned number = 0;
        unsigned length = 1;
        bool is_valid = take_digits(text, number);
        Cell cell(number < tiles.size() ? tiles[number] : Id{});
        if (!text.empty() && text.front() >= 'a') {
            cell = take_cell_letters(text, cell.tile());
        }
        if (text.starts_with('*')) {
            text.remove_prefix(1);
            is_valid = take_digits(text, length) && length > 0 && is_valid;
        }
        if (!is_valid || (!text.empty() && text.front() != ' ')) {
            row.fail(fmt::format("column {}: expected a run such as 12, 12x or 12*30", x));
        }
        if (cell.empty() && number != 0) {
            row.fail(fmt::format(R"(column {}: the number {} is not in the level's "tiles")", x, number));
        }
        if (length > static_cast<unsigned>(width - x)) {
            row.fail(fmt::format("the row is longer than the layer's {} cells", width));
        }
        if (!cell.empty()) {
            visit(x, static_cast<int>(length), cell);
        }
        x += static_cast<int>(length);
    }
}

/// Builds a grid one row of chunks at a time. A chunk in which no run starts or ends is that of its left neighbour
/// again, so the time and the memory follow the length of the text, and not the number of cells.
class BandReader {
public:
    BandReader(Grid& grid, std::span<const Id> tiles, ChunkPool& pool) : grid_(grid), tiles_(tiles), pool_(pool) {}

    void read(std::span<const JsonNode> rows, int band) {
        has_edge_.assign(grid_.size_in_chunks().width + 1, 0);
        for (std::size_t y = 0; y < runs_.size(); ++y) {
            runs_[y].clear();
            next_[y] = 0;
            if (y < rows.size()) {
                note_runs(rows[y], runs_[y]);
            }
        }
        Shared<Grid::Chunk> chunk;
        for (int column = 0; column < grid_.size_in_chunks().width; ++column) {
            if (has_edge_[column] || (column > 0 && has_edge_[column - 1])) {
                chunk = chunk_from(column * side);
            }
            if (chunk.allocated()) {
                grid_.share_chunk(column, band, chunk);
            }
        }
    }

private:
    static constexpr int side = Grid::chunk_side;

    struct Run {
        int start = 0;
        int end = 0;
        Cell cell;
    };

    void note_runs(JsonNode row, std::vector<Run>& runs) {
        for_each_run(row, tiles_, grid_.size().width, [&](int x, int length, Cell cell) {
            runs.push_back({x, x + length, cell});
            has_edge_[x / side] = 1;
            has_edge_[(x + length) / side] = 1;
        });
    }

    Shared<Grid::Chunk> chunk_from(int left) {
        Shared<Grid::Chunk> chunk;
        Cell* cells = nullptr;
        for (int y = 0; y < side; ++y) {
            const std::vector<Run>& runs = runs_[y];
            while (next_[y] < runs.size() && runs[next_[y]].end <= left) {
                ++next_[y];
            }
            for (std::size_t index = next_[y]; index < runs.size() && runs[index].start < left + side; ++index) {
                const int start = std::max(runs[index].start, left);
                cells = cells != nullptr ? cells : chunk.edit().data();
                std::fill_n(&cells[y * side + start - left], std::min(runs[index].end, left + side) - start,
                            runs[index].cell);
            }
        }
        return chunk.allocated() ? pool_.shared(chunk) : chunk;
    }

    Grid& grid_;
    std::span<const Id> tiles_;
    ChunkPool& pool_;
    std::array<std::vector<Run>, side> runs_;
    std::array<std::size_t, side> next_{}; ///< For each row, the first run that does not end before the chunk.
    std::vector<std::uint8_t> has_edge_;   ///< For each column of chunks.
};

void fill_grid(Grid& grid, std::span<const JsonNode> rows, std::span<const Id> tiles, ChunkPool& pool) {
    BandReader reader(grid, tiles, pool);
    for (int band = 0; !rows.empty(); ++band) {
        const std::size_t count = std::min<std::size_t>(rows.size(), Grid::chunk_side);
        reader.read(rows.first(count), band);
        rows = rows.subspan(count);
    }
}

std::int64_t count_painted_chunks(const std::vector<JsonNode>& rows, std::span<const Id> tiles, int width) {
    std::int64_t count = 0;
    // For each column of chunks, the column after the longest run that starts in it.
    std::vector<int> ends(ceil_divide(width, Grid::chunk_side));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for_each_run(rows[y], tiles, width, [&](int x, int length, Cell) {
            int& end = ends[x / Grid::chunk_side];
            end = std::max(end, ceil_divide(x + length, Grid::chunk_side));
        });
        if ((y + 1) % Grid::chunk_side == 0 || y + 1 == rows.size()) {
            for (int column = 0, reach = 0; column < std::ssize(ends); ++column) {
                reach = std::max(reach, std::exchange(ends[column], 0));
                count += column < reach ? 1 : 0;
            }
        }
    }
    return count;
}

/// Adds the grid's tiles to `used`, and returns the number of chunks that hold any.
std::int64_t collect_tiles(const Grid& grid, std::unordered_set<Id, IdHash>& used) {
    std::int64_t count = 0;
    const Size chunks = grid.size_in_chunks();
    for (int index = 0; index < chunks.width * chunks.height; ++index) {
        const Shared<Grid::Chunk>& chunk = grid.chunk(index % chunks.width, index / chunks.width);
        if (!chunk.allocated()) {
            continue;
        }
        Id last;
        for (const Cell cell : *chunk) {
            if (!cell.empty() && cell.tile() != last) {
                last = cell.tile();
                used.insert(last);
            }
        }
        count += last ? 1 : 0;
    }
    return count;
}

/// A tile's number comes from its id, or is the next free one. So painting with a new tile leaves the other rows of
/// the file as they were, although the table depends on nothing but the cells.
std::size_t number_for(Id tile, std::span<const Id> tiles) {
    const std::size_t count = tiles.size() - 1;
    std::size_t number = tile.value % count + 1;
    while (tiles[number] && tiles[number] != tile) {
        number = number % count + 1;
    }
    return number;
}

void append_digits(std::string& text, std::size_t number) {
    std::array<char, std::numeric_limits<std::size_t>::digits10 + 1> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

std::string row_text(std::span<const Cell> cells, std::span<const Id> tiles) {
    std::string text = "\"";
    for (std::size_t x = 0, end = 0; x < cells.size(); x = end) {
        const Cell cell = cells[x];
        while (end < cells.size() && cells[end] == cell) {
            ++end;
        }
        if (cell.empty() && end == cells.size()) {
            break;
        }
        if (x > 0) {
            text += ' ';
        }
        append_digits(text, cell.empty() ? 0 : number_for(cell.tile(), tiles));
        if (cell != Cell(cell.tile())) {
            text += cell_letters(cell);
        }
        if (end - x > 1) {
            text += '*';
            append_digits(text, end - x);
        }
    }
    text += '"';
    return text;
}

} // namespace

void LevelRows::read_table(JsonNode node) {
    for (auto [key, value] : node.members()) {
        unsigned number = 0;
        if (key.starts_with('0') || !take_digits(key, number) || !key.empty() || number > most_tile_numbers) {
            value.fail(fmt::format("a tile's number must be from 1 to {}", most_tile_numbers));
        }
        tiles_.resize(std::max<std::size_t>(tiles_.size(), number + 1));
        read_plain(value, tiles_[number], {});
    }
}

void LevelRows::note_rows(JsonNode node, Id layer, Size size) {
    if (size == Size{}) {
        node.fail("only a visual or a collision layer has rows");
    }
    noted_.push_back({node, layer, size});
}

void LevelRows::check_painted_cells() const {
    std::int64_t most_chunks = 0;
    for (const NotedRows& rows : noted_) {
        most_chunks += ceil_divide(rows.size.width, Grid::chunk_side) * ceil_divide(rows.size.height, Grid::chunk_side);
    }
    if (most_chunks * cells_per_chunk <= limits::painted_cells) {
        return;
    }
    std::int64_t chunks = 0;
    for (const NotedRows& rows : noted_) {
        chunks += count_painted_chunks(rows.node.items(rows.size.height), tiles_, rows.size.width);
        if (chunks * cells_per_chunk > limits::painted_cells) {
            rows.node.fail(too_many_cells());
        }
    }
}

void LevelRows::fill_layers(Level& level) const {
    check_painted_cells();
    ChunkPool pool;
    for (const NotedRows& rows : noted_) {
        fill_grid(level.layers.edit(rows.layer).cells, rows.node.items(rows.size.height), tiles_, pool);
    }
}

std::string LevelRows::table_text(const Level& level) {
    std::unordered_set<Id, IdHash> used;
    std::int64_t chunks = 0;
    for (const Layer& layer : level.layers) {
        chunks += collect_tiles(layer.cells, used);
    }
    if (chunks * cells_per_chunk > limits::painted_cells) {
        throw Error(too_many_cells());
    }
    if (used.size() > most_tile_numbers) {
        throw Error(fmt::format("the level uses more tile types than the limit of {}", most_tile_numbers));
    }
    std::size_t count = fewest_tile_numbers;
    while (count < 2 * used.size() && count < most_tile_numbers) {
        count = count * 10 + 9;
    }
    tiles_.resize(count + 1);
    std::vector<Id> sorted(used.begin(), used.end());
    std::sort(sorted.begin(), sorted.end());
    std::vector<std::string> members;
    for (const Id tile : sorted) {
        const std::size_t number = number_for(tile, tiles_);
        tiles_[number] = tile;
        members.push_back(json_member(std::to_string(number), plain_text(tile, {})));
    }
    return members.empty() ? "" : json_object(members, JsonLayout::line_per_part);
}

std::string LevelRows::rows_text(const Grid& cells, Size size) const {
    const std::string empty_row = row_text({}, tiles_);
    std::vector<std::string> rows(size.height, empty_row);
    std::vector<Cell> row(size.width);
    bool is_painted = false;
    const Grid blank(cells.size());
    int y = 0;
    for (const CellRect chunk : cells.chunks_changed_from(blank)) {
        for (y = std::max(y, chunk.y); y < std::min(chunk.bottom(), size.height); ++y) {
            cells.read_row({0, y}, row);
            rows[y] = row_text(row, tiles_);
            is_painted = is_painted || rows[y] != empty_row;
        }
    }
    return is_painted ? json_list(rows, JsonLayout::line_per_part) : "";
}

} // namespace ledge::editor::native
