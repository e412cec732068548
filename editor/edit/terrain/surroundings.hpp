// What terrain sees beyond a level's sides in a joined project.
#pragma once

#include "edit/terrain/terrain_rules.hpp"

namespace ledge::editor {

/// The levels on a floor that overlap `area` of the world. It takes them not to overlap each other, and so loads none
/// that has another's corner between its own and the area.
std::vector<Id> levels_over(const Project& project, Rect area, int depth);

/// The layer of another room that goes on from `layer`, or null.
const Layer* layer_like(const Level& level, const Layer& layer);

struct NearRoom {
    Shared<Level> level;
    Rect area; ///< In the pixels of the level that it is near.
};

/// The other rooms of its floor that lie within so many pixels of a level.
std::vector<NearRoom> rooms_near(const Project& project, Id level, int pixels);

/// The cells of the rooms around one level. It looks for those rooms when it is first asked about a border.
class Surroundings {
public:
    /// The project and the rules must outlive it.
    Surroundings(const Project& project, Id level, const TerrainRules& rules)
        : project_(project), level_(level), rules_(rules) {}

    /// `cells` are those of `window` of the layer, row by row. Replaces those that lie in another room with its own.
    /// `below` is the same for the followed layer, and is empty if the layer follows none.
    void look_across(const Layer& layer, CellRect window, std::span<Cell> cells, std::span<Cell> below);

private:
    struct Seen {
        Cell cell;
        Cell below;
    };

    const std::vector<NearRoom>& rooms();
    std::optional<Seen> in_a_room(const Layer& layer, CellPoint place);
    std::optional<Seen> seen_at(const Layer& layer, CellPoint place);

    const Project& project_;
    Id level_;
    const TerrainRules& rules_;
    std::optional<std::vector<NearRoom>> rooms_;
};

} // namespace ledge::editor
