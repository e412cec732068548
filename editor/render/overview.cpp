#include "render/overview.hpp"

#include <bit>

namespace ledge::editor {
namespace {

Color color_from_afar(TileArt& art, Id tile, bool shapes) {
    constexpr double overlay_opacity = 0.6;
    if (!shapes) {
        return art.average_color(tile);
    }
    const FoundTile found = art.find(tile);
    return found ? behaviour_color(found.type->behaviour).faded(overlay_opacity) : Color{};
}

Image page_picture(TileArt& art, const Grid& grid, CellRect cells, int step, bool shapes) {
    Image picture = Image::blank({ceil_divide(cells.width, step), ceil_divide(cells.height, step)});
    Cell last;
    Color color;
    CellRect cover;
    for (int row = 0; row < picture.size.height; ++row) {
        grid.for_each_in({cells.x, cells.y + row * step, cells.width, 1}, [&](CellPoint place, Cell cell) {
            if (cell != last) {
                last = cell;
                color = color_from_afar(art, cell.tile(), shapes);
                cover = art.area_of(cell, {});
            }
            const CellRect area = cover.moved(place - cells.origin());
            for (int y = area.y; y < area.bottom(); ++y) {
                for (int x = area.x; x < area.right(); ++x) {
                    picture.set({floor_divide(x, step), floor_divide(y, step)}, color);
                }
            }
        });
    }
    return picture;
}

} // namespace

void Overview::draw(DrawList& list, const View& view, TileArt& art, const Layer& layer, bool shapes, Color tint) {
    constexpr int side = Grid::page_cells;
    const double cells_per_pixel = 1 / (view.zoom * std::max(layer.cell_size.width, layer.cell_size.height));
    const int step = std::bit_floor(static_cast<unsigned>(std::clamp<double>(cells_per_pixel, 1, side)));
    const CellRect visible = layer.cells_in(view.visible()).clipped_to(layer.cells.bounds());
    for (int row = visible.y / side; !visible.empty() && row * side < visible.bottom(); ++row) {
        for (int column = visible.x / side; column * side < visible.right(); ++column) {
            const Shared<Grid::Page>& page = layer.cells.page(column, row);
            if (!page.allocated()) {
                continue;
            }
            const CellRect cells = CellRect{column * side, row * side, side, side}.clipped_to(layer.cells.bounds());
            Picture& picture = pictures_[{layer.id, shapes, column, row}];
            if (!picture.page.same_as(page) || picture.step != step || picture.art_generation != art.generation()) {
                picture = {page, art.generation(), step, {Shared(page_picture(art, layer.cells, cells, step, shapes))}};
            }
            picture.used = true;
            list.add(picture.texture,
                     {view.to_screen(layer.pixels_of(cells)), picture.texture.image->bounds(), {}, tint});
        }
    }
}

void Overview::sweep() {
    std::erase_if(pictures_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [key, picture] : pictures_) {
        picture.used = false;
    }
}

} // namespace ledge::editor
