#include "session/commands/grid_arguments.hpp"

#include "base/limits.hpp"

namespace ledge::editor {

std::vector<Parameter> grid_parameters() {
    const auto of_tile = [](int Size::* side) {
        return [side](const Workspace& workspace) { return workspace.project().tile_size.*side; };
    };
    constexpr int most = limits::cell_side;
    return {{"kind", 0, {}, 0, grid_kind_names.size() - 1},
            {"tile_width", 0, of_tile(&Size::width), 1, most},
            {"tile_height", 0, of_tile(&Size::height), 1, most},
            {"by_columns", 0, {}, 0, 1},
            {"even", 0, {}, 0, 1},
            {"side", 0, {}, 0, most},
            {"skew_x", 0, {}, -most, most},
            {"skew_y", 0, {}, -most, most}};
}

Lattice grid_in(const Arguments& arguments) {
    return {{static_cast<GridKind>(arguments.get<int>("kind")),
             arguments.get<int>("by_columns") != 0,
             arguments.get<int>("even") != 0,
             arguments.get<int>("side"),
             {arguments.get<int>("skew_x"), arguments.get<int>("skew_y")}},
            {arguments.get<int>("tile_width"), arguments.get<int>("tile_height")}};
}

void put_grid(Arguments& arguments, const Lattice& grid) {
    arguments["kind"] = static_cast<int>(grid.shape.kind);
    arguments["tile_width"] = grid.cell_size.width;
    arguments["tile_height"] = grid.cell_size.height;
    arguments["by_columns"] = grid.shape.by_columns ? 1 : 0;
    arguments["even"] = grid.shape.even ? 1 : 0;
    arguments["side"] = grid.shape.side;
    arguments["skew_x"] = grid.shape.skew.x;
    arguments["skew_y"] = grid.shape.skew.y;
}

} // namespace ledge::editor
