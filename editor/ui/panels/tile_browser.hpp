// Tile types as a searchable grid of pictures. Only the rows in view are drawn.
#pragma once

#include "ui/canvas/sheet_picture.hpp"
#include "ui/kit/viewport.hpp"

namespace ledge::editor {

class TileBrowser {
public:
    std::string query;

    /// The types that match the query: of one tileset, or of all if that is none.
    const std::vector<Id>& matches(const Project& project, Id tileset);

    /// Fills what is left of the window with the matches. Returns the one that was clicked, with either button.
    std::optional<Id> draw(TileArt& art, const Project& project, Id tileset, const std::vector<Id>& selected);

    /// The same for one tileset's sheet, under a choice of the tilesets and of all tiles.
    std::optional<Id> draw_sheets(TileArt& art, const Project& project, Id selected);
    /// The same for the matches in all tilesets, of which the arrows mark one and Enter takes it.
    std::optional<Id> draw_matches(TileArt& art, const Project& project);
    /// Clears the query, and shows the sheet that has the tile.
    void start_at(FoundTile tile);

private:
    IdList<Tileset> searched_;
    std::pair<std::string, Id> searched_for_;
    std::vector<Id> matches_;
    Id marked_;
    Id sheet_; ///< None for all tiles.
    SheetPicture picture_;
    Viewport viewport_;
    View view_;
};

/// A field that shows a tile and opens a browser of them all. Returns true if another, or none, was chosen.
bool tile_input(std::string_view name, Id& tile, TileArt& art, const Project& project, TileBrowser& browser,
                float width = 0);

/// A tile's picture on the pattern for transparency.
void draw_tile_picture(ScreenRect box, TileArt& art, Id tile, std::int64_t milliseconds = 0);

} // namespace ledge::editor
