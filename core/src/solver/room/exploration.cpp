#include "solver/room/exploration.hpp"

#include "solver/room/targets.hpp"

namespace ledge::detail::search {
namespace {

/// By depth, how many legs may end on one stretch of ground, and how many in the air.
constexpr std::array<std::size_t, resolution_count> legs_to_one_ground{1, 1, 2, 3};
constexpr std::array<std::size_t, resolution_count> legs_to_one_air{1, 2, 4, 8};
constexpr std::int64_t way_back_patience = 10'000;
constexpr std::int64_t timeless_patience = 12'000;
/// A search that comes to so many nodes without playing a tick has little left to try.
constexpr std::size_t nodes_of_a_known_room = 2000;
constexpr std::int64_t known_room_patience = 1000;
constexpr int tries_for_a_token = 4;
constexpr int nodes_per_tick = 256; ///< Starting a search costs a tick for each so many.

Ground ground_for_a_guide(const Atlas& atlas, const World& world, const Piece& piece) {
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
    const auto may_turn_in_time = [&](const Condition& condition) {
        const Counter* counter = atlas.find_counter(Variables::key_of(condition.variable));
        return counter != nullptr && (counter->is_fleeting || counter->is_delayed);
    };
    return std::ranges::any_of(piece.behaviour->logic.present_while, may_turn_in_time) ? Ground::risky : Ground::wall;
}

std::int64_t ticks_to_spare(const RoomGraph& graph, const Node& node) {
    std::int64_t ticks = 0;
    for (const Visit::Countdown& countdown : graph.history_of(node).state.visit->countdowns) {
        ticks += countdown.until - node.tick;
    }
    return ticks;
}

/// What is known of the way back from a node to where the search began.
enum class Return : std::uint8_t {
    unknown,
    certain,
    doubtful, ///< It leads to where an open leg ends.
};

/// Turns what a Pursuit has reached into legs.
class LegFinder {
public:
    LegFinder(Trials& trials, Pursuit& pursuit, Exploration& exploration)
        : trials_(trials), graph_(trials.graph()), pursuit_(pursuit), exploration_(exploration) {}

    void add_endings() {
        std::vector<std::vector<NodeId>> kinds;
        KeyTable positions;
        for (const NodeId id : pursuit_.reached()) {
            const Node& node = graph_.nodes[id];
            if (node.ending != Ending::open) {
                const std::uint64_t kind =
                    mixed_all(graph_.history_of(node).digest, node.ending, node.has_deadline, has_footing(node.player));
                const std::uint32_t position = positions.at(kind, static_cast<std::uint32_t>(kinds.size()));
                kinds.resize(std::max<std::size_t>(kinds.size(), position + 1));
                kinds[position].push_back(id);
            }
        }
        for (std::vector<NodeId>& ends : kinds) {
            while (!ends.empty()) {
                add_stretch(ends);
            }
        }
    }

    void add_open_legs() {
        link_backward();
        const Node& start = graph_.nodes[pursuit_.reached().front()];
        for (const NodeId id : pursuit_.reached()) {
            const Node& node = graph_.nodes[id];
            if (is_a_stop(start) && is_a_stop(node) && stop_key(node) == stop_key(start)) {
                mark(id, Return::certain);
            }
        }
        // The last found are the likeliest to be lowest, and all that leads to them is settled with them.
        for (auto id = pursuit_.reached().rbegin(); id != pursuit_.reached().rend() && !trials_.is_spent(); ++id) {
            if (is_a_stop(graph_.nodes[*id]) && return_from(*id) == Return::unknown) {
                find_way_back(*id);
            }
        }
    }

