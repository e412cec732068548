// The camera and the draw list.
#include "io/text.hpp"
#include "runtime/playing.hpp"

namespace ledge {
namespace {

using detail::LiveLevel;

void require_a_place(const Box& box, std::string_view what) {
    constexpr double farthest = 2.0 * max_world_pixels;
    const auto fits = [](double number) { return std::abs(number) <= farthest; };
    if (!fits(box.x) || !fits(box.y) || !fits(box.width) || !fits(box.height) || box.width < 0 || box.height < 0) {
        throw InputError(std::string(what) + " is not a rectangle within " + detail::number_text(farthest) +
                         " pixels of the level");
    }
}

/// By way of joins, and with the player's level last.
std::vector<ShownRoom> rooms_near(const detail::Playing& playing, const Box& area, int& actor_reach) {
    std::vector<ShownRoom> rooms{playing.level(0).shown_at({})};
    for (std::size_t next = 0; next < rooms.size(); ++next) {
        const LiveLevel& level = playing.level(rooms[next].level);
        actor_reach = std::max(actor_reach, level.actor_reach());
        for (const Join& join : level.exported().world.parts().joins) {
            const Area placed = join.area.moved(rooms[next].area.origin());
            const bool is_new =
                to_box(placed).overlaps(area) && std::ranges::count(rooms, join.level, &ShownRoom::level) == 0;
            if (const LiveLevel* const neighbour =
                    is_new && join.level != 0 ? playing.find_level(join.level) : nullptr) {
                rooms.push_back(neighbour->shown_at(placed.origin()));
            }
        }
    }
    std::ranges::reverse(rooms);
    return rooms;
}

} // namespace

const std::vector<std::string>& Runtime::images() const {
    return playing_->library->images();
}

void Runtime::set_view_size(double width, double height) {
    require_a_place({0, 0, width, height}, "the view");
    playing_->view_size = {width, height};
}

Box Runtime::view() {
    detail::Playing& playing = *playing_;
    const Journey& now = playing.settled();
    const Extent tile = now.world().parts().cell_size;
    const Movement& movement = now.world().movement();
    const Box::Corner size = playing.view_size.value_or(
        Box::Corner{std::round(movement.camera_width * tile.width), std::round(movement.camera_height * tile.height)});
    playing.camera.set_view_size(size.x, size.y);
    playing.camera.follow(now, playing.fraction(), std::exchange(playing.seconds_unseen, 0));
    return playing.camera.view();
}

void Runtime::show(std::string_view type, const Box& box, std::string_view clip, Facing facing) {
    require_a_place(box, "an actor's box");
    const detail::ExportedActor& actor = playing_->library->index().type(type).actor;
    ShownActor shown{actor.look, box, Clip::idle, facing};
    // A game's own actor is alive, so its art is mirrored like an NPC's.
    shown.look.role = shown.look.role == Role::object && !shown.look.art_turns ? Role::npc : shown.look.role;
    if (const std::optional<std::size_t> standard = detail::index_of(clip_names, clip)) {
        shown.clip = static_cast<Clip>(*standard);
    } else if (const auto own = actor.clips.find(clip); own != actor.clips.end()) {
        shown.look.clips = {own->second};
    } else {
        throw InputError("the entity type " + detail::in_quotes(type) + " has no clip called " +
                         detail::in_quotes(clip));
    }
    playing_->shown.push_back(shown);
}

std::span<const Sprite> Runtime::draw(const Box& view, const DrawOptions& options) {
    constexpr int margin_tiles = 4;
    require_a_place(view, "the view");
    detail::Playing& playing = *playing_;
    const Journey& now = playing.settled();
    const WorldParts& parts = now.world().parts();
    int reach = 0;
    Showing showing{now.world(),
                    now.state(),
                    view,
                    milliseconds_played(now),
                    rooms_near(playing, view.grown(margin_tiles * parts.cell_size.height), reach),
                    std::exchange(playing.shown, {})};
    const std::size_t own = showing.actors.size();
    const ActorSource actors = [&](std::uint64_t level, std::uint64_t entity) -> std::optional<ShownActor> {
        const LiveLevel::Found found = playing.level(level).find_entity(entity);
        if (found.actor == nullptr || found.actor->is_mark || found.opacity == 0) {
            return std::nullopt;
        }
        return ShownActor{.look = found.actor->whole_look(), .opacity = found.opacity};
    };
    add_actors(showing, now, playing.source(), actors, playing.level(0).exported().player, reach, playing.fraction());
    std::rotate(showing.actors.begin(), showing.actors.begin() + static_cast<std::ptrdiff_t>(own),
                showing.actors.end());
    std::vector<Sprite>& sprites = *playing.sprites;
    sprites.clear();
    Painter painter([&sprites](const Sprite& sprite) { sprites.push_back(sprite); });
    draw_rooms(showing, options, painter);
    return sprites;
}

} // namespace ledge
