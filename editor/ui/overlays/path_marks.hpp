// Draws paths: their direction, waits and blocked segments, and the selected entity travelling its own.
#pragma once

#include "model/collision/compile.hpp"
#include "render/tile_art.hpp"
#include "tools/workspace.hpp"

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

} // namespace ledge::editor