    void add_tokens() {
        Leg sweep{.ending = Ending::open, .is_a_sweep = true};
        std::map<std::uint64_t, std::vector<EdgeId>> others;
        std::set<std::uint64_t> swept;
        for (const auto& [thing, edge] : pursuit_.touches()) {
            const Feature* feature = trials_.atlas().find_feature(thing);
            const NodeId to = graph_.edges[edge].to;
            if (feature == nullptr || feature->kept != Kept::token || to == none || swept.contains(thing)) {
                continue;
            }
            std::vector<EdgeId>& tried = others[thing];
            const bool looks = std::ssize(tried) < tries_for_a_token;
            if (return_from(to) == Return::certain || (looks && return_from(land_from(to).first) == Return::certain)) {
                swept.insert(thing);
                sweep.changes.gone.push_back(thing);
                others.erase(thing);
            } else if (looks) {
                tried.push_back(edge);
            }
        }
        for (const auto& [token, edges] : others) {
            add_token_legs(token, edges);
        }
        if (!swept.empty()) {
            sweep.cells = home_;
            sweep.ticks = std::ssize(swept) * trials_.level().world.movement().tick_rate;
            exploration_.legs.push_back(std::move(sweep));
        }
    }

private:
    /// Takes the first of the ends, and all that lie in a row with it.
    void add_stretch(std::vector<NodeId>& ends) {
        const Node& first = graph_.nodes[ends.front()];
        const bool counts_corners = graph_.history_of(first).world.data().is_platformer();
        ReachMap all;
        for (const NodeId id : ends) {
            all.insert(own_cell(graph_, graph_.nodes[id]));
        }
        std::vector cells{own_cell(graph_, first)};
        ReachMap stretch;
        stretch.insert(cells.front());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            for (int near = 0; near < 3 * 3; ++near) {
                const GridPlace cell{cells[index].x + near % 3 - 1, cells[index].y + near / 3 - 1};
                if (are_beside(cell, cells[index], counts_corners) && all.contains(cell) && stretch.insert(cell)) {
                    cells.push_back(cell);
                }
            }
        }
        // The most time to spare first, and then the first found.
        std::vector<std::tuple<std::int64_t, std::size_t, NodeId>> taken;
        const auto is_in_stretch = [&](NodeId id) { return stretch.contains(own_cell(graph_, graph_.nodes[id])); };
        for (const NodeId id : ends) {
            if (is_in_stretch(id)) {
                taken.emplace_back(-ticks_to_spare(graph_, graph_.nodes[id]), taken.size(), id);
            }
        }
        std::erase_if(ends, is_in_stretch);
        std::ranges::sort(taken);
        const std::size_t wanted =
            (has_footing(first.player) ? legs_to_one_ground : legs_to_one_air)[exploration_.depth];
        const std::size_t count = std::min(taken.size(), first.ending == Ending::onward ? wanted : 1);
        for (std::size_t index = 0; index < count; ++index) {
            const NodeId id = std::get<NodeId>(taken[index * taken.size() / count]);
            add_leg(id, pursuit_.course_to(id)).cells = cells;
        }
    }

    Leg& add_leg(NodeId id, Course course) {
        const Node& node = graph_.nodes[id];
        const History& history = graph_.history_of(node);
        Leg& leg = exploration_.legs.emplace_back(
            Leg{.ending = node.ending,
                .changes = history.changes,
                .digest = history.digest,
                .place = std::make_shared<Place>(place_of(trials_.atlas(), history.world, graph_.state_of(node))),
                .cells = {own_cell(graph_, node)},
                .course = std::move(course)});
        for (const Hold& hold : leg.course.holds) {
            leg.ticks += hold.ticks;
        }
        return leg;
    }

    /// Where the player can stay.
    static bool is_a_stop(const Node& node) {
        return node.ending == Ending::open && has_footing(node.player) && !node.is_running;
    }

    [[nodiscard]] std::uint64_t stop_key(const Node& node) const {
        return mixed(graph_.history_of(node).digest + node.timers, packed(node.cell.x, node.cell.y));
    }

    [[nodiscard]] Return return_from(NodeId id) const {
        const Node& node = graph_.nodes[id];
        if (id < returns_.size() && returns_[id] != Return::unknown) {
            return returns_[id];
        }
        const std::uint32_t known = is_a_stop(node) ? stops_.find(stop_key(node)) : none;
        return known == none ? Return::unknown : static_cast<Return>(known);
    }

