// What the canvas shows of runs: the ghost of the last one, the solver's findings, and jump arcs.
#pragma once

#include "ui/editor.hpp"
#include "ui/preferences.hpp"

namespace ledge::editor {

class RunMarks {
public:
    /// Over the level as it is being edited.
    void draw(const View& view, const Editor& editor, const Preferences& preferences);

private:
    void draw_ghost(const View& view, const Editor& editor);

    Worlds worlds_;
    Shared<Run> traced_run_;
    Project traced_project_;
    Trail ghost_;
};

} // namespace ledge::editor
