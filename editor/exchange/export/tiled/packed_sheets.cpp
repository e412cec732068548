#include "exchange/export/tiled/packed_sheets.hpp"

#include "base/lists.hpp"
#include "storage/image_file.hpp"

#include <fmt/core.h>

#include <numeric>

namespace ledge::editor::exported {
namespace {

/// Pixels by which each slot's edge is repeated, so that a scaled map shows no seams.
constexpr int extrusion = 1;

Size slot_pitch(Size tile) {
    return {tile.width + 2 * extrusion, tile.height + 2 * extrusion};
}

Image packed_sheet(const std::vector<Image>& slots, Size count) {
    const Size tile = slots.front().size;
    const Size pitch = slot_pitch(tile);
    Image sheet = Image::blank({count.width * pitch.width, count.height * pitch.height});
    for (int slot = 0; slot < std::ssize(slots); ++slot) {
        const Point corner{slot % count.width * pitch.width, slot / count.width * pitch.height};
        for (int y = 0; y < pitch.height; ++y) {
            for (int x = 0; x < pitch.width; ++x) {
                sheet.set(corner + Point{x, y}, slots[slot].at({std::clamp(x - extrusion, 0, tile.width - 1),
                                                                std::clamp(y - extrusion, 0, tile.height - 1)}));
            }
        }
    }
    return sheet;
}

int side_of_square(std::size_t slots) {
    return static_cast<int>(std::ceil(std::sqrt(slots)));
}

} // namespace

std::size_t PackedSheets::sheet_with_room(Size tile, Point offset, std::size_t slots) {
    const auto has_room = [&](const Sheet& one) {
        return one.tile == tile && one.offset == offset && one.slots.size() + slots <= one.capacity;
    };
    if (const Sheet* sheet = first_where(sheets_, has_room)) {
        return sheet - sheets_.data();
    }
    const Size pitch = slot_pitch(tile);
    // An animation stays in one tileset.
    const std::size_t side = std::max(largest_sheet_side / std::max(pitch.width, pitch.height), side_of_square(slots));
    sheets_.push_back({tile, offset, side * side});
    return sheets_.size() - 1;
}

Gid PackedSheets::add(const LookPiece& piece, std::vector<Image> pictures, Point offset) {
    const std::size_t position = sheet_with_room(piece.window.size(), offset, pictures.size());
    Sheet& sheet = sheets_[position];
    std::vector<int> tiles(pictures.size());
    std::iota(tiles.begin(), tiles.end(), static_cast<int>(sheet.slots.size()));
    if (TileNotes notes = piece.notes(tiles); notes != TileNotes{}) {
        sheet.tiles.emplace(tiles.front(), std::move(notes));
    }
    std::ranges::move(pictures, std::back_inserter(sheet.slots));
    places_.emplace_back(position, tiles.front());
    return first_gid_ + static_cast<Gid>(places_.size() - 1);
}

void PackedSheets::finish(TiledMap& map, const std::string& stem, SideFiles& files) && {
    std::set<std::string> names;
    for (const TiledTileset& shared : map.tilesets) {
        names.insert(shared.name);
    }
    const std::size_t first = map.tilesets.size();
    for (Sheet& sheet : sheets_) {
        const std::size_t position = map.tilesets.size() - first;
        const int columns = side_of_square(sheet.slots.size());
        const Size count{columns, ceil_divide(static_cast<int>(sheet.slots.size()), columns)};
        const Image image = packed_sheet(sheet.slots, count);
        const std::string file = fmt::format("{}-tiles{}.png", stem, position == 0 ? "" : std::to_string(position + 1));
        files[file] = encode_png(image);
        map.tilesets.push_back({position == 0 ? first_gid_ : map.tilesets.back().end_gid(),
                                claim_name(names, "Packed"),
                                {file, image.size},
                                sheet.tile,
                                extrusion,
                                2 * extrusion,
                                count,
                                std::move(sheet.tiles),
                                sheet.offset});
    }
    const Gid flips = flip_bits({true, true, true});
    const auto renumber = [&](Gid& gid) {
        if ((gid & ~flips) >= first_gid_) {
            const auto [sheet, slot] = places_[(gid & ~flips) - first_gid_];
            gid = (gid & flips) | (map.tilesets[first + sheet].first_gid + slot);
        }
    };
    for (TiledLayer& layer : map.layers) {
        std::ranges::for_each(layer.cells, renumber);
        for (TiledObject& object : layer.objects) {
            renumber(object.gid);
            for (auto& [name, gid] : object.named_tiles) {
                renumber(gid);
                object.properties.add_whole(name, gid);
            }
        }
    }
}

} // namespace ledge::editor::exported
