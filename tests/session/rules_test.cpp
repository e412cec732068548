#include "edit/field_edits.hpp"
#include "edit/rules/rule_report.hpp"
#include "model/entities/entity_fields.hpp"
#include "session/rules_fixture.hpp"

namespace ledge::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Rule> top_and_fill() {
    return {rule_from({".", "#", "?"}, "a"), rule_from({"#"}, "b")};
}

TEST(Rules, AStrokeIsDressedInOneStepWithItsPreview) {
    RuleEasel easel({"....", "....", "##.."}, top_and_fill());
    easel.hold('#');
    EXPECT_THAT(drawing_of(dressed_layer(easel.toolbox.preview(easel.workspace, easel.at({0, 1}))).cells),
                ElementsAre("....", "a...", "ba.."));
    easel.stroke({{1, 1}, {2, 1}});
    EXPECT_THAT(easel.dressing(), ElementsAre("....", ".aa.", "ab.."));
    easel.workspace.document.undo();
    EXPECT_THAT(easel.dressing(), ElementsAre("....", "....", "aa.."));
}

TEST(Rules, WhatIsPaintedOrErasedByHandIsKeptUntilItIsGivenBack) {
    RuleEasel easel({"....", "####"}, top_and_fill());
    easel.workspace.choose_layer(drawn_dressing);
    easel.hold('G');
    easel.click(0, 1);
    easel.hold('G', ToolKind::eraser);
    easel.click(1, 1);
    easel.edit([](Project& project) { edit_tile_layer(project).cells.fill({0, 0, 3, 1}, letter_cell('#')); });
    EXPECT_THAT(easel.dressing(), ElementsAre("bbb.", "G.ba"));
    run_command(easel.workspace, "rules.give_back");
    EXPECT_THAT(easel.dressing(), ElementsAre("bbb.", "bbba"));
}

TEST(Rules, AMirroredRuleGivesMirroredTiles) {
    Rule edge = rule_from({".#?"}, "a");
    edge.mirrors_across = true;
    const RuleEasel easel({".###."}, {edge});
    const Grid& cells = dressed_layer(easel.workspace.project()).cells;
    EXPECT_THAT(easel.dressing(), ElementsAre(".a.a."));
    EXPECT_EQ(std::pair(cells.at({1, 0}).orientation(), cells.at({3, 0}).orientation()),
              std::pair(Orientation{}, mirror_x));
}

TEST(Rules, OneThatDoesNotStopIsStackedOverLaterOnes) {
    std::vector<Rule> rules = top_and_fill();
    rules.front().stops = false;
    rules.front().opacity = 0.5;
    const RuleEasel easel({".", "#"}, rules);
    EXPECT_THAT(easel.dressing(), ElementsAre(".", "b"));
    EXPECT_THAT(dressed_layer(easel.workspace.project()).loose_tiles(),
                ElementsAre(PlacedTile{letter_cell('a'), {0, 16}, 0.5}));
}

TEST(Rules, AJoinedLevelIsSeenAsItIs) {
    Rule edge = rule_from({"?#."}, "a");
    edge.beyond = Beyond::nothing;
    RuleEasel easel({"##", "##"}, {edge});
    EXPECT_THAT(easel.dressing(), ElementsAre(".a", ".a"));
    easel.edit([](Project& project) {
        project.world.joined = true;
        project.levels.add({.id = Id{90}, .place = {32, 0}, .content = project_from({"#.", ".."}).levels[0].content});
    });
    EXPECT_THAT(easel.dressing(), ElementsAre("..", ".a"));
    easel.edit(
        [](Project& project) { project.edit_layer(Id{90}, DrawnProject::tiles).cells = grid_from({"..", "#."}); });
    EXPECT_THAT(easel.dressing(), ElementsAre(".a", ".."));
}

TEST(Rules, AGroupWorksWhereItIsSwitchedOnOrTheLevelsFieldSaysSo) {
    RuleEasel easel({"#"}, {rule_from({"#"}, "a")});
    const auto group = [](Project& project) -> RuleGroup& {
        return project.rule_sets.edit(drawn_rules).groups.edit(project.rule_sets[0].groups[0].id);
    };
    easel.edit([&](Project& project) { group(project).optional = true; });
    EXPECT_THAT(easel.dressing(), ElementsAre("."));
    easel.edit([&](Project& project) {
        project.edit_layer(DrawnProject::level, drawn_dressing).rules.groups = {group(project).id};
    });
    EXPECT_THAT(easel.dressing(), ElementsAre("a"));
    const FieldDefinition biome{.id = Id{91}, .standard = {"biome", ValueType::text, false, {std::string("cave")}}};
    easel.edit([&](Project& project) {
        fields_at(project, FieldOwner::level).push_back(biome);
        group(project).field = biome.id;
        group(project).values = {"ice"};
    });
    EXPECT_THAT(easel.dressing(), ElementsAre("."));
    easel.edit([&](Project& project) {
        set_override(project.edit_level(DrawnProject::level).overrides, biome, {std::string("ice")});
    });
    EXPECT_THAT(easel.dressing(), ElementsAre("a"));
}

