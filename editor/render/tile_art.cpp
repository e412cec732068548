#include "render/tile_art.hpp"

#include "edit/tile_edits.hpp"
#include "model/collision/mask.hpp"

#include <ledge/behaviours.hpp>
#include <ledge/simulation.hpp>

namespace ledge::editor {
namespace {

constexpr Color missing_color = Color::rgb(0xff4fd8);

/// White, faint inside and strong along the edge, so that the art shows through and the outline is exact.
Image overlay_image(const PixelMask& mask) {
    constexpr std::uint8_t inside_alpha = 105;
    constexpr std::uint8_t edge_alpha = 240;
    constexpr int pixels_per_edge_pixel = 24;
    const Area& bounds = mask.bounds();
    const int edge = std::max(1, std::min(bounds.width, bounds.height) / pixels_per_edge_pixel);
    Image image = Image::blank(bounds.size());
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        for (int x = bounds.x; x < bounds.right(); ++x) {
            const bool inside =
                mask.test(x - edge, y) && mask.test(x + edge, y) && mask.test(x, y - edge) && mask.test(x, y + edge);
            if (mask.test(x, y)) {
                image.set({x - bounds.x, y - bounds.y}, white.with_alpha(inside ? inside_alpha : edge_alpha));
            }
        }
    }
    return image;
}

/// A shape that is too large to bake has no overlay. Playing and exporting report it.
PixelMask mask_or_nothing(const Project& project, FoundTile tile, Size cell_size, const GridShape& grid) {
    try {
        return bake_mask(project, *tile.tileset, *tile.type, cell_size, grid);
    } catch (const Error&) {
        return {};
    }
}

Color average_of(const Tileset& tileset, const Image& image, Rect area) {
    area = area.clipped(image.bounds());
    std::array<std::uint64_t, 4> sums{};
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Color pixel = tileset.keyed(image.at({x, y}));
            const std::uint64_t alpha = pixel.alpha;
            sums = {sums[0] + pixel.red * alpha, sums[1] + pixel.green * alpha, sums[2] + pixel.blue * alpha,
                    sums[3] + alpha};
        }
    }
    if (sums[3] == 0) {
        return {};
    }
    return {static_cast<std::uint8_t>(sums[0] / sums[3]), static_cast<std::uint8_t>(sums[1] / sums[3]),
            static_cast<std::uint8_t>(sums[2] / sums[3]),
            static_cast<std::uint8_t>(sums[3] / (static_cast<std::uint64_t>(area.width) * area.height))};
}

int pixels_reached(Rect area) {
    return std::max({std::abs(area.x), std::abs(area.y), std::abs(area.right()), std::abs(area.bottom())});
}

int pixels_reached(const TileType& type) {
    int reach = pixels_reached(type.shape.area);
    for_each_region(type, [&](const Region& region) {
        reach = std::max(
            {reach, region.rect.width + std::abs(region.offset.x), region.rect.height + std::abs(region.offset.y)});
    });
    return reach;
}

Texture texture_in(const Project& project, const std::string& image, std::optional<Color> color_key) {
    const auto found = project.images->find(image);
    return {found == project.images->end() ? Shared<Image>() : found->second.shared(), color_key};
}

Size pixels_of_span(const TileType& type, Size cell_size) {
    return GridGeometry{cell_size}.block_box(type.span).size();
}

bool lies_within(Rect part, Size frame) {
    return part.clipped({0, 0, frame.width, frame.height}) == part;
}

