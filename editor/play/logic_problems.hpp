// What is wrong with a project's game logic.
#pragma once

#include "base/progress.hpp"
#include "model/logic/use_finder.hpp"

namespace ledge::editor {

struct Problem;

/// A fault in a type's logic is reported once, for the type, and one in an entity's own logic for the entity.
class LogicChecker {
public:
    /// Appends those of the types, stamps and saved runs, and of each of `levels`. It loads the other levels only to
    /// look for what sets a variable that none of these sets.
    void check(const Project& project, const std::vector<Id>& levels, Progress& progress,
               std::vector<Problem>& problems);

private:
    void check_unset_variables(const Project& project, const std::vector<Id>& levels, Progress& progress,
                               std::vector<Problem>& problems);

    std::map<Id, UseFinder> finders_; ///< By level.
};

} // namespace ledge::editor
