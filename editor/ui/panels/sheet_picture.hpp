// A tileset's sheet as the palette and the tileset view draw it.
#pragma once

#include "render/tile_art.hpp"

namespace ledge::editor {

/// The image, or if it is missing, the area that the tile types lie in.
Rect sheet_area(const Project& project, const Tileset& tileset);

/// Remembers where each type lies, so that a sheet with very many is drawn without visiting them all.
class SheetPicture {
public:
    /// With `shapes`, every collision shape is drawn over its tile. Otherwise a dot in its corner gives the behaviour.
    void draw(const View& view, TileArt& art, const Project& project, const Tileset& tileset, bool shapes);

    /// Frames the tiles. Neighbours on the sheet's grid share one outline.
    void mark(const View& view, const Tileset& tileset, const std::vector<Id>& tiles) const;

private:
    struct Entry {
        Rect rect;
        Id id;
        Color badge;
    };

    void index(const Tileset& tileset);

    IdList<TileType> types_;
    std::vector<Entry> entries_;
};

} // namespace ledge::editor
