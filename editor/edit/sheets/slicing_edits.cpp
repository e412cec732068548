#include "edit/sheets/slicing_edits.hpp"

#include "base/limits.hpp"
#include "edit/sheets/rescaling.hpp"
#include "edit/sheets/sprite_finder.hpp"
#include "edit/tile_edits.hpp"
#include "model/cell_set.hpp"

#include <fmt/core.h>

#include <set>

namespace ledge::editor {
namespace {

enum class Coverage : std::uint8_t { empty, slight, most };

Coverage coverage_of(const Image& image, const Tileset& tileset, Rect rect) {
    const int threshold = Shape{}.threshold;
    rect = rect.clipped(image.bounds());
    bool is_visible = false;
    std::int64_t opaque = 0;
    for (int y = rect.y; y < rect.bottom() && !rect.empty(); ++y) {
        for (const Color pixel : std::span(&image.pixels[image.index_of({rect.x, y})], rect.width)) {
            const int alpha = tileset.keyed(pixel).alpha;
            is_visible = is_visible || alpha > 0;
            opaque += alpha >= threshold ? 1 : 0;
        }
    }
    if (!is_visible) {
        return Coverage::empty;
    }
    // Three quarters leaves out slopes, coins and bushes, and takes in ground with rounded corners.
    return 4 * opaque >= std::int64_t{3} * rect.width * rect.height ? Coverage::most : Coverage::slight;
}

bool is_slot(const Region& region, const Slicing& slicing) {
    return region.image.empty() && slicing.rect_of(slicing.slot_at(region.rect.origin())) == region.rect;
}

/// It depends on the name, so slicing one way, another way and back again restores the painted cells.
Id free_tile_id(const Tileset& tileset, std::string_view name) {
    Id id = derived_id(tileset.id, name);
    while (tileset.types.contains(id)) {
        id = derived_id(id, "again");
    }
    return id;
}

const Image& readable_sheet(const Project& project, const Tileset& tileset) {
    const Image* const sheet = project.find_image(tileset.image);
    if (sheet == nullptr) {
        throw Error(fmt::format("the tileset {} has no readable sheet to slice", tileset.name));
    }
    return *sheet;
}

void check_tile_count(std::int64_t count) {
    if (count > limits::tile_types) {
        throw Error(fmt::format("{} tiles are more than the limit of {} in one tileset", count, limits::tile_types));
    }
}

std::vector<Rect> slots_of(const Slicing& slicing, Size sheet) {
    if (std::min(slicing.tile.width, slicing.tile.height) < 1 || std::min(slicing.margin, slicing.spacing) < 0) {
        throw Error("a tile is at least one pixel each way, and margin and spacing cannot be negative");
    }
    const Size count = slicing.count_in(sheet);
    check_tile_count(std::int64_t{count.width} * count.height);
    std::vector<Rect> slots;
    CellSet(CellRect{0, 0, count.width, count.height}).for_each([&](CellPoint slot) {
        slots.push_back(slicing.rect_of(slot));
    });
    return slots;
}

/// The slots that the tileset's types show any part of, frames and variants included.
CellSet slots_in_use(const Tileset& tileset) {
    std::vector<CellSet::Run> runs;
    for (const TileType& type : tileset.types) {
        for_each_region(type, [&](const Region& region) {
            const Point last{region.rect.right() - 1, region.rect.bottom() - 1};
            if (region.image.empty()) {
                add_runs(runs, spanning(tileset.slicing.slot_at(region.rect.origin()), tileset.slicing.slot_at(last)));
            }
        });
    }
    return CellSet(std::move(runs));
}

TileType& add_tile(Tileset& tileset, Rect rect) {
    check_tile_count(static_cast<std::int64_t>(tileset.types.size()) + 1);
    const Id id = free_tile_id(tileset, fmt::format("{},{},{},{}", rect.x, rect.y, rect.width, rect.height));
    return tileset.types.add({.id = id, .region = {.rect = rect}});
}

} // namespace

void slice_tileset(Project& project, Id tileset_id, const SliceOptions& options) {
    Tileset tileset = project.tilesets.at(tileset_id);
    const Image& sheet = readable_sheet(project, tileset);
    if (options.is_redrawn && !options.find_sprites) {
        rescale_tileset(tileset, options.slicing);
    }
    const Slicing former = std::exchange(tileset.slicing, options.slicing);
    tileset.color_key = options.color_key;
    const std::vector<Rect> rects =
        options.find_sprites ? find_sprites(sheet, options.color_key) : slots_of(options.slicing, sheet.size);

    const auto key = [](Rect rect) { return std::array{rect.x, rect.y, rect.width, rect.height}; };
    std::set<std::array<int, 4>> missing;
    std::transform(rects.begin(), rects.end(), std::inserter(missing, missing.end()), key);
    tileset.types.remove_if([&](const TileType& type) {
        const bool stays =
            options.find_sprites ? missing.contains(key(type.region.rect)) : is_slot(type.region, options.slicing);
        return is_slot(type.region, former) && !stays;
    });
    for (const TileType& type : tileset.types) {
        if (type.region.image.empty()) {
            missing.erase(key(type.region.rect));
        }
    }
    for (const Rect& rect : rects) {
        const Coverage coverage = coverage_of(sheet, tileset, rect);
        if (coverage != Coverage::empty && missing.contains(key(rect))) {
            TileType& type = add_tile(tileset, rect);
            type.behaviour.flags.set(Flag::solid, options.solid_if_opaque && coverage == Coverage::most);
            type.span = span_of(rect, project.geometry());
        }
    }
    project.tilesets.edit(tileset_id) = std::move(tileset);
}

void add_tiles_for_new_art(Project& project, Id tileset_id, const Image& former_sheet) {
    Tileset tileset = project.tilesets.at(tileset_id);
    const Image& sheet = readable_sheet(project, tileset);
    const CellSet in_use = slots_in_use(tileset);
    for (const Rect& rect : slots_of(tileset.slicing, sheet.size)) {
        if (!in_use.contains(tileset.slicing.slot_at(rect.origin())) &&
            coverage_of(former_sheet, tileset, rect) == Coverage::empty &&
            coverage_of(sheet, tileset, rect) != Coverage::empty) {
            add_tile(tileset, rect).span = span_of(rect, project.geometry());
        }
    }
    project.tilesets.edit(tileset_id) = std::move(tileset);
}

TileType& add_image_tile(Project& project, Id tileset_id, const std::string& image, std::string name) {
    const Rect rect = project.images->at(image).value().bounds();
    Tileset& tileset = project.tilesets.edit(tileset_id);
    const Id id = free_tile_id(tileset, image);
    return tileset.types.add(
        {.id = id, .name = std::move(name), .region = {rect, {}, image}, .span = span_of(rect, project.geometry())});
}

} // namespace ledge::editor
