// What the editor draws of game logic: links between things, and which of them are not there when a game starts.
#pragma once

#include "model/logic/use_finder.hpp"
#include "render/entity_finder.hpp"
#include "render/view.hpp"
#include "tools/workspace.hpp"

#include <unordered_set>

namespace ledge::editor {

class LogicMarks {
public:
    /// `level` may be a preview of the workspace's, and is the one that `entities` knows.
    void draw(const View& view, const Workspace& workspace, const Level& level, const EntityFinder& entities);

private:
    void follow_tile_types(const Project& project);
    void draw_absent_cells(const View& view, const Layer& layer) const;
    void draw_links(const View& view, const Workspace& workspace);

    IdList<Tileset> tilesets_;
    std::unordered_set<Id, IdHash> absent_tiles_;
    std::unordered_set<Id, IdHash> linked_tiles_; ///< Those that use a variable.
    UseFinder finder_;
};

} // namespace ledge::editor
