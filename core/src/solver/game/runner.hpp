// Turns a chain of legs into a real run. A leg was found from a state that was only much like the run's, so its buttons
// are tried first, and where they fail the way is searched for again.
#pragma once

#include "solver/game/planner.hpp"

namespace ledge::detail::search {

class Runner {
public:
    struct Run {
        Journey journey;
        const Run* before = nullptr;
        std::vector<Hold> holds; ///< Since that one.
        std::int64_t ticks = 0;
        std::int64_t entered_at = 0; ///< The tick on which it came to its level.
        bool has_just_respawned = false;
        bool needed_finest = false;
    };

    /// `levels` is the source that the run is played with.
    Runner(const Atlas& atlas, Planner& planner, Work& work, const Journey& start, LevelSource levels);

    /// To a step of a trail that starts where the Runner does. Null if a leg could not be played, which is then banned.
    [[nodiscard]] const Run* run_to(const Trail& trail, std::uint32_t step);
    [[nodiscard]] static std::vector<Hold> holds_of(const Run& run);

private:
    [[nodiscard]] const Run* extend(const Run& from, const Leg& leg);
    [[nodiscard]] const Run* sweep(const Run& from, const Leg& leg);
    [[nodiscard]] std::optional<Course> find_course(const Journey& journey, const Leg& leg, bool insists);
    [[nodiscard]] const Run* play(const Run& from, const Course& course, Ending ending);
    void wait_for_respawn(Run& run) const;

    const Atlas& atlas_;
    Planner& planner_;
    Work& work_;
    LevelSource levels_;
    std::deque<Run> runs_; ///< The first is the start.
    std::map<std::pair<const Run*, const Leg*>, const Run*> known_;
};

} // namespace ledge::detail::search
