#include "edit/layer_edits.hpp"
#include "render/picture.hpp"
#include "session/commands/command.hpp"
#include "storage/project_files.hpp"
#include "tools/easel.hpp"
#include "tools/monkey.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

using Placed = std::vector<PlacedTile>;

/// In that cell, or so many pixels off it.
PlacedTile placed_at(char letter, CellPoint place, Point off = {}, double opacity = 1) {
    return {letter_cell(letter), Point{place.x * DrawnProject::side, place.y * DrawnProject::side} + off, opacity};
}

/// A stack on the first cell, and a translucent tile off the grid in the third.
struct PlacedEasel : Easel {
    explicit PlacedEasel(const Placed& tiles = {placed_at('b', {0, 0}), placed_at('o', {2, 0}, {3, -2}, 0.5)})
        : Easel({"a.....", "......", "......"}) {
        workspace.document.apply("Place", [&](Project& project) { edit_tile_layer(project).placed = Shared(tiles); });
    }

    [[nodiscard]] Placed placed() const { return *tile_layer(workspace.project()).placed; }

    void select(CellPoint from, CellPoint to) {
        workspace.choose_tool(ToolKind::marquee);
        stroke({from, to});
    }

    Feedback run(std::string_view command, const Arguments& arguments = {}) {
        return run_command(workspace, command, arguments);
    }
};

const PlacedTile stacked = placed_at('b', {0, 0});
const PlacedTile off_grid = placed_at('o', {2, 0}, {3, -2}, 0.5);

TEST(PlacedTiles, EveryToolErasesThoseInItsCellsAndNoOthers) {
    for (const ToolKind tool :
         {ToolKind::eraser, ToolKind::brush, ToolKind::line, ToolKind::rectangle, ToolKind::ellipse, ToolKind::fill}) {
        PlacedEasel easel;
        easel.hold('a', tool);
        easel.held.control = true;
        easel.click(2, 0);
        EXPECT_EQ(easel.placed(), Placed{stacked});
        easel.click(0, 0);
        EXPECT_EQ(easel.placed(), Placed{});
        EXPECT_EQ(easel.drawing(), blank_drawing(6, 3));
    }
}

TEST(PlacedTiles, OneIsErasedFromWhereverItIsDrawn) {
    PlacedEasel easel({placed_at('o', {2, 1}, {7, 0}), placed_at('b', {-3, 2}), placed_at('T', {3, 0})});
    easel.workspace.choose_tool(ToolKind::eraser);
    easel.click(5, 1);
    easel.click(0, 2);
    EXPECT_EQ(easel.placed(), Placed{placed_at('o', {2, 1}, {7, 0})});
    const Pointer on_its_edge{.position = {52, 20}};
    easel.toolbox.press(easel.workspace, on_its_edge, false);
    easel.toolbox.release(easel.workspace, on_its_edge);
    EXPECT_EQ(easel.placed(), Placed{});
}

TEST(PlacedTiles, PaintingReplacesThemAlsoAtRandom) {
    for (const bool random : {false, true}) {
        PlacedEasel easel;
        easel.hold('#');
        easel.workspace.brush_options.random = random;
        easel.click(0, 0);
        EXPECT_EQ(easel.placed(), Placed{off_grid});
        EXPECT_EQ(easel.drawing()[0], "#.....");
    }
}

TEST(PlacedTiles, APickedStackIsPaintedWholeAndOnlyOnce) {
    for (const bool random : {false, true}) {
        PlacedEasel easel;
        easel.pick({0, 0}, {0, 0});
        easel.workspace.brush_options.random = random;
        easel.stroke({{0, 2}, {1, 2}, {0, 2}, {1, 2}});
        EXPECT_EQ(easel.drawing()[2], "aa....");
        EXPECT_THAT(easel.placed(),
                    testing::UnorderedElementsAre(stacked, off_grid, placed_at('b', {0, 2}), placed_at('b', {1, 2})));
    }
}

TEST(PlacedTiles, OneThatIsPickedAloneKeepsItsOffsetAndOpacityAndTheTileUnderIt) {
    PlacedEasel easel;
    easel.pick({2, 0}, {2, 0});
    easel.run("brush.flip_x");
    easel.click(0, 0);
    EXPECT_EQ(easel.placed(), (Placed{off_grid, {Cell(letter_id('o'), mirror_x), {-3, -2}, 0.5}}));
    EXPECT_EQ(easel.drawing()[0], "a.....");
}

TEST(PlacedTiles, FloodsGoByTheUppermostTile) {
    PlacedEasel easel({stacked, placed_at('b', {1, 0}, {2, 2}), placed_at('b', {4, 2})});
    easel.workspace.choose_tool(ToolKind::wand);
    easel.click(0, 0);
    EXPECT_EQ(easel.workspace.selection.cells, CellSet(CellRect{0, 0, 2, 1}));
    easel.workspace.choose_tool(ToolKind::same_tile);
    easel.click(4, 2);
    EXPECT_EQ(easel.workspace.selection.cells, CellSet(CellRect{0, 0, 2, 1}).joined(CellSet(CellRect{4, 2, 1, 1})));
    easel.run("edit.cancel");
    easel.hold('#', ToolKind::fill);
    easel.click(1, 0);
    EXPECT_EQ(easel.drawing(), (Drawing{"##....", "......", "......"}));
    EXPECT_EQ(easel.placed(), Placed{placed_at('b', {4, 2})});
}