/// Draws the part of a region that is on its image, so that a sheet that has shrunk is not stretched.
void draw_region(DrawList& list, const View& view, const Texture& texture, const Sprite& sprite) {
    const Rect source = sprite.source;
    const Rect present = source.clipped(texture.image->bounds());
    WorldRect target = sprite.target;
    if (present.empty()) {
        constexpr double fill_opacity = 0.35;
        list.fill(view.to_screen(target), missing_color.with_alpha(sprite.tint.alpha).faded(fill_opacity));
        list.frame(view.to_screen(target), 1, missing_color.with_alpha(sprite.tint.alpha));
        return;
    }
    if (present != source) {
        const Rect part = oriented(present.moved(Point{} - source.origin()), source.size(), sprite.orientation);
        const Size whole = oriented(source.size(), sprite.orientation);
        const WorldPoint scale{target.width / whole.width, target.height / whole.height};
        target = {target.x + part.x * scale.x, target.y + part.y * scale.y, part.width * scale.x,
                  part.height * scale.y};
    }
    list.add(texture,
             {view.to_screen(target), present, sprite.orientation, sprite.tint, static_cast<float>(sprite.angle)},
             sprite.blend);
}

} // namespace

Color behaviour_color(const Behaviour& behaviour) {
    if (const BehaviourKind* const kind = most_prominent(behaviour.flags)) {
        return Color::rgb(kind->color);
    }
    constexpr Color slippery = Color::rgb(0xc8f4ff);
    return behaviour.acts() ? slippery : Color{};
}

void TileArt::use(const Project& project) {
    if (project_.tilesets.shared().same_as(project.tilesets.shared()) && project_.images.same_as(project.images)) {
        return;
    }
    project_.tilesets = project.tilesets;
    project_.images = project.images;
    known_.clear();
    textures_.clear();
    ++generation_;
    reach_cells_ = 0;
    reach_pixels_ = 0;
    for (const Tileset& tileset : project_.tilesets) {
        for (const TileType& type : tileset.types) {
            reach_cells_ = std::max({reach_cells_, type.span.width - 1, type.span.height - 1});
            reach_pixels_ = std::max(reach_pixels_, pixels_reached(type));
        }
    }
}

int TileArt::reach(Size cell_size) const {
    return reach_cells_ + ceil_divide(reach_pixels_, std::min(cell_size.width, cell_size.height));
}

Texture TileArt::texture(const Tileset& tileset, const std::string& image) const {
    return texture_in(project_, image, tileset.color_key);
}

TileArt::Known& TileArt::known(Id tile) {
    const auto [entry, is_new] = known_.try_emplace(tile);
    Known& result = entry->second;
    if (is_new) {
        result.tile = project_.find_tile(tile);
        if (result.tile) {
            result.texture = texture(*result.tile.tileset, result.tile.tileset->image_of(result.tile.type->region));
        }
    }
    return result;
}

CellRect TileArt::area_of(Cell cell, CellPoint place) {
    const FoundTile tile = find(cell.tile());
    return tile ? footprint(*tile.type, place, cell.orientation()) : spanning(place, place);
}

int TileArt::image_number(const std::string& image, std::optional<Color> color_key) {
    const Texture wanted = texture_in(project_, image, color_key);
    const auto number =
        std::ranges::find_if(textures_, [&](const Texture& one) { return one.same_as(wanted); }) - textures_.begin();
    if (number == std::ssize(textures_)) {
        textures_.push_back(wanted);
    }
    return static_cast<int>(number);
}

Look TileArt::make_look(Id tile, FoundTile found, const Variant* variant, Size cell_size) {
    Look made{.type = tile.value, .cell_size = cell_size};
    if (!found) {
        made.frames = {{image_number({}), {0, 0, cell_size.width, cell_size.height}}};
        return made;
    }
    const TileType& type = *found.type;
    made.span = type.span;
    made.anchor = {type.anchor.x, type.anchor.y};
    made.orientation = variant != nullptr ? variant->orientation : Orientation{};
    made.behaviour = type.behaviour;
    made.may_change = may_change(type.behaviour);
    for (const auto& frame : frames_of(type, variant)) {
        made.frames.push_back({image_number(found.tileset->image_of(frame.region), found.tileset->color_key),
                               frame.region.rect, art_area(type, frame.region, cell_size).origin()});
        made.frame_milliseconds.push_back(frame.milliseconds);
    }
    return made;
}

