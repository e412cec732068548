// What the designer has chosen for setting up and painting terrain.
#pragma once

#include "edit/terrain/terrain_templates.hpp"

namespace ledge::editor {

struct TerrainChoice {
    Id id;
    std::optional<TerrainTemplate> layout; ///< What the next click on the sheet drops. Without one, it paints a mark.
    Id surroundings;                       ///< See TemplateDrop.
    Id tile;                               ///< The one that was last marked.
};

} // namespace ledge::editor
