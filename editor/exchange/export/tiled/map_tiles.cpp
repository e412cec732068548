#include "exchange/export/tiled/map_tiles.hpp"

#include <bit>

namespace ledge::editor::exported {
namespace {

bool has_visible_pixel(const Image& image) {
    return std::ranges::any_of(image.pixels, [](Color pixel) { return pixel.alpha != 0; });
}

/// Few loaders flip a tile's collision objects with it.
bool collides_alike_when_flipped(const LookPiece& piece) {
    const Rect part = piece.mask.bounds_within(piece.window);
    return part.empty() || (piece.mask.is_box() && part == piece.window);
}

/// The cells of the grid, as rows and columns, that the look's art or mask may touch.
std::set<std::pair<int, int>> cells_touched(const TileLook& look, const PixelMask& mask, Point shift, Size grid) {
    std::vector<Rect> parts{mask.bounds()};
    for (const Frame& frame : look.frames()) {
        parts.push_back(look.target_of(frame.region));
    }
    std::set<std::pair<int, int>> touched{{0, 0}};
    for (const Rect part : parts) {
        const Rect area = part.moved(shift);
        for (int y = floor_divide(area.y, grid.height); y < ceil_divide(area.bottom(), grid.height); ++y) {
            for (int x = floor_divide(area.x, grid.width); x < ceil_divide(area.right(), grid.width); ++x) {
                touched.emplace(y, x);
            }
        }
    }
    return touched;
}

} // namespace

MapTiles::MapTiles(const Project& project, const Level& level, SharedSheets& shared)
    : project_(project),
      grid_(level.tile_size),
      turns_ledges_(project.movement_in(level).turned_ledges),
      shared_(shared),
      packed_(shared.end_gid()) {}

MapTiles::LookKey MapTiles::key_of(const TileLook& look) {
    return {look.tile.type->id,
            look.variant,
            look.orientation.bits(),
            look.cell_size.width,
            look.cell_size.height,
            std::bit_cast<std::uint32_t>(look.tint),
            look.acts,
            look.still};
}

/// The flips of such a tile tell a game which way it acts.
bool MapTiles::has_direction(const TileLook& look) const {
    const Flags flags = look.tile.type->behaviour.flags;
    return look.acts && (flags.any_of({Flag::conveyor, Flag::wind}) || (flags.has(Flag::one_way) && turns_ledges_));
}

std::optional<Gid> MapTiles::shared_tile(const LookPiece& piece, bool may_flip) {
    const Gid flips = flip_bits(piece.look.art_orientation());
    const auto found = flips == 0 || may_flip ? shared_.find(piece) : std::nullopt;
    if (!found) {
        return std::nullopt;
    }
    used_sheets_.insert(found->sheet);
    return found->gid | flips;
}

/// Only rectangles can be cut along their grid. On any other, a tileset has the size and the offset of its tiles.
TilePiece MapTiles::uncut(const TileLook& look, Point shift) {
    const PixelMask mask = look.mask(project_);
    const GridGeometry boxes{grid_};
    Rect window = look.art_bounds().joined(mask.bounds()).moved(shift).joined(boxes.cell_box({}));
    // Or each tile that lies off the grid would need a tileset of its own.
    window = shift == Point{} ? window : boxes.pixels_of(boxes.cells_in(window));
    const LookPiece piece{look, mask, window.moved(Point{} - shift)};
    return {{}, packed_.add(piece, piece.pictures(project_), {window.x, window.bottom() - grid_.height})};
}

std::vector<TilePiece> MapTiles::cut(const TileLook& look, Point shift) {
    const PixelMask mask = look.mask(project_);
    const std::set<std::pair<int, int>> touched = cells_touched(look, mask, shift, grid_);
    std::vector<TilePiece> pieces;
    for (const auto& [y, x] : touched) {
        const LookPiece piece{
            look, mask, {x * grid_.width - shift.x, y * grid_.height - shift.y, grid_.width, grid_.height}};
        std::vector<Image> pictures = piece.pictures(project_);
        // A tile of one cell is kept even if it is blank, as it may be a marker that a game looks for.
        if (touched.size() == 1 || mask.overlaps(piece.window) || std::ranges::any_of(pictures, has_visible_pixel)) {
            const auto shared = shared_tile(piece, collides_alike_when_flipped(piece) && !has_direction(look));
            pieces.push_back({{x, y}, shared ? *shared : packed_.add(piece, std::move(pictures))});
        }
    }
    return pieces;
}

const std::vector<TilePiece>& MapTiles::pieces_of(const TileLook& look, Point shift) {
    const std::tuple key{key_of(look), shift.x, shift.y};
    if (const auto known = pieces_.find(key); known != pieces_.end()) {
        return known->second;
    }
    if (!look.grid.is_orthogonal()) {
        return pieces_[key] = {uncut(look, shift)};
    }
    if (has_direction(look) && look.orientation != Orientation{} && shift == Point{} && look.cell_size == grid_ &&
        oriented(grid_, look.orientation) == grid_) {
        TileLook unturned = look;
        unturned.orientation = {};
        if (const std::vector<TilePiece>& plain = pieces_of(unturned, {}); plain.size() == 1) {
            return pieces_[key] = {{plain.front().place, plain.front().gid | flip_bits(look.orientation)}};
        }
    }
    return pieces_[key] = cut(look, shift);
}

Gid MapTiles::whole_tile(const TileLook& look, Rect window, bool may_mirror) {
    Gid& gid = whole_tiles_[{key_of(look), window.width, window.height, may_mirror}];
    if (gid == 0) {
        const PixelMask none;
        const LookPiece piece{look, none, window};
        const auto shared = shared_tile(piece, may_mirror && look.orientation == mirror_x);
        gid = shared ? *shared : packed_.add(piece, piece.pictures(project_));
    }
    return gid;
}

std::set<std::size_t> MapTiles::finish(TiledMap& map, bool lists_all_sheets, const std::string& stem,
                                       SideFiles& files) && {
    for (std::size_t sheet = 0; lists_all_sheets && sheet < shared_.size(); ++sheet) {
        used_sheets_.insert(sheet);
    }
    for (const std::size_t sheet : used_sheets_) {
        map.tilesets.push_back(shared_.tileset(sheet));
    }
    std::move(packed_).finish(map, stem, files);
    return std::move(used_sheets_);
}

} // namespace ledge::editor::exported
