// Outlines what the game's camera shows, over the canvas.
#include "ui/kit/viewport.hpp"
#include "ui/overlays/overlays.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

WorldPoint start_of(const Project& project, const Level& level) {
    const Entity* start = find_player_start(project, level);
    return to_world(start != nullptr ? bounds_of(*start, project.type_of(*start)) : level.bounds()).center();
}

} // namespace

void draw_camera_frame(const Workspace& workspace, const View& view, const PlayState& play,
                       std::optional<WorldPoint> pointer) {
    const Level* level = workspace.level();
    if (level == nullptr) {
        return;
    }
    const auto setting = [&](const std::string& key) {
        const auto own = level->movement.find(key);
        return own != level->movement.end() ? own->second : get_setting(workspace.project().movement, key);
    };
    const WorldPoint target = play.test ? play.test->camera_center()
                              : pointer ? *pointer
                                        : start_of(workspace.project(), *level);
    FollowCamera camera;
    camera.set_view_size(setting("camera_width") * level->tile_size.width,
                         setting("camera_height") * level->tile_size.height);
    camera.snap_to({target.x, target.y, 0, 0}, {0, 0, level->bounds().width, level->bounds().height});
    const Box box = camera.view();

    const ScreenRect frame = view.to_screen(box);
    constexpr Color shade = Color::rgb(0x000000, 80);
    const ScreenRect whole = view.to_screen(level->bounds()).clipped(view.screen);
    DrawList list;
    for (const ScreenRect outside : {ScreenRect{whole.x, whole.y, whole.width, frame.y - whole.y},
                                     ScreenRect{whole.x, frame.bottom(), whole.width, whole.bottom() - frame.bottom()},
                                     ScreenRect{whole.x, frame.y, frame.x - whole.x, frame.height},
                                     ScreenRect{frame.right(), frame.y, whole.right() - frame.right(), frame.height}}) {
        if (outside.overlaps(whole)) {
            list.fill(outside.clipped(whole), shade);
        }
    }
    draw_art(std::move(list));
    const std::string label = fmt::format("Camera {:g} × {:g}", setting("camera_width"), setting("camera_height"));
    draw_marks(view, {.frames = {{box, MarkStyle::cursor, play.test ? "" : label}}});
    ui().probe.add_fact("camera", fmt::format("{:g} {:g} {:g} {:g}", box.x, box.y, box.width, box.height));
}

} // namespace ledge::editor
