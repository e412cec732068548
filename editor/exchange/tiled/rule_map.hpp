// One of Tiled's rule maps: its input, output and region layers, with its special tiles told apart.
#pragma once

#include "exchange/tiled/tile_table.hpp"
#include "model/cell_set.hpp"

namespace ledge::editor::tiled_import {

enum class MatchType : std::uint8_t { none, tile, empty, non_empty, other, negate, ignore };

struct RuleCell {
    MatchType type = MatchType::none;
    Cell tile;
};

/// A layer called "input[not][INDEX]_NAME" or "output[INDEX]_NAME".
struct RuleLayer {
    const Element* source = nullptr;
    std::string index;
    std::string name;
    bool is_negated = false;
    std::map<std::pair<int, int>, RuleCell> cells; ///< By row and column.
    std::vector<Entity> objects;

    [[nodiscard]] RuleCell at(CellPoint place) const {
        const auto found = cells.find({place.y, place.x});
        return found != cells.end() ? found->second : RuleCell{};
    }
};

struct RuleMap {
    const Element& source;
    GridGeometry grid;
    std::vector<RuleLayer> inputs;
    std::vector<RuleLayer> outputs;
    std::vector<const Element*> option_areas;
    CellSet input_region;
    CellSet output_region;
    bool is_legacy = false; ///< It marks its input regions by a layer, as before Tiled 1.9.

    [[nodiscard]] CellRect cells_of(const Entity& object) const;
};

/// Adds its tilesets to the project. Throws Error if it lacks inputs or outputs, or a layer's name is malformed.
RuleMap read_rule_map(Importing& importing, const Element& source);

/// The value of a property, whose name may be in any letter case; none if the element lacks it.
std::optional<std::string> option_of(const Element& owner, std::string_view name);
bool is_option_on(const Element& owner, std::string_view name, bool fallback = false);

/// Adds the map's rules as a group, and the layers that they name to the set's sources and targets.
void add_rule_group(Importing& importing, const Element& source, RuleSet& set, std::string levels);

} // namespace ledge::editor::tiled_import
