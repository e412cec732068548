// The inspector: tabs over the pages that edit what is selected, the layer, the level and the movement.
#pragma once

#include "tools/tool.hpp"
#include "ui/actions.hpp"
#include "ui/navigator.hpp"
#include "ui/panels/tile_browser.hpp"

namespace ledge::editor {

struct LogicEditing {
    std::uint32_t open_card = 0; ///< The widget id of the sentence whose fields are shown.
    std::string typed_variable;  ///< In an open list of variables.
};

/// A drag of an entity type's box, as it began.
struct BoxDrag {
    View view;
    Rect box;
    Point side;
    ScreenPoint start;
};

class Inspector {
public:
    explicit Inspector(TileArt& art) : art_(art) {}

    void draw(Workspace& workspace, Actions& actions, const Performer& perform);

private:
    /// A new selection brings its own page to the front.
    void follow_selection(const Workspace& workspace);

    TileArt& art_;
    TileBrowser browser_;
    LogicEditing logic_;
    std::optional<BoxDrag> box_drag_;
    std::map<Mode, std::string_view> tabs_; ///< By label. One that is not offered gives the first.
    bool movement_for_level_ = false;
    std::vector<Id> seen_tiles_;
    std::vector<Id> seen_entities_;
    Id seen_instance_;
    Id seen_layer_;
    Id seen_entity_type_;
};

/// Fills the current panel.
void draw_world_inspector(Workspace& workspace, const Navigator& navigator, Actions& actions);

} // namespace ledge::editor
