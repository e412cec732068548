// The pages of the inspector. Each takes a snapshot of the project, which stays valid while the page edits.
#pragma once

#include "render/tile_art.hpp"
#include "ui/actions.hpp"
#include "ui/inspector/form.hpp"
#include "ui/panels/tile_browser.hpp"
#include "ui/widget_edits.hpp"

namespace ledge::editor {

struct PageContext {
    Workspace& workspace;
    Actions& actions;
    TileArt& art;
    TileBrowser& browser;
    const Project project;
};

void draw_tile_page(PageContext& page);
void draw_shape_page(PageContext& page);
void draw_looks_page(PageContext& page);
void draw_sheet_page(PageContext& page);
void draw_entity_page(PageContext& page);
void draw_entity_type_page(PageContext& page);
void draw_layer_page(PageContext& page);
void draw_level_page(PageContext& page);
/// `for_level` is the page's own switch between the project's settings and the level's overrides.
void draw_movement_page(PageContext& page, bool& for_level);

/// The heading of the pages for tile types, and a form over those selected. With none selected, it says what to do.
std::optional<Form<TileType>> begin_tile_page(PageContext& page);
void draw_tile_presets(const Form<TileType>& form);

/// A chip for each flag that suits the role, or a tile if there is none, and the fields that those which are on need.
void draw_behaviour_fields(const Form<Behaviour>& form, std::optional<Role> role, MovementMode mode);

} // namespace ledge::editor
