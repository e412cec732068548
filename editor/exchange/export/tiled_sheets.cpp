#include "exchange/export/tiled_sheets.hpp"

#include "exchange/export/formats.hpp"
#include "exchange/export/tiled_values.hpp"
#include "exchange/tinting.hpp"
#include "storage/image_file.hpp"

#include <fmt/core.h>

#include <bit>
#include <set>

namespace ledge::editor::exported {
namespace {

/// Pixels by which each slot's edge is repeated, so that a scaled map shows no seams.
constexpr int extrusion = 1;

Size frame_of(const TileLook& look) {
    return GridGeometry{look.cell_size}.block_box(look.tile.type->span).size();
}

Orientation art_orientation_of(const TileLook& look) {
    return look.variant != nullptr ? look.variant->orientation.then(look.orientation) : look.orientation;
}

std::vector<Frame> frames_of(const TileLook& look) {
    const TileType& type = *look.tile.type;
    return type.frames.empty() ? std::vector<Frame>{{look.variant != nullptr ? look.variant->region : type.region}}
                               : type.frames;
}

/// From the top left of the tile's cells.
Rect target_of(const TileLook& look, const Region& region) {
    return oriented(art_area(*look.tile.type, region, look.cell_size), frame_of(look), art_orientation_of(look));
}

bool shows_anything(const Image& image) {
    return std::any_of(image.pixels.begin(), image.pixels.end(), [](Color pixel) { return pixel.alpha != 0; });
}

/// Runs of pixels, each joined to the same run in the row above. They are measured from the window.
std::vector<Rect> rectangles_of(const PixelMask& mask, Rect window) {
    std::vector<Rect> rectangles;
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            const int first = x;
            while (x < window.width && mask.test(window.x + x, window.y + y)) {
                ++x;
            }
            if (x == first) {
                continue;
            }
            Rect* const above = first_where(
                rectangles, [&](Rect other) { return other.x == first && other.right() == x && other.bottom() == y; });
            if (above != nullptr) {
                ++above->height;
            } else {
                rectangles.push_back({first, y, x - first, 1});
            }
        }
    }
    return rectangles;
}

std::vector<Point> slope_corners(const TileLook& look) {
    // The ground's height at the left and the right, in half tiles, in the order of ShapeKind.
    constexpr std::array<std::pair<int, int>, 6> heights{{{0, 2}, {2, 0}, {0, 1}, {1, 2}, {2, 1}, {1, 0}}};
    const auto [left, right] =
        heights[static_cast<std::size_t>(look.tile.type->shape.kind) - static_cast<std::size_t>(ShapeKind::slope_up)];
    const Size frame = frame_of(look);
    std::vector<Point> corners{{0, frame.height},
                               {0, frame.height - left * frame.height / 2},
                               {frame.width, frame.height - right * frame.height / 2},
                               {frame.width, frame.height}};
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    for (Point& corner : corners) {
        corner = oriented(Rect{corner.x, corner.y, 0, 0}, frame, look.orientation).origin();
    }
    return corners;
}

std::string collision_group_text(const TileLook& look, const PixelMask& mask, Rect window) {
    const Size frame = oriented(frame_of(look), look.orientation);
    std::vector<std::string> objects;
    if (is_slope(look.tile.type->shape.kind) && window == Rect{0, 0, frame.width, frame.height}) {
        std::vector<std::string> members = tiled_object(1, "", "", {});
        members.push_back(json_member("polygon", tiled_points(slope_corners(look))));
        objects.push_back(json_object(members));
    } else {
        for (const Rect part : rectangles_of(mask, window)) {
            objects.push_back(json_object(tiled_object(static_cast<int>(objects.size()) + 1, "", "", to_world(part))));
        }
    }
    return fmt::format(R"({{"type": "objectgroup", "name": "", "draworder": "index", "x": 0, "y": 0, "opacity": 1, )"
                       R"("visible": true, "objects": {}}})",
                       json_list(objects));
}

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

} // namespace

Image TiledSheets::paint(const TileLook& look, const Region& region, Rect window) const {
    Image piece = Image::blank(window.size());
    const Tileset& tileset = *look.tile.tileset;
    if (tileset.image_of(region).empty()) {
        return piece;
    }
    const Image& image = required_image(project_, tileset.image_of(region));
    const Orientation orientation = art_orientation_of(look);
    const Rect target = target_of(look, region);
    const Rect part = target.clipped(window);
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            const int across = orientation.flip_x ? target.right() - 1 - x : x - target.x;
            const int down = orientation.flip_y ? target.bottom() - 1 - y : y - target.y;
            const Point source = orientation.swap_axes ? Point{down, across} : Point{across, down};
            piece.set(Point{x, y} - window.origin(),
                      tinted_pixel(tileset.keyed(image.at(region.rect.origin() + source)), look.tint));
        }
    }
    return piece;
}

std::vector<Image> TiledSheets::paint_frames(const TileLook& look, Rect window) const {
    return mapped(frames_of(look), [&](const Frame& frame) { return paint(look, frame.region, window); });
}

const std::vector<TilePiece>& TiledSheets::pieces_of(const TileLook& look) {
    const auto [entry, is_new] = pieces_.try_emplace(
        LookKey{look.tile.type->id, look.variant, look.orientation.bits(), look.cell_size.width, look.cell_size.height,
                look.shift.x, look.shift.y, std::bit_cast<std::uint32_t>(look.tint), look.acts});
    if (is_new) {
        entry->second = cut(look);
    }
    return entry->second;
}

