#include "edit/sheets/rescaling.hpp"

#include "edit/tile_edits.hpp"

namespace ledge::editor {
namespace {

/// The share of sampled pixels that differ clearly between `former` and the part `area` of `sheet`.
double unlikeness(const Image& former, const Image& sheet, WorldRect area) {
    constexpr int samples_each_way = 97;
    constexpr int clear_difference = 96;
    int differing = 0;
    for (int row = 0; row < samples_each_way; ++row) {
        for (int column = 0; column < samples_each_way; ++column) {
            const Point pixel{column * former.size.width / samples_each_way,
                              row * former.size.height / samples_each_way};
            const Point twin = pixel_at(
                {(pixel.x + 0.5) * area.width / former.size.width, (pixel.y + 0.5) * area.height / former.size.height});
            const Color was = former.at(pixel);
            const Color is = sheet.bounds().contains(twin) ? sheet.at(twin) : was;
            const int hue = std::abs(was.red - is.red) + std::abs(was.green - is.green) + std::abs(was.blue - is.blue);
            differing += std::abs(was.alpha - is.alpha) + (was.alpha > 0 ? hue : 0) > clear_difference ? 1 : 0;
        }
    }
    return differing / static_cast<double>(samples_each_way * samples_each_way);
}

/// Where the edge of a region lands along one axis. An end belongs to the slot before it.
int rescaled_edge(int edge, bool is_end, const Slicing& from, const Slicing& to, int Size::* side) {
    const int slot = floor_divide(edge - from.margin - (is_end ? 1 : 0), from.tile.*side + from.spacing);
    const int within = edge - from.margin - slot * (from.tile.*side + from.spacing);
    return to.margin + slot * (to.tile.*side + to.spacing) +
           static_cast<int>(std::lround(static_cast<double>(within) * (to.tile.*side) / (from.tile.*side)));
}

} // namespace

std::optional<Slicing> redrawn_slicing(const Slicing& slicing, const Image& former, const Image& sheet) {
    const Size count = slicing.count_in(former.size);
    if (former.size == sheet.size || std::min(count.width, count.height) < 1) {
        return std::nullopt;
    }
    // A sheet that only grew or shrank still has its old pixels in place.
    const double in_place = unlikeness(former, sheet, to_world(former.bounds()));
    if (in_place <= unlikeness(former, sheet, to_world(sheet.bounds()))) {
        return std::nullopt;
    }
    const double ratio = static_cast<double>(sheet.size.width) / former.size.width;
    const auto scaled = [ratio](int length) { return static_cast<int>(std::lround(length * ratio)); };
    const Slicing all_scaled{
        {scaled(slicing.tile.width), scaled(slicing.tile.height)}, scaled(slicing.margin), scaled(slicing.spacing)};
    if (scaled(former.size.height) == sheet.size.height &&
        std::min(all_scaled.tile.width, all_scaled.tile.height) > 0 &&
        all_scaled.tile.width * former.size.width == slicing.tile.width * sheet.size.width) {
        return all_scaled;
    }
    // The gaps may have stayed as they were.
    const Size growth{sheet.size.width - former.size.width, sheet.size.height - former.size.height};
    const Size tile{slicing.tile.width + growth.width / count.width,
                    slicing.tile.height + growth.height / count.height};
    const bool fits = growth.width % count.width == 0 && growth.height % count.height == 0 && tile.width > 0 &&
                      tile.width * slicing.tile.height == tile.height * slicing.tile.width;
    return fits ? std::optional(Slicing{tile, slicing.margin, slicing.spacing}) : std::nullopt;
}

void rescale_tileset(Tileset& tileset, const Slicing& slicing) {
    const Slicing from = std::exchange(tileset.slicing, slicing);
    const auto rescale = [&](Region& region) {
        if (!region.image.empty()) {
            return;
        }
        const Rect rect = region.rect;
        const int left = rescaled_edge(rect.x, false, from, slicing, &Size::width);
        const int top = rescaled_edge(rect.y, false, from, slicing, &Size::height);
        region.rect = {left, top, std::max(1, rescaled_edge(rect.right(), true, from, slicing, &Size::width) - left),
                       std::max(1, rescaled_edge(rect.bottom(), true, from, slicing, &Size::height) - top)};
        region.offset = {region.offset.x * slicing.tile.width / from.tile.width,
                         region.offset.y * slicing.tile.height / from.tile.height};
    };
    for (const TileType& type : IdList(tileset.types)) {
        for_each_region(tileset.types.edit(type.id), rescale);
    }
}

bool follow_redrawn_sheet(Project& project, const std::string& key, const Image& former) {
    const Image* sheet = project.find_image(key);
    bool followed = false;
    for (const Tileset& tileset : IdList(project.tilesets)) {
        if (const auto slicing = sheet != nullptr && tileset.image == key
                                     ? redrawn_slicing(tileset.slicing, former, *sheet)
                                     : std::nullopt) {
            rescale_tileset(project.tilesets.edit(tileset.id), *slicing);
            followed = true;
        }
    }
    return followed;
}

} // namespace ledge::editor
