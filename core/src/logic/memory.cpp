#include "logic/memory.hpp"

#include "motion/pieces.hpp"

#include <bit>

namespace ledge::detail {
namespace {

/// A Visit with nothing in it holds no storage, which keeps a tick quick.
void keep_visit(State& state, Visit visit) {
    state.visit = visit == Visit{} ? Shared<Visit>() : Shared(std::move(visit));
}

void begin_visit(const World& entered, State& state, Visit visit) {
    visit.began = entered.data().entities->has_paths_run_once() ? state.tick : 0;
    for (const Variable& variable : *entered.parts().variables) {
        if (variable.lasts == Lifetime::visit) {
            const std::uint64_t key = Variables::key_of(variable.name);
            set_variable(state, key, 0);
            std::erase_if(visit.countdowns, [&](const auto& countdown) { return countdown.variable == key; });
        }
    }
    keep_visit(state, std::move(visit));
}

/// The clocks of the entities that the player touches, so that a ride over a join goes on.
std::vector<Visit::PathClock> clocks_at_hand(const World& world, const State& state) {
    const Scene scene = scene_of(world, state);
    std::vector<Visit::PathClock> clocks;
    const Area nearby = Body{state.player.position, world.player_size()}.pixels().grown(1);
    for_each_entity(scene, nearby, [&](const IndexedEntity& indexed, const Room& room) {
        const Piece piece = piece_of(scene, indexed, room);
        const std::int64_t tick = path_tick(scene, indexed, room.level);
        if (indexed.has_own_clock && tick > 0 && piece.box.overlaps(nearby)) {
            clocks.push_back({remembered(world, piece.thing), state.tick - tick, tick});
        }
    });
    return clocks;
}

} // namespace

std::int64_t ticks_in(const World& world, double seconds) {
    return std::max(1LL, std::llround(std::min(seconds, max_logic_seconds) * world.movement().tick_rate));
}

bool set_variable(State& state, std::uint64_t key, int value) {
    if (state.progress->variables.get(key) == std::clamp(value, 0, max_variable_value)) {
        return false;
    }
    state.progress.edit().variables.set(key, value);
    return true;
}

bool run_out_timers(State& state) {
    const auto is_due = [&](const auto& timer) { return timer.until <= state.tick; };
    if (state.visit->next_return > state.tick && std::ranges::none_of(state.visit->countdowns, is_due)) {
        return false;
    }
    Visit visit = *state.visit;
    for (const Visit::Countdown& countdown : visit.countdowns) {
        if (is_due(countdown)) {
            set_variable(state, countdown.variable, countdown.earlier_value);
        }
    }
    std::erase_if(visit.countdowns, is_due);
    std::erase_if(visit.absences, [&](const auto& entry) { return is_due(entry.second); });
    visit.next_return = Visit::never;
    for (const auto& [key, absence] : visit.absences) {
        visit.next_return = std::min(visit.next_return, absence.until);
    }
    keep_visit(state, std::move(visit));
    return true;
}

void change_level(const World& left, const World& entered, State& state) {
    const std::uint64_t from = left.parts().id;
    const std::uint64_t to = entered.parts().id;
    if (from == to || (state.collected.size() == 0 && !state.progress->collected_elsewhere->contains(to))) {
        return;
    }
    auto& elsewhere = state.progress.edit().collected_elsewhere.edit();
    if (state.collected.size() > 0) {
        elsewhere[from] = state.collected;
    }
    const auto earlier = elsewhere.extract(to);
    state.collected = earlier ? earlier.mapped() : Collected{};
}

void begin_visit_afresh(const World& world, State& state) {
    for (const Visit::Countdown& countdown : state.visit->countdowns) {
        set_variable(state, countdown.variable, countdown.earlier_value);
    }
    begin_visit(world, state, {});
}

void begin_visit_by_door(const World& entered, State& state) {
    Visit visit{.countdowns = state.visit->countdowns};
    for (Visit::Countdown& countdown : visit.countdowns) {
        countdown.until -= state.tick;
    }
    state.tick = 0;
    begin_visit(entered, state, std::move(visit));
}

void begin_visit_by_join(const World& left, const World& entered, Area::Corner origin, State& state) {
    // The level that was left is still in sight, so it stays as it is until the player comes back or goes further.
    const std::uint64_t in_sight = left.parts().id;
    Visit visit = *state.visit;
    std::erase_if(visit.absences, [&](const auto& entry) {
        return entry.second.until == Visit::never && entry.second.level != in_sight;
    });
    std::erase_if(visit.clocks, [&](const Visit::PathClock& clock) {
        return clock.thing.level != in_sight && !(visit.talk && visit.talk->thing == clock.thing);
    });
    for (const Visit::PathClock& clock : clocks_at_hand(left, state)) {
        if (std::ranges::count(visit.clocks, clock.thing, &Visit::PathClock::thing) == 0) {
            visit.clocks.push_back(clock);
        }
    }
    for (Visit::Fuse& fuse : visit.fuses) {
        fuse.box = fuse.box.moved(-origin.x, -origin.y);
    }
    if (visit.talk) {
        visit.talk->box = visit.talk->box.moved(-origin.x, -origin.y);
    }
    begin_visit(entered, state, std::move(visit));
}

std::uint64_t hash_of_logic(const State& state) {
    std::uint64_t result = 0;
    const auto add = [&](auto... values) { ((result = mixed(result, static_cast<std::uint64_t>(values))), ...); };
    const GameProgress& progress = *state.progress;
    for (const Variables::Entry& entry : progress.variables.entries()) {
        add(entry.key, entry.value);
    }
    for (const auto& [key, value] : *progress.abilities) {
        add(Variables::key_of(key), std::bit_cast<std::uint64_t>(value));
    }
    for (const auto& [level, collected] : *progress.collected_elsewhere) {
        add(level, collected.digest());
    }
    const Visit& visit = *state.visit;
    for (const auto& [key, absence] : visit.absences) {
        add(key, absence.until);
    }
    for (const Visit::Countdown& countdown : visit.countdowns) {
        add(countdown.variable, countdown.earlier_value, countdown.until);
    }
    for (const Visit::Fuse& fuse : visit.fuses) {
        add(fuse.thing.key(), fuse.reaction, fuse.until);
    }
    for (const Visit::PathClock& clock : visit.clocks) {
        add(clock.thing.key(), clock.lag, clock.most);
    }
    if (visit.talk) {
        add(visit.talk->thing.key(), visit.talk->page, visit.talk->until);
    }
    return result + progress.removed.digest() + static_cast<std::uint64_t>(visit.began);
}

} // namespace ledge::detail
