// Changes what an instance shows from one state of its prefab to another, and keeps what the designer changed in it.
#pragma once

#include "edit/excerpt.hpp"
#include "edit/terrain/terrain_rules.hpp"

namespace ledge::editor {

/// Content as it is laid in a level. Its layers have the prefab's ids, and its entities the instance's.
struct Layout {
    Excerpt content{.size = {}};
    Rect area;
};

/// One instance in a level, or in another prefab.
struct InstanceSite {
    Level& level;
    Instance& instance;
    const TerrainRules& rules;

    /// Whatever is still as `from` has it becomes as `to` has it. The instance then has the frame of `to`.
    void restamp(const Project& project, const Layout& from, const Layout& to) const;

    /// What the level has now of `expected`. With `additions`, also the tiles that were painted in its frame since.
    [[nodiscard]] Layout present(const Layout& expected, bool additions) const;

    /// For an instance that is in the level already: the other tiles in its frame count as lying under it.
    void claim(const Layout& layout) const;
};

} // namespace ledge::editor
