// The Testers tab: the runs that testers sent back, each to watch, keep or close.
#pragma once

#include "session/tester_runs.hpp"
#include "ui/actions.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

/// What the list shows and works on.
struct TesterTab {
    TesterRuns& runs;
    TesterDisplay& display;
};

/// Fills what is left of the current panel.
void draw_tester_list(const TesterTab& tab, Workspace& workspace, const Navigator& navigator, Actions& actions);

} // namespace ledge::editor
