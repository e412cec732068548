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

/// Remembers where each type lies, so that a sheet with very many is drawn without visiting them all.
class SheetPicture {
public:
    /// With `shapes`, every collision shape is drawn over its tile. Otherwise a dot in its corner gives the behaviour.
    void draw(const View& view, TileArt& art, const ShownSheet& shown, bool shapes);

    /// Frames the tiles. Neighbours on the sheet's grid share one outline.
    static void mark(const View& view, const ShownSheet& sheet, const std::vector<Id>& tiles);

private:
    struct Entry {
        Rect rect;
        Id id;
        Color badge;
    };

    void index(const ShownSheet& sheet);

    IdList<TileType> types_;
    std::string image_;
    std::vector<Entry> entries_;
};

} // namespace ledge::editor
