// How each tile type is drawn: its art, its collision overlay, and its colour from afar.
#pragma once

#include "model/project.hpp"
#include "render/draw_list.hpp"
#include "render/view.hpp"

#include <ledge/sprite.hpp>

#include <list>

namespace ledge::editor {

/// The colour that stands for a behaviour on overlays and badges. Transparent if it does nothing.
Color behaviour_color(const Behaviour& behaviour);

/// One tile to draw.
struct TileDraw {
    Cell cell;
    WorldPoint corner; ///< Of the top left of its cells.
    Size cell_size;
    std::optional<std::uint64_t> roll; ///< Picks a variant. Without one, the tile has its own look.
    std::int64_t milliseconds = 0;
    Color tint = white;
    GridShape grid;
};

/// It remembers what it has worked out about each type until the project's tilesets or images change.
class TileArt {
public:
    /// Call it before drawing from a project.
    void use(const Project& project);
    /// Grows each time that the remembered looks are dropped.
    [[nodiscard]] std::uint64_t generation() const { return generation_; }

    [[nodiscard]] FoundTile find(Id tile) { return known(tile).tile; }
    [[nodiscard]] Texture texture(const Tileset& tileset, const std::string& image) const;

    /// The cells that a tile covers. One that the project does not know covers its own.
    [[nodiscard]] CellRect area_of(Cell cell, CellPoint place);

    /// The furthest that any tile's art or shape reaches from its anchor, in cells of that size.
    [[nodiscard]] int reach(Size cell_size) const;

    /// As the core draws a tile. `roll` picks a variant. It lasts for this generation, as does an image's number.
    [[nodiscard]] const Look& look(Id tile, Size cell_size, std::optional<std::uint64_t> roll = {});
    [[nodiscard]] int image_number(const std::string& image, std::optional<Color> color_key = {});
    /// A sprite that the core has made of those.
    void add(DrawList& list, const View& view, const Sprite& sprite) const;

    /// These return whether what they drew stays within the tile's cells.
    bool draw(DrawList& list, const View& view, const TileDraw& tile);
    bool draw_shape(DrawList& list, const View& view, const TileDraw& tile);

    /// A tile's art, as large as fits in `box` with even pixels, for lists and previews.
    void draw_thumbnail(DrawList& list, ScreenRect box, Id tile, std::int64_t milliseconds = 0);
    void draw_thumbnail(DrawList& list, ScreenRect box, const Tileset& tileset, const Region& region,
                        Orientation orientation = {}) const;

    [[nodiscard]] Color average_color(Id tile);

    /// Whether an animated tile was drawn since the last call.
    bool take_animated() { return std::exchange(animated_, false); }
    void note_drawn(const Look& look) { animated_ = animated_ || look.frames.size() > 1; }

private:
    struct Overlay {
        Size cell_size;
        GridShape grid;
        Rect area;
        Texture texture;
    };
    struct Known {
        FoundTile tile;
        std::list<std::pair<const Variant*, Look>> looks;
        Texture texture; ///< Of the type's own region.
        std::optional<Color> average;
        std::optional<Overlay> overlay;
    };

    Known& known(Id tile);
    Look make_look(Id tile, FoundTile found, const Variant* variant, Size cell_size);
    const Overlay& overlay(Known& look, Size cell_size, const GridShape& grid);

    Project project_;
    std::unordered_map<Id, Known, IdHash> known_;
    std::vector<Texture> textures_;                       ///< By number.
    std::map<std::pair<int, int>, Texture> box_overlays_; ///< By size, so that plain boxes make one batch.
    int reach_cells_ = 0;
    int reach_pixels_ = 0;
    std::uint64_t generation_ = 0;
    bool animated_ = false;
};

} // namespace ledge::editor
