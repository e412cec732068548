// The usual layouts of a terrain's tiles on a sheet, which mark a whole block of tiles at once.
#pragma once

#include "edit/terrain/terrain_edits.hpp"

namespace ledge::editor {

enum class TerrainTemplate : std::uint8_t { blob, corners, edges, box, quarters, box_and_corners };
inline constexpr std::array<std::string_view, 6> terrain_template_names{
    "47-tile blob", "16 corners", "16 edges", "3 × 3", "RPG Maker 2 × 3", "3 × 3 and 2 × 2"};

struct TemplateLayout {
    TerrainKind kind = TerrainKind::both;
    Size size;                       ///< Slots of the sheet.
    std::vector<TerrainMarks> slots; ///< Row by row, with 1 where the terrain is.
    int pitch = 1;                   ///< Slots from one of its tiles to the next.

    [[nodiscard]] bool is_a_gap(int slot) const {
        return slot % size.width % pitch != 0 || slot / size.width % pitch != 0;
    }
};

/// With `gap` empty slots between its tiles. RPG Maker's block has none.
TemplateLayout layout_of(TerrainTemplate which, int gap = 0);

struct TemplateDrop {
    TerrainTemplate which = TerrainTemplate::blob;
    CellPoint slot; ///< Of its top left.
    Id terrain;
    Id surroundings; ///< The terrain of the same set that the art shows around this one, if any.
    int gap = 0;
};

/// Marks the tiles under the template, and gives the terrain's set the template's kind. RPG Maker's block is first made
/// into 47 new tile types, in an image of their own. Throws Error if no tile is there.
void drop_template(Project& project, const TemplateDrop& drop);

} // namespace ledge::editor
