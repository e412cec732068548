// The Problems tab. A merge conflict takes three rows: what it is about, and each side with the button that chooses it.
#pragma once

#include "ui/actions.hpp"
#include "ui/problem_watcher.hpp"
#include "ui/session.hpp"

namespace ledge::editor {

void draw_problem_list(Session& session, Actions& actions, const ProblemWatcher& watcher);

} // namespace ledge::editor
