// The tiles of one layer that are in view and present.
#pragma once

#include "scene/fading.hpp"

namespace ledge::detail {

class LayerView {
public:
    /// Shapes lie where they act, so they do not scroll.
    LayerView(const Showing& showing, const Fadings& fadings, const ShownRoom& room, const ArtLayer& layer,
              bool scrolls);

    /// From the layer's own pixels, with its offset, to those of the view.
    [[nodiscard]] Box::Corner shift() const { return shift_; }
    /// In the layer's own pixels. A layer that scrolls does not slide over the next room.
    [[nodiscard]] Area pixels_over_level() const;
    [[nodiscard]] Area cells() const { return near_.clipped({0, 0, layer_.size.width, layer_.size.height}); }

    void for_each_cell(Color tint, const std::function<void(Area::Corner cell, const ShownTile&)>& visit) const;
    void for_each_loose(Color tint, const std::function<void(const ShownTile&)>& visit) const;

private:
    [[nodiscard]] Fading fading_under(Area::Corner cell) const;
    [[nodiscard]] Thing tile_at(const ArtLayer& layer, Area::Corner cell) const;

    const Fadings& fadings_;
    const ShownRoom& room_;
    const ArtLayer& layer_;
    Box::Corner shift_;
    Box over_level_;
    Area reach_;                                  ///< Of any tile, from the corner of its cell.
    Area pixels_;                                 ///< Those of the layer that are in view.
    Area near_;                                   ///< The cells whose tiles may reach into the view.
    std::map<std::pair<int, int>, Fading> under_; ///< The followed layer's cells that do not show in full.
};

} // namespace ledge::detail
