#include "ui/canvas/play_view.hpp"

namespace ledge::editor {

void PlayView::draw(const Project& project, const PlayState& state, const Preferences& preferences) {
    const PlayTest& play = *state.test;
    if (project.find_level(play.level()) == nullptr) {
        return;
    }
    // The active area is larger than the camera's view, so showing it takes a step back.
    const View camera{state.framing.view.screen, play.camera_center(), state.framing.view.zoom};
    const WorldRect active = to_world(play.active_area(camera.visible()));
    View view = camera;
    if (preferences.overlays.active_area) {
        view.fit(active, scaled(24));
    }
    const bool masks = preferences.show_collision || preferences.overlays.masks;
    draw_art(renderer_.draw(play, camera.visible(), view, masks ? ShapesShown::all : ShapesShown::collision_layers));
    art_.take_animated();
    if (preferences.overlays.active_area) {
        draw_marks(view, {.frames = {{active, MarkStyle::selection, "Active area"},
                                     {camera.visible(), MarkStyle::cursor, "Camera"}}});
    }
    details_.draw(view, play, preferences.overlays);
    draw_play_overlay(view, play);
}

void PlayView::draw_beside(const Project& project, PlayState& state, const Preferences& preferences) {
    View& view = state.framing.view;
    view.screen = free_area();
    viewport_.interact("Game", view, {.space_pans = false});
    view.center = state.test->camera_center();
    draw(project, state, preferences);
}

} // namespace ledge::editor
