// The panel under the canvas: the project's problems, the undo history and the outline of the level's entities.
#pragma once

#include "session/session.hpp"
#include "ui/actions.hpp"
#include "ui/panels/outline.hpp"

namespace ledge::editor {

class BottomPanel {
public:
    /// Fills the current panel with the open tab.
    void draw(std::optional<BottomTab>& open_tab, Workspace& workspace, const Navigator& navigator, Actions& actions,
              const Session& session);

private:
    void draw_history(Document& document, Actions& actions);

    Outline outline_;
    std::optional<std::size_t> shown_step_; ///< The list scrolls when the current step becomes another.
};

} // namespace ledge::editor
