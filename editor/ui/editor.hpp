// The parts of the project that is open in the window. Only what connects them takes the whole; a panel takes parts.
#pragma once

#include "session/session.hpp"
#include "tools/toolbox.hpp"
#include "ui/navigator.hpp"
#include "ui/preferences.hpp"
#include "ui/widget_edits.hpp"

namespace ledge::editor {

/// It is made anew each time that a project is opened or closed.
struct Editor {
    explicit Editor(Session& shown) : session(shown), workspace(shown.workspace()), verdict(shown.verdict()) {}

    const Session& session;
    Workspace& workspace;
    const LevelVerdict& verdict;
    Id serial = random_id();
    Toolbox toolbox;
    CanvasState canvas;
    PanelState panels;
    PlayState play;

    Navigator navigator() { return {workspace, canvas, play}; }

    /// Runs a command, and shows what it has to say.
    void perform(std::string_view command, const Arguments& arguments = {}) {
        const Feedback feedback = run_command(workspace, command, arguments);
        show_feedback(feedback, navigator().framing().view);
    }
};

} // namespace ledge::editor
