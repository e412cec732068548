// The panel under the canvas: the project's problems, the undo history and the outline of the level's entities.
#pragma once

#include "ui/actions.hpp"
#include "ui/editor.hpp"
#include "ui/panels/outline.hpp"

namespace ledge::editor {

class BottomPanel {
public:
    /// Fills the current panel with the editor's tab.
    void draw(Editor& editor, Actions& actions);

private:
    void draw_history(Document& document, Actions& actions);

    Outline outline_;
    std::optional<std::size_t> shown_step_; ///< The list scrolls when the current step becomes another.
};

} // namespace ledge::editor
