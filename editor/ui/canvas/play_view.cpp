#include "ui/canvas/play_view.hpp"

namespace ledge::editor {

void PlayView::draw(const Project& project, const PlayState& state, const Preferences& preferences) {
    constexpr double milliseconds_per_second = 1000;
    const PlayTest& play = *state.test;
    const Level* level = project.find_level(play.level());
    if (level == nullptr) {
        return;
    }
    // The active area is larger than the camera's view, so showing it takes a step back.
    const View& camera = state.framing.view;
    const WorldRect active = to_world(play.active_area(camera.visible()));
    View view = camera;
    if (preferences.overlays.active_area) {
        view.fit(active, scaled(24));
    }
    const PlayFrame play_frame = play.play_frame(camera.visible());
    const bool masks = preferences.show_collision || preferences.overlays.masks;
    draw_art(renderer_.draw(project, *level, view,
                            {.shapes = masks ? ShapesShown::all : ShapesShown::collision_layers,
                             .milliseconds = static_cast<std::int64_t>(play.seconds() * milliseconds_per_second),
                             .play_frame = &play_frame}));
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
