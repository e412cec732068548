#include "solver/room/pursuit.hpp"

#include <bit>

namespace ledge::detail::search {
namespace {

constexpr EdgeId from_the_start = none - 1;
constexpr std::uint32_t errand_lead = 16;
constexpr std::uint32_t used_move_delay = 8;
constexpr std::uint32_t visits_per_flight = 4;
constexpr int flight_leeway = 2 * Flood::stride;
constexpr int late_ticks_per_delay = 10;
constexpr std::int64_t follow_up_ticks = 500;
/// What a new cell gives back of the patience that has been used, as one part in so many.
constexpr int refund_for_ground = 4;
constexpr int refund_for_air = 16;
constexpr int longest_leap_seconds = 1;
constexpr int holds_followed_per_second = 10;

bool may_take_off(const Player& player) {
    return has_footing(player) || player.coyote_ticks > 0;
}

/// Sets apart the few states from which the longest jumps begin.
std::uint64_t run_up_key(const Player& player, const World& played) {
    const bool is_ready =
        may_take_off(player) && !player.jump_held && std::abs(player.velocity.x) >= played.data().tuning.run_speed.x;
    return is_ready ? mixed_all(0, player.velocity.x > 0, player.coyote_ticks) : 0;
}

std::uint64_t cell_key(const Node& node, const History& history) {
    return mixed(history.digest + (may_take_off(node.player) ? 1 : 0), packed(node.cell.x, node.cell.y));
}

/// Sets a jump from new ground apart from the ends of other jumps that came through the same cell.
std::uint64_t moves_key(const Player& player) {
    return mixed_all(1, player.air_jumps_used, player.dash_used);
}

bool races(const History& history) {
    return !history.state.visit->countdowns.empty();
}

void extend(std::vector<GridPlace>& cells, GridPlace to) {
    if (cells.empty()) {
        cells.push_back(to);
    }
    for (GridPlace at = cells.back(); at != to; cells.push_back(at)) {
        at = {at.x + sign_of(to.x - at.x), at.y + sign_of(to.y - at.y)};
    }
}

} // namespace

std::int64_t time_left(const RoomGraph& graph, const Node& node) {
    std::int64_t ticks = 0;
    for (const Visit::Countdown& countdown : graph.history_of(node).state.visit->countdowns) {
        ticks += countdown.until - node.tick;
    }
    return ticks;
}

void append(std::vector<Hold>& holds, const Hold& hold) {
    if (!holds.empty() && holds.back().input == hold.input) {
        holds.back().ticks += hold.ticks;
    } else if (hold.ticks > 0) {
        holds.push_back(hold);
    }
}

Pursuit::Pursuit(Trials& trials, NodeId start, std::function<bool(NodeId)> is_sought, bool ends_at_landings)
    : trials_(trials),
      graph_(trials.graph()),
      first_new_(static_cast<NodeId>(graph_.nodes.size())),
      is_sought_(std::move(is_sought)),
      ends_at_landings_(ends_at_landings) {
    reach(start, from_the_start);
    take_known_edges();
}

bool Pursuit::is_a_landing(NodeId id) const {
    const Node& node = graph_.nodes[id];
    return ends_at_landings_ && node.is_a_stop() && !node.is_in_contact && id != reached_.front();
}

void Pursuit::pursue(const Aim& aim) {
    aim_ = aim;
    fronts_ = {};
    nearest_ = INT32_MAX;
    if (!aim.from.empty()) {
        for (const NodeId id : reached_) {
            if (const Node& node = graph_.nodes[id];
                may_take_off(node.player) && aim.from.grown(1).contains({node.cell.x, node.cell.y})) {
                offer(id, rough);
            }
        }
        fronts_[rough].offered = reached_.size();
    }
    Work& work = trials_.work();
    while (found_ == none && !trials_.is_spent() && !(aim.is_met && aim.is_met())) {
        const std::optional<int> resolution = choose_resolution();
        if (!resolution) {
            break;
        }
        Front& front = fronts_[*resolution];
        const Entry entry = front.queue.top();
        front.queue.pop();
        const std::int64_t before = work.ticks;
        expand(entry, *resolution);
        // Trying everything includes going on from each cell once, however many of them lead nowhere new.
        const bool is_a_duty =
            aim.guide == nullptr && !aim.runs_errands && *resolution == rough && entry.first == errand_lead;
        front.wasted += is_a_duty ? 0 : work.ticks - before;
        // Only here, so that no move is left half tried.
        work.cancel_check.poll(1 + work.ticks - before);
    }
    aim_ = {};
}

void Pursuit::follow(const std::vector<Hold>& holds) {
    const std::int64_t stride = std::max(1, trials_.level().world.movement().tick_rate / holds_followed_per_second);
    NodeId at = reached_.front();
    for (const Hold& hold : holds) {
        for (std::int64_t left = hold.ticks; left > 0 && graph_.nodes[at].ending == Ending::open; left -= stride) {
            Trial trial = trials_.begin(at, rough, hold.input);
            trials_.hold(trial, std::min(left, stride), &hold == &holds.back() && left <= stride);
            at = trials_.store(trial);
            take_edge(trials_.link(trial, at, false));
            trials_.work().cancel_check.poll(stride);
        }
    }
    followed_ = reached_.size();
}

Course Pursuit::course_by(EdgeId last) const {
    std::vector<const Link*> edges;
    for (EdgeId id = last; id != from_the_start; id = ways_[edges.back()->from]) {
        edges.push_back(&graph_.edges[id]);
    }
    Course course;
    std::vector<Hold> holds;
    std::size_t rest = 0;
    extend(course.cells, graph_.nodes[reached_.front()].cell);
    std::ranges::reverse(edges);
    for (const Link* edge : edges) {
        rest = graph_.nodes[edge->from].is_resting ? holds.size() : rest;
        if (edge->wait > 0) {
            holds.insert(holds.begin() + static_cast<std::ptrdiff_t>(rest), {edge->wait, {}});
        }
        holds.push_back({edge->ticks, edge->input});
        course.resolution = std::max<int>(course.resolution, edge->resolution);
        // All deaths are one node, and so are all goals, wherever they are.
        if (const Node& to = graph_.nodes[edge->to]; to.ending <= Ending::onward) {
            extend(course.cells, to.cell);
        }
    }
    for (const Hold& hold : holds) {
        append(course.holds, hold);
    }
    return course;
}

std::optional<int> Pursuit::choose_resolution() {
    for (int resolution = 0; resolution < aim_.resolutions; ++resolution) {
        Front& front = fronts_[resolution];
        while ((front.wasted < aim_.patience || resolution == rough) && front.offered < reached_.size()) {
            offer(reached_[front.offered++], resolution);
        }
        if (front.wasted < aim_.patience && !front.queue.empty()) {
            return resolution;
        }
    }
    return std::nullopt;
}

bool Pursuit::gives_way_to_a_twin(NodeId id, int resolution) {
    const Node& node = graph_.nodes[id];
    if (node.untried[resolution] != Node::unchosen || (node.resolution == resolution && ways_[id] != from_the_start)) {
        return false;
    }
    NodeId& twin = graph_.tables[resolution].at(trials_.key_of(node, resolution), id);
    if (twin != id && has_reached(twin) && ways_[id] != from_the_start) {
        return true;
    }
    twin = has_reached(twin) || graph_.nodes[twin].is_settled ? twin : id;
    return false;
}

void Pursuit::offer(NodeId id, int resolution) {
    trials_.work().cancel_check.poll();
    const Node& node = graph_.nodes[id];
    // What an earlier search found finely, it has tried more coarsely where that was of use.
    const bool was_passed_over = id < first_new_ && node.resolution > std::max(coarse, resolution) &&
                                 node.untried[resolution] == Node::unchosen && ways_[id] != from_the_start;
    if (node.ending != Ending::open || is_a_landing(id) || was_passed_over ||
        (aim_.only_races && !races(graph_.history_of(node)))) {
        return;
    }
    const bool is_an_errand = aim_.runs_errands && errand_of(node) != 0 && !errands_.at(errand_of(node));
    const int distance = aim_.guide != nullptr && !is_an_errand ? distance_with_lift(node) : 0;
    if (resolution == rough && aim_.guide != nullptr && !is_an_errand && distance < nearest_) {
        nearest_ = distance;
        note_progress();
    }
    if (gives_way_to_a_twin(id, resolution)) {
        return;
    }
    // Counting visits draws the search out of a dead end near the goal long before it has tried all of it.
    Front& front = fronts_[resolution];
    // Where leaps are followed to their ends, it is where they begin that counts.
    const History& history = graph_.history_of(node);
    const std::uint32_t weight = resolution > coarse && !may_take_off(node.player) ? visits_per_flight : 1;
    const std::uint64_t run_up = resolution > coarse ? run_up_key(node.player, played_in(history)) : 0;
    const std::uint32_t visits =
        weight * front.visits.at(cell_key(node, history) + run_up + moves_key(node.player), 0)++;
    // With nowhere to head for, those with more moves left go first, and so stand in for the others.
    const std::uint32_t used =
        aim_.guide == nullptr ? node.player.air_jumps_used + (node.player.dash_used ? 1U : 0U) : 0;
    const std::int64_t late =
        aim_.only_races ? time_left(graph_, graph_.nodes[*first_racer_]) - time_left(graph_, node) : 0;
    front.queue.emplace(static_cast<std::uint32_t>(distance + std::max<std::int64_t>(late, 0) / late_ticks_per_delay) +
                            visits + (is_an_errand ? 0 : errand_lead) + used * used_move_delay,
                        ~id);
}

/// A player who could still jump is nearly as good as one who has, so spending a jump does not pass for progress.
int Pursuit::distance_with_lift(const Node& node) const {
    const int here = aim_.guide->distance(node.cell);
    const int lift = cells_of_lift(played_in(graph_.history_of(node)), node.player);
    int at_the_top = here;
    for (int rise = 1; rise <= lift; ++rise) {
        const std::optional<int> above = aim_.guide->known_distance({node.cell.x, node.cell.y - rise});
        if (!above || *above >= at_the_top) {
            break;
        }
        at_the_top = *above;
    }
    return (here + at_the_top) / 2;
}

void Pursuit::expand(const Entry& entry, int resolution) {
    const NodeId id = ~entry.second;
    Node& node = graph_.nodes[id];
    MoveSet& untried = node.untried[resolution];
    untried = untried == Node::unchosen ? trials_.choose_moves(node, resolution) : untried;
    untried |= moves_to_replay(node, resolution);
    if (untried == 0) {
        return;
    }
    const std::uint64_t key = trials_.key_of(node, resolution);
    // With a guide, the likeliest move may be all that is ever needed.
    const bool tries_one = aim_.guide != nullptr && resolution < medium;
    NodeId next = none;
    do {
        const int move = tries_one ? likeliest_move(id, untried) : std::countr_zero(untried);
        untried &= ~(MoveSet{1} << move);
        next = try_move(id, resolution, move, key, 0);
    } while (untried != 0 && !tries_one);
    if (untried != 0) {
        fronts_[resolution].queue.emplace(entry.first + 1, entry.second);
    }
    if (tries_one && next != none) {
        fly_on(next, resolution, distance_with_lift(node) + flight_leeway);
    }
}

/// A flight is followed by the likeliest moves for as long as it might get somewhere.
void Pursuit::fly_on(NodeId id, int resolution, int most_distance) {
    while (id != none && graph_.nodes[id].ending == Ending::open && !has_footing(graph_.nodes[id].player) &&
           distance_with_lift(graph_.nodes[id]) <= most_distance) {
        Node& node = graph_.nodes[id];
        const MoveSet moves = trials_.choose_moves(node, resolution);
        const int move = likeliest_move(id, moves);
        node.untried[resolution] = moves & ~(MoveSet{1} << move);
        id = try_move(id, resolution, move, trials_.key_of(node, resolution), 0);
    }
}

/// Drops the loose edges that they made.
MoveSet Pursuit::moves_to_replay(const Node& node, int resolution) {
    MoveSet moves = 0;
    for (EdgeId id = node.first_edge; id != none; id = graph_.edges[id].next) {
        Link& edge = graph_.edges[id];
        if (edge.is_loose && edge.to != none && edge.resolution == resolution && !has_reached(edge.to)) {
            moves |= MoveSet{1} << edge.move;
            edge.to = none;
        }
    }
    return moves;
}

int Pursuit::likeliest_move(NodeId id, MoveSet moves) {
    const Node& node = graph_.nodes[id];
    const int here = aim_.guide->distance(node.cell);
    const auto loss = [&](int x, int y) {
        return aim_.guide->known_distance({node.cell.x + x, node.cell.y + y}).value_or(here + Flood::stride) - here;
    };
    const std::array<int, 3> across{loss(-1, 0), 0, loss(1, 0)};
    const std::array<int, 3> upright{loss(0, -1), 0, loss(0, 1)};
    const Input last = ways_[id] != from_the_start ? graph_.edges[ways_[id]].input : Input{};
    const auto cost = [&](int move) {
        const Input input = input_of(move);
        const int x = static_cast<int>(input.right) - static_cast<int>(input.left);
        const int y = input.down ? 1 : -static_cast<int>(input.up || input.jump);
        const bool keeps_rising = input.jump && node.player.jumping;
        return 2 * across[x + 1] + (keeps_rising ? -1 : upright[y + 1] / Flood::stride) + (input.dash ? 2 : 0) -
               (input == last ? 1 : 0);
    };
    std::pair best{INT32_MAX, 0};
    for (; moves != 0; moves &= moves - 1) {
        best = std::min(best, {cost(std::countr_zero(moves)), std::countr_zero(moves)});
    }
    return best.second;
}

NodeId Pursuit::try_move(NodeId id, int resolution, int move, std::uint64_t key, int wait) {
    const Input input = input_of(move);
    const Node& from = graph_.nodes[id];
    Trial trial = trials_.begin(id, resolution, input, wait);
    trial.edge.move = static_cast<std::uint8_t>(move);
    trial.key = key;
    // A jump at the limit differs from a known one by a hair all the way, so a finer resolution follows it to its end.
    const bool is_leap = resolution > coarse && ((input.jump && !from.player.jump_held) || input.dash);
    const std::int64_t last_tick = trial.state.tick + longest_leap_seconds * trials_.level().world.movement().tick_rate;
    for (bool links = true; trials_.advance(trial);) {
        const NodeId source = trial.edge.from;
        const std::vector<int> waits =
            std::exchange(trial.met_a_lane, false) ? trials_.choose_waits(trial) : std::vector<int>();
        const NodeId fresh = keep(trial, links);
        for (const int delay : waits) {
            try_move(source, resolution, move, source == id ? key : 0, delay);
        }
        if (!is_leap || has_footing(trial.state.player) || trial.node.ending != Ending::open ||
            trial.state.tick >= last_tick) {
            return fresh;
        }
        links = fresh != none;
        if (fresh != none) {
            trial.edge = {.from = fresh, .input = input, .move = trial.edge.move, .resolution = trial.edge.resolution};
            trial.touches.clear();
        }
    }
    if (!trial.touches.empty()) {
        take_edge(trials_.link(trial, trial.edge.from, true));
    }
    return none;
}

NodeId Pursuit::find_better(const Trial& trial) const {
    const Player& player = trial.state.player;
    if (trial.node.resolution > coarse || trial.node.ending != Ending::open ||
        (player.air_jumps_used == 0 && !player.dash_used)) {
        return none;
    }
    for (const std::uint64_t key : trials_.better_keys(trial)) {
        if (const NodeId known = graph_.tables[trial.node.resolution].find(key);
            key != trial.key && has_reached(known)) {
            return known;
        }
    }
    return none;
}

NodeId Pursuit::keep(Trial& trial, bool links) {
    if (const NodeId better = find_better(trial); better != none) {
        if (links || !trial.touches.empty()) {
            take_edge(trials_.link(trial, better, true));
        }
        return none;
    }
    const auto fresh = static_cast<NodeId>(graph_.nodes.size());
    NodeId& known = graph_.tables[trial.node.resolution].at(trial.key, fresh);
    const bool stands_in = trial.node.is_settled || trial.node.ending > Ending::onward;
    if (known != fresh && !stands_in && !has_reached(known)) {
        known = fresh;
    }
    const NodeId to = known;
    if (to == fresh) {
        trials_.store(trial);
    }
    if (to == fresh || stands_in || links || !trial.touches.empty()) {
        take_edge(trials_.link(trial, to, to != fresh && !stands_in));
        take_known_edges();
    }
    return to == fresh ? fresh : none;
}

void Pursuit::take_edge(EdgeId id) {
    const Link& edge = graph_.edges[id];
    for (std::size_t index = edge.touches; edge.touches != none && graph_.touches[index] != 0; ++index) {
        touches_.emplace_back(graph_.touches[index], id);
        if (touched_.insert(graph_.touches[index]).second) {
            note_progress();
        }
    }
    if (!edge.is_loose && !has_reached(edge.to)) {
        reach(edge.to, id);
    }
}

void Pursuit::take_known_edges() {
    for (; followed_ < reached_.size() && found_ == none; ++followed_) {
        const NodeId from = reached_[followed_];
        for (EdgeId id = is_a_landing(from) ? none : graph_.nodes[from].first_edge; id != none;
             id = graph_.edges[id].next) {
            take_edge(id);
        }
    }
}

void Pursuit::reach(NodeId id, EdgeId way) {
    if (id >= ways_.size()) {
        ways_.resize(graph_.nodes.size() * 2, none);
    }
    ways_[id] = way;
    reached_.push_back(id);
    if (found_ == none && is_sought_ && is_sought_(id)) {
        found_ = id;
    }
    const Node& node = graph_.nodes[id];
    if (const std::uint64_t errand = errand_of(node)) {
        bool& has_ended = errands_[errand];
        if (node.ending == Ending::onward && !std::exchange(has_ended, true)) {
            ++ended_errands_;
        }
    }
    if (has_footing(node.player) && node.ending <= Ending::onward &&
        graph_.history_of(node).world.parts().id == trials_.level().id()) {
        (node.ending == Ending::open ? footing_ : leg_ends_).insert(node.cell);
        if (node.ending == Ending::open && races(graph_.history_of(node))) {
            racing_footing_.insert(node.cell);
            first_racer_ = first_racer_.value_or(id);
        }
    }
    if ((!aim_.is_hasty || has_footing(node.player)) && cells_.at(cell_key(node, graph_.history_of(node)), 0)++ == 0) {
        note_new_cell(node);
    }
}

/// It is worth less than getting nearer: the finer resolutions get only some more time, in which to see where it leads.
void Pursuit::note_new_cell(const Node& node) {
    const bool is_ground = has_footing(node.player) && node.ending == Ending::open;
    for (int resolution = 0; resolution < aim_.resolutions; ++resolution) {
        std::int64_t& wasted = fronts_[resolution].wasted;
        wasted = std::clamp<std::int64_t>(aim_.patience - follow_up_ticks, 0, wasted);
        if (resolution == rough && (is_ground || node.resolution == rough)) {
            wasted = 0;
        } else if (is_ground || resolution == node.resolution) {
            wasted -= wasted / (is_ground ? refund_for_ground : refund_for_air);
        }
    }
}

void Pursuit::note_progress() {
    for (Front& front : fronts_) {
        front.wasted = 0;
    }
}

std::uint64_t Pursuit::errand_of(const Node& node) const {
    const History& history = graph_.history_of(node);
    // No leg ends at home while a timer runs.
    const bool may_end =
        !node.has_deadline || node.ending == Ending::onward || history.world.parts().id != trials_.level().id();
    const bool is_one = history.digest != 0 && node.ending <= Ending::onward && may_end;
    return is_one ? history.digest + packed(history.crossing.x, history.crossing.y) : 0;
}

} // namespace ledge::detail::search
