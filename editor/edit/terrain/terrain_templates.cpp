#include "edit/terrain/terrain_templates.hpp"

#include "edit/project_edits.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

// Each group of three by three is a tile, with x where the terrain is. The 16 edges are the blob's first four columns.
// clang-format off
constexpr std::array<std::string_view, 12> blob_drawing{
    "... ... ... ... xx. ... ... .xx ... .x. ... ...",
    ".x. .xx xxx xx. xxx xxx xxx xxx .xx xxx xxx xx.",
    ".x. .x. .x. .x. .x. .xx xx. .x. .xx xxx xxx xx.",
    ".x. .x. .x. .x. .x. .xx xx. .x. .xx .xx ... xx.",
    ".x. .xx xxx xx. .xx xxx xxx xx. .xx xxx ... xxx",
    ".x. .x. .x. .x. .xx xxx xxx xx. .xx xx. ... xx.",
    ".x. .x. .x. .x. .xx xxx xxx xx. .xx xxx xx. xx.",
    ".x. .xx xxx xx. .xx xxx xxx xx. xxx xxx xxx xx.",
    "... ... ... ... .x. .xx xx. .x. .xx xxx .xx xx.",
    "... ... ... ... .x. .xx xx. .x. .xx xxx xxx xx.",
    ".x. .xx xxx xx. xxx xxx xxx xxx .xx xxx xxx xx.",
    "... ... ... ... xx. ... ... .xx ... ... .x. ...",
};
constexpr std::array<std::string_view, 12> corners_drawing{
    "... ..x x.. ...",
    ".x. .x. .x. .x.",
    "x.. ..x x.x x.x",
    "x.. ..x x.x x.x",
    ".x. .x. .x. .x.",
    "..x x.x x.x x..",
    "..x x.x x.x x..",
    ".x. .x. .x. .x.",
    "... ... ..x x..",
    "... ... ..x x..",
    "... .x. .x. .x.",
    "... ..x x.. ...",
};
constexpr std::array<std::string_view, 9> box_drawing{
    "... ... ...",
    ".xx xxx xx.",
    ".xx xxx xx.",
    ".xx xxx xx.",
    ".xx xxx xx.",
    ".xx xxx xx.",
    ".xx xxx xx.",
    ".xx xxx xx.",
    "... ... ...",
};
constexpr std::array<std::string_view, 9> box_and_corners_drawing{
    "... ... ... xxx xxx",
    ".xx xxx xx. xxx xxx",
    ".xx xxx xx. xx. .xx",
    ".xx xxx xx. xx. .xx",
    ".xx xxx xx. xxx xxx",
    ".xx xxx xx. xxx xxx",
    ".xx xxx xx. ... ...",
    ".xx xxx xx. ... ...",
    "... ... ... ... ...",
};
constexpr std::array<std::string_view, 9> quarters_drawing{
    "... .x.",
    ".x. xxx",
    "... .x.",
    "... ...",
    ".xx xx.",
    ".xx xx.",
    ".xx xx.",
    ".xx xx.",
    "... ...",
};
// clang-format on
constexpr int edge_columns = 4;

TemplateLayout read_layout(TerrainKind kind, std::span<const std::string_view> rows, int columns = 0) {
    constexpr int pitch = zones_across + 1;
    const int width = columns != 0 ? columns : static_cast<int>(rows.front().size() + 1) / pitch;
    TemplateLayout layout{kind, {width, static_cast<int>(rows.size()) / zones_across}};
    for (int slot = 0; slot < width * layout.size.height; ++slot) {
        TerrainMarks& marks = layout.slots.emplace_back();
        for (int zone = 0; zone < zone_count; ++zone) {
            const std::string_view row = rows[slot / width * zones_across + zone / zones_across];
            marks[zone] = row[slot % width * pitch + zone % zones_across] == 'x' ? 1 : 0;
        }
    }
    return layout;
}

/// The slot of RPG Maker's block that holds a quarter of a tile, in the same place. `half` is 0 or 1 each way.
CellPoint quarter_slot(const TerrainMarks& marks, CellPoint half) {
    const bool joins_sideways = marks[zones_across + 2 * half.x] != 0;
    const bool joins_vertically = marks[2 * half.y * zones_across + 1] != 0;
    if (joins_sideways && joins_vertically && marks[2 * half.y * zones_across + 2 * half.x] == 0) {
        return {1, 0};
    }
    return {joins_sideways ? 1 - half.x : half.x, 1 + (joins_vertically ? 1 - half.y : half.y)};
}

Image composed_from_quarters(const Image& sheet, const Slicing& slicing, CellPoint block, const TemplateLayout& blob) {
    const Size tile = slicing.tile;
    Image image = Image::blank({blob.size.width * tile.width, blob.size.height * tile.height});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const TerrainMarks& marks = blob.slots[y / tile.height * blob.size.width + x / tile.width];
            const Point within{x % tile.width, y % tile.height};
            const CellPoint slot = quarter_slot(marks, {2 * within.x / tile.width, 2 * within.y / tile.height});
            if (marks[middle_zone] != 0) {
                image.set({x, y}, sheet.at(slicing.rect_of(block + slot).origin() + within));
            }
        }
    }
    return image;
}

