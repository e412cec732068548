// How the session's project is being looked at and played in the window.
#pragma once

#include "play/play_test.hpp"
#include "render/view.hpp"
#include "session/background_check.hpp"
#include "tools/toolbox.hpp"
#include "ui/preferences.hpp"

namespace ledge::editor {

/// A view that has not been placed yet is fitted to its subject when it is first shown.
struct Framing {
    View view;
    bool placed = false;
};

/// The tabs of the panel under the canvas.
enum class BottomTab : std::uint8_t { check, problems, history, outline };

class Session;

/// It is made anew each time that a project is opened or closed.
struct Editor {
    explicit Editor(Session& shown);

    const Session& session;
    Workspace& workspace;
    const LevelVerdict& verdict;
    Id serial = random_id();
    Toolbox toolbox;

    std::map<Id, Framing> framings;    ///< By level or tileset.
    std::optional<WorldPoint> pointer; ///< While it is over the canvas.
    bool dim_other_layers = false;
    bool panels_hidden = false;
    std::optional<BottomTab> bottom_tab; ///< None while that panel is closed.
    Framing world_framing;

    std::optional<PlayTest> play;
    Framing play_framing;
    bool plays_beside = false; ///< The run has a pane of its own, and the canvas goes on showing the editor's view.
    Shared<Run> last_run;
    bool show_jump_arcs = false;

    /// Keeps the run as the last one, unless no button was pressed in it.
    void stop_playing();

    /// That of whatever the canvas shows.
    Framing& framing();

    /// Shows a level with that part of it in the middle.
    void reveal(Id level, WorldRect area);
    /// The same for an entity, which it selects. Of one that is gone, it shows just the level.
    void reveal_entity(Id level, Id entity);
    /// Switches to the Level view of that level.
    void show_level(Id level);
};

/// An edit from a widget. The changes of one drag or one typed value make one undo step, and an Error becomes a notice.
void edit_from_widget(Workspace& workspace, std::string label, const Document::Edit& edit);

} // namespace ledge::editor