std::vector<TilePiece> TiledSheets::cut(const TileLook& look) {
    const PixelMask mask =
        look.acts && look.tile.type->behaviour.acts()
            ? required_mask(project_, look.tile, look.cell_size).laid(look.orientation, frame_of(look))
            : PixelMask();
    std::vector<Rect> parts{mask.bounds()};
    for (const Frame& frame : frames_of(look)) {
        parts.push_back(target_of(look, frame.region));
    }
    // A tile's own first cell is kept even if it is blank, as it may be a marker that a game looks for.
    std::set<std::pair<int, int>> touched{{0, 0}};
    for (const Rect part : parts) {
        const Rect area = part.moved(look.shift);
        for (int y = floor_divide(area.y, grid_.height); y < ceil_divide(area.bottom(), grid_.height); ++y) {
            for (int x = floor_divide(area.x, grid_.width); x < ceil_divide(area.right(), grid_.width); ++x) {
                touched.emplace(y, x);
            }
        }
    }
    std::vector<TilePiece> pieces;
    for (const auto& [y, x] : touched) {
        const Rect window{x * grid_.width - look.shift.x, y * grid_.height - look.shift.y, grid_.width, grid_.height};
        std::vector<Image> frames = paint_frames(look, window);
        if (touched.size() == 1 || mask.overlaps(window) || std::any_of(frames.begin(), frames.end(), shows_anything)) {
            pieces.push_back({{x, y}, add(look, std::move(frames), mask, window)});
        }
    }
    return pieces;
}

std::uint32_t TiledSheets::whole_tile(FoundTile tile, Orientation orientation, Color tint) {
    std::uint32_t& gid = whole_tiles_[{tile.type->id, orientation.bits(), std::bit_cast<std::uint32_t>(tint)}];
    if (gid == 0) {
        const TileLook look{.tile = tile, .orientation = orientation, .cell_size = grid_, .tint = tint};
        const Rect window = target_of(look, frames_of(look).front().region);
        gid = add(look, paint_frames(look, window), {}, window);
    }
    return gid;
}

TiledSheets::Sheet& TiledSheets::sheet_with_room(Size tile, std::size_t slots) {
    const auto has_room = [&](const Sheet& one) {
        return one.tile == tile && one.slots.size() + slots <= one.capacity;
    };
    if (Sheet* sheet = first_where(sheets_, has_room)) {
        return *sheet;
    }
    const Size pitch = slot_pitch(tile);
    const std::size_t side = largest_sheet_side / std::max(pitch.width, pitch.height);
    // An animation stays in one tileset. A sheet's numbers are set aside for the square that its slots may fill.
    const std::size_t columns = std::max(side, static_cast<std::size_t>(std::ceil(std::sqrt(slots))));
    const std::size_t first_gid = sheets_.empty() ? 1 : sheets_.back().first_gid + sheets_.back().capacity;
    return sheets_.emplace_back(Sheet{tile, static_cast<std::uint32_t>(first_gid), columns * columns});
}

std::uint32_t TiledSheets::add(const TileLook& look, std::vector<Image> frames, const PixelMask& mask, Rect window) {
    const TileType& type = *look.tile.type;
    Sheet& sheet = sheet_with_room(window.size(), frames.size());
    const std::size_t slot = sheet.slots.size();
    std::vector<std::string> members{json_member("id", std::to_string(slot))};
    if (!type.name.empty()) {
        members.push_back(json_member("type", json_quoted(type.name)));
    }
    TiledProperties properties;
    if (mask.overlaps(window)) {
        properties.add_behaviour(type.behaviour);
        members.push_back(json_member("objectgroup", collision_group_text(look, mask, window)));
    }
    properties.add_own(type.properties);
    properties.append_to(members);
    std::vector<std::string> animation;
    for (std::size_t frame = 0; frames.size() > 1 && frame < frames.size(); ++frame) {
        animation.push_back(
            fmt::format(R"({{"tileid": {}, "duration": {}}})", slot + frame, type.frames[frame].milliseconds));
    }
    if (!animation.empty()) {
        members.push_back(json_member("animation", json_list(animation)));
    }
    if (members.size() > 1) {
        sheet.tiles.push_back(json_object(members));
    }
    std::move(frames.begin(), frames.end(), std::back_inserter(sheet.slots));
    return sheet.first_gid + static_cast<std::uint32_t>(slot);
}

std::vector<std::string> TiledSheets::tilesets(const std::string& stem, SideFiles& files) const {
    std::vector<std::string> texts;
    for (const Sheet& sheet : sheets_) {
        const int columns = static_cast<int>(std::ceil(std::sqrt(sheet.slots.size())));
        const int rows = ceil_divide(static_cast<int>(sheet.slots.size()), columns);
        const Image image = packed_sheet(sheet.slots, {columns, rows});
        const std::string name = texts.empty() ? "tiles" : fmt::format("tiles{}", texts.size() + 1);
        const std::string file = fmt::format("{}-{}.png", stem, name);
        files[file] = encode_png(image);
        texts.push_back(json_object(
            {json_member("firstgid", std::to_string(sheet.first_gid)), json_member("name", json_quoted(name)),
             json_member("image", json_quoted(file)), json_member("imagewidth", number(image.size.width)),
             json_member("imageheight", number(image.size.height)), json_member("tilewidth", number(sheet.tile.width)),
             json_member("tileheight", number(sheet.tile.height)), json_member("margin", number(extrusion)),
             json_member("spacing", number(2 * extrusion)), json_member("columns", number(columns)),
             json_member("tilecount", std::to_string(columns * rows)),
             json_member("tiles", json_list(sheet.tiles, JsonLayout::line_per_part))}));
    }
    return texts;
}

} // namespace ledge::editor::exported
