// Lays out the panels of an open project, with the splitters between them.
#pragma once

#include "ui/canvas/level_canvas.hpp"
#include "ui/canvas/sheet_canvas.hpp"
#include "ui/canvas/world_canvas.hpp"
#include "ui/editor.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/panels/bottom_panel.hpp"
#include "ui/panels/level_list.hpp"
#include "ui/panels/palette.hpp"
#include "ui/rules/rule_editor.hpp"

namespace ledge::editor {

class EditorScreen {
public:
    /// `wake` makes the loop draw a frame, and is called from other threads.
    explicit EditorScreen(const std::function<void()>& wake) : world_canvas_(wake), rule_editor_(art_, wake) {}

    void draw(ScreenRect area, Editor& editor, Actions& actions, Preferences& preferences);

private:
    void draw_left_column(ScreenRect column, Editor& editor, Actions& actions, PanelSizes& sizes);
    void draw_right_column(ScreenRect column, Editor& editor, Actions& actions, PanelSizes& sizes);
    void draw_columns(ScreenRect& area, Editor& editor, Actions& actions, PanelSizes& sizes);
    void draw_canvas(ScreenRect area, Editor& editor, Actions& actions, const Preferences& preferences);
    void draw_notice(ScreenRect canvas);

    WorldCanvas world_canvas_;
    BottomPanel bottom_panel_;
    TileArt art_;
    LevelCanvas level_canvas_{art_};
    CameraFrame camera_frame_;
    PlayView play_view_{art_};
    SheetCanvas sheet_canvas_{art_};
    LevelRenderer minimap_renderer_{art_};
    Palette palette_{art_};
    Inspector inspector_{art_};
    RuleEditor rule_editor_;
    LevelList level_list_;
    TileBrowser tile_types_;
    std::string notice_;
    double notice_ends_ = 0;
};

} // namespace ledge::editor
