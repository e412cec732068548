#include "ui/canvas/level_canvas.hpp"

#include "ui/canvas/canvas_tools.hpp"

namespace ledge::editor {
namespace {

constexpr double seconds_between_animation_frames = 0.05;

/// Dark lines on a light level, and light ones on a dark level.
Color grid_color(Color background) {
    constexpr int middle_brightness = 3 * 128;
    const bool light = background.red + background.green + background.blue > middle_brightness;
    return light ? Color::rgb(0x000000, 26) : white.with_alpha(20);
}

void draw_selected_cells(const View& view, const Workspace& workspace) {
    if (workspace.selected_cells.empty() || workspace.layer() == nullptr) {
        return;
    }
    Marks marks;
    outline_cells(*workspace.layer(), workspace.selected_cells, view.visible(), MarkStyle::selection, marks);
    draw_marks(view, marks);
}

} // namespace

void LevelCanvas::draw(Editor& editor, const Preferences& preferences) {
    const Workspace& workspace = editor.workspace;
    if (workspace.level() == nullptr) {
        editor.pointer.reset();
        if (const LevelEntry* entry = workspace.project().levels.find(workspace.level_id())) {
            draw_empty_canvas("This level cannot be read",
                              entry->content.error() +
                                  "\n\nIts file stays as it is, and the rest of the project works. "
                                  "File > Earlier versions may have a whole copy.");
        } else {
            draw_empty_canvas("No level yet", "Click + beside Levels to add one, or drop a text level on the window.");
        }
        return;
    }
    const std::optional<Pointer> pointer = run_canvas_tools(viewport_, editor, workspace.level()->bounds());
    View& view = editor.framing().view;
    view.center = view.center + to_world(std::exchange(editor.workspace.contents_moved, {}));
    const bool plays_here = editor.play && !editor.plays_beside;
    if (plays_here) {
        play_view_.draw(editor, preferences);
    } else {
        draw_editing(editor, preferences, pointer);
    }
    if (pointer && !(plays_here && preferences.overlays.active_area)) {
        draw_marks(view, editor.toolbox.marks(workspace, *pointer));
    }
}

void LevelCanvas::draw_editing(Editor& editor, const Preferences& preferences, const std::optional<Pointer>& pointer) {
    const Workspace& workspace = editor.workspace;
    const View& view = editor.framing().view;
    const Project shown = pointer ? editor.toolbox.preview(workspace, *pointer) : workspace.project();
    const Level& level = shown.level(workspace.level_id());
    draw_art(renderer_.draw(shown, level, view,
                            {.shapes = preferences.show_collision ? ShapesShown::all : ShapesShown::collision_layers,
                             .focus = editor.dim_other_layers || workspace.solo ? workspace.layer_id() : Id{},
                             .dimmed = workspace.solo ? 0 : RenderOptions{}.dimmed,
                             .milliseconds = animation_time()}));
    if (art_.take_animated()) {
        request_frame(seconds_between_animation_frames);
    }
    if (preferences.show_grid) {
        const Layer* layer = workspace.layer();
        const bool own_grid = layer != nullptr && layer->has_cells();
        draw_grid(view, own_grid ? layer->geometry().pixels_of(layer->cells.bounds()) : level.bounds(),
                  own_grid ? layer->cell_size : level.tile_size, grid_color(level.background));
    }
    outline_rect(view.to_screen(level.bounds()).grown(1).clipped(view.screen.grown(2)), colors().border);
    draw_selected_cells(view, workspace);
    entity_marks_.draw(view, shown, level, workspace, renderer_.entities());
    run_marks_.draw(view, editor, preferences);
    if (editor.play) {
        draw_marks(view, {.frames = {{editor.play->player_area(), MarkStyle::selection, "Player"}}});
    }
}

} // namespace ledge::editor
