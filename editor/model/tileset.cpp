#include "model/tileset.hpp"

#include "base/lists.hpp"
#include "model/grid_geometry.hpp"

#include <fmt/core.h>
#include <ledge/animation.hpp>

namespace ledge::editor {

Size Slicing::count_in(Size image) const {
    return {std::max(0, (image.width - margin + spacing) / (tile.width + spacing)),
            std::max(0, (image.height - margin + spacing) / (tile.height + spacing))};
}

Rect Slicing::rect_of(CellPoint slot) const {
    return {margin + slot.x * (tile.width + spacing), margin + slot.y * (tile.height + spacing), tile.width,
            tile.height};
}

CellPoint Slicing::slot_at(Point pixel) const {
    return {floor_divide(pixel.x - margin, tile.width + spacing),
            floor_divide(pixel.y - margin, tile.height + spacing)};
}

std::string tile_name(const Tileset& tileset, const TileType& type) {
    const CellPoint slot = tileset.slicing.slot_at(type.region.rect.origin());
    return type.name.empty() ? fmt::format("Tile {}, {}", slot.x, slot.y) : type.name;
}

CellRect footprint(const TileType& type, CellPoint place, Orientation orientation) {
    const CellRect anchor = oriented(CellRect{type.anchor.x, type.anchor.y, 1, 1}, type.span, orientation);
    const Size span = oriented(type.span, orientation);
    return {place.x - anchor.x, place.y - anchor.y, span.width, span.height};
}

Rect art_area(const TileType& type, const Region& region, Size cell_size) {
    const int top = GridGeometry{cell_size}.block_box(type.span).height - region.rect.height;
    return {region.offset.x, top + region.offset.y, region.rect.width, region.rect.height};
}

const Variant* pick_variant(const TileType& type, std::uint64_t roll) {
    // Each look draws its own lot, and the best weighted lot wins. Adding a variant or changing a weight then changes
    // only the cells that this look gains or loses.
    const auto score = [roll](int look, double weight) {
        constexpr double lots = 0x1p53;
        const double lot = static_cast<double>((hash_place(roll, look, 0) >> 11U) + 1) / (lots + 2);
        return weight / -std::log(lot);
    };
    const Variant* best = nullptr;
    double best_score = type.variants.empty() ? 0 : score(0, type.weight);
    int look = 0;
    for (const Variant& variant : type.variants) {
        const double variant_score = score(++look, variant.weight);
        if (variant_score > best_score) {
            best = &variant;
            best_score = variant_score;
        }
    }
    return best;
}

std::vector<Frame> frames_of(const TileType& type, const Variant* variant) {
    return type.frames.empty() ? std::vector<Frame>{{variant != nullptr ? variant->region : type.region, 0}}
                               : type.frames;
}

const Region& region_at(const TileType& type, std::int64_t milliseconds) {
    return type.frames.empty() ? type.region
                               : type.frames[frame_at(mapped(type.frames, &Frame::milliseconds), milliseconds)].region;
}

} // namespace ledge::editor
