#include "edit/rules/rule_settling.hpp"
#include "model/on_grid.hpp"
#include "session/branches.hpp"
#include "session/rules_fixture.hpp"

namespace ledge::editor {
namespace {

Rule random_rule(Dice& dice, std::string_view letters) {
    const int side = 1 + 2 * dice.between(0, 2);
    Drawing pattern(side, std::string(side, '?'));
    for (int ask = 0; ask < 3; ++ask) {
        pattern[dice.between(0, side - 1)][dice.between(0, side - 1)] = dice.one_of(letters);
    }
    Rule rule = rule_from(pattern, std::string{dice.one_of("ab"), dice.one_of("abG")});
    const auto sometimes = [&] { return dice.between(0, 2) == 0; };
    rule.mirrors_across = sometimes();
    rule.turns = sometimes();
    rule.stops = !sometimes();
    rule.beyond = static_cast<Beyond>(dice.between(0, 3));
    rule.chance = sometimes() ? 0.5 : 1;
    rule.patches = sometimes() ? 4 : 0;
    rule.every = {dice.between(1, 2), dice.between(1, 2)};
    rule.most_shift = sometimes() ? Point{9, 20} : Point{};
    rule.outputs.back().pieces.resize(dice.between(1, 2), {letter_cell('o'), {32, -16}});
    return rule;
}

/// Two joined levels of several chunks, each with a rule layer that feeds another, and with entities from rules.
Project randomly_ruled(Dice& dice) {
    Project project = named_project_from(drawing_of(dice.grid_of({70, 36}, "##..^")));
    Rule spawn = rule_from({"?.?", "^.^", "?#?"}, "a");
    spawn.outputs = {{{{.offset = {3, -20}, .entity = Entity{.id = Id{9}, .type = DrawnProject::villager}}}}};
    spawn.mirrors_across = true;
    add_rules(project, {random_rule(dice, "#.!"), random_rule(dice, "#.^"), random_rule(dice, "#.!"), spawn});
    add_rules(project, {random_rule(dice, "ab."), random_rule(dice, "a.")}, Id{82}, Id{83}, drawn_dressing);
    follow_rules(project, DrawnProject::level, DrawnProject::actors, drawn_rules);
    project.world.joined = true;
    project.levels.add({.id = Id{90},
                        .name = "Second",
                        .file = "levels/second.json",
                        .place = {0, -36 * 16},
                        .content = project.levels[0].content});
    derive_afresh(project, TerrainRules(project), mapped(project.levels, &LevelEntry::id));
    return project;
}

/// As if nothing had ever been derived.
Project derived_from_nothing(Project project) {
    for (const LevelEntry& entry : IdList(project.levels)) {
        for (const Layer& former : entry.content.value().layers) {
            if (former.rules.set) {
                Layer& layer = project.edit_layer(entry.id, former.id);
                layer.cells.change_each([](Cell cell) { return cell.derived() ? Cell{} : cell; });
                layer.dressing = {};
                layer.entities.remove_if([](const Entity& entity) { return entity.derived; });
            }
        }
    }
    derive_afresh(project, TerrainRules(project), mapped(project.levels, &LevelEntry::id));
    return project;
}

testing::AssertionResult is_as_derived_afresh(const Project& project) {
    const Project fresh = derived_from_nothing(project);
    for (const LevelEntry& entry : project.levels) {
        for (const Layer& layer : entry.content.value().layers) {
            if (const Layer& twin = fresh.level(entry.id).layers.at(layer.id); layer != twin) {
                return testing::AssertionFailure()
                       << entry.name << ", " << layer.name << ": cells " << (layer.cells == twin.cells) << ", dressing "
                       << (layer.dressing == twin.dressing) << ", entities " << (layer.entities == twin.entities);
            }
        }
    }
    return testing::AssertionSuccess();
}

TEST(RulesProperty, DerivingAfterEachEditEqualsDerivingOnce) {
    Dice dice;
    for (int seed = 0; seed < merge_rounds(); ++seed) {
        Monkey monkey(randomly_ruled(dice), seed);
        for (int edit = 0; edit < 40 && SessionOnBranches::suits_monkey(monkey.workspace.project()); ++edit) {
            monkey.act();
            ASSERT_TRUE(is_as_derived_afresh(monkey.workspace.project()))
                << "seed " << seed << ", edit " << edit << ": " << monkey.workspace.document.steps().back().label;
        }
    }
}

TEST(RulesProperty, SoItDoesOnEveryGrid) {
    Dice dice;
    unsigned seed = 0;
    for (const GridShape& grid : test::slanted_grids()) {
        Monkey monkey(derived_from_nothing(on_grid(randomly_ruled(dice), grid)), ++seed);
        for (int edit = 0; edit < 40 && SessionOnBranches::suits_monkey(monkey.workspace.project()); ++edit) {
            monkey.act();
            ASSERT_TRUE(is_as_derived_afresh(monkey.workspace.project()))
                << test::name_of(grid) << ", edit " << edit << ": " << monkey.workspace.document.steps().back().label;
        }
    }
}

TEST(RulesProperty, TwoBranchesStrokesMergeToWhatDerivingGives) {
    Dice dice;
    for (int round = 0; round < merge_rounds(); ++round) {
        const Project base = randomly_ruled(dice);
        // The sides' strokes lie side by side, so that their results overlap.
        const auto strokes = [&](int side) {
            std::vector<Document::Edit> edits(30);
            std::ranges::generate(edits, [&] {
                return painting({dice.between(28, 30) + 3 * side, dice.between(0, 8)}, dice.one_of("#.o"));
            });
            return in_turn(edits);
        };
        const Document::Edit ours = strokes(0);
        const Document::Edit theirs = strokes(1);
        const Project merged = merge_cleanly(base, ours, theirs);
        ASSERT_TRUE(is_as_derived_afresh(merged)) << "round " << round;
        ASSERT_TRUE(all_file_texts(merged) == all_file_texts(after_edit(base, in_turn({ours, theirs}))))
            << "round " << round;
    }
}

TEST(RulesProperty, RulesThatTwoBranchesAddToOneGroupBothArrive) {
    const Project base = after_edit(named_project_from({"#^"}), [](Project& project) { add_rules(project, {}); });
    const auto adding = [](const Rule& rule) {
        return [rule](Project& project) {
            project.rule_sets.edit(drawn_rules).groups.edit(project.rule_sets[0].groups[0].id).rules.add(rule);
        };
    };
    const Project merged = merge_cleanly(base, adding(rule_from({"#"}, "a")), adding(rule_from({"^"}, "b")));
    EXPECT_THAT(drawing_of(dressed_layer(merged).cells), testing::ElementsAre("ab"));
}

} // namespace
} // namespace ledge::editor
