// The usual layouts of a terrain's tiles on a sheet, which mark a whole block of tiles at once.
#pragma once

#include "edit/terrain/terrain_edits.hpp"

namespace ledge::editor {

enum class TerrainTemplate : std::uint8_t { blob, corners, edges, box, quarters };
inline constexpr std::array<std::string_view, 5> terrain_template_names{"47-tile blob", "16 corners", "16 edges",
                                                                        "3 × 3", "RPG Maker 2 × 3"};

struct TemplateLayout {
    TerrainKind kind = TerrainKind::both;
    Size size;                       ///< Slots of the sheet.
    std::vector<TerrainMarks> slots; ///< Row by row, with 1 where the terrain is.
};

TemplateLayout layout_of(TerrainTemplate which);

struct TemplateDrop {
    TerrainTemplate which = TerrainTemplate::blob;
    CellPoint slot; ///< Of its top left.
    Id terrain;
    Id surroundings; ///< The terrain of the same set that the art shows around this one, if any.
};

/// Marks the tiles under the template, and gives the terrain's set the template's kind. RPG Maker's block is first made
/// into 47 new tile types, in an image of their own. Throws Error if no tile is there.
void drop_template(Project& project, const TemplateDrop& drop);

} // namespace ledge::editor
