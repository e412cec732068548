// The states that searches have reached in one level, played with one context, and the moves between them.
#pragma once

#include "solver/key_table.hpp"
#include "solver/room/inventory.hpp"
#include "solver/room/resolution.hpp"

#include <deque>

namespace ledge::detail::search {

using NodeId = std::uint32_t;
using EdgeId = std::uint32_t;
inline constexpr std::uint32_t none = KeyTable::absent;

/// Why a search goes no further from a state.
enum class Ending : std::uint8_t {
    open,
    onward, ///< Something has changed, or the player is in another level, and the next leg begins here.
    death,
    goal,
    away,  ///< Out of a level that is played alone, or far off into the open.
    abyss, ///< Falling for ever.
};

/// The rarely changing part of a state, which nodes share.
struct History {
    World world;
    State state;                ///< But for the player and the tick.
    Shared<GameProgress> first; ///< As the search began.
    Changes changes;            ///< Since then.
    std::uint64_t digest = 0;   ///< Of the changes and the level. 0 if all is as it began.
    Area::Corner origin;        ///< Of the level, in the searched one's pixels.
    GridPlace crossing;         ///< Roughly where the last join was crossed.
    std::uint64_t last_removed = 0;
    Area last_removed_box;
};

/// A state, less what cannot change the run, such as plain coins.
struct Node {
    static constexpr MoveSet unchosen = MoveSet{1} << move_count;

    Player player;
    std::int32_t tick = 0;
    std::uint32_t history = 0; ///< An index of the graph's histories.
    EdgeId first_edge = none;
    std::array<MoveSet, resolution_count> untried{unchosen, unchosen, unchosen, unchosen};
    GridPlace cell;              ///< Of the searched level.
    std::uint8_t resolution = 0; ///< The one that found it.
    Ending ending = Ending::open;
    /// The player has footing, and time plays no part. Only then does a state stand in for those that are like it.
    bool is_settled = false;
    bool is_running = false; ///< As in its Timing, like the next two.
    bool has_deadline = false;
    std::uint16_t timers = 0;
    bool is_in_contact = false; ///< With footing, in something that acts on being entered.
    bool is_resting = false;    ///< The player could stand here for any time.
    bool may_wait = false;      ///< They have come from such a place, and met nothing that moves.

    /// Whether the player can stay here.
    [[nodiscard]] bool is_a_stop() const { return ending == Ending::open && has_footing(player) && !is_running; }
};

struct Link {
    NodeId from = none;
    NodeId to = none;
    EdgeId next = none; ///< Of those from the same node.
    std::int32_t ticks = 0;
    std::int32_t wait = 0;        ///< Ticks spent first at the last place of rest.
    std::uint32_t touches = none; ///< An index of the graph's lists.
    Input input;
    std::uint8_t move = 0;
    std::uint8_t resolution = 0;
    /// It ends only near `to`, which cannot stand in for it. A search that has not come to `to` must play it again.
    bool is_loose = false;
};

/// The targets that a search did not reach from some ground.
struct Miss {
    ReachMap ground;
    std::vector<std::uint64_t> targets; ///< Sorted keys.
    int depth = 0;
    std::int64_t patience = 0;
};

struct RoomGraph {
    std::deque<Node> nodes;
    std::deque<Link> edges;
    std::deque<History> histories;
    /// By key, at each resolution, the newest node that has it.
    std::array<KeyTable, resolution_count> tables;
    /// The keys of the things that edges touch. A list ends with 0.
    std::vector<std::uint64_t> touches;
    /// By ground, how thoroughly everything has been tried from it.
    KeyTable tried_ground;
    std::vector<Miss> misses;
    KeyTable roots; ///< By the key of their place.

    /// At the bound on memory.
    [[nodiscard]] bool is_full() const {
        constexpr std::size_t max_nodes = 1'000'000;
        constexpr std::size_t max_edges = 4'000'000;
        constexpr std::size_t max_histories = 200'000;
        return nodes.size() >= max_nodes || edges.size() >= max_edges || histories.size() >= max_histories;
    }
    [[nodiscard]] std::size_t bytes() const {
        constexpr std::size_t table_bytes_per_node = 16;
        return nodes.size() * (sizeof(Node) + table_bytes_per_node) + edges.size() * sizeof(Link) +
               histories.size() * 2 * sizeof(History);
    }
    [[nodiscard]] const History& history_of(const Node& node) const { return histories[node.history]; }
    [[nodiscard]] State state_of(const Node& node) const {
        State state = history_of(node).state;
        state.player = node.player;
        state.tick = node.tick;
        return state;
    }
};

/// By level, the cells that the player's box was seen in.
using Footprints = std::map<std::uint64_t, ReachMap>;

} // namespace ledge::detail::search
