// The states that a search has reached, the runs that lead to them, and which of them have a way out.
#pragma once

#include "solver/survey.hpp"

#include <deque>

namespace ledge::detail {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = UINT32_MAX;

/// A state, less what cannot change the run: plain coins and the last checkpoint.
struct Node {
    Player player;
    std::int32_t tick = 0;
    NodeId parent = no_node;
    std::uint32_t history = 0;   ///< An index of the tree's histories.
    Input input;                 ///< Held since the parent.
    std::uint8_t resolution = 0; ///< The one that found it.
    std::uint8_t expanded = 0;   ///< A bit for each resolution.
    bool continued = false;      ///< Its own input has been tried from it, at its own resolution.
    bool has_way_out = false;
    std::uint32_t first_link = UINT32_MAX;
};

/// The rarely changing part of a state, which nodes share.
struct History {
    std::size_t entrance = 0;
    std::uint64_t arrival_door = 0;
    Collected removed; ///< Collectibles that were more than coins, such as blocks.
    std::uint64_t last_removed = 0;
    Area last_removed_box;
};

class RunTree {
public:
    explicit RunTree(CancelCheck& cancel_check) : cancel_check_(cancel_check) {}

    std::deque<Node> nodes;
    std::deque<History> histories;

    /// At the bound on memory.
    [[nodiscard]] bool is_full() const;
    [[nodiscard]] State state_of(const Node& node) const;
    /// The buttons from an entrance to a node, which need not be in the tree itself.
    [[nodiscard]] std::vector<Hold> holds_to(const Node& last) const;

    /// Records that `from` leads to `to`, or to a state much like it.
    void link(NodeId from, NodeId to);
    /// Marks a node, and all that lead to it.
    void give_way_out(NodeId node);
    /// One cell of each connected place in which the player stands with no way out.
    [[nodiscard]] std::vector<GridPlace> traps(const WorldData& data) const;

private:
    /// An entry in a node's list of those that lead to it.
    struct Link {
        NodeId from = no_node;
        std::uint32_t next = UINT32_MAX;
    };

    CancelCheck& cancel_check_;
    std::deque<Link> links_;
};

} // namespace ledge::detail
