// Takes the canvas to a level, a place, an entity or a run. It is a handle, which a request can keep by value.
#pragma once

#include "model/joins.hpp"
#include "tools/workspace.hpp"
#include "ui/view_state.hpp"

namespace ledge::editor {

class Navigator {
public:
    Navigator(Workspace& workspace, CanvasState& canvas, PlayState& play)
        : workspace_(workspace), canvas_(canvas), play_(play) {}

    /// That of whatever the canvas shows.
    [[nodiscard]] Framing& framing() const;
    /// The pointer, or else the middle of the canvas.
    [[nodiscard]] WorldPoint pointed_place() const { return canvas_.pointer.value_or(framing().view.center); }

    /// Switches to the Level view of that level.
    void show_level(Id level) const;
    /// Opens a level next to the open one, with the world left where it is on the screen.
    void show_neighbour(const Neighbour& neighbour) const;
    /// Shows a level with that part of it in the middle.
    void reveal(Id level, WorldRect area) const;
    /// The same for an entity, which it selects. Of one that is gone, it shows just the level.
    void reveal_entity(Id level, Id entity) const;

    /// Starts a play-test of the open level. Throws Error if it cannot be compiled.
    void start_playing(std::optional<WorldPoint> feet, Holdings holdings = {}) const;
    /// The same, for a recorded run that plays by itself until a button takes over.
    void start_watching(Run run) const;
    void start_watching_tester(PlayTest test) const;
    /// Opens the level that the play-test has come to. Over a join, the editor's view stays on the same place.
    void follow_player() const;

private:
    void begin(PlayTest test) const;

    Workspace& workspace_;
    CanvasState& canvas_;
    PlayState& play_;
};

} // namespace ledge::editor
