// Keeps the list of variables and their uses up to date, in the background, since that reads every level.
#pragma once

#include "base/job.hpp"
#include "edit/document.hpp"
#include "model/logic/use_finder.hpp"

namespace ledge::editor {

/// By name. It has those that are used and not declared too. Uses in levels come first.
using UsesByVariable = std::map<std::string, std::vector<VariableUse>>;

class VariableIndex {
public:
    /// Call it for as long as the list is wanted. Returns whether the list is of the document as it is now.
    bool follow(const Document& document);

    [[nodiscard]] const UsesByVariable& uses() const { return uses_; }

private:
    UsesByVariable gather(const Project& project, Progress& progress);

    UsesByVariable uses_;
    Project seen_;
    std::map<Id, UseFinder> finders_; ///< By level. The job's alone, while it is busy.
    Job job_{[] {}};
};

} // namespace ledge::editor
