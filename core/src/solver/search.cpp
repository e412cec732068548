#include "solver/search.hpp"

namespace ledge::detail {
namespace {

constexpr int coarse_patience_factor = 4;
/// In a node's priority, a cell of distance weighs as much as this many earlier visits to its cell.
constexpr std::uint32_t visits_per_cell = 2;
constexpr int arena_margin_tiles = 8;
constexpr int removal_memory_tiles = 8;
constexpr int longest_trial_seconds = 1;
constexpr int longest_creep_seconds = 10;

Area arena_of(const World& world, CancelCheck& cancel_check) {
    const Extent tile = world.parts().cell_size;
    const Area arena =
        furnished_area(world, cancel_check).grown(arena_margin_tiles * std::max(tile.width, tile.height));
    // What goes up comes down again.
    return world.data().is_platformer() ? arena.joined(arena.moved(0, -max_world_pixels)) : arena;
}

} // namespace

Search::Search(const World& world, const SolveOptions& options, CancelCheck& cancel_check)
    : world_(world),
      cancel_check_(cancel_check),
      max_steps_(std::min(options.max_steps, max_replay_ticks)),
      maps_(!options.goal_only),
      arena_(arena_of(world, cancel_check)),
      tree_(cancel_check) {
    fronts_.reserve(resolution_count);
    for (int level = 0; level < resolution_count; ++level) {
        fronts_.push_back({Resolution(world, level)});
    }
}

void Search::add_entrance(const State& start) {
    const auto history = static_cast<std::uint32_t>(tree_.histories.size());
    tree_.histories.push_back({.entrance = entrances_++, .arrival_door = start.arrival_door});
    tree_.nodes.push_back({.player = start.player, .history = history, .has_way_out = true});
    const NodeId twin = fronts_[0].nodes.find(key_of(fronts_[0].resolution, start, tree_.histories.back()));
    if (twin != no_node) {
        tree_.give_way_out(twin);
    }
    arena_ = arena_.joined(pixels_of(world_.data(), start.player));
    note_touch(start.arrival_door);
    note_place(start);
}

void Search::pursue(const Aim& aim) {
    for (Front& front : fronts_) {
        front.queue = {};
        front.visits = {};
        front.offered = 0;
        front.wasted = 0;
    }
    while (!is_spent() && !(aim.is_met && aim.is_met())) {
        const std::optional<int> resolution = choose_resolution(aim);
        if (!resolution) {
            return;
        }
        const NodeId id = fronts_[*resolution].queue.top().second;
        fronts_[*resolution].queue.pop();
        expand(id, *resolution);
    }
}

std::vector<GridPlace> Search::traps() {
    // A state that was never followed up may lead anywhere.
    for (auto& queue = fronts_[0].queue; !queue.empty(); queue.pop()) {
        cancel_check_.poll();
        tree_.give_way_out(queue.top().second);
    }
    return tree_.traps(world_.data());
}

std::optional<int> Search::choose_resolution(const Aim& aim) {
    for (int resolution = 0; resolution < aim.resolutions; ++resolution) {
        Front& front = fronts_[resolution];
        const bool is_patient = front.wasted < aim.patience * (resolution == 0 ? coarse_patience_factor : 1);
        if (is_patient || resolution == 0) {
            offer_nodes(front, resolution, aim.guide);
        }
        if (is_patient && !front.queue.empty()) {
            return resolution;
        }
    }
    return std::nullopt;
}

void Search::offer_nodes(Front& front, int resolution, Flood* guide) {
    for (; front.offered < tree_.nodes.size(); ++front.offered) {
        cancel_check_.poll();
        const NodeId id = front.offered;
        const Node& node = tree_.nodes[id];
        if ((node.expanded >> resolution & 1U) != 0) {
            continue;
        }
        const NodeId twin =
            front.nodes.at(key_of(front.resolution, tree_.state_of(node), tree_.histories[node.history]), id);
        if (twin != id) {
            if (resolution == 0 && maps_) {
                tree_.link(id, twin);
            }
            continue;
        }
        const Area pixels = pixels_of(world_.data(), node.player);
        const GridPlace cell = middle_cell(world_.data(), pixels);
        const int distance = guide != nullptr ? guide->distance(cell) : 0;
        if (guide != nullptr && distance < closest_distance_) {
            closest_distance_ = distance;
            closest_ = pixels;
        }
        // Counting visits draws the search out of a dead end near the goal long before it has tried all of it.
        const std::uint32_t visits =
            front.visits.at(mixed(mixed(0, has_footing(node.player) ? 1 : 0), packed(cell.x, cell.y)), 0)++;
        front.queue.emplace(static_cast<std::uint32_t>(distance) * visits_per_cell + visits, id);
    }
}

void Search::expand(NodeId id, int resolution) {
    Node& node = tree_.nodes[id];
    node.expanded |= 1U << resolution;
    const State state = tree_.state_of(node);
    const std::uint64_t key = key_of(fronts_[resolution].resolution, state, tree_.histories[node.history]);
    fronts_[resolution].resolution.choose_inputs(state, inputs_);
    for (const Input input : inputs_) {
        if (!node.continued || node.resolution != resolution || input != node.input) {
            try_input(id, resolution, input, key);
        }
    }
}

void Search::try_input(NodeId id, int resolution, Input input, std::uint64_t key) {
    const Node& from = tree_.nodes[id];
    Trial trial{
        tree_.state_of(from),
        {.parent = id, .history = from.history, .input = input, .resolution = static_cast<std::uint8_t>(resolution)},
        std::nullopt,
        key};
    // A jump at the limit differs from a known one by a hair all the way, so a finer resolution follows it to its end.
    const bool is_leap = resolution > 0 && ((input.jump && !from.player.jump_held) || input.dash);
    const std::int64_t last_tick = from.tick + longest_trial_seconds * world_.movement().tick_rate;
    while (advance(trial, resolution)) {
        const bool is_new = keep(trial, resolution);
        const bool flies_on = is_leap && !trial.state.player.on_ground && !trial.state.player.climbing;
        if (trial.state.tick >= last_tick || (!is_new && !flies_on)) {
            return;
        }
        if (is_new) {
            tree_.nodes.back().continued = true;
        }
    }
}

bool Search::advance(Trial& trial, int resolution) {
    Front& front = fronts_[resolution];
    const std::int64_t last_tick = trial.state.tick + longest_creep_seconds * world_.movement().tick_rate;
    while (trial.state.tick < last_tick) {
        const Player before = trial.state.player;
        for (int tick = 0; tick < front.resolution.hold_ticks() && trial.state.outcome == Outcome::running; ++tick) {
            ++front.wasted;
            play_tick(trial);
        }
        if (trial.state.outcome != Outcome::running || !arena_.overlaps(pixels_of(world_.data(), trial.state.player))) {
            note_finish(trial);
            tree_.give_way_out(trial.node.parent);
            return false;
        }
        const std::uint64_t key = key_of(front.resolution, trial.state, history_of(trial));
        if (std::exchange(trial.key, key) != key) {
            return true;
        }
        if (trial.state.player == before && front.resolution.phase_of(trial.state) == 0) {
            return false;
        }
    }
    return false;
}

bool Search::keep(Trial& trial, int resolution) {
    const auto fresh = static_cast<NodeId>(tree_.nodes.size());
    const NodeId id = fronts_[resolution].nodes.at(trial.key, fresh);
    const NodeId parent = trial.node.parent;
    if (id == fresh) {
        if (trial.changed_history) {
            trial.node.history = static_cast<std::uint32_t>(tree_.histories.size());
            tree_.histories.push_back(*std::exchange(trial.changed_history, std::nullopt));
        }
        trial.node.player = trial.state.player;
        trial.node.tick = static_cast<std::int32_t>(trial.state.tick);
        tree_.nodes.push_back(trial.node);
        trial.node.parent = id;
    }
    if (maps_) {
        tree_.link(parent, id);
    }
    return id == fresh;
}

void Search::play_tick(Trial& trial) {
    cancel_check_.poll();
    ++steps_;
    events_.clear();
    step(world_, trial.state, trial.node.input, &events_);
    for (const Event& event : events_) {
        if (event.kind == EventKind::collected) {
            note_removal(trial, event);
        }
        if (event.kind == EventKind::collected || event.kind == EventKind::door) {
            note_touch(event.thing->key());
        }
    }
    note_place(trial.state);
}

void Search::note_place(const State& state) {
    const WorldData& data = world_.data();
    if (maps_ && data.near.flags.has(Flag::sign)) {
        if (const std::optional<Message> message = message_at(world_, state)) {
            note_touch(message->thing.key());
        }
    }
    const Area cells = cells_under(data, pixels_of(data, state.player));
    if (cells.clipped(last_cells_) == cells || state.outcome == Outcome::dead) {
        return;
    }
    last_cells_ = cells;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (reach_.insert({x, y})) {
                note_progress();
            }
        }
    }
}