TEST(Rules, OneLayerFeedsAnotherAndACycleIsRefusedByName) {
    RuleEasel easel({"..", "..", "#."}, top_and_fill());
    easel.edit([](Project& project) {
        add_rules(project, {rule_from({"?", "?", "a"}, "o")}, Id{82}, Id{83}, drawn_dressing);
    });
    easel.edit(painting({0, 1}, '#'));
    EXPECT_THAT(easel.dressing(Id{83}), ElementsAre("o.", "..", ".."));
    const auto close_the_circle = [&] {
        easel.edit(
            [](Project& project) { project.edit_layer(DrawnProject::level, drawn_dressing).rules.sources = {Id{83}}; });
    };
    EXPECT_THAT(close_the_circle,
                testing::ThrowsMessage<Error>(HasSubstr(R"("Rules" would read what they give, by way of "Rules 2")")));
}

TEST(Rules, AnEntityThatTheyGaveComesAndGoesUnlessItIsChanged) {
    Rule rule = rule_from({"?", ".", "#"}, "a");
    rule.outputs = {{{{.entity = Entity{.type = DrawnProject::villager}}}}};
    RuleEasel easel({"...", "#.#"}, {rule});
    const auto actors = [&] { return dressed_layer(easel.workspace.project(), DrawnProject::actors).entities; };
    easel.edit([](Project& project) { follow_rules(project, DrawnProject::level, DrawnProject::actors, drawn_rules); });
    EXPECT_THAT(mapped(actors(), &Entity::position), ElementsAre(Point{0, 0}, Point{32, 0}));
    easel.edit([id = actors()[1].id](Project& project) {
        project.edit_layer(DrawnProject::level, DrawnProject::actors).entities.edit(id).name = "Ann";
    });
    easel.edit([](Project& project) { edit_tile_layer(project).cells = grid_from({"...", ".#."}); });
    EXPECT_THAT(mapped(actors(), &Entity::position), ElementsAre(Point{32, 0}, Point{16, 0}));
}

TEST(Rules, AppliedOnceOrDeletedTheyLeaveOrdinaryTiles) {
    RuleEasel easel({"...", "###"}, top_and_fill());
    run_command(easel.workspace, "rule.delete_set");
    easel.edit(painting({0, 0}, '#'));
    EXPECT_THAT(easel.dressing(), ElementsAre("...", "aaa"));
    easel.edit([](Project& project) {
        add_rules(project, {rule_from({"#"}, "b")}, Id{82}, Id{83});
        project.edit_level(DrawnProject::level).layers.remove(Id{83});
    });
    easel.workspace.choose_layer(drawn_dressing);
    easel.workspace.selection.cells = CellSet(CellRect{0, 0, 2, 2});
    run_command(easel.workspace, "rules.apply");
    EXPECT_THAT(easel.dressing(), ElementsAre("b..", "bba"));
    EXPECT_FALSE(dressed_layer(easel.workspace.project()).cells.at({0, 0}).derived());
}

TEST(Rules, TheReportSaysWhatFiresWhatDoesNotAndWhy) {
    const std::vector<Rule> rules{rule_from({".", "#", "?"}, "a"), rule_from({"#"}, "b"),
                                  rule_from({"#", "#", "#"}, "o")};
    RuleEasel easel({"..", "#^", "#."}, rules);
    easel.edit([](Project& project) { project.edit_tile(letter_id('#')).name = "Rock"; });
    const Project& project = easel.workspace.project();
    const CompiledRules compiled(project, *easel.workspace.document.terrain_rules(), project.rule_sets[0]);
    Progress progress;
    const RuleSurvey survey = survey_rules(compiled, DrawnProject::level, progress);
    EXPECT_THAT(survey.idle, ElementsAre(rules[2].id));
    EXPECT_EQ(survey.uncovered, 1);
    const auto why = [&](CellPoint place, Id chosen) {
        return explain_cell(compiled, DrawnProject::level, dressed_layer(project), place, chosen);
    };
    EXPECT_EQ(why({0, 2}, {}), "Drawn by Rule 2.\nNot Rule 1: the cell 1 up must be empty.");
    EXPECT_EQ(why({0, 2}, rules[2].id), "Drawn by Rule 2.\nNot Rule 3: an earlier rule stops here.");
    EXPECT_EQ(why({1, 1}, {}), "No rule fires here.\nNot Rule 2: this cell must be Rock.");
    run_command(easel.workspace, "rule.add_for_gap");
    easel.hold('G');
    run_command(easel.workspace, "rule.give");
    EXPECT_THAT(easel.dressing(), ElementsAre("..", "aG", "b."));
}

TEST(Rules, EachReadyMadeSetDressesPlainBlocksAndIsSavedWhole) {
    for (const char* command : {"rules.tufts", "rules.vines", "rules.shadows", "rules.scatter"}) {
        Drawing rows = blank_drawing(40, 12);
        std::ranges::fill(std::span(rows).subspan(2, 5), std::string(40, '#'));
        Workspace workspace(named_project_from(rows));
        run_command(workspace, command);
        const Layer& layer = workspace.level()->layers[1];
        EXPECT_FALSE(layer.acts() || (layer.cells.blank() && layer.dressing.empty())) << command;
        EXPECT_EQ(native::parse_level(native::print_level(*workspace.level(), {}), {}), *workspace.level());
        EXPECT_EQ(native::parse_project(native::print_project(workspace.project(), {}), {}).rule_sets,
                  workspace.project().rule_sets);
    }
}

} // namespace
} // namespace ledge::editor
