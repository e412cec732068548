#include "render/actor_art.hpp"

#include "model/entities/entity_look.hpp"

#include <ledge/drawing.hpp>

namespace ledge::editor {
namespace {

void draw_stand_in(DrawList& list, const View& view, const Actor& actor, double opacity) {
    constexpr double marker_opacity = 0.3;
    constexpr double zone_opacity = 0.08;
    const EntityType& type = *actor.type;
    if (type.role != Role::object) {
        Painter([&](const Sprite& part) {
            list.fill(view.to_screen(part.target), part.tint);
        }).stand_in({{type.role, type.color}, actor.box, actor.clip, actor.facing, opacity});
        return;
    }
    const Color color = type.color.faded(opacity);
    const ScreenRect box = view.to_screen(actor.box);
    const float thickest = std::max(1.0F, std::round(std::min(box.width, box.height) / 12));
    const Behaviour behaviour = actor.entity != nullptr ? behaviour_of(*actor.entity, type) : type.behaviour;
    // A zone covers whole screens, which must stay easy to see.
    const bool is_zone = behaviour.flags == Flags{Flag::camera_zone};
    list.fill(box, color.faded(is_zone ? zone_opacity : marker_opacity));
    list.frame(box, std::clamp(std::round(static_cast<float>(view.zoom)), 1.0F, thickest), color);
    if (!is_zone) {
        draw_symbol(list, box, behaviour, type.name, color);
    }
}

} // namespace

ActorLook look_of_actor(TileArt& art, const EntityType& type, const Entity* entity) {
    const auto look_of = [&art](Id tile) {
        const FoundTile found = art.find(tile);
        return &art.look(tile, found ? art_cell_size(*found.type) : Size{1, 1});
    };
    ActorLook look{.role = type.role,
                   .color = entity != nullptr ? color_of(*entity, type) : type.color,
                   .art_offset = type.art_offset,
                   .art_fills = art_fills_box(type),
                   .art_turns = art_turns(type),
                   .is_shape = entity != nullptr && entity->figure};
    if (!look.is_shape) {
        std::ranges::transform(type.clips, look.clips.begin(),
                               [&](Id tile) { return tile && art.find(tile) ? look_of(tile) : nullptr; });
    } else if (entity->figure.kind == FigureKind::tile) {
        look.stretched = look_of(entity->figure.tile.tile());
        look.orientation = entity->figure.tile.orientation();
        look.unturned_size = bounds_of(*entity, type).size();
        look.angle = entity->figure.angle;
    }
    return look;
}

void draw_without_art(DrawList& list, const View& view, const Actor& actor, double opacity) {
    (actor.entity != nullptr && actor.entity->figure ? draw_free_figure : draw_stand_in)(list, view, actor, opacity);
}

void draw_actor(DrawList& list, const View& view, TileArt& art, const Actor& actor, std::int64_t milliseconds,
                double opacity) {
    const ShownActor shown{look_of_actor(art, *actor.type, actor.entity), actor.box, actor.clip, actor.facing, opacity};
    const Look* const drawn =
        draw_actor_art(shown, view.visible(), milliseconds, [&](const Sprite& sprite) { art.add(list, view, sprite); });
    if (drawn != nullptr) {
        art.note_drawn(*drawn);
    } else {
        draw_without_art(list, view, actor, opacity);
    }
}

} // namespace ledge::editor
