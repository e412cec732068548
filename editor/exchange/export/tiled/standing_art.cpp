#include "exchange/export/tiled/standing_art.hpp"

#include "base/lists.hpp"

namespace ledge::editor::exported {
namespace {

/// One that is seen from above stands in the first frame of its walk, as its idle clip faces south.
std::optional<Clip> standing_clip(const EntityType& type, Facing facing) {
    const bool is_seen_from_above = type.clip(Clip::walk_north) || type.clip(Clip::walk_south);
    std::vector<Clip> wanted{Clip::idle, Clip::walk_east, Clip::walk_west, Clip::walk_south};
    if (is_seen_from_above && (facing != Facing::south || !type.clip(Clip::idle))) {
        wanted.insert(wanted.begin(), {walk_clip(facing), Clip::walk_east});
    }
    const Clip* const found = first_where(wanted, [&](Clip clip) { return type.clip(clip) != Id{}; });
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

} // namespace

TileLook clip_look(FoundTile tile) {
    const Size drawn = tile.type->region.rect.size();
    const Size span = tile.type->span;
    return {.tile = tile, .cell_size = {ceil_divide(drawn.width, span.width), ceil_divide(drawn.height, span.height)}};
}

std::optional<StandingArt> standing_art(const Project& project, const Entity& entity, const EntityType& type) {
    const std::optional<Clip> clip = entity.figure ? std::nullopt : standing_clip(type, entity.facing);
    const FoundTile tile = clip ? project.find_tile(type.clip(*clip)) : FoundTile{};
    if (!tile || tile.type->region.rect.empty()) {
        return std::nullopt;
    }
    const Flags flags = type.behaviour.flags;
    const bool pushes = flags.any_of({Flag::wind, Flag::conveyor});
    const bool is_gate = flags.has(Flag::solid) && !type.behaviour.logic.empty();
    const bool is_character = type.role == Role::npc || type.role == Role::player_start;
    const bool is_mirrored = is_character && (entity.facing == Facing::west) != (*clip == Clip::walk_west);
    constexpr std::array<Orientation, 4> pushing_ways{turn_anticlockwise, Orientation{}, turn_clockwise, mirror_x};

    StandingArt art{.look = clip_look(tile),
                    .fills_box = type.role == Role::object && (pushes || is_gate || flags.has(Flag::water))};
    art.look.orientation =
        pushes ? pushing_ways[static_cast<std::size_t>(entity.facing)] : Orientation{.flip_x = is_mirrored};
    art.look.still = *clip != Clip::idle;
    art.step = {tile.type->region.rect.width, art.look.cell_size.height * tile.type->span.height};

    const Rect box = bounds_of(entity, type);
    const auto nearest_count = [](int length, int step) { return std::max(1, (2 * length + step) / (2 * step)); };
    art.copies = {art.fills_box || type.role == Role::platform ? nearest_count(box.width, art.step.width) : 1,
                  art.fills_box ? nearest_count(box.height, art.step.height) : 1};
    art.corner = {box.x + ceil_divide(box.width - art.copies.width * art.step.width, 2) +
                      (is_mirrored ? -type.art_offset.x : type.art_offset.x),
                  box.bottom() - art.copies.height * art.step.height + type.art_offset.y};
    return art;
}

} // namespace ledge::editor::exported