void Search::note_touch(std::uint64_t thing_key) {
    if (std::exchange(touched_.at(thing_key, 0), 1) == 0) {
        note_progress();
    }
}

void Search::note_removal(Trial& trial, const Event& event) {
    const bool changes_level = any_piece({world_, trial.state.tick}, event.box, {Flag::collectible}, [&](auto& piece) {
        return piece.thing == *event.thing &&
               (piece.flags != Flags{Flag::collectible} || piece.surface->friction != one_pixel);
    });
    if (changes_level) {
        History history = history_of(trial);
        history.removed.insert(*event.thing);
        history.last_removed = event.thing->key();
        history.last_removed_box = event.box;
        trial.changed_history = std::move(history);
    }
}

void Search::note_finish(const Trial& trial) {
    if (finish_ || trial.state.outcome != Outcome::goal || history_of(trial).entrance != 0) {
        return;
    }
    Node last = trial.node;
    last.tick = static_cast<std::int32_t>(trial.state.tick);
    finish_ = {tree_.holds_to(last)};
    for (const Node* node = &last; node->parent != no_node; node = &tree_.nodes[node->parent]) {
        finish_->needed_finest = finish_->needed_finest || node->resolution == resolution_count - 1;
    }
}

void Search::note_progress() {
    for (Front& front : fronts_) {
        front.wasted = 0;
    }
}

std::uint64_t Search::key_of(const Resolution& resolution, const State& state, const History& history) const {
    // Telling apart every set of removed blocks would double the search with each one. The last is enough to dig.
    const Area near_removal = history.last_removed_box.grown(removal_memory_tiles * world_.parts().cell_size.width);
    const bool remembers = history.last_removed != 0 && near_removal.overlaps(pixels_of(world_.data(), state.player));
    return resolution.key_of(state.player) + resolution.phase_of(state) + (remembers ? history.last_removed : 0);
}

const History& Search::history_of(const Trial& trial) const {
    return trial.changed_history ? *trial.changed_history : tree_.histories[trial.node.history];
}

} // namespace ledge::detail
