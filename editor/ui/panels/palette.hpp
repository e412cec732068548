// The palette: picks a tile or a block from a sheet, or an entity type to place.
#pragma once

#include "ui/actions.hpp"
#include "ui/canvas/sheet_picture.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/panels/tile_browser.hpp"
#include "ui/widget_edits.hpp"

namespace ledge::editor {

class Palette {
public:
    explicit Palette(TileArt& art) : art_(art) {}

    void draw(Workspace& workspace, Actions& actions);

private:
    void draw_tiles(Workspace& workspace, const Project& project, Actions& actions);
    void draw_sheet(Workspace& workspace, const Project& project, const Tileset& tileset);
    void draw_entity_types(Workspace& workspace, const Project& project, Actions& actions);

    TileArt& art_;
    SheetPicture picture_;
    Viewport viewport_;
    std::map<Id, View> views_; ///< By tileset.
    Point press_;
    bool shows_terrains_ = false;
    Id seen_terrain_; ///< When the brush takes or drops a terrain, the tab changes with it.
    TileBrowser browser_;
    Id seen_entity_type_;
    bool searching_ = false;
    bool focus_search_ = false;
};

} // namespace ledge::editor
