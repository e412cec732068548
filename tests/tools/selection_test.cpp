#include "edit/layer_edits.hpp"
#include "model/entities/entity_fields.hpp"
#include "session/commands/command.hpp"
#include "tools/easel.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

/// Two levels. In the first stands `guest`; a door in each level leads to it, and a property of the far one names it.
struct TwoRooms : Easel {
    static constexpr Id attic{20};
    static constexpr Id guest{21};
    static constexpr Id near_door{22};
    static constexpr Id far_door{23};

    TwoRooms() : Easel({"#.....", "......"}) {
        workspace.document.apply("Furnish", [](Project& project) {
            project.levels.add({.id = attic, .name = "Attic", .content = project.levels[0].content});
            Entity door{.id = near_door,
                        .type = DrawnProject::villager,
                        .position = {80, 16},
                        .behaviour = turning_on({Flag::door}),
                        .destination = {DrawnProject::level, guest}};
            IdList<Entity>& entities = project.edit_layer(DrawnProject::level, DrawnProject::actors).entities;
            entities.add({.id = guest, .type = DrawnProject::villager, .position = {16, 0}});
            entities.add(door);
            door.id = far_door;
            door.properties.push_back({"friend", ValueType::entity, false, {guest}});
            project.edit_layer(attic, DrawnProject::actors).entities.add(door);
        });
    }

    [[nodiscard]] const IdList<Entity>& entities(Id level) const {
        return workspace.project().level(level).layers.at(DrawnProject::actors).entities;
    }

    std::string cut_guest() {
        workspace.select_entity(guest);
        return run_command(workspace, "edit.cut").clipboard.value();
    }

    void paste(const std::string& text) { run_command(workspace, "edit.paste", {{"text", text}}); }

    void expect_guest_in(Id level) const {
        EXPECT_TRUE(entities(level).contains(guest));
        EXPECT_EQ(entities(DrawnProject::level).at(near_door).destination, (Destination{level, guest}));
        EXPECT_EQ(entities(attic).at(far_door).destination, (Destination{level, guest}));
        EXPECT_TRUE(broken_references(workspace.project(), attic).empty());
    }
};

TEST(CutAndPaste, TheFirstPasteKeepsTheIdInAnyLevelAndLaterOnesAreCopies) {
    for (const Id level : {DrawnProject::level, TwoRooms::attic}) {
        TwoRooms rooms;
        const std::string text = rooms.cut_guest();
        rooms.workspace.open_level(level);
        rooms.paste(text);
        rooms.expect_guest_in(level);
        for (const Id later : {DrawnProject::level, TwoRooms::attic}) {
            rooms.workspace.open_level(later);
            rooms.paste(text);
            EXPECT_THAT(rooms.workspace.selection.entities, testing::ElementsAre(testing::Ne(TwoRooms::guest)));
            rooms.expect_guest_in(level);
        }
    }
}

TEST(CutAndPaste, UndoingThePasteMakesTheNextOneTheFirstAndUndoingTheCutMakesItACopy) {
    TwoRooms rooms;
    const std::string text = rooms.cut_guest();
    rooms.paste(text);
    run_command(rooms.workspace, "edit.undo");
    rooms.workspace.open_level(TwoRooms::attic);
    rooms.paste(text);
    rooms.expect_guest_in(TwoRooms::attic);

    run_command(rooms.workspace, "edit.undo");
    run_command(rooms.workspace, "edit.undo");
    rooms.workspace.open_level(TwoRooms::attic);
    rooms.paste(text);
    rooms.expect_guest_in(DrawnProject::level);
    EXPECT_FALSE(rooms.entities(TwoRooms::attic).contains(TwoRooms::guest));
}

TEST(CutAndPaste, EntitiesThatWereCutWithCellsKeepTheirIdsAtTheFirstClick) {
    TwoRooms rooms;
    rooms.workspace.tool_options.all_layers = true;
    rooms.workspace.selection.cells = CellSet(CellRect{0, 0, 2, 1});
    const std::string text = run_command(rooms.workspace, "edit.cut").clipboard.value();
    rooms.workspace.open_level(TwoRooms::attic);
    rooms.paste(text);
    rooms.click(2, 0);
    rooms.click(2, 1);
    rooms.expect_guest_in(TwoRooms::attic);
    EXPECT_EQ(rooms.entities(TwoRooms::attic).at(TwoRooms::guest).position, (Point{48, 0}));
    EXPECT_EQ(rooms.entities(TwoRooms::attic).size(), 3);
}

