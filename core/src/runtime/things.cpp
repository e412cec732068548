// Reading and changing tiles and entities.
#include "io/text.hpp"
#include "motion/pieces.hpp"
#include "runtime/playing.hpp"
#include "runtime/shifting.hpp"

#include <utility>

namespace ledge {
namespace {

using detail::LiveLevel;

std::uint64_t id_of(const LiveLevel& level) {
    return level.exported().world.parts().id;
}

Data::Members place_members(const LiveLevel& level, const Area& box, bool present) {
    return {{"level", detail::id_text(id_of(level))},
            {"x", box.x},
            {"y", box.y},
            {"width", box.width},
            {"height", box.height},
            {"present", present}};
}

Pose pose_now(const LiveLevel& level, const detail::IndexedEntity& indexed, const Journey& journey) {
    const std::uint64_t elsewhere = id_of(level) == journey.world().parts().id ? 0 : id_of(level);
    return indexed.patrol.pose_at(detail::path_tick(scene_of(journey.world(), journey.state()), indexed, elsewhere));
}

Data describe_entity(const LiveLevel& level, std::uint64_t id, const Journey& journey) {
    const LiveLevel::Found found = level.find_entity(id);
    const detail::IndexedEntity* const indexed = level.world().data().entities->find(id);
    if (found.actor == nullptr || indexed == nullptr) {
        return {};
    }
    const Pose pose = pose_now(level, *indexed, journey);
    const Thing thing = Thing::entity(id).in_level(id_of(level));
    Data::Members members =
        place_members(level, pose.box, is_present(journey.world(), journey.state(), thing, indexed->entity->behaviour));
    members.emplace_back("facing", facing_names[static_cast<std::size_t>(pose.facing)]);
    const Data& data = found.actor->data;
    if (found.is_added) {
        members.insert(members.end(), {{"id", detail::id_text(id)},
                                       {"name", ""},
                                       {"type", data["id"]},
                                       {"type_name", data["name"]},
                                       {"size", {}}});
    }
    members.emplace_back("box", Data());
    return data.with(members);
}

Data describe_tile(const LiveLevel& level, const Thing& thing, const Journey& journey) {
    const detail::ExportedLayer* const layer = level.find_layer(thing.id);
    const detail::StoredGrid::Held held = layer != nullptr ? layer->grid->at({thing.x, thing.y}) : decltype(held){};
    if (held.tile == nullptr) {
        return {};
    }
    const Area cells = held.tile->look.cells_from({thing.x, thing.y}, held.orientation);
    const Extent size = layer->art.cell_size;
    const Area::Corner corner = layer->art.corner_of({thing.x, thing.y}, cells);
    const Area box{corner.x, corner.y, cells.width * size.width, cells.height * size.height};
    Data::Members members =
        place_members(level, box.moved(layer->art.offset),
                      is_present(journey.world(), journey.state(), thing, held.tile->look.behaviour));
    members.insert(members.end(), {{"layer", detail::id_text(thing.id)},
                                   {"column", thing.x},
                                   {"row", thing.y},
                                   {"orientation", held.orientation.bits()}});
    return held.tile->data.with(members);
}

void forget(Collected& collected, const Thing& thing) {
    if (collected.contains(thing)) {
        collected = detail::rekeyed(collected, {{thing.key(), 0}});
    }
}

/// A new tile is there, whatever became of the last one in its cell.
void forget_cell(const World& world, State& state, const Thing& cell) {
    const Thing local = cell.in_level(0);
    const auto& elsewhere = *state.progress->collected_elsewhere;
    if (cell.level == world.parts().id) {
        forget(state.collected, local);
    } else if (const auto other = elsewhere.find(cell.level);
               other != elsewhere.end() && other->second.contains(local)) {
        forget(state.progress.edit().collected_elsewhere.edit()[cell.level], local);
    }
    if (state.progress->removed.contains(cell)) {
        forget(state.progress.edit().removed, cell);
    }
    if (state.visit->absences.contains(cell.key())) {
        state.visit.edit().absences.erase(cell.key());
    }
}

/// What a thing had begun ends with it. `thing` names its level.
void forget_doings(State& state, const Thing& thing) {
    if (std::ranges::count(state.visit->fuses, thing, &Visit::Fuse::thing) > 0) {
        std::erase_if(state.visit.edit().fuses, [&](const Visit::Fuse& fuse) { return fuse.thing == thing; });
    }
    if (state.visit->talk && state.visit->talk->thing == thing) {
        state.visit.edit().talk.reset();
    }
}

/// How far along its path an entity is.
Area::Corner travel_of(const LiveLevel& level, std::uint64_t id, const Journey& journey) {
    const detail::IndexedEntity* const indexed = level.exported().world.data().entities->find(id);
    return indexed != nullptr ? pose_now(level, *indexed, journey).box.origin() - indexed->entity->box.origin()
                              : Area::Corner{};
}

void require_within_the_world(Area::Corner feet) {
    if (!Area{0, 0, 0, 0}.grown(max_world_pixels).contains(feet)) {
        throw InputError("an entity lies within " + std::to_string(max_world_pixels) + " pixels of its level");
    }
}

} // namespace

const Data& Runtime::index() const {
    return playing_->library->index().data;
}

Data Runtime::level(std::string_view level) const {
    return playing_->level_called(level).exported().data;
}

std::vector<Thing> Runtime::entities(std::string_view called, std::string_view level) const {
    const LiveLevel& live = playing_->level_called(level);
    const std::optional<std::uint64_t> id = detail::read_hexadecimal(called);
    std::vector<Thing> things;
    for (const WorldEntity& entity : *live.world().parts().entities) {
        const Data& data = live.find_entity(entity.id).actor->data;
        if (called.empty() || id == entity.id || detail::is_called(data, "id", called) ||
            data["type"].text() == called || data["type_name"].text() == called) {
            things.push_back(Thing::entity(entity.id).in_level(id_of(live)));
        }
    }
    return things;
}

Thing Runtime::cell(std::string_view layer, int column, int row, std::string_view level) const {
    const LiveLevel& live = playing_->level_called(level);
    const detail::ExportedLayer* const found = live.find_layer(layer);
    if (found == nullptr) {
        throw InputError("the level " + detail::in_quotes(live.world().parts().name) +
                         " has no layer of tiles called " + detail::in_quotes(layer));
    }
    return Thing::tile(found->art.id, column, row).in_level(id_of(live));
}

Data Runtime::describe(const Thing& thing) const {
    const LiveLevel* const level = playing_->find_level(thing.level);
    if (level == nullptr) {
        return {};
    }
    return thing.is_entity ? describe_entity(*level, thing.id, journey()) : describe_tile(*level, thing, journey());
}

void Runtime::set_tile(const Thing& cell, std::string_view tile, Orientation orientation) {
    const LiveLevel& level = playing_->level(cell.level);
    const detail::ExportedLayer* const layer = cell.is_entity ? nullptr : level.find_layer(cell.id);
    if (layer == nullptr) {
        throw InputError("that is not a cell of the level " + detail::in_quotes(level.world().parts().name));
    }
    const Extent size = layer->art.size;
    if (!Area{0, 0, size.width, size.height}.contains({cell.x, cell.y})) {
        throw InputError("cell " + std::to_string(cell.x) + ", " + std::to_string(cell.y) + " is outside the " +
                         std::to_string(size.width) + " by " + std::to_string(size.height) + " of the layer " +
                         detail::in_quotes(layer->name));
    }
    const detail::ExportedTile* const found = tile.empty() ? nullptr : level.find_tile(tile, *layer);
    if (found == nullptr && !tile.empty()) {
        throw InputError("neither the level nor the game's index has a tile called " + detail::in_quotes(tile) +
                         " for the cells of the layer " + detail::in_quotes(layer->name));
    }
    const Thing named = cell.in_level(id_of(level));
    playing_->edit_level(named.level)
        .set_tile({cell.id, cell.x, cell.y}, {found, found != nullptr ? orientation : Orientation{}});
    forget_doings(playing_->journey.edit_state(), named);
    if (found != nullptr) {
        forget_cell(playing_->journey.world(), playing_->journey.edit_state(), named);
    }
}

Thing Runtime::add_entity(std::string_view type, Area::Corner feet, std::string_view level) {
    // As wide as the editor's, and as unlikely to meet one of them.
    constexpr std::uint64_t id_bits = (std::uint64_t{1} << 56U) - 1;
    require_within_the_world(feet);
    const std::uint64_t type_id = playing_->library->index().type(type).body.id;
    const std::uint64_t level_id = id_of(playing_->level_called(level));
    const std::uint64_t id = (detail::mixed(level_id, ++playing_->entities_added) & id_bits) | 1U;
    playing_->edit_level(level_id).set_entity(id, {type_id, feet});
    return Thing::entity(id).in_level(level_id);
}

void Runtime::move_entity(const Thing& entity, Area::Corner feet) {
    require_within_the_world(feet);
    const LiveLevel& level = playing_->level(entity.level);
    const LiveLevel::Found found = entity.is_entity ? level.find_entity(entity.id) : LiveLevel::Found{};
    if (found.actor == nullptr) {
        throw InputError("the level " + detail::in_quotes(level.world().parts().name) + " has no entity with the id " +
                         detail::id_text(entity.id));
    }
    const WorldEntity& body = level.first_body(entity.id);
    detail::LevelChanges::Entity placing = level.placing_of(entity.id);
    const Area::Corner start = feet - travel_of(level, entity.id, playing_->journey);
    require_within_the_world(start);
    Area::Corner way = start - std::exchange(placing.feet, start);
    const Thing named = entity.in_level(id_of(level));
    if (State& state = playing_->journey.edit_state(); state.visit->talk && state.visit->talk->thing == named) {
        state.visit.edit().talk->box = state.visit->talk->box.moved(way);
    }
    way.y = level.exported().world.data().is_platformer() ? 0 : way.y;
    // Wind, a conveyor and a ledge act by the way that they face.
    if (way != Area::Corner{} && body.role == Role::npc) {
        placing.facing = detail::facing_toward(way.x, way.y);
    }
    Flags flags = body.behaviour.flags;
    flags.set(Flag::solid, flags.has(Flag::solid) || body.role == Role::platform);
    playing_->edit_level(named.level, flags).set_entity(entity.id, placing);
}

bool Runtime::remove(const Thing& thing) {
    const LiveLevel& level = playing_->level(thing.level);
    const Thing named = thing.in_level(id_of(level));
    if (thing.is_entity) {
        if (level.find_entity(thing.id).actor == nullptr) {
            return false;
        }
        detail::LevelChanges::Entity placing = level.placing_of(thing.id);
        placing.is_removed = true;
        playing_->edit_level(named.level).set_entity(thing.id, placing);
        forget_doings(playing_->journey.edit_state(), named);
        return true;
    }
    const detail::ExportedLayer* const layer = level.find_layer(thing.id);
    const detail::ExportedTile* const tile = layer != nullptr ? layer->grid->at({thing.x, thing.y}).tile : nullptr;
    if (tile == nullptr) {
        return false;
    }
    const detail::ExportedLayer* const dressed = level.find_layer(layer->art.follows);
    const bool takes_block =
        layer->art.collides && tile->body && dressed != nullptr && dressed->grid->has_tile({thing.x, thing.y});
    const Thing block = Thing::tile(layer->art.follows, thing.x, thing.y).in_level(named.level);
    set_tile(named, {});
    if (takes_block) {
        set_tile(block, {});
    }
    return true;
}

} // namespace ledge
