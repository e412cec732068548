// Checks the open level's game after each edit, stage by stage, on threads of its own.
#pragma once

#include "base/job.hpp"
#include "play/check/findings.hpp"
#include "play/check/route.hpp"

namespace ledge::editor {

/// In order. Each refines the verdict, and is left out if it has nothing to add.
enum class CheckStage : std::uint8_t { first_look, proof, saved_runs, advice, margins, map, done };

/// While it is stale, it may name levels that are gone.
struct GameVerdict {
    std::shared_ptr<const GameCheck> check; ///< Null until the first search of this game has ended.
    Shared<std::vector<RouteStretch>> route;
    Shared<std::vector<Finding>> findings;  ///< Accepted ones too.
    std::map<Id, std::string> run_failures; ///< What is wrong with each saved run that fails.
    std::string error;                      ///< Why the game could not be searched.
    bool is_skipped = false;                ///< None of its levels is to be checked.
    bool stale = true;                      ///< It is about the game as it was before an edit.
    CheckStage next = CheckStage::first_look;

    /// Null unless the search has been stuck in that level.
    [[nodiscard]] const Advice* advice_for(Id level) const;
};

class BackgroundCheck {
public:
    /// `wake` is called from another thread when a stage has ended.
    explicit BackgroundCheck(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Call it every frame; it never waits. Only `in_detail` maps a large game, or reads all of a large project.
    void follow(const Project& project, Id level, bool in_detail);

    [[nodiscard]] const GameVerdict& verdict() const { return verdict_; }

private:
    /// What the stages keep between them. It is the job's alone while that is busy.
    struct Bench {
        Worlds worlds;
        CompiledGame game;
        std::set<Id> shut_out;
        GameSolver solver;
        bool assumes_alone = false; ///< Other levels were not read for doors that lead here.

        void prepare(const Project& project, Id level, bool in_detail, Progress& progress);
        void advance(GameVerdict& verdict, const Progress& progress);
        void publish(GameCheck check, GameVerdict& verdict) const;
    };

    void start_again();
    void start_stage(bool in_detail);

    Project shown_;    ///< As it was last followed.
    Project searched_; ///< The same without its accepted findings, which change no search.
    Id level_;
    GameVerdict verdict_;
    bool outdated_ = false; ///< The running stage is of an earlier project.
    Bench bench_;
    Job job_;
};

} // namespace ledge::editor
