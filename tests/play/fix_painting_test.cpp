#include "play/check/fix_painting.hpp"

#include "play/joined_rooms.hpp"

namespace ledge::editor {
namespace {

Cell cell_after_fix(Project project, CellChange change) {
    paint_fix(project, room_id(0), std::vector{change});
    return project.level(room_id(0)).layers.at(DrawnProject::tiles).cells.at({change.cell.x, change.cell.y});
}

TEST(FixPainting, GroundIsThePlainTileOfTheLevelAndNeverOneWithLogic) {
    EXPECT_EQ(cell_after_fix(joined_rooms({{"#...cg.."}}), {{6, 0}, CellKind::solid}), letter_cell('#'));
}

TEST(FixPainting, AHazardGivesWay) {
    EXPECT_EQ(cell_after_fix(joined_rooms({{"#.^"}}), {{2, 0}, CellKind::solid}), letter_cell('#'));
    EXPECT_TRUE(cell_after_fix(joined_rooms({{"#.^"}}), {{2, 0}, CellKind::empty}).empty());
}

TEST(FixPainting, ALevelWithNoOneWayTileGetsOne) {
    Project project = joined_rooms({{"#.."}});
    paint_fix(project, room_id(0), std::vector<CellChange>{{{2, 0}, CellKind::one_way}});
    const Cell cell = project.level(room_id(0)).layers.at(DrawnProject::tiles).cells.at({2, 0});
    EXPECT_EQ(project.find_tile(cell.tile()).type->behaviour.flags, Flags{Flag::one_way});
}

TEST(FixPainting, ALockedLayerIsLeftAlone) {
    Project project = joined_rooms({{"#.^"}});
    project.edit_layer(room_id(0), DrawnProject::tiles).locked = true;
    EXPECT_THROW(cell_after_fix(project, {{2, 0}, CellKind::empty}), Error);
}

} // namespace
} // namespace ledge::editor