    void link_backward() {
        returns_.resize(graph_.nodes.size());
        first_source_.resize(graph_.nodes.size(), none);
        for (const NodeId from : pursuit_.reached()) {
            trials_.work().cancel_check.poll();
            for (EdgeId id = graph_.nodes[from].first_edge; id != none; id = graph_.edges[id].next) {
                if (const Link& edge = graph_.edges[id]; !edge.is_loose) {
                    const auto position = static_cast<std::uint32_t>(sources_.size());
                    sources_.emplace_back(from, std::exchange(first_source_[edge.to], position));
                }
            }
        }
    }

    /// Marks a node, and all that lead to it.
    void mark(NodeId first, Return kind) {
        for (std::vector pending{first}; !pending.empty();) {
            const NodeId id = pending.back();
            pending.pop_back();
            const Node& node = graph_.nodes[id];
            if (is_a_stop(node) && stops_.find(stop_key(node)) == none) {
                stops_.at(stop_key(node), static_cast<std::uint32_t>(kind));
                if (kind == Return::certain) {
                    home_.push_back(node.cell);
                }
            }
            if (id >= returns_.size() || returns_[id] != Return::unknown) {
                continue;
            }
            returns_[id] = kind;
            for (std::uint32_t link = first_source_[id]; link != none; link = sources_[link].second) {
                pending.push_back(sources_[link].first);
            }
        }
    }

    /// Searches from a node for one that passes the test, and gives `none` if there is none.
    template <class Test>
    NodeId seek(Pursuit& pursuit, Test test) {
        trials_.work().ticks += std::ssize(graph_.nodes) / nodes_per_tick;
        std::size_t seen = 0;
        const auto is_met = [&] {
            while (seen < pursuit.reached().size() && !test(pursuit.reached()[seen])) {
                ++seen;
            }
            return seen < pursuit.reached().size();
        };
        pursuit.pursue({.patience = way_back_patience, .is_met = is_met});
        return is_met() ? pursuit.reached()[seen] : none;
    }

    void find_way_back(NodeId from) {
        Pursuit back(trials_, from);
        const NodeId known = seek(back, [&](NodeId id) { return return_from(id) != Return::unknown; });
        if (known != none) {
            mark(from, return_from(known));
            return;
        }
        add_leg(from, pursuit_.course_to(from));
        for (const NodeId id : back.reached()) {
            mark(id, Return::doubtful);
        }
    }

    /// The first stop or ending after a node, or else the node itself.
    std::pair<NodeId, Course> land_from(NodeId from) {
        Pursuit fall(trials_, from);
        const auto ending_of = [&](NodeId id) { return graph_.nodes[id].ending; };
        NodeId landing =
            seek(fall, [&](NodeId id) { return is_a_stop(graph_.nodes[id]) || ending_of(id) == Ending::onward; });
        if (landing == none) {
            const auto death = std::ranges::find(fall.reached(), Ending::death, ending_of);
            landing = death != fall.reached().end() ? *death : from;
        }
        return {landing, fall.course_to(landing)};
    }

    void add_token_legs(std::uint64_t token, const std::vector<EdgeId>& edges) {
        std::set<NodeId> landings;
        for (const EdgeId edge : edges) {
            const NodeId to = graph_.edges[edge].to;
            if (to == none) {
                continue;
            }
            const auto [landing, rest] = land_from(to);
            if (!landings.insert(landing).second) {
                continue;
            }
            Course course = pursuit_.course_by(edge);
            course.cells.insert(course.cells.end(), rest.cells.begin(), rest.cells.end());
            std::ranges::for_each(rest.holds, [&](const Hold& hold) { append(course.holds, hold); });
            Leg& leg = add_leg(landing, std::move(course));
            leg.token = token;
            leg.changes.gone.push_back(token);
        }
    }

