#include "solver/room/exploration.hpp"

#include "solver/room/legs.hpp"
#include "solver/room/targets.hpp"

namespace ledge::detail::search {
namespace {

/// For a first look at all the ground, which goes on only while it finds more.
constexpr std::int64_t skimming_patience = 3000;
/// While a search comes only to ground from which an earlier one has tried everything.
constexpr std::int64_t known_ground_patience = 500;
constexpr std::int64_t landing_patience = 1000;
constexpr int landing_divisor = 8; ///< Of the patience for trying everything.
/// Where nothing depends on time, the least visited cells go first, and so new ones soon stop coming for good.
constexpr std::int64_t timeless_patience = 6000;
constexpr std::int64_t timed_patience = 16'000;
constexpr int longest_idle_seconds = 60;

bool starts_a_race(const Feature& feature) {
    bool starts = false;
    for_each_effect(feature.logic(), [&](const Effect& effect) {
        starts = starts || (effect.kind == EffectKind::set && effect.seconds > 0);
    });
    return starts;
}

/// No leg ends during a race, so in a level that has one, a run goes on through what it removes.
Ground ground_for_a_guide(const Atlas& atlas, const World& world, const Piece& piece, bool has_a_race) {
    if (!piece.flags.has(Flag::solid)) {
        return Ground::risky;
    }
    if (!piece.flags.any_of(vanishing)) {
        return Ground::wall;
    }
    const Feature* feature = atlas.find_feature(remembered(world, piece.thing).key());
    const bool goes_in_passing = piece.flags.has(Flag::collectible) || piece.behaviour->logic.has(EffectKind::remove);
    if (goes_in_passing && (feature == nullptr || feature->kept != Kept::tracked)) {
        return Ground::open;
    }
    if (goes_in_passing && has_a_race) {
        return Ground::risky;
    }
    const auto may_turn_in_time = [&](const Condition& condition) {
        const Counter* counter = atlas.find_counter(Variables::key_of(condition.variable));
        return counter != nullptr && (counter->is_fleeting || counter->is_delayed);
    };
    return std::ranges::any_of(piece.behaviour->logic.present_while, may_turn_in_time) ? Ground::risky : Ground::wall;
}

/// Notes that everything is tried from the ground that the search has reached, and returns whether any of it was not.
bool note_tried_ground(RoomGraph& graph, const Pursuit& pursuit, std::uint32_t thoroughness) {
    bool is_new = false;
    for (const NodeId id : pursuit.reached()) {
        if (const Node& node = graph.nodes[id]; node.ending == Ending::open && has_footing(node.player)) {
            std::uint32_t& tried = graph.tried_ground.at(
                mixed_all(graph.history_of(node).digest, node.is_running, packed(node.cell.x, node.cell.y)), 0);
            is_new = is_new || tried < thoroughness;
            tried = std::max(tried, thoroughness);
        }
    }
    return is_new;
}

std::int64_t rough_patience_in(const Trials& trials) {
    const bool is_timeless = trials.level().world.data().near.moving_flags.empty() &&
                             std::ranges::none_of(trials.atlas().counters(), [&](const auto& entry) {
                                 return entry.second.racecourse.contains(trials.level().id());
                             });
    return is_timeless ? timeless_patience : timed_patience;
}

/// With no resolutions, it only skims.
void try_everything(Trials& trials, Pursuit& pursuit, const Effort& effort) {
    std::size_t seen = 0;
    const auto has_finished = [&] {
        while (seen < pursuit.reached().size() &&
               trials.graph().nodes[pursuit.reached()[seen]].ending != Ending::goal) {
            ++seen;
        }
        return effort.stops_at_goal && seen < pursuit.reached().size();
    };
    const auto thoroughness = static_cast<std::uint32_t>(1 + effort.blind_resolutions);
    pursuit.pursue({.patience = known_ground_patience, .is_hasty = true, .is_met = has_finished});
    if (has_finished() || !note_tried_ground(trials.graph(), pursuit, thoroughness)) {
        return;
    }
    if (effort.blind_resolutions > 1) {
        pursuit.pursue(
            {.resolutions = effort.blind_resolutions, .patience = effort.blind_patience, .is_met = has_finished});
    }
    const bool skims = effort.blind_resolutions == 0;
    pursuit.pursue(
        {.patience = skims ? skimming_patience : rough_patience_in(trials), .is_hasty = skims, .is_met = has_finished});
    if (!has_finished()) {
        note_tried_ground(trials.graph(), pursuit, thoroughness);
    }
}

/// Returns whether it left no doubt.
bool search_room(Trials& trials, Pursuit& pursuit, const Effort& effort) {
    const bool tries_everything = effort.maps || effort.blind_resolutions > 0;
    if (tries_everything) {
        try_everything(trials, pursuit, effort);
    }
    const std::int64_t ground = pursuit.footing().size();
    const bool has_found_all = visit_targets(trials, pursuit, effort);
    if (tries_everything && pursuit.footing().size() > ground) {
        try_everything(trials, pursuit, effort);
    }
    return has_found_all && (effort.depth > rough || !pursuit.first_racer());
}

/// Returns whether it left no doubt.
bool search_for_landings(Trials& trials, Pursuit& pursuit, const Effort& effort) {
    pursuit.pursue({.resolutions = std::max(1, effort.blind_resolutions),
                    .patience = std::max(landing_patience, effort.blind_patience / landing_divisor)});
    const auto lands = [&](NodeId id) {
        return pursuit.is_a_landing(id) || trials.graph().nodes[id].ending == Ending::onward;
    };
    return std::ranges::any_of(pursuit.reached(), lands);
}

/// Each room would be searched anew for a run with a timer, so one that is of no use here is left to run out. Returns
/// whether the player lived to see that.
bool wait_out_timers(Trials& trials, Pursuit& pursuit, const Place& place) {
    std::int64_t ticks = 0;
    for (const Visit::Countdown& countdown : place.visit->countdowns) {
        const Counter* counter = trials.atlas().find_counter(countdown.variable);
        if (counter != nullptr && counter->racecourse.contains(place.level)) {
            return false;
        }
        ticks = std::max(ticks, countdown.until - place.tick + 1);
    }
    if (ticks == 0 || ticks > longest_idle_seconds * trials.level().world.movement().tick_rate) {
        return false;
    }
    pursuit.follow({{ticks, {}}});
    const RoomGraph& graph = trials.graph();
    const auto is_past = [&](NodeId id) {
        const Node& node = graph.nodes[id];
        return node.ending == Ending::onward && !node.has_deadline &&
               graph.history_of(node).world.parts().id == place.level;
    };
    const auto has_waited = [&] { return std::ranges::any_of(pursuit.reached(), is_past); };
    // The wait may have ended where no leg does.
    pursuit.pursue({.patience = known_ground_patience, .is_hasty = true, .runs_errands = true, .is_met = has_waited});
    return has_waited();
}

} // namespace

CellMap guide_map(const Atlas& atlas, const Level& level, const Scene& scene) {
    const bool has_a_race =
        std::ranges::any_of(level.nearby, [](const Level::Nearby& one) { return starts_a_race(*one.feature); });
    return {scene, level.open, [&atlas, &level, has_a_race](const Piece& piece) {
                return ground_for_a_guide(atlas, level.world, piece, has_a_race);
            }};
}

Exploration explore(Trials& trials, const std::shared_ptr<const Place>& start, const Inventory& inventory,
                    const Effort& effort) {
    RoomGraph& graph = trials.graph();
    const NodeId root = graph.roots.at(start->key, trials.add_root(state_at(trials.atlas(), *start, inventory)));
    Exploration exploration{
        .start = start, .depth = effort.depth, .blind_resolutions = effort.blind_resolutions, .is_mapped = effort.maps};
    if (graph.nodes[root].ending != Ending::open) {
        return exploration;
    }
    // A map has one exploration for each stretch of ground, and all other places only lead to those.
    const bool only_lands = effort.maps && effort.depth == rough && !start->ground_key &&
                            !graph.nodes[root].is_running && !trials.level().has_tokens;
    Pursuit pursuit(trials, root, {}, only_lands);
    const bool has_waited = effort.blind_resolutions < resolution_count && wait_out_timers(trials, pursuit, *start);
    if (!has_waited) {
        exploration.is_doubtful = !(only_lands ? search_for_landings : search_room)(trials, pursuit, effort);
    }
    add_ending_legs(trials, pursuit, exploration);
    if (!has_waited && !only_lands && (effort.maps || trials.level().has_tokens)) {
        add_wandering_legs(trials, pursuit, exploration);
    }
    exploration.footing = pursuit.footing();
    for (const auto& [thing, edge] : pursuit.touches()) {
        exploration.touched.push_back(thing);
    }
    std::ranges::sort(exploration.touched);
    exploration.touched.erase(std::ranges::unique(exploration.touched).begin(), exploration.touched.end());
    exploration.touched.shrink_to_fit();
    const std::uint64_t origin = mixed_all(context_of(trials.atlas(), trials.level(), inventory), start->key,
                                           effort.depth, effort.blind_resolutions);
    for (Leg& leg : exploration.legs) {
        leg.key = mixed_all(origin, leg.digest, leg.token, leg.ending, leg.place ? leg.place->key : 0);
    }
    exploration.ran_out = trials.is_spent();
    return exploration;
}

} // namespace ledge::detail::search
