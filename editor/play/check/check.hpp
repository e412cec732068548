// Everything that `ledge check` finds out about a project: problems, verdicts, findings and saved runs.
#pragma once

#include "play/check/findings.hpp"
#include "play/check/level_proofs.hpp"
#include "play/problems.hpp"

namespace ledge::editor {

struct CheckOptions {
    Id only_level; ///< None for every level.
    MovementOverrides settings;
    bool goal_only = false;
    bool fixes = false;
    bool keeps_proofs = false;
    std::optional<int> least_margin_ms;
    std::optional<std::filesystem::path> folder; ///< The project's, in which the files that fields name are sought.
    /// Told how many of the levels are done, from any thread but one at a time.
    std::function<void(std::size_t done, std::size_t total)> on_progress;
    OwnChecks own_checks;
    Progress* progress = nullptr; ///< Cancelling it stops the check.
};

struct RunCheck {
    std::string name;
    std::string failure; ///< A sentence, or empty if the run passed.
};

struct CheckedGame {
    Game game;
    /// None if none of its levels is to be checked, or if a missing part may be why it has no proof.
    std::optional<GameCheck> result;
    std::vector<Finding> findings; ///< Without the accepted ones.
};

struct LevelCheck {
    Id level;
    /// None if it is not to be checked, or if it or something that it may need cannot be read. A problem then says so.
    std::optional<LevelReport> report;
    bool is_linked = false;
    bool was_searched = true; ///< Otherwise the game's first proof did without it.
    bool mapped = false;
    bool ran_out = false;
    bool lacks_proof = false; ///< It has a goal and no proof.
    std::optional<LevelProof> proof;
    std::optional<GridPlace> closest_cell; ///< That of the report's `closest`.
    int tick_rate = 0;
    std::vector<Blocker> blockers; ///< Of a level by itself, where logic is in the way.
    Advice advice;
    bool no_door_leads_here = false;
    std::vector<Finding> findings;
    std::vector<Finding> accepted;
    std::vector<RunCheck> runs;
    std::vector<Problem> problems;

    [[nodiscard]] std::optional<Margin> margin() const { return proof ? proof->margin : std::nullopt; }
    /// Those that were not reached and are too many to list.
    [[nodiscard]] std::int64_t unlisted_items() const {
        return report ? report->unreached_count - std::ssize(report->unreached) : 0;
    }
};

struct ProjectCheck {
    CheckOptions options;
    std::vector<CheckedGame> games;
    std::vector<LevelCheck> levels;
    std::vector<RunCheck> runs;    ///< Those that are unreadable or name no level of the project.
    std::vector<Problem> problems; ///< Those of no level.

    [[nodiscard]] bool is_too_tight(const std::optional<Margin>& margin) const {
        return margin && margin->window_ms < options.least_margin_ms.value_or(0);
    }
    /// Whether it is a game of several levels, and more than one level was asked about.
    [[nodiscard]] bool judges_whole(const CheckedGame& game) const {
        return game.result && game.result->is_linked() && !options.only_level;
    }
};

struct CheckTotals {
    std::size_t completable = 0;
    std::size_t unproved = 0;       ///< Levels with a goal and no proof.
    std::size_t unproved_games = 0; ///< Of several levels.
    std::size_t too_tight = 0;      ///< Levels and games.
    std::size_t runs = 0;
    std::size_t failed_runs = 0;
    std::size_t suspicions = 0;
    std::size_t accepted = 0;
    ProblemCount problems;

    [[nodiscard]] bool fails(bool strict) const {
        return unproved + unproved_games + too_tight + failed_runs + problems.errors > 0 || (strict && suspicions > 0);
    }
};

/// `world` is the run's level. Only a run of the whole game asks `levels`.
RunCheck replay_saved_run(const SavedRun& run, const World& world, const LevelSource& levels);

/// Uses all cores. The result does not depend on their number.
ProjectCheck check_project(const Project& project, const CheckOptions& options);

CheckTotals totals_of(const ProjectCheck& check);

} // namespace ledge::editor
