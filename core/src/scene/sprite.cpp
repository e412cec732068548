#include <ledge/sprite.hpp>

#include "scene/view_arithmetic.hpp"

#include <ledge/animation.hpp>

namespace ledge {
namespace {

/// A vast pool that is seen from afar is a plain box.
constexpr std::int64_t most_copies_of_art = 1 << 14;

struct ChosenClip {
    const Look* look = nullptr;
    bool mirrored = false;
    bool still = false; ///< Held on its first frame.
};

/// Art faces east unless its clip says otherwise. A missing clip is replaced by the nearest one that there is.
ChosenClip choose_clip(const ShownActor& actor) {
    const auto look_of = [&](Clip clip) { return actor.look.clips[static_cast<std::size_t>(clip)]; };
    const bool seen_from_above = look_of(Clip::walk_north) != nullptr || look_of(Clip::walk_south) != nullptr;
    const bool idle_faces_south = actor.facing == Facing::south && look_of(Clip::idle) != nullptr;
    const bool still = actor.clip == Clip::idle && seen_from_above && !idle_faces_south;
    const Clip wanted = still ? walk_clip(actor.facing) : actor.clip;
    const Clip second = wanted == Clip::fall ? Clip::jump : wanted == Clip::idle ? Clip::idle : Clip::walk_east;
    for (const Clip clip : {wanted, second, Clip::idle, Clip::walk_east, Clip::walk_west, Clip::walk_south}) {
        if (look_of(clip) != nullptr) {
            const bool turns = actor.look.role == Role::npc || actor.look.role == Role::player_start;
            const bool mirrored = turns && (actor.facing == Facing::west) != (clip == Clip::walk_west);
            return {look_of(clip), mirrored, wanted != Clip::idle ? still : clip != Clip::idle};
        }
    }
    return {};
}

Orientation orientation_of(const ShownActor& actor, bool mirrored) {
    constexpr std::array<Orientation, 4> by_facing{turn_anticlockwise, Orientation{}, turn_clockwise, mirror_x};
    if (actor.look.art_turns) {
        return by_facing[static_cast<std::size_t>(actor.facing)];
    }
    return mirrored ? mirror_x : Orientation{};
}

/// The actor's box is the one around the turned tile. The two have the same middle.
void draw_stretched(const ShownActor& actor, std::int64_t milliseconds, const SpriteSink& sink) {
    const ActorLook& look = actor.look;
    if (auto sprite =
            sprite_of({look.stretched, look.orientation, {}, look.color.faded(actor.opacity)}, milliseconds)) {
        const Box own = to_box({0, 0, look.unturned_size.width, look.unturned_size.height});
        sprite->target = own.moved(actor.box.center() - own.center());
        sprite->angle = look.angle;
        sink(*sprite);
    }
}

int copies_in(double length, int step) {
    return std::max(1, static_cast<int>(std::lround(length / step)));
}

} // namespace

Placement Sprite::on_screen(const Box& view, double zoom) const {
    constexpr double quarter_turn = 90;
    // By `Orientation::bits()`.
    constexpr std::array<int, 8> quarter_turns{0, 0, 2, 2, 3, 1, 3, 1};
    const auto snapped = [zoom](double place, double origin) { return std::floor((place - origin) * zoom + 0.5); };
    const double left = snapped(target.x, view.x);
    const double top = snapped(target.y, view.y);
    Box box{left, top, snapped(target.right(), view.x) - left, snapped(target.bottom(), view.y) - top};
    if (orientation.swap_axes) {
        box = {box.center().x - box.height / 2, box.center().y - box.width / 2, box.height, box.width};
    }
    return {box, angle + quarter_turn * quarter_turns[orientation.bits()],
            (orientation.flip_x != orientation.flip_y) != orientation.swap_axes};
}

Area Look::cells_from(Area::Corner cell, Orientation laid) const {
    const Area held = oriented(Area{anchor.x, anchor.y, 1, 1}, span, laid);
    const Extent size = oriented(span, laid);
    return {cell.x - held.x, cell.y - held.y, size.width, size.height};
}

std::optional<Sprite> sprite_of(const ShownTile& tile, std::int64_t milliseconds) {
    const Look& look = *tile.look;
    if (look.frames.empty()) {
        return std::nullopt;
    }
    const ArtFrame& frame = look.frames[look.frames.size() > 1 ? frame_at(look.frame_milliseconds, milliseconds) : 0];
    const Orientation orientation = look.orientation.then(tile.orientation);
    const Area art{frame.offset.x, frame.offset.y, frame.source.width, frame.source.height};
    return Sprite{frame.image, frame.source, to_box(oriented(art, look.pixels(), orientation)).moved(tile.corner),
                  orientation, tile.tint};
}

std::optional<ActorArt> art_of(const ShownActor& actor) {
    const ActorLook& look = actor.look;
    const ChosenClip clip = look.is_shape ? ChosenClip{} : choose_clip(actor);
    if (clip.look == nullptr) {
        return std::nullopt;
    }
    const Extent step = clip.look->pixels();
    const Extent copies{look.art_fills || look.role == Role::platform ? copies_in(actor.box.width, step.width) : 1,
                        look.art_fills ? copies_in(actor.box.height, step.height) : 1};
    const Box::Corner corner{actor.box.center().x - copies.width * (step.width / 2.0) +
                                 (clip.mirrored ? -look.art_offset.x : look.art_offset.x),
                             actor.box.bottom() - 1.0 * copies.height * step.height + look.art_offset.y};
    return ActorArt{clip.look, orientation_of(actor, clip.mirrored), clip.still, corner, copies};
}

const Look* draw_actor_art(const ShownActor& actor, const Box& view, std::int64_t milliseconds,
                           const SpriteSink& sink) {
    if (actor.look.stretched != nullptr) {
        draw_stretched(actor, milliseconds, sink);
        return actor.look.stretched;
    }
    const std::optional<ActorArt> art = art_of(actor);
    if (!art) {
        return nullptr;
    }
    const Extent step = art->look->pixels();
    const Area all{0, 0, art->copies.width, art->copies.height};
    const Area seen = all.size() == Extent{1, 1}
                          ? all
                          : detail::cells_under(view.moved(-art->corner.x, -art->corner.y), step).grown(1).clipped(all);
    if (std::int64_t{seen.width} * seen.height > most_copies_of_art) {
        sink({.target = actor.box, .tint = actor.look.color.faded(actor.opacity / 2)});
        return art->look;
    }
    ShownTile tile{art->look, art->orientation, {}, white.faded(actor.opacity)};
    for (int y = seen.y; y < seen.bottom(); ++y) {
        for (int x = seen.x; x < seen.right(); ++x) {
            tile.corner = art->corner + Box::Corner{1.0 * x * step.width, 1.0 * y * step.height};
            if (const std::optional<Sprite> sprite = sprite_of(tile, art->still ? 0 : milliseconds)) {
                sink(*sprite);
            }
        }
    }
    return art->look;
}

} // namespace ledge
