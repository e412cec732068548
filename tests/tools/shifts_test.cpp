// What the tools record of moving a level's contents, and what a merge makes of it.
#include "team/merge/merge.hpp"
#include "tools/cells/selection.hpp"
#include "tools/easel.hpp"

namespace ledge::editor {
namespace {

TEST(ToolShifts, ADraggedAndFlippedSelectionTakesTheOtherSidesWorkAlong) {
    Easel easel({".......", "#b.....", "......."});
    Project base = easel.workspace.project();
    Project theirs = base;
    edit_tile_layer(theirs).cells.set({0, 0}, letter_cell('^'));
    edit_tile_layer(theirs).placed.edit().push_back({letter_cell('a'), {2, 16}});
    easel.workspace.choose_tool(ToolKind::marquee);
    easel.stroke({{0, 1}, {1, 1}});
    easel.stroke({{0, 1}, {4, 2}});
    orient_selection(easel.workspace, {.flip_x = true});
    EXPECT_EQ(easel.workspace.level()->shifts->size(), 1);
    Project ours = easel.workspace.project();
    for (Project* side : {&base, &ours, &theirs}) {
        side->tilesets.edit(DrawnProject::tileset).file = "tilesets/sheet.json";
        side->levels.edit(DrawnProject::level).file = "levels/first.json";
    }
    const MergedProject merged = merge_projects(base, ours, theirs);
    EXPECT_EQ(merged.conflicts, 0);
    EXPECT_EQ(drawing_of(tile_layer(merged.project).cells), (Drawing{".......", ".....^.", "....b#."}));
    EXPECT_EQ(tile_layer(merged.project).placed->at(0).position, (Point{78, 32}));
}

TEST(ToolShifts, PaintingPastTheEdgeLeavesTheContentsWhereTheyAreInTheWorld) {
    Easel easel({"a"});
    easel.hold('b');
    easel.workspace.brush_options.grows = true;
    easel.click(-2, -1);
    EXPECT_EQ(easel.drawing(), (Drawing{"b..", "..a"}));
    EXPECT_EQ(easel.workspace.project().levels[0].place, (Point{-32, -16}));
}

} // namespace
} // namespace ledge::editor