TEST(CutAndPaste, ACopiedDoorLeadsToTheCopyOfItsDestinationInAnotherLevelToo) {
    TwoRooms rooms;
    rooms.workspace.choose_layer(DrawnProject::actors);
    run_command(rooms.workspace, "select.all");
    const std::string text = run_command(rooms.workspace, "edit.copy").clipboard.value();
    rooms.workspace.open_level(TwoRooms::attic);
    rooms.paste(text);
    const std::vector<Id>& copies = rooms.workspace.selection.entities;
    EXPECT_EQ(rooms.entities(TwoRooms::attic).at(copies.at(1)).destination, (Destination{TwoRooms::attic, copies[0]}));
    rooms.expect_guest_in(DrawnProject::level);
}

TEST(UndoAndSelection, AMovedSelectionGoesBackAndForthWithItsCells) {
    Easel easel({"ab....", "......"});
    easel.workspace.choose_tool(ToolKind::marquee);
    easel.stroke({{0, 0}, {1, 0}});
    easel.stroke({{0, 0}, {3, 1}});
    run_command(easel.workspace, "edit.cancel");
    run_command(easel.workspace, "edit.undo");
    EXPECT_EQ(easel.workspace.selection.cells, CellSet(CellRect{0, 0, 2, 1}));
    run_command(easel.workspace, "edit.redo");
    EXPECT_EQ(easel.workspace.selection.cells, CellSet(CellRect{3, 1, 2, 1}));
}

TEST(UndoAndSelection, ADeletedEntityComesBackSelectedAndItsLevelIsShown) {
    TwoRooms rooms;
    rooms.workspace.select_entity(TwoRooms::guest);
    run_command(rooms.workspace, "edit.delete");
    for (const auto& [command, selected] :
         {std::pair("edit.undo", std::vector{TwoRooms::guest}), std::pair("edit.redo", std::vector<Id>{})}) {
        rooms.workspace.open_level(TwoRooms::attic);
        rooms.workspace.choose_layer(DrawnProject::tiles);
        rooms.workspace.mode = Mode::world;
        run_command(rooms.workspace, command);
        EXPECT_EQ(rooms.workspace.mode, Mode::level);
        EXPECT_EQ(rooms.workspace.level_id(), DrawnProject::level);
        EXPECT_EQ(rooms.workspace.layer_id(), DrawnProject::actors);
        EXPECT_EQ(rooms.workspace.selection.entities, selected);
    }
}

TEST(SelectingAllLayers, SaysWhichLayerStaysBehindAndCollidesThere) {
    for (const bool is_hidden : {true, false}) {
        Easel easel({"ab....", "......"});
        easel.workspace.document.apply("Add", [&](Project& project) {
            Layer& layer = add_layer(project.edit_level(DrawnProject::level), LayerKind::collision, Id{9}, {});
            layer.cells.set({1, 0}, letter_cell('#'));
            layer.cells.set({4, 0}, letter_cell('a'));
            layer.visible = !is_hidden;
            layer.locked = !is_hidden;
        });
        const auto select = [&](CellPoint from, CellPoint to) {
            easel.workspace.selection.cells = {};
            easel.toolbox.press(easel.workspace, easel.at(from), false);
            return easel.toolbox.release(easel.workspace, easel.at(to)).notice;
        };
        easel.workspace.choose_tool(ToolKind::marquee);
        EXPECT_EQ(select({0, 0}, {1, 1}), "");
        easel.workspace.tool_options.all_layers = true;
        EXPECT_EQ(select({3, 0}, {5, 1}), "");
        const auto names_it = testing::HasSubstr(is_hidden ? R"("Collision" is hidden)" : R"("Collision" is locked)");
        EXPECT_THAT(select({0, 0}, {1, 1}), names_it);
        for (const char* command : {"edit.copy", "brush.flip_x", "edit.cut", "select.all"}) {
            EXPECT_THAT(run_command(easel.workspace, command).notice, names_it) << command;
        }
    }
}

} // namespace
} // namespace ledge::editor