TEST(PlacedTiles, TheyMoveWithTheSelectionAndWhatItPassedOverComesBack) {
    PlacedEasel easel;
    easel.select({0, 0}, {1, 0});
    easel.stroke({{0, 0}, {2, 0}});
    EXPECT_EQ(easel.placed(), Placed{placed_at('b', {2, 0})});
    easel.stroke({{2, 0}, {3, 1}});
    EXPECT_EQ(easel.placed(), (Placed{off_grid, placed_at('b', {3, 1})}));
    EXPECT_EQ(easel.drawing()[1], "...a..");
}

TEST(PlacedTiles, SelectingAllTakesThoseOutsideTheLevelToo) {
    PlacedEasel easel({stacked, placed_at('o', {9, -4})});
    easel.workspace.choose_tool(ToolKind::marquee);
    easel.run("select.all");
    easel.run("edit.delete");
    EXPECT_EQ(easel.placed(), Placed{});
}

TEST(PlacedTiles, FlippingAndTurningASelectionDoesTheSameToItsPicture) {
    Dice dice;
    constexpr int side = 7;
    Easel easel(drawing_of(dice.grid_of({side, side}, "ab...")));
    easel.workspace.document.apply("Place", [&](Project& project) {
        for (int count = 0; count < 40; ++count) {
            const CellPoint place = dice.place_in({-1, -1, side + 1, side + 1});
            edit_tile_layer(project).placed.edit().push_back(
                {Cell(letter_id(dice.one_of("#oT")), Orientation::from_bits(dice.between(0, orientation_count - 1))),
                 Point{place.x * 16 + 4 * dice.between(0, 3), place.y * 16 + 4 * dice.between(0, 3)}, 0.5});
        }
    });
    easel.workspace.choose_tool(ToolKind::marquee);
    for (const auto& turn : {std::pair("brush.flip_x", mirror_x), std::pair("brush.flip_y", mirror_y),
                             std::pair("brush.rotate", turn_clockwise)}) {
        const char* command = turn.first;
        const Orientation way = turn.second;
        const Image before = render_level(easel.workspace.project(), DrawnProject::level, {});
        run_command(easel.workspace, "select.all");
        run_command(easel.workspace, command);
        const Image after = render_level(easel.workspace.project(), DrawnProject::level, {});
        int differences = 0;
        CellSet(CellRect{0, 0, before.size.width, before.size.height}).for_each([&](CellPoint pixel) {
            const Point from{pixel.x, pixel.y};
            differences +=
                before.at(from) != after.at(oriented(spanning(from, from), before.size, way).origin()) ? 1 : 0;
        });
        EXPECT_EQ(differences, 0) << command;
    }
}

TEST(PlacedTiles, TheyGoThroughTheClipboardAndIntoAKeptStamp) {
    PlacedEasel easel;
    easel.select({0, 0}, {2, 0});
    const std::string text = easel.run("edit.cut").clipboard.value();
    EXPECT_EQ(easel.placed(), Placed{});
    easel.run("edit.paste", {{"text", text}});
    easel.run("stamp.keep_1");
    easel.hold('#');
    easel.run("stamp.use_1");
    easel.click(2, 1);
    EXPECT_EQ(easel.drawing()[1], ".a....");
    EXPECT_EQ(easel.placed(), (Placed{placed_at('b', {1, 1}), placed_at('o', {3, 1}, {3, -2}, 0.5)}));
}

TEST(PlacedTiles, RandomEditsAmongThemCanAllBeSavedAndUndone) {
    for (unsigned seed = 0; seed < 3; ++seed) {
        Project project = load_project(LEDGE_SOURCE "/assets/samples/platformer");
        Dice dice;
        const Id level = project.levels[0].id;
        const Cell tile(project.tilesets[0].types[0].id);
        for (const Layer& layer : IdList(project.level(level).layers)) {
            for (int count = 0; layer.kind == LayerKind::visual && count < 200; ++count) {
                project.edit_layer(level, layer.id)
                    .placed.edit()
                    .push_back({tile, {dice.between(-20, 1300), dice.between(-20, 380)}, 0.5});
            }
        }
        Monkey monkey(project, seed);
        for (int step = 0; step < 150; ++step) {
            monkey.act();
        }
        EXPECT_NO_THROW(files_of(monkey.workspace.project()));
        monkey.workspace.go_to_step(0);
        EXPECT_EQ(files_of(monkey.workspace.project()), files_of(project));
    }
}

TEST(PlacedTiles, MergingDownPaintsOverTheLowerLayersAndKeepsTheUpperOnes) {
    PlacedEasel easel;
    easel.workspace.document.apply("Merge", [](Project& project) {
        Level& level = project.edit_level(DrawnProject::level);
        Layer& upper = add_layer(level, LayerKind::visual, Id{9}, DrawnProject::tiles);
        upper.cells.set({0, 0}, letter_cell('#'));
        upper.placed = Shared(Placed{placed_at('a', {0, 0})});
        merge_layer_down(level, Footprints(project), Id{9});
    });
    EXPECT_EQ(easel.placed(), (Placed{off_grid, placed_at('a', {0, 0})}));
}

} // namespace
} // namespace ledge::editor
