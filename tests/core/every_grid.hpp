// One of each grid that is not orthogonal, for cells of 16 x 16 pixels or more.
#pragma once

#include <ledge/grid.hpp>

namespace ledge::test {

inline std::vector<GridShape> slanted_grids() {
    std::vector<GridShape> grids{{GridKind::isometric},
                                 {.kind = GridKind::oblique, .skew = {8, 0}},
                                 {.kind = GridKind::oblique, .skew = {-5, 3}}};
    for (const bool by_columns : {false, true}) {
        for (const bool even : {false, true}) {
            grids.push_back({GridKind::staggered, by_columns, even});
            grids.push_back({GridKind::hexagonal, by_columns, even, 8});
        }
    }
    return grids;
}

inline std::string name_of(const GridShape& grid) {
    return std::string(grid_kind_names[static_cast<std::size_t>(grid.kind)]) + (grid.by_columns ? " by columns" : "") +
           (grid.even ? ", even" : "");
}

} // namespace ledge::test
