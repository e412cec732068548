// What is drawn over a canvas: paths, entities, runs, the camera, terrain marks and a play-test.
#pragma once

#include "model/collision/compile.hpp"
#include "render/entity_finder.hpp"
#include "render/tile_art.hpp"
#include "session/background_check.hpp"
#include "tools/tool.hpp"
#include "ui/kit/drawing.hpp"
#include "ui/overlays/tester_marks.hpp"
#include "ui/preferences.hpp"
#include "ui/view_state.hpp"

namespace ledge::editor {

class PathMarks {
public:
    explicit PathMarks(TileArt& art) : art_(art) {}

    /// Call it once a frame, before any path. `shown` may be a preview of the workspace's.
    void begin(const Project& shown, const Workspace& workspace);
    void draw(const View& view, const Workspace& workspace, const Entity& entity, bool selected);

private:
    /// Compiles the level if need be. Null if it cannot be played.
    const WorldEntity* compiled(const Entity& entity);
    const std::vector<std::size_t>& blocked(const Entity& entity);
    void draw_walker(const View& view, const Entity& entity, const WorldEntity& walker);

    TileArt& art_;
    Project project_;
    Id level_;
    LevelCompiler compiler_;
    bool is_compiled_ = false;
    std::optional<World> world_;
    std::unordered_map<Id, std::vector<std::size_t>, IdHash> blocked_; ///< By entity, for `world_`.
    std::vector<Id> selection_;
    double selected_since_ = 0; ///< Seconds.
};

/// A line that shows on any art, with its head at the end or, for a `place` of 0.5, in the middle.
void draw_arrow(ScreenPoint from, ScreenPoint to, Color color, bool bold, float place);

class CameraFrame {
public:
    /// While editing, it is what a player at the pointer would see, or else one at the start.
    void draw(const Workspace& workspace, const View& view, const PlayState& play, std::optional<WorldPoint> pointer);

private:
    Worlds worlds_;
};

/// `project` and `level` may be a preview of the workspace's.
void draw_entity_marks(const View& view, const Project& project, const Level& level, const Workspace& workspace,
                       const EntityFinder& entities, PathMarks& paths);

/// The overlays that show what the simulation sees while a level is played.
class PlayDetails {
public:
    void draw(const View& view, const PlayTest& play, const PlayOverlays& shown);

private:
    void measure_rates(const PlayTest& play);

    double counted_since_ = 0;
    std::uint64_t frames_before_ = 0;
    std::size_t ticks_before_ = 0;
    std::string rates_;
};

void draw_play_overlay(const View& view, const PlayTest& play);

/// The marks of the set that is being edited, and those of the template under the pointer.
void draw_terrain_marks(const View& view, const Workspace& workspace, const std::optional<Pointer>& pointer);

void draw_rule_marks(const View& view, const Workspace& workspace, const RuleMarks& marks,
                     const std::optional<Pointer>& pointer);

/// What decides the marks over the open level.
struct LevelOverlays {
    const Preferences& preferences;
    const CanvasState& canvas;
    const PlayState& play;
    TesterOverlay testers;
    const GameVerdict* findings = nullptr; ///< While the Check tab is open.
};

class RunMarks {
public:
    /// Over the level as it is being edited.
    void draw(const View& view, const Workspace& workspace, const LevelOverlays& overlays,
              const std::optional<Pointer>& pointer);

private:
    void draw_ghost(const View& view, const Workspace& workspace, const Shared<Run>& run);

    Worlds worlds_;
    Shared<Run> traced_run_;
    Project traced_project_;
    Trail ghost_;
};

} // namespace ledge::editor
