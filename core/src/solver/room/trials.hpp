// Plays held buttons from the nodes of a RoomGraph, by the rules of a Journey, and says where each hold ends.
#pragma once

#include "motion/turn.hpp"
#include "solver/room/room_graph.hpp"

namespace ledge::detail::search {

/// The ticks that one task has played, and may.
struct Work {
    CancelCheck cancel_check;
    std::int64_t most_ticks = 0;
    std::int64_t ticks = 0;
};

/// One input being held from a node.
struct Trial {
    State state;
    const History* history = nullptr;
    std::unique_ptr<History> changed_history; ///< If so, `history` points to it.
    Node node;                                ///< What the state would be stored as.
    Link edge;                                ///< And the way to it.
    std::uint64_t key = 0;
    Area swept;              ///< Pixels, since the edge began.
    bool met_a_lane = false; ///< It did so in this edge, and could have waited before.
    std::vector<std::uint64_t> touches;
};

class Trials {
public:
    /// Of the tokens, only `sought_token` counts as a change.
    Trials(const Atlas& atlas, const Level& level, RoomGraph& graph, Footprints* footprints, Work& work,
           std::uint64_t sought_token = 0);

    /// Adds a node for a state in the level. All that are added must have one context.
    NodeId add_root(const State& state);

    [[nodiscard]] Trial begin(NodeId from, int resolution, Input input, int wait = 0) const;
    /// Holds until the key changes. False if the player stands still and nothing is going to change.
    bool advance(Trial& trial);
    /// Holds for some ticks, or to the end of the run. Only the last of a leg's holds ends at a footing.
    void hold(Trial& trial, std::int64_t ticks, bool is_last);
    /// Adds the trial's state to the graph.
    NodeId store(Trial& trial);
    /// Adds the trial's edge to the graph.
    EdgeId link(const Trial& trial, NodeId to, bool is_loose);

    [[nodiscard]] std::uint64_t key_of(const Node& node, int resolution) const;
    /// The keys of states like the trial's, but with an air jump or the dash still to use.
    [[nodiscard]] std::array<std::uint64_t, 2> better_keys(const Trial& trial) const;
    [[nodiscard]] MoveSet choose_moves(const Node& node, int resolution) const;
    [[nodiscard]] std::vector<int> choose_waits(const Trial& trial) const;

    [[nodiscard]] const Atlas& atlas() const { return atlas_; }
    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] RoomGraph& graph() const { return graph_; }
    [[nodiscard]] Work& work() const { return work_; }
    [[nodiscard]] bool is_spent() const { return work_.ticks >= work_.most_ticks || graph_.is_full(); }

private:
    void play_tick(Trial& trial);
    void note_events(Trial& trial);
    void note_thing(Trial& trial, const Event& event);
    void note_checkpoint(Trial& trial, const World& world, std::uint64_t feature);
    void pass_through(Trial& trial, const Departure& departure);
    void follow_join(Trial& trial);
    History& edit_history(Trial& trial) const;
    void note_changes(Trial& trial);
    void note_place(Trial& trial);
    /// Fills in the node and the key after a hold, and returns the state's timing.
    Timing describe(Trial& trial, bool stood_still, bool may_end);
    [[nodiscard]] Ending ending_of(const Trial& trial, const Timing& timing, bool may_end) const;
    [[nodiscard]] std::uint64_t key_of(const State& state, const History& history, const Node& node,
                                       const Timing& timing, int resolution) const;

    const Atlas& atlas_;
    const Level& level_;
    RoomGraph& graph_;
    Footprints* footprints_;
    Work& work_;
    std::uint64_t sought_token_;
    std::array<Resolution, resolution_count> resolutions_;
    LevelSource doors_;
    std::vector<const Feature*> tracked_; ///< Those that are there as the search begins.
    std::vector<Event> events_;

    std::uint64_t known_level_ = 0;
    Area known_pixels_; ///< Their cells are in the footprints.
};

/// The level with the history's abilities.
[[nodiscard]] const World& played_in(const History& history);

} // namespace ledge::detail::search
