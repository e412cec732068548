#include "tools/easel.hpp"

namespace ledge::editor {
namespace {

struct Regions : testing::Test {
    Easel easel{Drawing{"."}};

    Regions() { easel.workspace.mode = Mode::tileset; }

    [[nodiscard]] const TileType& selected() const {
        return easel.workspace.tileset()->types.at(easel.workspace.selection.tiles.at(0));
    }
};

TEST_F(Regions, ADragMakesATileTypeThatStaysOnTheSheetAndLoadsTheBrush) {
    easel.workspace.choose_tool(ToolKind::region);
    easel.stroke({{4, 1}, {9, 9}});
    EXPECT_EQ(selected().region.rect, (Rect{64, 16, 32, 32}));
    EXPECT_EQ(easel.workspace.brush().stamp.size(), (Size{2, 2}));
    easel.stroke({{4, 1}, {-9, 1}});
    EXPECT_EQ(selected().region.rect, (Rect{0, 16, 32, 32}));
    EXPECT_EQ(easel.workspace.document.position(), 2U);
}

TEST_F(Regions, AFrameSelectsAndShiftClickRemoves) {
    easel.stroke({{4, 0}, {5, 0}});
    easel.held.shift = true;
    easel.click(4, 0);
    EXPECT_EQ(easel.workspace.selection.tiles, std::vector{letter_id('b')});
    EXPECT_FALSE(easel.workspace.document.modified());
}

} // namespace
} // namespace ledge::editor