const Look& TileArt::look(Id tile, Size cell_size, std::optional<std::uint64_t> roll) {
    Known& entry = known(tile);
    const Variant* const variant = entry.tile && roll ? pick_variant(*entry.tile.type, *roll) : nullptr;
    for (const auto& [of, made] : entry.looks) {
        if (of == variant && made.cell_size == cell_size) {
            return made;
        }
    }
    return entry.looks.emplace_back(variant, make_look(tile, entry.tile, variant, cell_size)).second;
}

void TileArt::add(DrawList& list, const View& view, const Sprite& sprite) const {
    if (sprite.image == no_image) {
        list.fill(view.to_screen(sprite.target), sprite.tint);
    } else {
        draw_region(list, view, textures_[sprite.image], sprite);
    }
}

bool TileArt::draw(DrawList& list, const View& view, const TileDraw& tile) {
    const Look& drawn = look(tile.cell.tile(), tile.cell_size, tile.roll);
    note_drawn(drawn);
    const Sprite sprite = *sprite_of({&drawn, tile.cell.orientation(), tile.corner, tile.tint}, tile.milliseconds);
    add(list, view, sprite);
    const Size size = oriented(drawn.pixels(), tile.cell.orientation());
    const WorldRect cells = to_world(Rect{0, 0, size.width, size.height}).moved(tile.corner);
    return sprite.target.clipped(cells) == sprite.target;
}

const TileArt::Overlay& TileArt::overlay(Known& look, Size cell_size, const GridShape& grid) {
    if (!look.overlay || look.overlay->cell_size != cell_size || look.overlay->grid != grid) {
        const PixelMask mask = mask_or_nothing(project_, look.tile, cell_size, grid);
        const Area& bounds = mask.bounds();
        Texture unshared;
        Texture& picture = mask.is_box() ? box_overlays_[{bounds.width, bounds.height}] : unshared;
        if (!picture.image.allocated() && !mask.empty()) {
            picture.image = Shared(overlay_image(mask));
        }
        look.overlay = Overlay{cell_size, grid, bounds, picture};
    }
    return *look.overlay;
}

bool TileArt::draw_shape(DrawList& list, const View& view, const TileDraw& tile) {
    Known& entry = known(tile.cell.tile());
    if (!entry.tile || !entry.tile.type->behaviour.acts()) {
        return true;
    }
    const Overlay& shape = overlay(entry, tile.cell_size, tile.grid);
    const Orientation laid = fills_outline(*entry.tile.type, tile.grid) ? Orientation{} : tile.cell.orientation();
    const Size frame = pixels_of_span(*entry.tile.type, tile.cell_size);
    const WorldRect target = to_world(oriented(shape.area, frame, laid)).moved(tile.corner);
    list.add(shape.texture, {view.to_screen(target), shape.texture.image->bounds(), laid,
                             behaviour_color(entry.tile.type->behaviour).with_alpha(tile.tint.alpha)});
    return lies_within(shape.area, frame);
}

void TileArt::draw_thumbnail(DrawList& list, ScreenRect box, Id tile, std::int64_t milliseconds) {
    if (const FoundTile found = find(tile)) {
        draw_thumbnail(list, box, *found.tileset, region_at(*found.type, milliseconds));
    }
}

void TileArt::draw_thumbnail(DrawList& list, ScreenRect box, const Tileset& tileset, const Region& region,
                             Orientation orientation) const {
    const Size size = oriented(region.rect.size(), orientation);
    const WorldRect art = to_world(Rect{0, 0, size.width, size.height});
    const double exact = std::min(box.width / art.width, box.height / art.height);
    const View view{box, art.center(), exact >= 1 ? std::floor(exact) : exact};
    draw_region(list, view, texture(tileset, tileset.image_of(region)),
                {.source = region.rect, .target = art, .orientation = orientation});
}

Color TileArt::average_color(Id tile) {
    Known& entry = known(tile);
    if (!entry.average) {
        const bool has_art = entry.tile && entry.texture.image.allocated();
        entry.average = has_art ? average_of(*entry.tile.tileset, *entry.texture.image, entry.tile.type->region.rect)
                                : missing_color;
    }
    return *entry.average;
}

} // namespace ledge::editor
