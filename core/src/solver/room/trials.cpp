#include "solver/room/trials.hpp"

#include "game/passing.hpp"
#include "logic/abilities.hpp"
#include "motion/phases.hpp"

namespace ledge::detail::search {
namespace {

constexpr int longest_creep_seconds = 10;
constexpr int longest_wait_seconds = 600;
constexpr int crossing_tiles = 8;
/// By resolution.
constexpr std::array<int, resolution_count> removal_memory_tiles{3, 8, 8, 8};
/// No checkpoint is here, so touching any is a change.
constexpr Vector nowhere{to_fixed(-far_away), to_fixed(-far_away)};

std::vector<Variables::Entry> counted_difference(const Atlas& atlas, const Variables& before, const Variables& now) {
    std::vector<Variables::Entry> added;
    for (const auto& [key, counter] : atlas.counters()) {
        if (const int difference = now.get(key) - before.get(key); difference != 0) {
            added.push_back({key, std::clamp(difference, -counter.cap, counter.cap)});
        }
    }
    return added;
}

} // namespace

const World& played_in(const History& history) {
    return history.state.progress->abilities->empty() ? history.world : history.state.empowered.last->world;
}

Trials::Trials(const Atlas& atlas, const Level& level, RoomGraph& graph, Footprints* footprints, Work& work,
               std::uint64_t sought_token)
    : atlas_(atlas),
      level_(level),
      graph_(graph),
      footprints_(footprints),
      work_(work),
      sought_token_(sought_token),
      resolutions_{{{level.world, rough}, {level.world, coarse}, {level.world, medium}, {level.world, fine}}},
      doors_(atlas.is_alone() ? [](std::uint64_t) { return std::optional(World()); } : atlas.source()) {}

NodeId Trials::add_root(const State& state) {
    Trial trial{.state = state};
    trial.state.respawn_position = nowhere;
    const World world = atlas_.is_alone() ? level_.world : joined_for(level_.world, state, atlas_.source());
    trial.changed_history = std::make_unique<History>(History{.world = world, .first = state.progress});
    trial.history = trial.changed_history.get();
    tracked_.clear();
    for (const auto& [feature, range] : level_.nearby) {
        if ((feature->kept == Kept::tracked || feature->key == sought_token_) &&
            !is_gone_for_good(world, state, *feature)) {
            tracked_.push_back(feature);
        }
    }
    note_changes(trial);
    for (int resolution = 0; resolution < resolution_count; ++resolution) {
        resolutions_[resolution] = {played_in(*trial.history), resolution};
    }
    note_place(trial);
    describe(trial, false, true);
    return store(trial);
}

Trial Trials::begin(NodeId from, int resolution, Input input, int wait) const {
    const Node& node = graph_.nodes[from];
    const auto level = static_cast<std::uint8_t>(resolution);
    Trial trial{.state = graph_.state_of(node),
                .history = &graph_.history_of(node),
                .node = {.history = node.history, .resolution = level, .may_wait = node.may_wait && wait == 0},
                .edge = {.from = from, .wait = wait, .input = input, .resolution = level}};
    trial.state.tick += wait;
    trial.swept = pixels_of(played_in(*trial.history).data(), node.player);
    return trial;
}

bool Trials::advance(Trial& trial) {
    const int hold_ticks = resolutions_[trial.node.resolution].hold_ticks();
    const int tick_rate = level_.world.movement().tick_rate;
    std::int64_t time_left = INT64_MAX;
    for (int creeping = 0, waiting = 0;
         creeping < longest_creep_seconds * tick_rate && waiting < longest_wait_seconds * tick_rate;) {
        const Player before = trial.state.player;
        for (int tick = 0; tick < hold_ticks && trial.node.ending == Ending::open; ++tick) {
            play_tick(trial);
        }
        const bool stood_still = trial.state.player == before;
        const std::uint64_t last_key = trial.key;
        const Timing timing = describe(trial, stood_still, true);
        // Roughly, there is nothing to choose during a dash.
        const bool is_dashing = trial.node.resolution == rough && trial.state.player.dash_ticks > 0;
        if ((trial.key != last_key && !is_dashing) || trial.node.ending != Ending::open) {
            return true;
        }
        // Standing on a timed switch keeps its time from running out.
        const bool is_held = timing.has_deadline() && timing.time_left >= std::exchange(time_left, timing.time_left);
        const bool awaits = (timing.is_running && !is_held) || (timing.phase != 0 && !trial.node.may_wait);
        if (stood_still && !(awaits && trial.edge.input == Input{})) {
            return false;
        }
        (stood_still ? waiting : creeping) += hold_ticks;
    }
    return false;
}

void Trials::hold(Trial& trial, std::int64_t ticks, bool is_last) {
    for (std::int64_t tick = 0; tick < ticks && trial.node.ending == Ending::open; ++tick) {
        play_tick(trial);
    }
    describe(trial, false, is_last);
}

NodeId Trials::store(Trial& trial) {
    if (trial.changed_history) {
        trial.node.history = static_cast<std::uint32_t>(graph_.histories.size());
        trial.history = &graph_.histories.emplace_back(std::move(*trial.changed_history));
        trial.changed_history.reset();
    }
    trial.node.player = trial.state.player;
    trial.node.tick = static_cast<std::int32_t>(trial.state.tick);
    graph_.nodes.push_back(trial.node);
    return static_cast<NodeId>(graph_.nodes.size() - 1);
}

EdgeId Trials::link(const Trial& trial, NodeId to, bool is_loose) {
    const auto id = static_cast<EdgeId>(graph_.edges.size());
    Link& edge = graph_.edges.emplace_back(trial.edge);
    edge.to = to;
    edge.is_loose = is_loose;
    edge.next = std::exchange(graph_.nodes[edge.from].first_edge, id);
    if (!trial.touches.empty()) {
        edge.touches = static_cast<std::uint32_t>(graph_.touches.size());
        graph_.touches.insert(graph_.touches.end(), trial.touches.begin(), trial.touches.end());
        graph_.touches.push_back(0);
    }
    return id;
}

std::uint64_t Trials::key_of(const Node& node, int resolution) const {
    const History& history = graph_.history_of(node);
    const State state = graph_.state_of(node);
    return key_of(state, history, node, resolutions_[resolution].timing_of(played_in(history), state), resolution);
}

std::array<std::uint64_t, 2> Trials::better_keys(const Trial& trial) const {
    const Resolution& resolution = resolutions_[trial.node.resolution];
    const World& played = played_in(*trial.history);
    const std::uint64_t rest = trial.key - resolution.key_of(played, trial.state.player);
    Player with_jump = trial.state.player;
    with_jump.air_jumps_used = 0;
    Player with_dash = trial.state.player;
    with_dash.dash_used = false;
    return {rest + resolution.key_of(played, with_jump), rest + resolution.key_of(played, with_dash)};
}

MoveSet Trials::choose_moves(const Node& node, int resolution) const {
    return resolutions_[resolution].choose_moves(played_in(graph_.history_of(node)), graph_.state_of(node));
}

std::vector<int> Trials::choose_waits(const Trial& trial) const {
    return resolutions_[trial.node.resolution].choose_waits(played_in(*trial.history), trial.state, trial.swept);
}

void Trials::play_tick(Trial& trial) {
    ++work_.ticks;
    ++trial.edge.ticks;
    events_.clear();
    State& state = trial.state;
    const World& world = trial.history->world;
    const bool follows_doors = world.data().near.flags.has(Flag::door) && !atlas_.doors_finish();
    const std::optional<Departure> departure =
        step(world, state, trial.edge.input, &events_, follows_doors ? &doors_ : nullptr);
    if (!events_.empty()) {
        note_events(trial);
    }
    if (!state.visit.same_as(trial.history->state.visit) || !state.progress.same_as(trial.history->state.progress)) {
        note_changes(trial);
    }
    if (state.outcome != Outcome::running) {
        trial.node.ending = state.outcome == Outcome::goal ? Ending::goal : Ending::death;
    }
    if (state.outcome != Outcome::dead) {
        note_place(trial);
    }
    if (departure) {
        pass_through(trial, *departure);
    } else if (state.outcome == Outcome::running && !trial.history->world.data().neighbours.empty()) {
        follow_join(trial);
    }
}

void Trials::note_events(Trial& trial) {
    for (const Event& event : events_) {
        const bool is_a_touch = event.kind == EventKind::collected || event.kind == EventKind::reacted ||
                                event.kind == EventKind::door || event.kind == EventKind::checkpoint ||
                                event.kind == EventKind::goal;
        if (is_a_touch && event.thing) {
            note_thing(trial, event);
        }
    }
}

void Trials::note_thing(Trial& trial, const Event& event) {
    const World world = trial.history->world;
    const std::uint64_t key = remembered(world, *event.thing).key();
    if (std::ranges::count(trial.touches, key) == 0) {
        trial.touches.push_back(key);
    }
    const Feature* feature = atlas_.find_feature(key);
    if (feature == nullptr) {
        return;
    }
    const bool is_taking =
        event.kind == (feature->flags.has(Flag::collectible) ? EventKind::collected : EventKind::reacted);
    for (const Variables::Entry& gain : is_taking ? std::span(feature->gains) : std::span<const Variables::Entry>()) {
        Variables& variables = trial.state.progress.edit().variables;
        variables.set(gain.key, variables.get(gain.key) - gain.value);
    }
    if (event.kind == EventKind::checkpoint) {
        note_checkpoint(trial, world, key);
    }
    const bool has_gone = is_gone_for_good(world, trial.state, *feature) || trial.state.visit->absences.contains(key);
    if (is_taking && has_gone && feature->is_physical()) {
        History& history = edit_history(trial);
        history.last_removed = key;
        history.last_removed_box = event.box.moved(history.origin);
    }
    if (feature->kept != Kept::token || key == sought_token_) {
        note_changes(trial);
    }
}

void Trials::note_checkpoint(Trial& trial, const World& world, std::uint64_t feature) {
    Vector position = trial.state.respawn_position;
    const WorldData::Neighbour* home = neighbour_holding(world, trial.state, position);
    if (home != nullptr) {
        position = {position.x - to_fixed(home->bounds.x), position.y - to_fixed(home->bounds.y)};
    }
    const WorldData& data = (home != nullptr ? home->world : world).data();
    edit_history(trial).changes.checkpoint = {data.parts.id, position,
                                              middle_cell(data, pixels_of(data, {.position = position})), feature};
}

void Trials::pass_through(Trial& trial, const Departure& departure) {
    trial.node.cell = middle_cell(level_.world.data(), departure.door.box.moved(trial.history->origin));
    if (atlas_.is_alone() && departure.door.entity->door_level != level_.id()) {
        trial.node.ending = Ending::away;
        return;
    }
    History& history = edit_history(trial);
    history.world = pass_door(history.world, departure, trial.edge.input, trial.state, atlas_.source());
    note_checkpoint(trial, history.world, 0);
    note_changes(trial);
    trial.node.ending = Ending::onward;
}

void Trials::follow_join(Trial& trial) {
    const World& world = trial.history->world;
    const Area pixels = pixels_of(played_in(*trial.history).data(), trial.state.player);
    const WorldData::Neighbour* entered = world.data().bounds.contains(pixels.center())
                                              ? nullptr
                                              : neighbour_holding(world, trial.state, trial.state.player.position);
    if (entered == nullptr) {
        return;
    }
    // With the level that the atlas has joined already.
    WorldData::Neighbour neighbour = *entered;
    neighbour.world = atlas_.level(neighbour.world.parts().id).world;
    History& history = edit_history(trial);
    const GridPlace cell = middle_cell(level_.world.data(), pixels.moved(history.origin));
    history.crossing = {cell.x / crossing_tiles, cell.y / crossing_tiles};
    history.world = cross_join(history.world, neighbour, trial.state, atlas_.source());
    history.origin = history.origin + neighbour.bounds.origin();
    trial.swept = trial.swept.moved(-neighbour.bounds.x, -neighbour.bounds.y);
    note_changes(trial);
}

History& Trials::edit_history(Trial& trial) const {
    if (!trial.changed_history) {
        trial.changed_history = std::make_unique<History>(*trial.history);
        trial.history = trial.changed_history.get();
    }
    return *trial.changed_history;
}

void Trials::note_changes(Trial& trial) {
    History& history = edit_history(trial);
    State& state = trial.state;
    std::ignore = keep_empowered(history.world, state);
    if (history.state.visit->absences.contains(history.last_removed) &&
        !state.visit->absences.contains(history.last_removed)) {
        history.last_removed = 0;
    }
    history.state = state;
    history.state.outcome = Outcome::running;
    Changes& changes = history.changes;
    changes.added = counted_difference(atlas_, history.first->variables, state.progress->variables);
    changes.gone.clear();
    for (const Feature* feature : tracked_) {
        if (is_gone_for_good(history.world, state, *feature)) {
            changes.gone.push_back(feature->key);
        }
    }
    const bool has_learnt = state.progress->abilities != history.first->abilities;
    changes.abilities = has_learnt ? std::optional(*state.progress->abilities) : std::nullopt;
    const std::uint64_t id = history.world.parts().id;
    history.digest = changes.digest() + (id != level_.id() ? mixed(0, id) : 0);
}

void Trials::note_place(Trial& trial) {
    const World& played = played_in(*trial.history);
    const WorldData& data = played.data();
    const Area pixels = pixels_of(data, trial.state.player);
    if (!data.near.moving_flags.empty()) {
        trial.swept = trial.swept.joined(pixels);
    }
    if (footprints_ == nullptr) {
        return;
    }
    if (const auto message =
            data.near.flags.has(Flag::sign) ? message_at(trial.history->world, trial.state) : std::nullopt) {
        const std::uint64_t key = remembered(played, message->thing).key();
        if (std::ranges::count(trial.touches, key) == 0) {
            trial.touches.push_back(key);
        }
    }
    if (known_level_ == data.parts.id && pixels.clipped(known_pixels_) == pixels) {
        return;
    }
    const Area cells = cells_under(data, pixels);
    known_level_ = data.parts.id;
    known_pixels_ = pixels_in(data, cells);
    (*footprints_)[known_level_].insert_all(cells);
}

Timing Trials::describe(Trial& trial, bool stood_still, bool may_end) {
    const History& history = *trial.history;
    const World& played = played_in(history);
    const State& state = trial.state;
    Node& node = trial.node;
    const Timing timing = resolutions_[node.resolution].timing_of(played, state);
    if (node.ending != Ending::onward) {
        node.cell = middle_cell(level_.world.data(), pixels_of(played.data(), state.player).moved(history.origin));
    }
    if (!played.data().near.moving_flags.empty()) {
        const bool is_timeless = !timing.is_running && !crosses_a_lane(played, state, trial.swept);
        trial.met_a_lane = trial.met_a_lane || (node.may_wait && !is_timeless && !timing.is_running);
        node.is_resting = stood_still && trial.edge.input == Input{} && !timing.is_in_lane && !timing.is_running;
        node.may_wait = node.is_resting || (node.may_wait && is_timeless);
    } else {
        node.is_resting = false;
        node.may_wait = false;
    }
    node.is_running = timing.is_running;
    node.has_deadline = timing.has_deadline();
    node.timers = static_cast<std::uint16_t>(timing.timers);
    node.is_in_contact = has_footing(state.player) && is_in_contact(played, state);
    node.is_settled = has_footing(state.player) && !timing.is_in_lane && !timing.is_running;
    node.ending = node.ending == Ending::open ? ending_of(trial, timing, may_end) : node.ending;
    trial.key = key_of(state, history, node, timing, node.resolution);
    return timing;
}

Ending Trials::ending_of(const Trial& trial, const Timing& timing, bool may_end) const {
    const History& history = *trial.history;
    const Player& player = trial.state.player;
    const WorldData& data = played_in(history).data();
    const Area pixels = pixels_of(data, player).moved(history.origin);
    const bool is_at_home = data.parts.id == level_.id();
    if (is_at_home && !level_.arena.overlaps(pixels)) {
        const bool falls = data.is_platformer() && pixels.y >= level_.arena.bottom() && player.velocity.y > 0;
        return falls ? Ending::abyss : Ending::away;
    }
    const bool has_arrived = history.digest != 0 && has_footing(player) && player.dash_ticks == 0 &&
                             !timing.is_in_lane && (!is_at_home || !timing.has_deadline());
    return may_end && (has_arrived || (!is_at_home && !level_.scope.overlaps(pixels))) ? Ending::onward : Ending::open;
}

std::uint64_t Trials::key_of(const State& state, const History& history, const Node& node, const Timing& timing,
                             int resolution) const {
    if (node.ending != Ending::open && node.ending != Ending::onward) {
        return mixed_all(history.digest, node.ending);
    }
    const World& played = played_in(history);
    // Off the lanes, a player on the ground could stop and wait, and so the phase is of no account.
    const bool could_wait = node.may_wait || (node.is_settled && resolution < medium);
    std::uint64_t key = resolutions_[resolution].key_of(played, state.player) + history.digest + timing.timers +
                        (could_wait ? 0 : timing.phase) + (node.may_wait ? mixed(0, 2) : 0) +
                        (node.ending == Ending::onward ? mixed(0, 3) : 0);
    key += node.is_in_contact ? mixed(0, 4) : 0;
    // Telling apart every set of removed blocks would double the search with each one. The last is enough to dig.
    if (history.last_removed != 0) {
        const Area near =
            history.last_removed_box.grown(removal_memory_tiles[resolution] * played.parts().cell_size.width);
        key += near.overlaps(pixels_of(played.data(), state.player).moved(history.origin)) ? history.last_removed : 0;
    }
    return key;
}

} // namespace ledge::detail::search
