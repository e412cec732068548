// A patch holds a level of one cell with all the settings and only the changed entities and placed tiles, and a sheet
// of the changed chunks for each layer. Both are in the format of a level's file, so a new field needs no code here.
#include "storage/recovery/patches.hpp"

#include "base/limits.hpp"
#include "storage/native/documents.hpp"
#include "storage/recovery/list_patch.hpp"

namespace ledge::editor::recovery {
namespace {

constexpr int sheet_columns = limits::level_side / Grid::chunk_side;

const Layer& earlier_layer(const Level& level, Id id) {
    static const Layer none;
    const Layer* layer = level.layers.find(id);
    return layer != nullptr ? *layer : none;
}

/// A grid of another size is replaced whole.
Grid starting_grid(const Grid& before, Size size) {
    return before.size() == size ? before : Grid(size);
}

void put_grid_patch(std::string& bytes, const Grid& before, const Grid& after) {
    // A fill gives thousands of places the same chunk.
    std::unordered_map<const Grid::Chunk*, std::size_t> slots;
    std::vector<Shared<Grid::Chunk>> chunks;
    std::string places;
    for (const CellRect area : after.chunks_changed_from(starting_grid(before, after.size()))) {
        const Shared<Grid::Chunk>& chunk = after.chunk(area.x / Grid::chunk_side, area.y / Grid::chunk_side);
        const auto [slot, is_new] = slots.try_emplace(&*chunk, chunks.size());
        if (is_new) {
            chunks.push_back(chunk);
        }
        put_number(places, area.x / Grid::chunk_side);
        put_number(places, area.y / Grid::chunk_side);
        put_number(places, slot->second);
    }
    put_text(bytes, places);
    if (chunks.empty()) {
        return;
    }
    const int count = static_cast<int>(chunks.size());
    Level sheet{.size = {std::min(count, sheet_columns) * Grid::chunk_side,
                         ceil_divide(count, sheet_columns) * Grid::chunk_side}};
    Grid& cells = sheet.layers.add(make_layer(sheet, LayerKind::visual, "", Id{1})).cells;
    for (int slot = 0; slot < count; ++slot) {
        cells.share_chunk(slot % sheet_columns, slot / sheet_columns, chunks[slot]);
    }
    put_text(bytes, native::print_level(sheet, patch_name));
}

Grid take_grid_patch(ByteReader& reader, Grid grid) {
    ByteReader places = reader.over(take_text(reader));
    if (places.rest().empty()) {
        return grid;
    }
    const Grid sheet = native::parse_level(take_text(reader), patch_name).layers.at(Id{1}).cells;
    while (!places.rest().empty()) {
        const auto column = static_cast<int>(take_number(places, grid.size_in_chunks().width));
        const auto row = static_cast<int>(take_number(places, grid.size_in_chunks().height));
        const auto slot = static_cast<int>(take_number(places, std::size_t{sheet_columns} * sheet_columns));
        grid.share_chunk(column, row, sheet.chunk(slot % sheet_columns, slot / sheet_columns));
    }
    return grid;
}

using PlacedTiles = Shared<std::vector<PlacedTile>>;

/// Writes how many tiles stay at each end, and returns those between.
PlacedTiles put_placed_patch(std::string& bytes, const PlacedTiles& before, const PlacedTiles& after) {
    const auto first = before.same_as(after)
                           ? after->end()
                           : std::mismatch(after->begin(), after->end(), before->begin(), before->end()).first;
    const std::ptrdiff_t front = first - after->begin();
    const auto last =
        std::mismatch(after->rbegin(), after->rend() - front, before->rbegin(), before->rend() - front).first.base();
    put_number(bytes, front);
    put_number(bytes, after->end() - last);
    return PlacedTiles({first, last});
}

PlacedTiles take_placed_patch(ByteReader& reader, const PlacedTiles& before, const PlacedTiles& between) {
    const auto front = static_cast<std::ptrdiff_t>(take_number(reader, before->size() + 1));
    const auto back = static_cast<std::ptrdiff_t>(take_number(reader, before->size() - front + 1));
    if (front == std::ssize(*before) && between->empty()) {
        return before;
    }
    std::vector<PlacedTile> tiles(before->begin(), before->begin() + front);
    tiles.insert(tiles.end(), between->begin(), between->end());
    tiles.insert(tiles.end(), before->end() - back, before->end());
    return PlacedTiles(std::move(tiles));
}

/// The chunks that changed. A blank tile stands for one that was emptied.
Dressing dressing_patch(const Dressing& before, const Dressing& after) {
    Dressing patch;
    for (const CellRect chunk : after.chunks_changed_from(before)) {
        const std::vector<DerivedTile>& tiles = *after.chunk_at(chunk.origin());
        patch.set_chunk_at(chunk.origin(), tiles.empty() ? std::vector<DerivedTile>{{.home = chunk.origin()}} : tiles);
    }
    return patch;
}

Dressing patched_dressing(Dressing dressing, const Dressing& patch) {
    for (const CellRect chunk : patch.chunks_changed_from({})) {
        std::vector<DerivedTile> tiles = *patch.chunk_at(chunk.origin());
        std::erase(tiles, DerivedTile{.home = chunk.origin()});
        dressing.set_chunk_at(chunk.origin(), std::move(tiles));
    }
    return dressing;
}

using Shifts = Shared<std::vector<Shift>>;

/// No shifts stand for no change, and so a blank one stands for a log that was emptied.
Shifts shifts_patch(const Shifts& before, const Shifts& after) {
    if (before == after) {
        return {};
    }
    return after->empty() ? Shifts(std::vector<Shift>(1)) : after;
}

Shifts patched_shifts(const Shifts& before, const Shifts& patch) {
    if (patch->empty()) {
        return before;
    }
    return *patch == std::vector<Shift>(1) ? Shifts() : patch;
}

/// Stands for no change. No instance that is made in the editor has its id.
const IdList<Instance>& same_instances() {
    static const IdList<Instance> mark = [] {
        IdList<Instance> list;
        list.add({.id = Id{1}, .area = {0, 0, 1, 1}});
        return list;
    }();
    return mark;
}

} // namespace

void put_level_patch(std::string& bytes, const Level& before, const Level& after) {
    Level outline = after;
    outline.size = {1, 1};
    std::string contents;
    outline.shifts = shifts_patch(before.shifts, after.shifts);
    if (!after.instances.empty() && after.instances == before.instances) {
        outline.instances = same_instances();
    }
    outline.conflicts = put_list_patch(contents, before.conflicts, after.conflicts);
    for (const Layer& layer : after.layers) {
        const Layer& earlier = earlier_layer(before, layer.id);
        Layer& changes = outline.layers.edit(layer.id);
        changes.cells = Grid(layer.has_cells() ? outline.grid_size(layer.cell_size) : Size{});
        changes.entities = put_list_patch(contents, earlier.entities, layer.entities);
        changes.placed = put_placed_patch(contents, earlier.placed, layer.placed);
        changes.dressing = dressing_patch(earlier.dressing, layer.dressing);
        put_grid_patch(contents, earlier.cells, layer.cells);
    }
    put_text(bytes, native::print_level(outline, patch_name));
    put_number(bytes, after.size.width - 1);
    put_number(bytes, after.size.height - 1);
    bytes += contents;
}

Level take_level_patch(ByteReader& reader, const Level& before) {
    const Level outline = native::parse_level(take_text(reader), patch_name);
    Level level = outline;
    level.size.width = static_cast<int>(take_number(reader, limits::level_side)) + 1;
    level.size.height = static_cast<int>(take_number(reader, limits::level_side)) + 1;
    level.shifts = patched_shifts(before.shifts, outline.shifts);
    level.instances = outline.instances == same_instances() ? before.instances : outline.instances;
    level.conflicts = take_list_patch(reader, before.conflicts, outline.conflicts);
    for (const Layer& changes : outline.layers) {
        const Size size = changes.has_cells() ? level.grid_size(changes.cell_size) : Size{};
        if (std::max(size.width, size.height) > limits::level_side) {
            reader.fail("is damaged: a layer is too large");
        }
        const Layer& earlier = earlier_layer(before, changes.id);
        Layer& layer = level.layers.edit(changes.id);
        layer.entities = take_list_patch(reader, earlier.entities, changes.entities);
        layer.placed = take_placed_patch(reader, earlier.placed, changes.placed);
        layer.dressing = patched_dressing(earlier.dressing, changes.dressing);
        layer.cells = take_grid_patch(reader, starting_grid(earlier.cells, size));
    }
    return level;
}

} // namespace ledge::editor::recovery
