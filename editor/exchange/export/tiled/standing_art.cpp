#include "exchange/export/tiled/standing_art.hpp"

#include "model/entities/entity_look.hpp"

#include <ledge/sprite.hpp>

namespace ledge::editor::exported {

TileLook clip_look(FoundTile tile) {
    return {.tile = tile, .cell_size = art_cell_size(*tile.type)};
}

std::optional<StandingArt> standing_art(const Project& project, const Entity& entity, const EntityType& type) {
    ShownActor actor{.look = {.role = type.role,
                              .art_offset = type.art_offset,
                              .art_fills = art_fills_box(type),
                              .art_turns = art_turns(type),
                              .is_shape = static_cast<bool>(entity.figure)},
                     .box = to_world(bounds_of(entity, type)),
                     .facing = entity.facing};
    std::array<Look, clip_names.size()> sizes;
    for (std::size_t clip = 0; clip < sizes.size(); ++clip) {
        if (const FoundTile tile = type.clips[clip] ? project.find_tile(type.clips[clip]) : FoundTile{};
            tile && !tile.type->region.rect.empty()) {
            sizes[clip] = {tile.type->id.value, art_cell_size(*tile.type), tile.type->span};
            actor.look.clips[clip] = &sizes[clip];
        }
    }
    const std::optional<ActorArt> laid = art_of(actor);
    if (!laid) {
        return std::nullopt;
    }
    StandingArt art{.look = clip_look(project.find_tile({laid->look->type})),
                    .corner = pixel_at(laid->corner + WorldPoint{0.5, 0.5}),
                    .step = laid->look->pixels(),
                    .copies = laid->copies,
                    .fills_box = actor.look.art_fills};
    art.look.orientation = laid->orientation;
    art.look.still = laid->still;
    return art;
}

} // namespace ledge::editor::exported
