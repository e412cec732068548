// How the open project is being looked at and played, in parts that a panel can take one at a time.
#pragma once

#include "play/play_test.hpp"
#include "play/testers/playback.hpp"
#include "render/view.hpp"

#include <map>
#include <optional>

namespace ledge::editor {

/// A view that has not been placed yet is fitted to its subject when it is first shown.
struct Framing {
    View view;
    bool placed = false;
};

/// What the rule editor has the canvas show.
struct RuleMarks {
    bool shown = false;
    Id pointed; ///< A rule or a group, whose firings are marked.
    bool uncovered = false;
};

/// What the canvases show of testers' runs.
struct TesterDisplay {
    bool trails = true;
    bool deaths = true;       ///< And where people gave up.
    Shared<Playback> pointed; ///< The run whose row is under the pointer.
};

struct CanvasState {
    std::map<Id, Framing> framings; ///< By level or tileset.
    Framing world_framing;
    std::optional<WorldPoint> pointer; ///< While it is over the canvas.
    bool dim_other_layers = false;
    bool show_jump_arcs = false;
    RuleMarks rules;
    TesterDisplay testers;
};

/// The tabs of the panel under the canvas. The last two are there only while they are in use.
enum class BottomTab : std::uint8_t { check, problems, history, outline, variables, testers, console };

struct PanelState {
    bool hidden = false;
    bool rules = false;                  ///< The rule editor is open.
    std::optional<BottomTab> bottom_tab; ///< None while that panel is closed.
};

struct PlayState {
    std::optional<PlayTest> test;
    Framing framing;
    bool beside = false;     ///< The run has a pane of its own, and the canvas goes on showing the editor's view.
    bool is_testers = false; ///< Such a run has its own trail, and may be too long to play again at each edit.
    Shared<Run> last_run;
    Holdings holdings; ///< For playing from the pointer, and for jump arcs.

    /// Plays on for that long, and keeps the view on the camera.
    void advance(double seconds);
    /// Keeps the run as the last one, unless it is a tester's or no button was pressed in it.
    void stop();
};

} // namespace ledge::editor
