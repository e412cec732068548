#include "session/commands/command.hpp"
#include "session/rules/rule_choice.hpp"

#include "edit/path_edits.hpp"
#include "model/drawn_grid.hpp"
#include "storage/project_files.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/monkey.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ledge::editor {
namespace {

using testing::HasSubstr;

Drawing drawn(const Workspace& workspace) {
    return drawing_of(workspace.layer()->cells, workspace.project());
}

Workspace drawn_with_selection(const Drawing& rows, CellRect selected) {
    Workspace workspace(project_from(rows));
    workspace.choose_tool(ToolKind::marquee);
    workspace.selection.cells = CellSet(selected);
    return workspace;
}

/// The sample, with each kind of thing chosen that a command may need.
std::vector<Workspace> prepared_workspaces() {
    std::vector<Workspace> all(4, Workspace(load_project(LEDGE_SOURCE "/assets/samples/platformer")));
    all[0].choose_tool(ToolKind::marquee);
    const CellSet selected(CellRect{1, all[0].level()->size.height - 6, 9, 6});
    all[0].selection.cells = selected;
    run_command(all[0], "prefab.make");
    all[0].choose_tool(ToolKind::marquee);
    all[0].selection.cells = selected;
    run_command(all[0], "layer.duplicate");
    run_command(all[0], "layer.group");
    run_command(all[0], "variable.add");
    all[0].selection.tiles = {tiles_in(all[0].layer()->cells).front()};

    const Id walker = random_id();
    all[1].choose_tool(ToolKind::select);
    all[1].document.apply("Add", [&](Project& project) {
        Entity entity{.id = walker, .size = Size{8, 8}, .figure = {FigureKind::rectangle}};
        append_waypoint(entity, {40, 0}, true);
        entity.destination = {project.levels[1].id};
        add_entity(project, all[1].level_id(), all[1].layer_id(), entity);
    });
    all[1].select_entity(walker);

    run_command(all[2], "layer.add_image");
    all[2].choose_layer(all[2].level()->layers[0].id);

    const RuleSet& tufts = all[3].project().rule_sets[0];
    all[3].rules = {tufts.id, tufts.groups[0].rules[0].id};
    all[3].choose_layer(chosen_follower(all[3])->id);
    all[3].load_brush(stamp_from_sheet(all[3].project().tilesets[0], {16, 0, 32, 32}));
    return all;
}

/// Runs it with its defaults. False if it refuses.
bool runs_and_undoes(const Command& command, Workspace workspace) {
    const Project before = workspace.project();
    const std::size_t position = workspace.document.position();
    try {
        run_command(workspace, command.id);
    } catch (const Error&) {
        EXPECT_EQ(workspace.project(), before) << command.id;
        return false;
    }
    EXPECT_LE(workspace.document.position(), position + 1) << command.id;
    EXPECT_NO_THROW(files_of(workspace.project())) << command.id;
    workspace.document.go_to(position);
    EXPECT_EQ(workspace.project(), before) << command.id;
    return true;
}

TEST(Commands, EveryEditRunsWithItsDefaultsAndIsAtMostOneUndoStep) {
    const std::vector<Workspace> prepared = prepared_workspaces();
    for (const Command& command : command_table()) {
        const auto runs = [&](const Workspace& workspace) { return runs_and_undoes(command, workspace); };
        EXPECT_TRUE(!command.edits || std::ranges::count_if(prepared, runs) > 0) << command.id;
    }
}

TEST(Commands, OneThatIsNoEditAddsNoStep) {
    for (const Workspace& prepared : prepared_workspaces()) {
        for (const Command& command : command_table()) {
            if (!command.edits && command.parameters.empty() && command.is_enabled(prepared)) {
                Workspace workspace = prepared;
                run_command(workspace, command.id);
                EXPECT_EQ(workspace.document.steps().back().project, prepared.project()) << command.id;
            }
        }
    }
}

TEST(Commands, AnEmptyProjectGivesErrorsAndNoCrash) {
    for (const Command& command : command_table()) {
        EXPECT_EQ(command.edits && runs_and_undoes(command, Workspace()), command.id.starts_with("level.add"))
            << command.id;
    }
}

TEST(Commands, EachToolHasOneRowAndACommandThatTakesItUp) {
    std::set<ToolKind> kinds;
    for (const ToolRow& tool : tool_table()) {
        Workspace workspace(project_from({"a"}));
        workspace.mode = tool.works_on_sheet() ? Mode::tileset : Mode::level;
        run_command(workspace, tool.id);
        EXPECT_EQ(tool.works_on_sheet() ? workspace.sheet_tool() : workspace.tool(), tool.kind) << tool.id;
        EXPECT_TRUE(find_command(tool.id).checked(workspace)) << tool.id;
        EXPECT_TRUE(kinds.insert(tool.kind).second) << tool.id;
    }
}

TEST(Commands, BadCallsSayWhatIsWrong) {
    Workspace workspace(project_from({"ab"}));
    const auto refuses = [&](const char* id, const Arguments& arguments, const char* words) {
        EXPECT_THAT([&] { run_command(workspace, id, arguments); }, testing::ThrowsMessage<Error>(HasSubstr(words)));
    };
    refuses("level.explode", {}, "no command \"level.explode\"");
    refuses("level.crop", {}, "nothing to work on");
    refuses("level.resize", {{"depth", 3}}, "no parameter \"depth\"");
    refuses("level.resize", {{"width", "wide"}}, "wrong type");
    refuses("level.resize", {{"width", 0}}, "must be from 1 to");
    refuses("tile.replace", {{"tile", random_id()}}, "not in the project");
    refuses("layer.add_image", {{"images", NewImages()}}, "No image");
    EXPECT_FALSE(workspace.document.can_undo());
}

TEST(Commands, ResizingAndCroppingSayHowFarTheContentsMoved) {
    Workspace workspace(project_from({"ab"}));
    const Size tile = workspace.level()->tile_size;
    const Feedback grown = run_command(workspace, "level.resize", {{"width", 4}, {"height", 2}, {"keep_across", 2}});
    EXPECT_EQ(drawn(workspace), (Drawing{"....", "..ab"}));
    EXPECT_EQ(grown.contents_moved, (Point{2 * tile.width, tile.height}));
    workspace.selection.cells = CellSet(CellRect{3, 1, 1, 1});
    EXPECT_EQ(run_command(workspace, "level.crop").contents_moved, (Point{-3 * tile.width, -tile.height}));
    EXPECT_EQ(drawn(workspace), Drawing{"b"});
}

TEST(Commands, CutReturnsTheTextThatPasteTakes) {
    Workspace workspace = drawn_with_selection({"oab"}, {1, 0, 2, 1});
    const Feedback cut = run_command(workspace, "edit.cut");
    EXPECT_EQ(drawn(workspace), Drawing{"o.."});
    ASSERT_TRUE(cut.clipboard);
    EXPECT_THAT(run_command(workspace, "edit.paste", {{"text", *cut.clipboard}}).notice, HasSubstr("brush holds"));
    EXPECT_EQ(drawing_of(workspace.brush().stamp, workspace.project()), Drawing{"ab"});
    EXPECT_THAT(run_command(workspace, "edit.paste", {{"text", "a list"}}).notice, HasSubstr("holds nothing"));
}

TEST(Commands, BackAndForwardRetraceTheLevelsThatStillExist) {
    Workspace workspace(project_from({"a"}));
    const Id first = workspace.level_id();
    run_command(workspace, "level.add");
    const Id second = workspace.level_id();
    run_command(workspace, "level.add");
    const Id third = workspace.level_id();
    run_command(workspace, "level.back");
    EXPECT_EQ(workspace.level_id(), second);
    run_command(workspace, "level.forward");
    workspace.document.apply("Delete", [&](Project& project) { project.levels.remove(second); });
    run_command(workspace, "level.back");
    EXPECT_EQ(workspace.level_id(), first);
    EXPECT_FALSE(find_command("level.back").is_enabled(workspace));
    run_command(workspace, "level.forward");
    EXPECT_EQ(workspace.level_id(), third);
}

TEST(Commands, AHugeCopyStaysInItsEditor) {
    Workspace workspace = drawn_with_selection({"ab"}, {0, 0, 2, 1});
    run_command(workspace, "level.resize", {{"width", 2100}, {"height", 2000}});
    workspace.selection.cells = CellSet(workspace.layer()->cells.bounds());
    const std::string text = run_command(workspace, "edit.cut").clipboard.value();
    EXPECT_LT(text.size(), 100);
    Workspace other(workspace.project());
    EXPECT_THAT(run_command(other, "edit.paste", {{"text", text}}).notice, HasSubstr("only where it was copied"));
    EXPECT_THAT(run_command(workspace, "edit.paste", {{"text", text}}).notice, HasSubstr("brush holds"));
}

TEST(Commands, ALockedLayerGivesANoticeAndNoEdit) {
    Workspace workspace = drawn_with_selection({"ab"}, {0, 0, 2, 1});
    workspace.document.apply("Lock", [](Project& project) { edit_tile_layer(project).locked = true; });
    for (const char* id : {"edit.delete", "edit.cut", "brush.flip_x"}) {
        EXPECT_THAT(run_command(workspace, id).notice, HasSubstr("locked")) << id;
        EXPECT_EQ(drawn(workspace), Drawing{"ab"}) << id;
    }
}

TEST(Commands, ChoicesThatAnEditTookAwayAreReplaced) {
    Workspace workspace(project_from({"ab"}));
    const Id first = workspace.level_id();
    run_command(workspace, "level.add");
    EXPECT_NE(workspace.level_id(), first);
    run_command(workspace, "edit.undo");
    EXPECT_EQ(workspace.level_id(), first);
}

TEST(Commands, ReplacingTakesTheSelectedTilesAndAnArgument) {
    Workspace workspace(project_from({"aba"}));
    workspace.selection.tiles = {letter_id('a')};
    EXPECT_THAT(run_command(workspace, "tile.usage").notice, HasSubstr("2 cells in 1 level"));
    run_command(workspace, "tile.replace", {{"tile", letter_id('o')}});
    EXPECT_EQ(drawn(workspace), Drawing{"obo"});
}

} // namespace
} // namespace ledge::editor
