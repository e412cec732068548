#include "runtime/playing.hpp"

#include "io/text.hpp"
#include "runtime/journey_fields.hpp"
#include "runtime/shifting.hpp"

namespace ledge::detail {
namespace {

void follow_renames(State& state, const Edition& earlier, const Edition& now) {
    const State before = state;
    std::map<std::uint64_t, std::uint64_t> renamed;
    for (const auto& [id, key] : now.variables) {
        if (const auto old = earlier.variables.find(id); old != earlier.variables.end() && old->second != key) {
            renamed[old->second] = key;
            state.progress.edit().variables.set(old->second, 0);
        }
    }
    for (const auto& [old_key, key] : renamed) {
        state.progress.edit().variables.set(key, before.progress->variables.get(old_key));
    }
    for (std::size_t place = 0; place < before.visit->countdowns.size(); ++place) {
        if (const auto key = renamed.find(before.visit->countdowns[place].variable); key != renamed.end()) {
            state.visit.edit().countdowns[place].variable = key->second;
        }
    }
}

} // namespace

Playing::Playing(std::shared_ptr<Library> from, std::uint64_t level_id) : library(std::move(from)) {
    const World first = level(level_id).world();
    const Replay start{.level = first.parts().name, .whole_game = true};
    journey = start_journey(first, start, source());
    run.emplace(start);
    note_level();
}

const LiveLevel* Playing::find_level(std::uint64_t id) const {
    id = id != 0 ? id : journey.world().parts().id;
    const auto own = changed.find(id);
    return own != changed.end() ? &**own->second : library->find_level(id);
}

const LiveLevel& Playing::level(std::uint64_t id) const {
    const LiveLevel* const found = find_level(id);
    if (found == nullptr) {
        throw InputError("the export has no level with the id " + id_text(id));
    }
    return *found;
}

const LiveLevel& Playing::level_called(std::string_view called) const {
    return level(called.empty() ? 0 : library->level_called(called));
}

LiveLevel& Playing::edit_level(std::uint64_t id, std::optional<Flags> flags) {
    const LiveLevel& current = level(id);
    std::optional<LiveLevel>& own = changed[current.exported().world.parts().id].edit();
    if (!own) {
        own = current;
    }
    is_settled = false;
    unsettled_flags.bits |= flags ? flags->bits : UINT64_MAX;
    run = {};
    return *own;
}

LevelSource Playing::source() const {
    return [this](std::uint64_t id) {
        const LiveLevel* const found = id != 0 ? find_level(id) : nullptr;
        return found != nullptr ? std::optional(found->world()) : std::nullopt;
    };
}

Journey& Playing::settled() {
    if (!is_settled) {
        journey.reload(source());
        is_settled = true;
        unsettled_flags = {};
    }
    return journey;
}

Journey& Playing::interrupted() {
    run = {};
    return settled();
}

void Playing::take_changes(const std::map<std::uint64_t, LevelChanges>& changes, const Edition& earlier) {
    changed.clear();
    for (const auto& [id, own] : changes) {
        if (const LiveLevel* const exported = library->find_level(id)) {
            const Shifting shifting(id, earlier, library->index());
            changed[id].edit().emplace(exported->shared_export(), library->index(),
                                       shifting.empty() ? own : shifting.of(own, *exported));
        }
    }
    is_settled = false;
    unsettled_flags.bits = UINT64_MAX;
    run = {};
    shown.clear();
}

std::map<std::uint64_t, LevelChanges> Playing::all_changes() const {
    std::map<std::uint64_t, LevelChanges> changes;
    for (const auto& [id, own] : changed) {
        changes[id] = (*own)->changes();
    }
    return changes;
}

void Playing::follow_export(const Edition& earlier) {
    const GameIndex& index = library->index();
    const JourneyFields fields(journey);
    State& state = journey.edit_state();
    follow_renames(state, earlier, index.edition);
    const std::uint64_t here = journey.world().parts().id;
    for (const auto& [id, log] : index.shifts) {
        const Shifting shifting(id, earlier, index);
        if (shifting.empty()) {
            continue;
        }
        shifting.carry_memory(state, here, level(id));
        // A place is the top left of the player's box, whose middle tells the cell that they are in.
        const auto carry = [&](Vector& place, Area::Corner origin) {
            const Extent size = journey.world().player_size();
            origin = origin - Area::Corner{size.width / 2, size.height / 2};
            const Vector way = shifting.distance_of({place.x - to_fixed(origin.x), place.y - to_fixed(origin.y)});
            place = {place.x + way.x, place.y + way.y};
        };
        if (id == journey.respawn_world().parts().id) {
            carry(state.respawn_position, fields.respawn_origin);
        }
        if (id == here) {
            carry(state.player.position, {});
            fields.previous_box = player_box(journey.world(), state);
        }
    }
    if (find_level(0) == nullptr) {
        journey.move_player(level(library->first_level()).world(), {}, source());
    } else if (!source()(journey.respawn_world().parts().id)) {
        fields.respawn_world = level(0).world();
        fields.respawn_origin = {};
        state.respawn_position = spawn(fields.respawn_world).player.position;
    }
}

double Playing::fraction() const {
    return is_timed && journey.state().outcome == Outcome::running ? clock.fraction() : 1;
}

void Playing::note_level() {
    const std::uint64_t id = journey.world().parts().id;
    if (run && !run->has_entered(id)) {
        run->enter(level(id).world());
    }
}

} // namespace ledge::detail
