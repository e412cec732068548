// The Problems tab. A merge conflict takes three rows: what it is about, and each side with the button that chooses it.
#pragma once

#include "session/problem_watcher.hpp"
#include "ui/actions.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

void draw_problem_list(Workspace& workspace, const Navigator& navigator, Actions& actions,
                       const ProblemWatcher& watcher, const std::optional<std::filesystem::path>& folder);

} // namespace ledge::editor
