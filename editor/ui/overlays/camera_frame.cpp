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

Box view_around(const World& world, const State& state, WorldPoint player, WorldPoint middle) {
    const Movement movement = movement_of(world, state);
    const Extent tile = world.parts().cell_size;
    FollowCamera camera;
    camera.set_view_size(movement.camera_width * tile.width, movement.camera_height * tile.height);
    camera.snap_to({middle.x, middle.y, 0, 0}, camera_bounds(world, state, {player.x, player.y, 0, 0}).area);
    return camera.view();
}

void shade_around(const View& view, const Level& level, const Box& box) {
    const ScreenRect frame = view.to_screen(box);
    constexpr Color shade = Color::rgb(0x000000, 80);
    const ScreenRect whole = view.to_screen(level.bounds()).clipped(view.screen);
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
}

} // namespace

void CameraFrame::draw(const Workspace& workspace, const View& view, const PlayState& play,
                       std::optional<WorldPoint> pointer) {
    const Level* level = workspace.level();
    if (level == nullptr) {
        return;
    }
    Box box;
    try {
        if (const std::optional<PlayTest>& test = play.test) {
            box = view_around(test->world(), test->state(), test->player_area().center(), test->camera_center());
        } else {
            worlds_.use(workspace.project());
            const WorldPoint player = pointer ? *pointer : start_of(workspace.project(), *level);
            box = view_around(worlds_.of(workspace.level_id()), State{}, player, player);
        }
    } catch (const Error&) {
        // Problems tells why the level cannot be played.
        return;
    }
    shade_around(view, *level, box);
    const std::string label =
        fmt::format("Camera {:g} × {:g}", box.width / level->tile_size.width, box.height / level->tile_size.height);
    draw_marks(view, {.frames = {{box, MarkStyle::cursor, play.test ? "" : label}}});
    ui().probe.add_fact("camera", fmt::format("{:g} {:g} {:g} {:g}", box.x, box.y, box.width, box.height));
}

} // namespace ledge::editor
