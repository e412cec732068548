#include "ui/editor_screen.hpp"

#include "ui/overlays/overlays.hpp"
#include "ui/panels/bars.hpp"
#include "ui/panels/lists.hpp"

namespace ledge::editor {
namespace {

enum class Side : std::uint8_t { left, right, top, bottom };

/// Takes a strip off one side of `rest`, and a line of one pixel after it. Returns the strip.
ScreenRect cut_strip(ScreenRect& rest, Side side, float length) {
    const bool across = side == Side::left || side == Side::right;
    const float taken = std::round(length) + 1;
    ScreenRect strip = rest;
    (across ? strip.width : strip.height) = taken - 1;
    (across ? rest.width : rest.height) -= taken;
    if (side == Side::left || side == Side::top) {
        (across ? rest.x : rest.y) += taken;
    } else {
        (across ? strip.x : strip.y) = (across ? rest.right() : rest.bottom()) + 1;
    }
    return strip;
}

/// A strip whose inner edge can be dragged. Its length is `size` times `unit`, and at most `most` pixels.
ScreenRect cut_resizable(const char* name, ScreenRect& rest, Side side, float& size, float unit, float least,
                         float most) {
    const auto limited = [&](float length) { return std::min(std::max(length, least), most); };
    const float length = limited(size * unit);
    const ScreenRect strip = cut_strip(rest, side, length);
    const bool across = side == Side::left || side == Side::right;
    const bool leads = side == Side::left || side == Side::top;
    const ScreenRect line = across ? ScreenRect{leads ? strip.right() : strip.x - 1, strip.y, 1, strip.height}
                                   : ScreenRect{strip.x, leads ? strip.bottom() : strip.y - 1, strip.width, 1};
    if (const float moved = splitter(name, line, across ? ScreenPoint{1, 0} : ScreenPoint{0, 1}); moved != 0) {
        size = limited(length + (leads ? moved : -moved)) / unit;
    }
    return strip;
}

} // namespace

void EditorScreen::draw_left_column(ScreenRect column, Editor& editor, Actions& actions, PanelSizes& sizes) {
    const float height = column.height;
    const float least = scaled(70);
    if (editor.workspace.mode == Mode::world) {
        const Panel panel("Levels", column);
        level_list_.draw(editor.workspace, actions);
        return;
    }
    if (editor.workspace.mode == Mode::tileset) {
        {
            const Panel panel("Tilesets", cut_resizable("Below tilesets", column, Side::top, sizes.levels_share, height,
                                                        least, height - 2 * least));
            draw_tileset_list(editor.workspace, actions);
        }
        const Panel panel("Tile types", column);
        draw_tile_type_list(editor.workspace, actions, art_, tile_types_);
        return;
    }
    {
        const Panel panel("Levels", cut_resizable("Below levels", column, Side::top, sizes.levels_share, height, least,
                                                  height - 2 * least));
        level_list_.draw(editor.workspace, actions);
    }
    {
        const Panel panel("Minimap", cut_resizable("Above minimap", column, Side::bottom, sizes.minimap_share, height,
                                                   least, column.height - least));
        draw_minimap(editor.workspace, minimap_renderer_, editor.navigator().framing().view);
    }
    const Panel panel("Layers", column);
    draw_layer_list(editor.workspace, actions);
}

void EditorScreen::draw_right_column(ScreenRect column, Editor& editor, Actions& actions, PanelSizes& sizes) {
    if (editor.workspace.mode == Mode::level) {
        const float least = scaled(110);
        const Panel panel("Palette", cut_resizable("Below palette", column, Side::top, sizes.palette_share,
                                                   column.height, least, column.height - least));
        palette_.draw(editor.workspace, actions);
    }
    const Panel panel("Inspector", column);
    if (editor.workspace.mode == Mode::world) {
        draw_world_inspector(editor.workspace, editor.navigator(), actions);
    } else {
        inspector_.draw(editor.workspace, actions, editor.performer());
    }
}

/// In a narrow window, the rule editor takes the place of the right column.
void EditorScreen::draw_columns(ScreenRect& area, Editor& editor, Actions& actions, PanelSizes& sizes) {
    constexpr float widest_column_share = 0.4F;
    const float most = area.width * widest_column_share;
    const float unit = ui().theme.scale;
    const bool shows_rules = editor.panels.rules && editor.workspace.mode == Mode::level;
    const bool is_narrow = area.width < scaled(1180);
    draw_left_column(cut_resizable("Left", area, Side::left, sizes.left_width, unit, scaled(170), most), editor,
                     actions, sizes);
    if (!shows_rules || !is_narrow) {
        draw_right_column(cut_resizable("Right", area, Side::right, sizes.right_width, unit, scaled(250), most), editor,
                          actions, sizes);
    }
    if (shows_rules) {
        const Panel panel("Rules", cut_strip(area, Side::right, scaled(288)));
        editor.canvas.rules.shown = true;
        rule_editor_.draw(editor.workspace, actions, editor.performer(), editor.canvas.rules);
    }
}

void EditorScreen::draw_canvas(ScreenRect area, Editor& editor, Actions& actions, const Preferences& preferences) {
    const Panel panel("Canvas", area, {colors().backdrop, false});
    Workspace& workspace = editor.workspace;
    const ToolCanvas canvas{workspace, editor.toolbox, editor.navigator().framing(), editor.performer()};
    const GameVerdict* findings = editor.panels.bottom_tab == BottomTab::check ? &editor.verdict : nullptr;
    const TesterOverlay testers{editor.tester_runs.tally(), editor.canvas.testers};
    // The proof tints rooms too, and would be taken for their heat.
    const bool shows_proof = preferences.show_world_proof && (testers.tally.empty() || !testers.display.deaths);
    const bool on_level = workspace.mode == Mode::level;
    const std::optional<Pointer> pointer =
        on_level ? level_canvas_.draw(canvas, editor.navigator(), actions,
                                      {preferences, editor.canvas, editor.play, testers, findings})
        : workspace.mode == Mode::tileset
            ? sheet_canvas_.draw(canvas, preferences)
            : world_canvas_.draw(canvas, actions, shows_proof ? &editor.verdict : nullptr, testers);
    if (pointer || editor.play.test) {
        ui().list_with_keys.clear();
    }
    editor.canvas.pointer = pointer ? std::optional(pointer->position) : std::nullopt;
    if (on_level && preferences.show_camera) {
        camera_frame_.draw(workspace, canvas.framing.view, editor.play, editor.canvas.pointer);
    }
    draw_notice(area);
}

void EditorScreen::draw_notice(ScreenRect canvas) {
    constexpr double seconds_shown = 4;
    if (!ui().notice.empty()) {
        notice_ = std::exchange(ui().notice, {});
        notice_ends_ = ui().now + seconds_shown;
    }
    if (ui().now < notice_ends_) {
        draw_tag({canvas.center().x, canvas.bottom() - scaled(16)}, notice_, Font::regular, canvas.width - scaled(64));
        ui().probe.add_fact("notice", notice_);
        request_frame(notice_ends_ - ui().now);
    }
}

void EditorScreen::draw(ScreenRect area, Editor& editor, Actions& actions, Preferences& preferences) {
    constexpr float tallest_bottom_share = 0.7F;
    const PanelStyle bar{colors().bar, false};
    {
        const Panel panel("Toolbar", cut_strip(area, Side::top, control_height() + scaled(14)), bar);
        draw_toolbar(editor.workspace, actions, editor.verdict, editor.play.test.has_value());
    }
    const ScreenRect status = cut_strip(area, Side::bottom, scaled(24));
    editor.canvas.rules = {};
    editor.canvas.testers.pointed = {};
    if (editor.panels.bottom_tab == BottomTab::testers && editor.tester_runs.runs().empty()) {
        editor.panels.bottom_tab.reset();
    }
    if (!editor.panels.hidden) {
        draw_columns(area, editor, actions, preferences.panels);
    }
    if (editor.panels.bottom_tab && !editor.panels.hidden) {
        const Panel panel("Bottom", cut_resizable("Above bottom", area, Side::bottom, preferences.panels.bottom_height,
                                                  ui().theme.scale, scaled(96), area.height * tallest_bottom_share));
        bottom_panel_.draw(editor.panels.bottom_tab, editor.workspace, editor.navigator(), actions, editor.session,
                           editor.performer(), {editor.tester_runs, editor.canvas.testers}, editor.console);
    }
    editor.play.beside = preferences.split_play;
    if (editor.play.test) {
        const Panel panel("Timeline", cut_strip(area, Side::bottom, control_height() + scaled(16)), {colors().bar});
        draw_timeline(*editor.play.test, actions);
    }
    if (editor.play.test && editor.play.beside) {
        const Panel panel("Game", cut_strip(area, Side::right, area.width / 2), {colors().backdrop, false});
        play_view_.draw_beside(editor.workspace.project(), editor.play, preferences);
    }
    draw_canvas(area, editor, actions, preferences);
    if (const LevelEntry* open = editor.workspace.project().levels.find(editor.workspace.level_id())) {
        ui().probe.add_fact("level", open->name);
    }
    const Panel panel("Status", status, bar);
    draw_status_bar(editor.session, actions,
                    {with_own_key_names(editor.toolbox.hint(editor.workspace)), editor.play.test, editor.canvas.pointer,
                     editor.navigator().framing().view.zoom});
}

} // namespace ledge::editor
