// Searches the open level for a winning run after each edit, on a thread of its own.
#pragma once

#include "base/job.hpp"
#include "play/run.hpp"

#include <ledge/solver.hpp>

namespace ledge::editor {

struct LevelVerdict {
    Id level;
    std::shared_ptr<const Solution> solution; ///< Null until the first search of this level has ended.
    Shared<Trail> route;                      ///< Of the proof.
    int tick_rate = 0;
    std::map<Id, std::string> run_failures; ///< What is wrong with each saved run that fails.
    std::vector<Id> doorless_levels;
    std::string error;  ///< Why the level could not be searched.
    bool stale = true;  ///< It is about the level as it was before an edit.
    bool whole = false; ///< The search went on past the verdict, to map the level.
};

class BackgroundCheck {
public:
    /// `wake` is called from the other thread when a search has ended.
    explicit BackgroundCheck(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Call it every frame; it never waits. With `whole`, a full map follows each verdict.
    void follow(const Project& project, Id level, bool whole);

    [[nodiscard]] const LevelVerdict& verdict() const { return verdict_; }

private:
    void start(bool whole);
    void take(const LevelVerdict& found);

    Project project_;
    LevelVerdict verdict_;
    bool outdated_ = false;       ///< The running search is of an earlier project.
    std::map<Id, Replay> proofs_; ///< The last of each level, to be tried first.
    Worlds worlds_;               ///< The job's alone, while it is busy.
    Job job_;
};

} // namespace ledge::editor
