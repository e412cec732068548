// A layer seen from afar: one colour per cell or per square of cells, in a few cached pictures.
#pragma once

#include "render/tile_art.hpp"

namespace ledge::editor {

class Overview {
public:
    /// With `shapes`, cells take the colour of their behaviour in place of their art's.
    void draw(DrawList& list, const View& view, TileArt& art, const Layer& layer, bool shapes, Color tint);

    /// The draws that follow read about that many cells in all, and leave the other changed pages for a later frame.
    void allow(std::int64_t cells) {
        allowance_ = cells;
        behind_ = false;
    }
    /// Whether they have left any.
    [[nodiscard]] bool behind() const { return behind_; }

    /// Drops the pictures that were not drawn since the last call.
    void sweep();

private:
    struct Key {
        Id layer;
        bool shapes = false;
        int step = 0; ///< Cells to a pixel, each way. A picture shows that many pages each way.
        int column = 0;
        int row = 0;

        auto operator<=>(const Key&) const = default;
    };
    struct Picture {
        Grid cells; ///< As they were when it was last brought up to date.
        std::uint64_t art_generation = 0;
        Texture texture; ///< Not allocated while all of its pages are empty.
        bool used = false;
    };

    void update(Picture& picture, const Key& key, TileArt& art, const Layer& layer, CellRect area);

    std::map<Key, Picture> pictures_;
    std::int64_t allowance_ = 0;
    bool behind_ = false;
};

} // namespace ledge::editor
