// Runs explorations, several at a time, and remembers them by the content of their levels.
#pragma once

#include "solver/room/exploration.hpp"

#include <ledge/game_solver.hpp>

namespace ledge::detail::search {

/// What is known of one level in one context.
struct RoomMemory {
    std::uint64_t level_key = 0;
    std::unique_ptr<RoomGraph> graph; ///< Dropped when memory is short.
    Footprints footprints;
    std::map<std::uint64_t, std::shared_ptr<const Exploration>> explorations; ///< By place.
    std::uint64_t last_used = 0;
    bool is_inherited = false; ///< From an earlier search of the game.

    /// The place's own, or one that serves it. Null if there is none.
    [[nodiscard]] const Exploration* find(const Place& place, bool must_be_mapped) const;
};

/// What outlives one search of a game.
struct Findings {
    Fingerprints fingerprints;
    std::map<std::uint64_t, RoomMemory> rooms; ///< By context.
    std::uint64_t rounds = 0;
};

struct Errand {
    std::shared_ptr<const Place> place;
    const Inventory* inventory = nullptr;
    RoomMemory* room = nullptr;
    Effort effort;
    bool is_a_repeat = false; ///< Otherwise it is left out if an earlier one in its round comes to serve its place.
};

/// It does not depend on the number of threads, so that the result does not.
inline constexpr std::size_t errands_in_a_round = 32;

class Explorer {
public:
    Explorer(const Atlas& atlas, Findings& findings, const GameOptions& options);

    [[nodiscard]] RoomMemory& room_for(const Level& level, const Inventory& inventory);
    /// An exploration that this replaces lives as long as the Explorer.
    void run(std::span<const Errand> errands);

    void forget(RoomMemory& room);

    /// For work on the calling thread.
    [[nodiscard]] Work& work() { return work_; }
    [[nodiscard]] bool has_run_out() const { return has_run_out_ || work_.ticks >= work_.most_ticks; }
    void set_stage(GameProgressReport::Stage stage) { stage_ = stage; }

private:
    void spare_memory();

    const Atlas& atlas_;
    Findings& findings_;
    const GameOptions& options_;
    Work work_;
    std::int64_t next_count_ = 0; ///< The ticks at which the memory is next counted.
    bool has_run_out_ = false;
    std::vector<std::shared_ptr<const Exploration>> replaced_;
    std::set<std::uint64_t> levels_reached_;
    GameProgressReport::Stage stage_ = GameProgressReport::Stage::proving;
};

} // namespace ledge::detail::search
