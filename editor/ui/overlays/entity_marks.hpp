// What the editor draws over entities: the selection and its handles, notes, references and paths.
#pragma once

#include "render/entity_finder.hpp"
#include "ui/overlays/path_marks.hpp"

namespace ledge::editor {

class EntityMarks {
public:
    explicit EntityMarks(TileArt& art) : paths_(art) {}

    /// `project` and `level` may be a preview of the workspace's.
    void draw(const View& view, const Project& project, const Level& level, const Workspace& workspace,
              const EntityFinder& entities);

private:
    PathMarks paths_;
};

} // namespace ledge::editor