    Trials& trials_;
    RoomGraph& graph_;
    Pursuit& pursuit_;
    Exploration& exploration_;
    std::vector<Return> returns_; ///< By node.
    KeyTable stops_;              ///< The same by `stop_key`.
    std::vector<GridPlace> home_; ///< Of the stops with a certain return.
    /// For each node, a list of those with an edge to it. An entry is such a node, and the next entry.
    std::vector<std::uint32_t> first_source_;
    std::vector<std::pair<NodeId, std::uint32_t>> sources_;
};

void try_everything(Trials& trials, Pursuit& pursuit, const Effort& effort) {
    std::size_t seen = 0;
    const auto has_finished = [&] {
        while (seen < pursuit.reached().size() &&
               trials.graph().nodes[pursuit.reached()[seen]].ending != Ending::goal) {
            ++seen;
        }
        return effort.stops_at_goal && seen < pursuit.reached().size();
    };
    if (effort.blind_patience > 0) {
        pursuit.pursue({.resolutions = effort.depth + 1, .patience = effort.blind_patience, .is_met = has_finished});
    }
    // Where nothing depends on time, the least visited cells go first, and so new ones soon stop coming for good.
    const bool is_timeless =
        trials.level().world.data().near.moving_flags.empty() &&
        std::ranges::none_of(trials.atlas().counters(), [](const auto& entry) { return entry.second.is_fleeting; });
    const std::int64_t patience =
        is_timeless ? std::min(effort.rough_patience, timeless_patience) : effort.rough_patience;
    pursuit.pursue({.patience = patience, .is_met = has_finished});
}

} // namespace

CellMap guide_map(const Atlas& atlas, const Level& level, const Scene& scene) {
    return {scene, level.open,
            [&atlas, &level](const Piece& piece) { return ground_for_a_guide(atlas, level.world, piece); }};
}

Exploration explore(Trials& trials, const Place& place, const Inventory& inventory, const Effort& effort) {
    const RoomGraph& graph = trials.graph();
    const NodeId start = trials.add_root(state_at(trials.atlas(), place, inventory));
    Exploration exploration{.start = place.cell, .depth = effort.depth, .is_mapped = effort.maps};
    if (graph.nodes[start].ending != Ending::open) {
        return exploration;
    }
    exploration.timers = graph.nodes[start].is_settled ? std::optional(graph.nodes[start].timers) : std::nullopt;
    Pursuit pursuit(trials, start);
    if (effort.maps) {
        const bool is_known = pursuit.reached().size() >= nodes_of_a_known_room && graph.nodes[start].timers == 0;
        try_everything(trials, pursuit, {.rough_patience = is_known ? known_room_patience : effort.rough_patience});
    }
    const std::size_t mapped = pursuit.reached().size();
    exploration.is_doubtful = !visit_targets(trials, pursuit, effort);
    if (effort.depth > 0 && (!effort.maps || effort.blind_patience > 0 || pursuit.reached().size() > mapped)) {
        try_everything(trials, pursuit, effort);
    }
    LegFinder finder(trials, pursuit, exploration);
    finder.add_endings();
    if (effort.maps || trials.level().has_tokens) {
        finder.add_open_legs();
        finder.add_tokens();
    }
    for (const NodeId id : pursuit.reached()) {
        const Node& node = graph.nodes[id];
        exploration.is_doubtful = exploration.is_doubtful || (node.has_deadline && effort.depth == 0);
        if (has_footing(node.player) && node.ending == Ending::open &&
            graph.history_of(node).world.parts().id == place.level) {
            exploration.footing.insert(node.cell);
        }
    }
    for (const auto& [thing, edge] : pursuit.touches()) {
        exploration.touched.push_back(thing);
    }
    std::ranges::sort(exploration.touched);
    exploration.touched.erase(std::ranges::unique(exploration.touched).begin(), exploration.touched.end());
    exploration.touched.shrink_to_fit();
    const std::uint64_t origin = mixed(context_of(trials.atlas(), trials.level(), inventory), place.key);
    for (Leg& leg : exploration.legs) {
        leg.key = mixed_all(origin, leg.digest, leg.token, leg.ending, leg.place ? leg.place->key : 0, effort.depth);
    }
    exploration.ran_out = trials.is_spent();
    return exploration;
}

GridPlace own_cell(const RoomGraph& graph, const Node& node) {
    const WorldData& data = played_in(graph.history_of(node)).data();
    return middle_cell(data, pixels_of(data, node.player));
}

bool are_beside(GridPlace one, GridPlace other, bool counts_corners) {
    const int across = std::abs(one.x - other.x);
    const int down = std::abs(one.y - other.y);
    return (counts_corners ? std::max(across, down) : across + down) <= 1;
}

} // namespace ledge::detail::search
