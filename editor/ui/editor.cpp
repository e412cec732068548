#include "ui/editor.hpp"

#include "session/session.hpp"
#include "ui/kit/context.hpp"

namespace ledge::editor {

Editor::Editor(Session& shown) : session(shown), workspace(shown.workspace()), verdict(shown.verdict()) {}

void Editor::stop_playing() {
    if (play) {
        Run run = play->run();
        run.inputs.resize(play->position());
        if (std::any_of(run.inputs.begin(), run.inputs.end(), [](Input input) { return input != Input{}; })) {
            last_run = Shared(std::move(run));
        }
    }
    play.reset();
}

Framing& Editor::framing() {
    if (workspace.mode == Mode::world) {
        return world_framing;
    }
    if (workspace.mode == Mode::tileset) {
        return framings[derived_id(workspace.brush().tileset, workspace.shown_image())];
    }
    return play && !plays_beside ? play_framing : framings[workspace.level_id()];
}

void Editor::show_level(Id level) {
    stop_playing();
    workspace.mode = Mode::level;
    workspace.open_level(level);
}

void Editor::reveal_entity(Id level, Id entity) {
    show_level(level);
    if (const Entity* found = workspace.find_entity(entity)) {
        reveal(level, to_world(bounds_of(*found, workspace.project().type_of(*found))));
        workspace.select_entity(entity);
    }
}

void Editor::reveal(Id level, WorldRect area) {
    constexpr double least_tile_on_screen = 24;
    show_level(level);
    if (const Level* shown = workspace.level()) {
        Framing& aimed = framing();
        const double legible = stepped_zoom(least_tile_on_screen / shown->tile_size.height, 1);
        aimed.view.zoom = aimed.placed ? std::max(aimed.view.zoom, legible) : legible;
        aimed.view.center = area.center();
        aimed.placed = true;
    }
}

void edit_from_widget(Workspace& workspace, std::string label, const Document::Edit& edit) {
    try {
        workspace.document.apply(std::move(label), edit, ui().interaction);
    } catch (const std::runtime_error& failure) {
        workspace.notice = failure.what();
    }
}

} // namespace ledge::editor
