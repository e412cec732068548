// A tileset's sheet as the palette and the tileset view draw it.
#pragma once

#include "render/tile_art.hpp"

namespace ledge::editor {

/// One image of a tileset.
struct ShownSheet {
    const Project& project;
    const Tileset& tileset;
    std::string image; ///< As a Region names it: empty for the tileset's sheet.

    [[nodiscard]] std::string key() const { return tileset.image_of({.image = image}); }
    [[nodiscard]] bool missing() const { return !key().empty() && project.find_image(key()) == nullptr; }
    /// The image, or if it is missing, the area that the tile types lie in.
    [[nodiscard]] Rect area() const;
};

/// A small play symbol in the top left of a tile's picture.
void mark_as_animated(ScreenRect box);

/// Remembers where each type lies, so that a sheet with very many is drawn without visiting them all.
class SheetPicture {
public:
    /// With `shapes`, every collision shape is drawn over its tile. Otherwise a dot in its corner gives the behaviour.
    void draw(const View& view, TileArt& art, const ShownSheet& shown, bool shapes);

    /// The newest type at a pixel of the sheet that was last drawn; null if there is none.
    [[nodiscard]] const TileType* tile_at(Point pixel) const;

    /// Frames the tiles. Neighbours on the sheet's grid share one outline.
    static void mark(const View& view, const ShownSheet& sheet, const std::vector<Id>& tiles);

private:
    struct Entry {
        Rect rect;
        Id id;
        Color badge;
        bool is_animated = false;
    };

    void index(const ShownSheet& sheet);
    /// Every entry that reaches into those rows of pixels, and some near them.
    [[nodiscard]] std::span<const Entry> entries_between(double top, double bottom) const;

    IdList<TileType> types_;
    std::string image_;
    std::vector<Entry> entries_; ///< From the top of the sheet down.
    int tallest_ = 0;
};

} // namespace ledge::editor
