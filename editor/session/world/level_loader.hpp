// Reads the levels of a joined project in the background, because only a level's file knows its size.
#pragma once

#include "base/job.hpp"
#include "model/project.hpp"

namespace ledge::editor {

class LevelLoader {
public:
    /// `wake` is called each time that some more levels have been loaded.
    explicit LevelLoader(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Call it every frame. It never waits, and takes the levels that are nearest to the `open` one first.
    void follow(const Project& project, Id open);

private:
    IdList<LevelEntry> finished_; ///< Nothing more is to be done for these.
    Job job_;
};

} // namespace ledge::editor
