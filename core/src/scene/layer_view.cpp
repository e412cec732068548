#include "scene/layer_view.hpp"

#include "scene/view_arithmetic.hpp"
#include "world/arithmetic.hpp"

namespace ledge::detail {
namespace {

/// A layer lies as it was painted while the camera is on the middle of the level.
Box::Corner parallax_shift(const Box& view, const Area& room, Box::Corner parallax) {
    // A binary fraction adds exactly, so that tiles which touch still do.
    const auto shift = [](double travel, double factor) {
        constexpr double steps_per_pixel = 256;
        return std::round(travel * (1 - factor) * steps_per_pixel) / steps_per_pixel;
    };
    const Box::Corner travel = view.center() - to_box(room).center();
    return {shift(travel.x, parallax.x), shift(travel.y, parallax.y)};
}

} // namespace

LayerView::LayerView(const Showing& showing, const Fadings& fadings, const ShownRoom& room, const ArtLayer& layer,
                     bool scrolls)
    : fadings_(fadings), room_(room), layer_(layer) {
    const Box::Corner scrolled = scrolls ? parallax_shift(showing.view, room.area, layer.parallax) : Box::Corner{};
    shift_ = with_fractions(room.area.origin()) + scrolled;
    over_level_ = showing.view.clipped(to_box(room.area)).moved(-shift_.x, -shift_.y);
    const Box shown = scrolled == Box::Corner{} ? showing.view.moved(-shift_.x, -shift_.y) : over_level_;
    const Box own = shown.moved(-layer.offset.x, -layer.offset.y);
    const Extent box = layer.cell_size;
    reach_ = Area{0, 0, box.width, box.height}.grown(layer.reach * std::min(box.width, box.height));
    pixels_ = pixels_under(own);
    near_ = layer.grid.is_orthogonal() ? cells_under(own, box).grown(layer.reach)
                                       : layer.lattice().cells_reaching(reach_, pixels_);

    const auto followed = std::ranges::find(room.layers, layer.follows, &ArtLayer::id);
    if (layer.follows == 0 || followed == room.layers.end() || followed->tiles == nullptr) {
        return;
    }
    const Area cells = near_.clipped({0, 0, followed->size.width, followed->size.height});
    followed->tiles->for_each_in(cells, [&](Area::Corner cell, const Look& look, Orientation orientation) {
        if (const Fading fading = fadings.of_tile(tile_at(*followed, cell), look); fading.opacity < 1) {
            const Area covered = look.cells_from(cell, orientation).clipped(cells);
            for (int y = covered.y; y < covered.bottom(); ++y) {
                for (int x = covered.x; x < covered.right(); ++x) {
                    under_[{x, y}] = fading;
                }
            }
        }
    });
}

Area LayerView::pixels_over_level() const {
    return over_level_.empty() ? Area{} : pixels_under(over_level_);
}

Thing LayerView::tile_at(const ArtLayer& layer, Area::Corner cell) const {
    return Thing::tile(layer.id, cell.x, cell.y).in_level(room_.level);
}

Fading LayerView::fading_under(Area::Corner cell) const {
    const auto found = under_.find({cell.x, cell.y});
    return found != under_.end() ? found->second : Fading{};
}

void LayerView::for_each_cell(Color tint, const std::function<void(Area::Corner, const ShownTile&)>& visit) const {
    const Box::Corner origin = shift_ + with_fractions(layer_.offset);
    const auto show = [&](Area::Corner cell, const Look& look, Orientation orientation) {
        Fading fading = look.may_change ? fadings_.of_tile(tile_at(layer_, cell), look) : Fading{};
        fading = fading.opacity < 1 || under_.empty() ? fading : fading_under(cell);
        if (fading.opacity > 0) {
            const Box::Corner corner = with_fractions(layer_.corner_of(cell, look.cells_from(cell, orientation)));
            visit(cell, {&look, orientation, origin + corner + fading.shake, tint.faded(fading.opacity)});
        }
    };
    const Lattice grid = layer_.lattice();
    if (grid.is_drawn_by_rows()) {
        layer_.tiles->for_each_in(cells(), show);
        return;
    }
    struct Found {
        Area::Corner corner;
        Area::Corner cell;
        const Look* look;
        Orientation orientation;
    };
    std::vector<Found> found;
    layer_.tiles->for_each_in(cells(), [&](Area::Corner cell, const Look& look, Orientation orientation) {
        if (const Area::Corner corner = grid.corner_of(cell); reach_.moved(corner).overlaps(pixels_)) {
            found.push_back({corner, cell, &look, orientation});
        }
    });
    grid.sort_for_drawing(found, &Found::corner);
    for (const Found& one : found) {
        show(one.cell, *one.look, one.orientation);
    }
}

void LayerView::for_each_loose(Color tint, const std::function<void(const ShownTile&)>& visit) const {
    const Area cells = near_.grown(1);
    for (const TileGrid::Loose& tile : layer_.tiles->loose_in(cells)) {
        const Area::Corner home = layer_.lattice().home_of(tile.position);
        // It is art only, so only its conditions count.
        const Fading fading = fadings_.of_tile({}, *tile.look).opacity > 0 ? fading_under(home) : Fading{.opacity = 0};
        if (fading.opacity > 0 && cells.contains(home)) {
            visit({tile.look, tile.orientation, shift_ + with_fractions(layer_.offset + tile.position) + fading.shake,
                   tint.faded(tile.opacity * fading.opacity)});
        }
    }
}

} // namespace ledge::detail
