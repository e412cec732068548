#include "render/actor_art.hpp"

namespace ledge::editor {
namespace {

/// A vast pool that is seen from afar is a plain box.
constexpr std::int64_t most_copies_of_art = 1 << 14;

struct ChosenClip {
    Id tile;
    bool mirrored = false;
    bool still = false; ///< Held on its first frame.
};

Clip walk_toward(Facing facing) {
    constexpr std::array walks{Clip::walk_north, Clip::walk_east, Clip::walk_south, Clip::walk_west};
    return walks[static_cast<std::size_t>(facing)];
}

/// Art faces east unless its clip says otherwise. A missing clip is replaced by the nearest one that the type has.
ChosenClip choose_clip(const Actor& actor) {
    const EntityType& type = *actor.type;
    const bool seen_from_above = type.clip(Clip::walk_north) || type.clip(Clip::walk_south);
    const bool idle_faces_south = actor.facing == Facing::south && type.clip(Clip::idle);
    const bool still = actor.clip == Clip::idle && seen_from_above && !idle_faces_south;
    const Clip wanted = still ? walk_toward(actor.facing) : actor.clip;
    const Clip second = wanted == Clip::fall ? Clip::jump : wanted == Clip::idle ? Clip::idle : Clip::walk_east;
    for (const Clip clip : {wanted, second, Clip::idle, Clip::walk_east, Clip::walk_west, Clip::walk_south}) {
        if (type.clip(clip)) {
            const bool turns = type.role == Role::npc || type.role == Role::player_start;
            const bool mirrored = turns && (actor.facing == Facing::west) != (clip == Clip::walk_west);
            return {type.clip(clip), mirrored, wanted != Clip::idle ? still : clip != Clip::idle};
        }
    }
    return {};
}

/// A gate or a pool is as large as its box, so its art is repeated over all of that.
bool fills_its_box(const Behaviour& behaviour) {
    return behaviour.flags.any_of({Flag::water, Flag::wind, Flag::conveyor}) ||
           (behaviour.flags.has(Flag::solid) && !behaviour.logic.empty());
}

/// The art of a conveyor or of wind shows the way that it pushes.
Orientation orientation_of(const Behaviour& behaviour, Facing facing, bool mirrored) {
    constexpr std::array<Orientation, 4> by_facing{turn_anticlockwise, Orientation{}, turn_clockwise, mirror_x};
    if (behaviour.flags.any_of({Flag::wind, Flag::conveyor})) {
        return by_facing[static_cast<std::size_t>(facing)];
    }
    return mirrored ? mirror_x : Orientation{};
}

void draw_stand_in(DrawList& list, const View& view, const Actor& actor, double opacity) {
    constexpr double marker_opacity = 0.3;
    constexpr double zone_opacity = 0.08;
    constexpr Color outline = Color::rgb(0x1b1e2b);
    const Color color = actor.type->color.faded(opacity);
    const ScreenRect box = view.to_screen(actor.box);
    const float unit = std::max(1.0F, std::round(std::min(box.width, box.height) / 12));
    if (actor.type->role == Role::object) {
        const Behaviour behaviour =
            actor.entity != nullptr ? behaviour_of(*actor.entity, *actor.type) : actor.type->behaviour;
        // A zone covers whole screens, which must stay easy to see.
        const bool is_zone = behaviour.flags == Flags{Flag::camera_zone};
        list.fill(box, color.faded(is_zone ? zone_opacity : marker_opacity));
        list.frame(box, std::clamp(std::round(static_cast<float>(view.zoom)), 1.0F, unit), color);
        if (!is_zone) {
            draw_symbol(list, box, behaviour, actor.type->name, color);
        }
        return;
    }
    list.fill(box, color);
    list.frame(box, unit, outline.faded(opacity));
    if (actor.type->role != Role::platform && actor.facing != Facing::north) {
        const float glance = actor.facing == Facing::east ? unit : actor.facing == Facing::west ? -unit : 0;
        const float middle = std::round(box.center().x) + glance;
        for (const float left : {middle - 3 * unit, middle + unit}) {
            list.fill({left, box.y + 3 * unit, 2 * unit, 3 * unit}, outline.faded(opacity));
        }
    }
}

} // namespace

void draw_actor(DrawList& list, const View& view, TileArt& art, const Actor& actor, std::int64_t milliseconds,
                double opacity) {
    if (actor.entity != nullptr && actor.entity->figure) {
        draw_free_figure(list, view, art, actor, milliseconds, opacity);
        return;
    }
    const ChosenClip clip = choose_clip(actor);
    const FoundTile tile = art.find(clip.tile);
    if (!tile) {
        draw_stand_in(list, view, actor, opacity);
        return;
    }
    // The art is laid in cells of its own size, so that it stands on the middle of the box's lower edge.
    const Rect rect = tile.type->region.rect;
    const Size cell_size{ceil_divide(rect.width, tile.type->span.width),
                         ceil_divide(rect.height, tile.type->span.height)};
    const Behaviour& standard = actor.type->behaviour;
    const bool fills = actor.type->role == Role::object && fills_its_box(standard);
    const auto copies_in = [](double length, int step) {
        return std::max(1, static_cast<int>(std::lround(length / step)));
    };
    const Size step{rect.width, cell_size.height * tile.type->span.height};
    const CellRect all{0, 0, fills || actor.type->role == Role::platform ? copies_in(actor.box.width, step.width) : 1,
                       fills ? copies_in(actor.box.height, step.height) : 1};
    const Point offset = actor.type->art_offset;
    const WorldPoint corner{actor.box.center().x - all.width * step.width / 2.0 +
                                (clip.mirrored ? -offset.x : offset.x),
                            actor.box.bottom() - all.height * step.height + offset.y};
    const CellRect seen =
        fills ? GridGeometry{step}.cells_in(view.visible().moved(WorldPoint{} - corner)).clipped(all) : all;
    if (std::int64_t{seen.width} * seen.height > most_copies_of_art) {
        list.fill(view.to_screen(actor.box), actor.type->color.faded(opacity / 2));
        return;
    }
    const Cell cell(clip.tile, orientation_of(standard, actor.facing, clip.mirrored));
    for (int y = seen.y; y < seen.bottom(); ++y) {
        for (int x = seen.x; x < seen.right(); ++x) {
            art.draw(list, view,
                     {.cell = cell,
                      .corner = corner + to_world(GridGeometry{step}.distance({x, y})),
                      .cell_size = cell_size,
                      .milliseconds = clip.still ? 0 : milliseconds,
                      .tint = white.faded(opacity)});
        }
    }
}

} // namespace ledge::editor
