#include "render/run_renderer.hpp"

#include "base/lists.hpp"
#include "render/actor_art.hpp"

namespace ledge::editor {

DrawList RunRenderer::draw(const PlayTest& play, WorldRect camera, const View& view, ShapesShown shapes) {
    constexpr double milliseconds_per_second = 1000;
    const auto milliseconds = static_cast<std::int64_t>(play.seconds() * milliseconds_per_second);
    const PlayFrame frame = play.play_frame(camera);
    std::erase_if(rooms_,
                  [&](const auto& room) { return first_with(frame.rooms, &Neighbour::level, room.first) == nullptr; });
    // An actor astride a join is over the back layers of both rooms, and under their front layers.
    DrawList list;
    DrawList front;
    std::vector<Standing> middle;
    bool sorts = false;
    for (const Neighbour& shown : frame.rooms) {
        Room& room = rooms_.try_emplace(shown.level, art_).first->second;
        const View own{view.screen, view.center - to_world(shown.area.origin()), view.zoom};
        std::vector<Crumbling> crumbling = frame.crumbling;
        std::erase_if(crumbling, [&](const Crumbling& one) { return one.thing.level != shown.level.value; });
        LevelParts parts = room.renderer.draw_in_parts(
            play.project(), room.tiles.of(play.project(), shown.level, own.visible(), play.world(), play.state()), own,
            {.entities = false,
             .shapes = shapes,
             .placeholders = shapes == ShapesShown::collision_layers,
             .milliseconds = milliseconds,
             .parallax = true,
             .crumbling = crumbling});
        list.append(std::move(parts.back), false);
        std::ranges::move(parts.middle, std::back_inserter(middle));
        sorts = sorts || has_sorted_layer(play.project().level(shown.level));
        front.append(std::move(parts.front), false);
    }
    for (const Actor& actor : frame.actors) {
        middle.push_back({sorts ? actor.box.bottom() - view.center.y : 0, [&](DrawList& target) {
                              draw_actor(target, view, art_, actor, milliseconds, actor.opacity);
                          }});
    }
    draw_by_depth(list, std::move(middle));
    list.append(std::move(front), false);
    return list;
}

} // namespace ledge::editor
