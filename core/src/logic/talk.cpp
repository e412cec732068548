#include "logic/talk.hpp"

#include "logic/abilities.hpp"
#include "logic/memory.hpp"
#include "motion/grid_walk.hpp"

#include <ledge/prompt.hpp>

namespace ledge::detail {
namespace {

constexpr double seconds_for_a_page = 4;

Area earshot_of(const World& world, const Body& body) {
    return body.pixels().grown((world.parts().cell_size.width + 1) / 2);
}

template <class Test>
std::optional<Piece> nearest_in_earshot(const Scene& scene, const Body& body, Flags wanted, Test test) {
    const auto distance = [middle = body.pixels().center()](const Area& box) {
        return std::abs(box.center().x - middle.x) + std::abs(box.center().y - middle.y);
    };
    std::optional<Piece> nearest;
    for_each_piece(scene, earshot_of(scene.world, body), wanted, [&](const Piece& piece) {
        if (test(piece) && (!nearest || distance(piece.box) < distance(nearest->box))) {
            nearest = piece;
        }
    });
    return nearest;
}

std::optional<Piece> nearest_sign(const Scene& scene, const Body& body) {
    return nearest_in_earshot(scene, body, {Flag::sign}, [&](const Piece& piece) {
        return piece.has_role(Role::npc) || !touched_part(piece, with_reach(scene.world.data(), body)).empty();
    });
}

std::optional<Piece> nearest_usable(const Scene& scene, const Body& body) {
    return nearest_in_earshot(scene, body, {reactive}, [&](const Piece& piece) {
        return reaction_to(scene, piece.behaviour->logic, Trigger::use) != nullptr;
    });
}

std::optional<Piece> waiting_door(const Scene& scene, const Body& body) {
    return nearest_in_earshot(scene, body, {Flag::door}, [&](const Piece& door) {
        return door.entity != nullptr && door.entity->door.waits_for_use && door.entity->door_level != 0 &&
               !touched_part(door, body).empty();
    });
}

bool stops_to_talk(const Turn& turn, const Piece& piece) {
    return piece.has_role(Role::npc) && turn.data.parts.movement.stop_to_talk;
}

void halt(Turn& turn, const Piece& npc) {
    for_each_entity(turn.scene, npc.box, [&](const IndexedEntity& indexed, const Room& room) {
        const std::int64_t tick = path_tick(turn.scene, indexed, room.level);
        if (indexed.entity != npc.entity || !indexed.has_own_clock || (indexed.waits_to_travel && tick == 0)) {
            return;
        }
        const Thing thing = remembered(turn.scene.world, npc.thing);
        auto& clocks = turn.state.visit.edit().clocks;
        std::erase_if(clocks, [&](const Visit::PathClock& clock) { return clock.thing == thing; });
        clocks.push_back({thing, turn.scene.tick - tick, 0, tick});
    });
}

void end_talk(Turn& turn) {
    Visit& visit = turn.state.visit.edit();
    for (Visit::PathClock& clock : visit.clocks) {
        if (clock.most != Visit::never) {
            clock = {clock.thing, turn.scene.tick - clock.most, clock.most};
        }
    }
    visit.talk.reset();
}

void turn_page(Turn& turn, Visit::Talk talk) {
    if (++talk.page >= pages_of(*talk.text).size()) {
        end_talk(turn);
        return;
    }
    if (talk.until != Visit::never) {
        talk.until = turn.scene.tick + ticks_in(turn.scene.world, seconds_for_a_page);
    }
    turn.state.visit.edit().talk = std::move(talk);
}

/// A sign shows its first page to whoever is at it, so the button goes on to the second.
void read_sign(Turn& turn, const Piece& sign) {
    const std::string& text = sign.behaviour->text;
    const bool has_pages = text.find("---") != std::string::npos && pages_of(text).size() > 1;
    if (has_pages || stops_to_talk(turn, sign)) {
        begin_talk(turn, sign, text, true);
    }
    if (const std::optional<Visit::Talk>& talk = turn.state.visit->talk; talk && has_pages) {
        turn_page(turn, *talk);
    }
}

} // namespace

void press_use(Turn& turn) {
    const std::optional<Piece> sign = nearest_sign(turn.scene, turn.body());
    if (sign) {
        turn.report(EventKind::used, &*sign);
    }
    if (const std::optional<Visit::Talk>& talk = turn.state.visit->talk) {
        // The press that dismisses a notice also does what it would have done.
        const bool was_asked_for = talk->until == Visit::never;
        turn_page(turn, *talk);
        if (was_asked_for || turn.state.visit->talk) {
            return;
        }
    }
    const std::optional<Piece> used = nearest_usable(turn.scene, turn.body());
    if (used) {
        turn.meet(*used, Trigger::use);
    } else if (sign) {
        read_sign(turn, *sign);
    }
}

void begin_talk(Turn& turn, const Piece& piece, const std::string& text, bool was_asked_for) {
    end_talk(turn);
    turn.state.visit.edit().talk = {
        .thing = remembered(turn.scene.world, piece.thing),
        .box = piece.box,
        .text = Shared(text),
        .until = was_asked_for ? Visit::never : turn.scene.tick + ticks_in(turn.scene.world, seconds_for_a_page)};
    if (was_asked_for && stops_to_talk(turn, piece)) {
        halt(turn, piece);
    }
}

void follow_talk(Turn& turn) {
    const std::optional<Visit::Talk>& open = turn.state.visit->talk;
    if (!open) {
        return;
    }
    Visit::Talk talk = *open;
    if (const std::optional<Piece> speaker = find_piece(turn.scene, talk.thing, talk.box);
        speaker && speaker->box != talk.box) {
        talk.box = speaker->box;
        turn.state.visit.edit().talk = talk;
    }
    // Further than it takes to begin, so that coming to a stop does not end it.
    const Area within_hearing = earshot_of(turn.scene.world, turn.body()).grown(turn.data.parts.cell_size.width);
    if (talk.until <= turn.scene.tick) {
        turn_page(turn, talk);
    } else if (talk.until == Visit::never && !talk.box.overlaps(within_hearing)) {
        end_talk(turn);
    }
}

} // namespace ledge::detail

