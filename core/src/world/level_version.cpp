// A level's version. Testers' files hold these numbers, so a change to how they are made outdates every such run.
#include <ledge/replay.hpp>

#include "world/digests.hpp"

#include <ledge/behaviours.hpp>

#include <set>

namespace ledge::detail {
namespace {

/// What does something different when it is turned, even if its shape stays the same.
constexpr Flags directed{Flag::one_way, Flag::conveyor, Flag::wind};

std::uint64_t version_of_settings(const Movement& movement) {
    std::uint64_t sum = 0;
    for (const Setting& setting : movement_settings()) {
        // Leaving out the defaults lets a later release add a setting.
        if (!setting.key.starts_with("camera_") && setting.get(movement) != setting.get({})) {
            sum += mixed(Variables::key_of(setting.key), bits_of(setting.get(movement)));
        }
    }
    return sum;
}

/// Digests the things in a level, and notes which variables they bear on.
class VersionMaker {
public:
    /// 0 if no cell acts.
    std::uint64_t of_layer(const WorldLayer& layer) {
        std::vector<std::optional<std::uint64_t>> by_cell(make_world_cell(layer.tiles.size()));
        std::map<const WorldChunk*, std::uint64_t> by_chunk{{nullptr, 0}};
        std::uint64_t sum = 0;
        for (int index = 0; index < std::ssize(layer.chunks); ++index) {
            const auto [known, is_new] = by_chunk.try_emplace(layer.chunks[index].get());
            for (std::size_t place = 0; is_new && place < known->first->cells.size(); ++place) {
                if (const WorldCell cell = known->first->cells[place]; cell != 0) {
                    const std::uint64_t tile = by_cell[cell] ? *by_cell[cell] : of_cell(layer, cell);
                    by_cell[cell] = tile;
                    known->second += tile == 0 ? 0 : mixed(tile, place);
                }
            }
            const std::uint64_t corner = packed(index % layer.chunk_columns(), index / layer.chunk_columns());
            sum += known->second == 0 ? 0 : mixed(known->second, corner);
        }
        const Area grid = layer.cell_box(0, 0);
        return sum == 0 ? 0 : mixed(sum, digest_of(grid));
    }

    /// 0 for a camera zone.
    std::uint64_t of_entity(const WorldEntity& entity) {
        const std::uint64_t place = mixed(entity.id, digest_of(entity.box));
        if (!acts_on_a_run(entity.behaviour) && (entity.role == Role::object || entity.role == Role::npc)) {
            // A door in another level may lead to anything, if only to a piece of scenery.
            return entity.behaviour.flags.has(Flag::camera_zone) ? 0 : place;
        }
        const bool faces = entity.role == Role::player_start || entity.role == Role::platform ||
                           entity.behaviour.flags.any_of(directed);
        const std::uint64_t digest =
            mixed_all(place, entity.role, of_behaviour(entity.behaviour), faces ? entity.facing : Facing::south,
                      entity.mask ? digest_of(*entity.mask) : 0, entity.door_level, entity.door_entity,
                      entity.door.keeps_motion, entity.door.waits_for_use);
        return entity.path.waypoints.empty() ? digest : mixed_path(digest, entity.path);
    }

    /// Of those that the things so far bear on. One that is declared as the default is the same as one that is not.
    [[nodiscard]] std::uint64_t of_variables(const std::vector<Variable>& variables) const {
        std::uint64_t sum = 0;
        for (const Variable& variable : variables) {
            const bool counts = variable.counts_collectibles && has_collectibles_;
            if (counts || (variable.lasts != Lifetime::game && named_.contains(variable.name))) {
                sum += mixed_all(Variables::key_of(variable.name), variable.lasts, counts);
            }
        }
        return sum;
    }

private:
    static bool acts_on_a_run(Behaviour behaviour) {
        behaviour.flags.set(Flag::camera_zone, false);
        return behaviour.acts();
    }

    std::uint64_t of_cell(const WorldLayer& layer, WorldCell cell) {
        const WorldTile& tile = *layer.tiles[(cell >> world_cell_shift) - 1];
        const unsigned turn = Orientation::from_bits(cell).bits();
        if (!acts_on_a_run(tile.behaviour) || tile.masks[turn].empty()) {
            return 0;
        }
        return mixed_all(of_behaviour(tile.behaviour), digest_of(tile.masks[turn]),
                         tile.behaviour.flags.any_of(directed) ? turn : 0);
    }

    std::uint64_t of_conditions(const std::vector<Condition>& conditions) {
        for (const Condition& condition : conditions) {
            named_.insert(condition.variable);
        }
        return digest_of(conditions);
    }

    std::uint64_t of_effect(const Effect& effect) {
        if (effect.changes_variable()) {
            named_.insert(effect.name);
        }
        return mixed_all(0, effect.kind, Variables::key_of(effect.name), bits_of(effect.value),
                         pages_of(effect.text).size(), effect.lasts, bits_of(effect.seconds), effect.with_group);
    }

    std::uint64_t of_behaviour(const Behaviour& behaviour) {
        has_collectibles_ = has_collectibles_ || behaviour.flags.has(Flag::collectible);
        std::uint64_t digest = mixed(behaviour.flags.bits, of_conditions(behaviour.logic.present_while));
        for (const BehaviourParameter& parameter : behaviour_parameters()) {
            if (parameter.acts_alone || behaviour.flags.any_of(parameter.used_by)) {
                digest = mixed(digest, parameter.number != nullptr ? bits_of(behaviour.*parameter.number)
                                                                   : pages_of(behaviour.*parameter.text).size());
            }
        }
        for (const Reaction& reaction : behaviour.logic.reactions) {
            digest = mixed_all(digest, reaction.on, bits_of(reaction.delay), of_conditions(reaction.conditions));
            for (const Effect& effect : reaction.effects) {
                digest = mixed(digest, of_effect(effect));
            }
        }
        return digest;
    }

    std::set<std::string_view> named_; ///< They point into the World.
    bool has_collectibles_ = false;
};

} // namespace
} // namespace ledge::detail

namespace ledge {

std::uint64_t level_version(const World& world) {
    const WorldParts& parts = world.parts();
    std::uint64_t version = detail::mixed_all(
        detail::digest_of(world.bounds()), parts.cell_size.width, parts.cell_size.height, parts.edges.left,
        parts.edges.right, parts.edges.top, parts.edges.bottom, detail::version_of_settings(parts.movement));
    const auto add = [&version](std::uint64_t part) { version = part == 0 ? version : detail::mixed(version, part); };
    detail::VersionMaker maker;
    for (const WorldLayer& layer : parts.layers) {
        add(maker.of_layer(layer));
    }
    for (const WorldEntity& entity : *parts.entities) {
        add(maker.of_entity(entity));
    }
    add(maker.of_variables(*parts.variables));
    std::uint64_t joins = 0;
    for (const Join& join : parts.joins) {
        joins += detail::mixed(join.level, detail::digest_of(join.area));
    }
    add(joins);
    return version;
}

} // namespace ledge
