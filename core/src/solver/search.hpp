// A best-first search over held buttons, at several resolutions. A finer one works only while the coarser ones are
// stuck.
#pragma once

#include "solver/flood.hpp"
#include "solver/key_table.hpp"
#include "solver/resolution.hpp"
#include "solver/run_tree.hpp"

#include <queue>

namespace ledge::detail {

/// A run from the first entrance that ended at a goal.
struct Finish {
    std::vector<Hold> holds;
    bool needed_finest = false;
};

/// What one stage of a search is after.
struct Aim {
    Flood* guide = nullptr; ///< Nearer states go first. Without one, the least visited cells do.
    int resolutions = resolution_count;
    /// Steps that a finer resolution may take without reaching anything new. The coarsest may take several times as
    /// many.
    std::int64_t patience = 0;
    std::function<bool()> is_met;
};

class Search {
public:
    Search(const World& world, const SolveOptions& options, CancelCheck& cancel_check);

    void add_entrance(const State& start);
    /// Goes on until the aim is met, no resolution gets anywhere, or the work or the memory is spent.
    void pursue(const Aim& aim);

    [[nodiscard]] bool is_spent() const { return steps_ >= max_steps_ || tree_.is_full(); }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] const std::optional<Finish>& finish() const { return finish_; }
    [[nodiscard]] const ReachMap& reach() const { return reach_; }
    [[nodiscard]] bool has_touched(const Thing& thing) const { return touched_.find(thing.key()) != KeyTable::absent; }
    /// The player's box in the state that a guide found nearest.
    [[nodiscard]] const std::optional<Area>& closest() const { return closest_; }
    [[nodiscard]] std::vector<GridPlace> traps();

private:
    /// A priority, lowest first, and a node. No two are equal, so every library's heap gives the same order.
    using Entry = std::pair<std::uint32_t, NodeId>;

    /// The search at one resolution.
    struct Front {
        Resolution resolution;
        KeyTable nodes;  ///< By key, the node that stands for all the states with it.
        KeyTable visits; ///< By cell, how many nodes have been queued.
        std::priority_queue<Entry, std::deque<Entry>, std::greater<>> queue;
        NodeId offered = 0;      ///< The nodes before this have been considered for the queue.
        std::int64_t wasted = 0; ///< Steps since anything new was reached.
    };

    /// One input being held from a node.
    struct Trial {
        State state;
        Node node; ///< What the state would be stored as.
        std::optional<History> changed_history;
        std::uint64_t key = 0; ///< Of the last state that stood for itself or was merged.
    };

    [[nodiscard]] std::optional<int> choose_resolution(const Aim& aim);
    void offer_nodes(Front& front, int resolution, Flood* guide);
    void expand(NodeId id, int resolution);
    void try_input(NodeId id, int resolution, Input input, std::uint64_t key);
    /// Holds until the key changes. False if the run ended, left the level or stands still.
    bool advance(Trial& trial, int resolution);
    /// Stores the trial's state unless one like it is known, and returns whether it did.
    bool keep(Trial& trial, int resolution);
    void play_tick(Trial& trial);
    void note_place(const State& state);
    void note_touch(std::uint64_t thing_key);
    void note_removal(Trial& trial, const Event& event);
    void note_finish(const Trial& trial);
    void note_progress();
    [[nodiscard]] std::uint64_t key_of(const Resolution& resolution, const State& state, const History& history) const;
    [[nodiscard]] const History& history_of(const Trial& trial) const;

    const World& world_;
    CancelCheck& cancel_check_;
    std::int64_t max_steps_;
    bool maps_;  ///< Whether ways out and signs are wanted.
    Area arena_; ///< Pixels. A run that leaves them is dropped.
    RunTree tree_;
    std::vector<Front> fronts_;
    std::vector<Input> inputs_;
    std::vector<Event> events_;
    std::size_t entrances_ = 0;
    std::int64_t steps_ = 0;

    std::optional<Finish> finish_;
    ReachMap reach_;
    Area last_cells_; ///< Known to be in `reach_`.
    KeyTable touched_;
    std::optional<Area> closest_;
    int closest_distance_ = INT32_MAX;
};

} // namespace ledge::detail