namespace ledge {

std::optional<Area> usable_at(const World& world, const State& state) {
    if (state.outcome != Outcome::running) {
        return std::nullopt;
    }
    const Body body{state.player.position, detail::empowered(world, state).player_size()};
    const Scene scene = scene_of(world, state);
    if (const std::optional<detail::Piece> door = detail::waiting_door(scene, body)) {
        return door->box;
    }
    const std::optional<Visit::Talk>& talk = state.visit->talk;
    const bool turns_page = talk && (talk->until == Visit::never || talk->page + 1 < pages_of(*talk->text).size());
    const std::optional<detail::Piece> thing = turns_page ? std::nullopt : detail::nearest_usable(scene, body);
    return thing ? std::optional(thing->box) : std::nullopt;
}

std::optional<Message> message_at(const World& world, const State& state) {
    if (const std::optional<Visit::Talk>& talk = state.visit->talk) {
        const std::vector<std::string_view> pages = pages_of(*talk->text);
        const Thing thing = talk->thing.level == world.parts().id ? talk->thing.in_level(0) : talk->thing;
        return Message{pages[std::min(talk->page, pages.size() - 1)], thing, talk->box, talk->page, pages.size()};
    }
    const Body body{state.player.position, detail::empowered(world, state).player_size()};
    const std::optional<detail::Piece> sign = detail::nearest_sign(scene_of(world, state), body);
    if (!sign) {
        return std::nullopt;
    }
    const std::vector<std::string_view> pages = pages_of(sign->behaviour->text);
    return Message{pages.front(), sign->thing, sign->box, 0, pages.size()};
}

} // namespace ledge
