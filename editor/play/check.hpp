// Everything that `ledge check` finds out about a project: problems, verdicts, saved runs and doors.
#pragma once

#include "model/project.hpp"
#include "play/problems.hpp"

#include <ledge/solver.hpp>

#include <set>

namespace ledge::editor {

struct CheckOptions {
    Id only_level; ///< None for every level.
    MovementOverrides settings;
    bool goal_only = false;
    /// Told how many of the levels are done, from any thread but one at a time.
    std::function<void(std::size_t done, std::size_t total)> on_progress;
};

struct RunCheck {
    std::string name;
    std::string failure; ///< A sentence, or empty if the run passed.
};

struct LevelCheck {
    Id level;
    /// None if the level, or a tileset or an image that it may need, cannot be read. A problem then says so.
    std::optional<Solution> solution;
    std::optional<GridPlace> closest_cell; ///< That of the solution's `closest`.
    int tick_rate = 0;
    bool no_door_leads_here = false;
    std::vector<RunCheck> runs;
    std::vector<Problem> problems;
};

struct ProjectCheck {
    std::vector<LevelCheck> levels;
    std::vector<RunCheck> runs;    ///< Those that are unreadable or name no level of the project.
    std::vector<Problem> problems; ///< Those of no level.
};

struct CheckTotals {
    std::size_t completable = 0;
    std::size_t unproved = 0; ///< Levels with a goal and no proof.
    std::size_t runs = 0;
    std::size_t failed_runs = 0;
    std::size_t suspicions = 0; ///< Unreached items, traps and levels that no door leads to.
    ProblemCount problems;

    [[nodiscard]] bool fails(bool strict) const {
        return unproved > 0 || failed_runs > 0 || problems.errors > 0 || (strict && suspicions > 0);
    }
};

/// `world` is the run's level. Only a run of the whole game asks `levels`.
RunCheck replay_saved_run(const SavedRun& run, const World& world, const LevelSource& levels);

/// Checks levels in parallel. The result does not depend on the number of threads.
ProjectCheck check_project(const Project& project, const CheckOptions& options);

CheckTotals totals_of(const ProjectCheck& check);

class DoorNetwork {
public:
    /// Loads every level.
    explicit DoorNetwork(const Project& project);

    /// For `SolveOptions::entrances`. The first is the one that the fewest doors lead to from the first level.
    [[nodiscard]] std::vector<std::uint64_t> entrances_of(Id level) const;
    /// Whether the project has doors, and none leads here from another level. Never so for the first level, nor
    /// while a level that might hold that door is unreadable.
    [[nodiscard]] bool no_door_leads_to(Id level) const { return shut_out_.contains(level); }

private:
    void enter_from(Id level, const std::map<Id, std::vector<Destination>>& doors);

    std::map<Id, std::vector<std::uint64_t>> entrances_;
    std::set<Id> shut_out_;
};

} // namespace ledge::editor
