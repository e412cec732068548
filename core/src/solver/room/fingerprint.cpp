#include "solver/room/fingerprint.hpp"

#include <ledge/behaviours.hpp>
#include <ledge/progress.hpp>

namespace ledge::detail::search {
namespace {

std::uint64_t of_behaviour(const Behaviour& behaviour) {
    std::uint64_t print = mixed(behaviour.flags.bits, digest_of(behaviour.logic.present_while));
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        print = mixed(print, parameter.number != nullptr ? bits_of(behaviour.*parameter.number)
                                                         : Variables::key_of(behaviour.*parameter.text));
    }
    for (const Reaction& reaction : behaviour.logic.reactions) {
        print = mixed_all(print, reaction.on, bits_of(reaction.delay), digest_of(reaction.conditions));
        for (const Effect& effect : reaction.effects) {
            print = mixed_all(print, effect.kind, Variables::key_of(effect.name), bits_of(effect.value),
                              Variables::key_of(effect.text), effect.lasts, bits_of(effect.seconds), effect.with_group);
        }
    }
    return print;
}

std::uint64_t of_layer(const WorldLayer& layer) {
    std::vector<std::optional<std::uint64_t>> tiles(layer.tiles.size());
    const auto of_cell = [&](WorldCell cell) {
        const std::size_t index = (cell >> world_cell_shift) - 1;
        const WorldTile& tile = *layer.tiles[index];
        if (!tiles[index]) {
            tiles[index] = mixed(of_behaviour(tile.behaviour), digest_of(tile.masks[0]));
            for (const PixelMask& mask : tile.masks) {
                tiles[index] = mixed(*tiles[index], digest_of(mask.bounds()));
            }
        }
        return *tiles[index] + cell % tile.masks.size();
    };
    std::uint64_t print = mixed_all(layer.id, layer.size.width, layer.size.height, layer.cell_size.width,
                                    layer.cell_size.height, layer.offset_x, layer.offset_y);
    if (!layer.grid.is_orthogonal()) {
        print = mixed_all(print, digest_of(layer.cell_box(1, 0)), digest_of(layer.cell_box(0, 1)));
    }
    std::uint64_t place = 0;
    for (const auto& chunk : layer.chunks) {
        for (std::size_t index = 0; chunk && index < chunk->cells.size(); ++index) {
            print += chunk->cells[index] == 0 ? 0 : mixed(of_cell(chunk->cells[index]), mixed(place, index));
        }
        place += static_cast<std::size_t>(WorldChunk::side) * WorldChunk::side;
    }
    return print;
}

std::uint64_t of_entity(const WorldEntity& entity) {
    const std::uint64_t print =
        mixed_all(0, entity.id, entity.role, digest_of(entity.box), of_behaviour(entity.behaviour), entity.facing,
                  entity.door_level, entity.door_entity, entity.mask ? digest_of(*entity.mask) : 0,
                  entity.door.keeps_motion, entity.door.waits_for_use);
    return mixed_path(print, entity.path);
}

} // namespace

std::uint64_t fingerprint(const World& world) {
    const WorldParts& parts = world.parts();
    std::uint64_t print =
        mixed_all(0, parts.id, digest_of(world.bounds()), parts.cell_size.width, parts.cell_size.height,
                  parts.edges.left, parts.edges.right, parts.edges.top, parts.edges.bottom);
    for (const Setting& setting : movement_settings()) {
        print = mixed(print, bits_of(setting.get(parts.movement)));
    }
    for (const WorldLayer& layer : parts.layers) {
        print = mixed(print, of_layer(layer));
    }
    for (const WorldEntity& entity : *parts.entities) {
        print = mixed(print, of_entity(entity));
    }
    for (const Join& join : parts.joins) {
        print = mixed_all(print, join.level, digest_of(join.area));
    }
    for (const Variable& variable : *parts.variables) {
        print = mixed_all(print, Variables::key_of(variable.name), variable.lasts, variable.counts_collectibles);
    }
    return print;
}

std::uint64_t fingerprint(const MovementOverrides& abilities) {
    std::uint64_t print = 0;
    for (const auto& [key, value] : abilities) {
        print = mixed_all(print, Variables::key_of(key), bits_of(value));
    }
    return print;
}

} // namespace ledge::detail::search
