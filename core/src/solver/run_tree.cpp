#include "solver/run_tree.hpp"

#include <utility>

namespace ledge::detail {
namespace {

constexpr std::size_t max_nodes = 1'200'000;
constexpr std::size_t max_links = 4'000'000;
constexpr std::size_t max_histories = 100'000;

/// Adds to `claimed` the cells of `region` that are connected to `first`.
void claim_region(const ReachMap& region, GridPlace first, ReachMap& claimed, CancelCheck& cancel_check) {
    claimed.insert(first);
    for (std::vector<GridPlace> pending{first}; !pending.empty();) {
        const GridPlace from = pending.back();
        pending.pop_back();
        cancel_check.poll();
        for (int y = from.y - 1; y <= from.y + 1; ++y) {
            for (int x = from.x - 1; x <= from.x + 1; ++x) {
                if (region.contains({x, y}) && claimed.insert({x, y})) {
                    pending.push_back({x, y});
                }
            }
        }
    }
}

} // namespace

bool RunTree::is_full() const {
    return nodes.size() >= max_nodes || links_.size() >= max_links || histories.size() >= max_histories;
}

State RunTree::state_of(const Node& node) const {
    const History& history = histories[node.history];
    return {
        .tick = node.tick, .player = node.player, .arrival_door = history.arrival_door, .collected = history.removed};
}

std::vector<Hold> RunTree::holds_to(const Node& last) const {
    std::vector<Hold> holds;
    for (const Node* node = &last; node->parent != no_node; node = &nodes[node->parent]) {
        if (holds.empty() || holds.back().input != node->input) {
            holds.push_back({0, node->input});
        }
        holds.back().ticks += node->tick - nodes[node->parent].tick;
    }
    std::reverse(holds.begin(), holds.end());
    return holds;
}

void RunTree::link(NodeId from, NodeId to) {
    if (nodes[to].has_way_out) {
        give_way_out(from);
    } else if (from != to && !nodes[from].has_way_out) {
        links_.push_back({from, nodes[to].first_link});
        nodes[to].first_link = static_cast<std::uint32_t>(links_.size() - 1);
    }
}

void RunTree::give_way_out(NodeId node) {
    if (std::exchange(nodes[node].has_way_out, true)) {
        return;
    }
    for (std::vector<NodeId> pending{node}; !pending.empty();) {
        std::uint32_t link = nodes[pending.back()].first_link;
        pending.pop_back();
        for (; link != UINT32_MAX; link = links_[link].next) {
            cancel_check_.poll();
            if (!std::exchange(nodes[links_[link].from].has_way_out, true)) {
                pending.push_back(links_[link].from);
            }
        }
    }
}

std::vector<GridPlace> RunTree::traps(const WorldData& data) const {
    ReachMap doomed;
    ReachMap safe_ground;
    for (const Node& node : nodes) {
        cancel_check_.poll();
        if (!node.has_way_out || node.player.on_ground) {
            (node.has_way_out ? safe_ground : doomed).insert(middle_cell(data, pixels_of(data, node.player)));
        }
    }
    std::vector<GridPlace> traps;
    ReachMap claimed;
    for (const Node& node : nodes) {
        cancel_check_.poll();
        if (node.has_way_out || !node.player.on_ground) {
            continue;
        }
        const GridPlace cell = middle_cell(data, pixels_of(data, node.player));
        if (!safe_ground.contains(cell) && !claimed.contains(cell)) {
            traps.push_back(cell);
            claim_region(doomed, cell, claimed, cancel_check_);
        }
    }
    return traps;
}

} // namespace ledge::detail
