// Compiles a level into the World that the simulation plays.
#pragma once

#include "model/project.hpp"

#include <ledge/world.hpp>

#include <memory>

namespace ledge::editor {

/// Keeps its last result, so that after an edit only the chunks that changed are compiled again.
class LevelCompiler {
public:
    LevelCompiler();
    LevelCompiler(LevelCompiler&& other) noexcept;
    LevelCompiler& operator=(LevelCompiler&& other) noexcept;
    ~LevelCompiler();

    /// Layers and entities keep their ids, and cells their places on their own layer's grid.
    /// Throws Error if the level is unreadable or a setting is out of range.
    World compile(const Project& project, Id level);

private:
    struct Memory;

    std::unique_ptr<Memory> memory_;
};

/// Compiles a level once.
World compile_level(const Project& project, Id level);

} // namespace ledge::editor