/// For each slot of an area of the sheet, row by row, its tile type or none.
std::vector<Id> tiles_in_slots(const Tileset& tileset, CellRect slots) {
    std::vector<Id> tiles(static_cast<std::size_t>(slots.width) * slots.height);
    for (const TileType& type : tileset.types) {
        const CellPoint slot = tileset.slicing.slot_at(type.region.rect.origin());
        if (type.region.image.empty() && slots.contains(slot) && tileset.slicing.rect_of(slot) == type.region.rect) {
            tiles[(slot.y - slots.y) * slots.width + slot.x - slots.x] = type.id;
        }
    }
    return tiles;
}

/// Returns the blob's tiles. Their ids come from the block's place, so dropping it again renews their art.
std::vector<Id> add_composed_tiles(Project& project, Id tileset_id, CellPoint block, const Behaviour& behaviour) {
    Tileset& tileset = project.tilesets.edit(tileset_id);
    const Image* sheet = project.find_image(tileset.image);
    if (sheet == nullptr) {
        throw Error("The sheet is missing, so no tiles can be made from it.");
    }
    const TemplateLayout blob = layout_of(TerrainTemplate::blob);
    const std::string image =
        add_image(project, "terrain.png", composed_from_quarters(*sheet, tileset.slicing, block, blob));
    std::vector<Id> tiles(blob.slots.size());
    for (int slot = 0; slot < std::ssize(tiles); ++slot) {
        if (blob.slots[slot][middle_zone] == 0) {
            continue;
        }
        tiles[slot] = derived_id(tileset.id, fmt::format("quarters {},{},{}", block.x, block.y, slot));
        if (!tileset.types.contains(tiles[slot])) {
            tileset.types.add({.id = tiles[slot], .behaviour = behaviour});
        }
        const Rect rect = Slicing{tileset.slicing.tile}.rect_of({slot % blob.size.width, slot / blob.size.width});
        tileset.types.edit(tiles[slot]).region = {.rect = rect, .image = image};
    }
    return tiles;
}

TemplateLayout tight_layout(TerrainTemplate which) {
    switch (which) {
    case TerrainTemplate::corners:
        return read_layout(TerrainKind::corners, corners_drawing);
    case TerrainTemplate::edges:
        return read_layout(TerrainKind::edges, blob_drawing, edge_columns);
    case TerrainTemplate::box:
        return read_layout(TerrainKind::edges, box_drawing);
    case TerrainTemplate::box_and_corners:
        return read_layout(TerrainKind::both, box_and_corners_drawing);
    case TerrainTemplate::quarters:
        return read_layout(TerrainKind::both, quarters_drawing);
    default:
        return read_layout(TerrainKind::both, blob_drawing);
    }
}

} // namespace

TemplateLayout layout_of(TerrainTemplate which, int gap) {
    const TemplateLayout tight = tight_layout(which);
    const int pitch = which == TerrainTemplate::quarters ? 1 : gap + 1;
    TemplateLayout layout{
        tight.kind, {(tight.size.width - 1) * pitch + 1, (tight.size.height - 1) * pitch + 1}, {}, pitch};
    layout.slots.resize(static_cast<std::size_t>(layout.size.width) * layout.size.height);
    for (int slot = 0; slot < std::ssize(tight.slots); ++slot) {
        const int spread = (slot / tight.size.width * layout.size.width + slot % tight.size.width) * pitch;
        layout.slots[spread] = tight.slots[slot];
    }
    return layout;
}

void drop_template(Project& project, const TemplateDrop& drop) {
    const Project before = project;
    const FoundTerrain found = find_terrain(before, drop.terrain);
    if (!found) {
        throw Error("no terrain has the id " + to_string(drop.terrain));
    }
    TemplateLayout layout = layout_of(drop.which, drop.gap);
    std::vector<Id> tiles =
        tiles_in_slots(*found.tileset, {drop.slot.x, drop.slot.y, layout.size.width, layout.size.height});
    const auto last = std::find_if(tiles.rbegin(), tiles.rend(), [](Id tile) { return static_cast<bool>(tile); });
    if (last == tiles.rend()) {
        throw Error("No tiles lie under the template. Slice the sheet first, or drop it elsewhere.");
    }
    if (drop.which == TerrainTemplate::quarters) {
        tiles = add_composed_tiles(project, found.tileset->id, drop.slot, found.tileset->types.at(*last).behaviour);
        layout = layout_of(TerrainTemplate::blob);
    }
    Tileset& tileset = project.tilesets.edit(found.tileset->id);
    tileset.terrain_sets.edit(found.set->id).kind = layout.kind;
    const std::uint8_t inside = found.set->mark_of(drop.terrain);
    const std::uint8_t outside = drop.surroundings != drop.terrain ? found.set->mark_of(drop.surroundings) : 0;
    for (std::size_t slot = 0; slot < tiles.size(); ++slot) {
        TerrainMarks marks{};
        for (int zone = 0; zone < zone_count; ++zone) {
            // The box keeps its corners too, for a designer who adds inner corners and matches by both.
            if (uses_zone(layout.kind, zone) || drop.which == TerrainTemplate::box) {
                marks[zone] = layout.slots[slot][zone] != 0 ? inside : outside;
            }
        }
        // The blob's spare slot may hold anything, but that of the 16 corners shows the surroundings.
        if (tiles[slot] && !layout.is_a_gap(static_cast<int>(slot)) &&
            (marks[middle_zone] == inside || layout.kind == TerrainKind::corners)) {
            set_marks(tileset, found.set->id, tiles[slot], marks);
        }
    }
}

} // namespace ledge::editor
