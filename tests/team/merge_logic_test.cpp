#include "base/lists.hpp"
#include "team/merge/variable_merge.hpp"
#include "team/merge_fixture.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

using testing::HasSubstr;

class MergeLogic : public testing::Test {
protected:
    static constexpr Id key{40};
    static constexpr Id gate{41};
    static constexpr Id other_gate{42};

    MergeLogic() {
        base.variables.add({key, {"Key"}});
        adding_gate(gate, "Key")(base);
    }

    static Document::Edit adding_gate(Id id, const std::string& variable) {
        return [=](Project& project) {
            project.edit_layer(DrawnProject::level, DrawnProject::actors)
                .entities.add(
                    {.id = id, .type = DrawnProject::villager, .behaviour = {.present_while = {{{variable}}}}});
        };
    }

    static Document::Edit renaming_key(const std::string& name) {
        return [=](Project& project) {
            project.variables.edit(key).variable.name = name;
            own_behaviour(project).present_while = {{{name}}};
        };
    }

    static Document::Edit declaring(Id id, const Variable& variable) {
        return [=](Project& project) { project.variables.add({id, variable}); };
    }

    static BehaviourOverrides& own_behaviour(Project& project) {
        return project.edit_entity(DrawnProject::level, gate).behaviour;
    }

    static std::string variable_of(Project project, Id entity) {
        return project.edit_entity(DrawnProject::level, entity).behaviour.present_while.value().at(0).variable;
    }

    Project base = named_project_from({"....", "####"});
};

TEST_F(MergeLogic, NewUsesFollowTheOtherSidesRename) {
    const Project merged =
        merge_cleanly(base, renaming_key("Gold key"),
                      in_turn({adding_gate(other_gate, "Key"), [](Project& project) {
                                   project.edit_tile(letter_id('o')).behaviour.logic.reactions = {
                                       {.effects = {{EffectKind::add, "Key"}, {EffectKind::ability, "Key"}}}};
                                   own_behaviour(project).present_while->at(0).value = 3;
                                   add_run(project, "Held", DrawnProject::level, {.variables = {{"Key", 2}}});
                               }}));
    EXPECT_EQ(variable_of(merged, other_gate), "Gold key");
    EXPECT_THAT(all_file_texts(merged), HasSubstr(R"("Gold key >= 3")"));
    const std::vector<Effect>& effects = merged.find_tile(letter_id('o')).type->behaviour.logic.reactions.at(0).effects;
    EXPECT_EQ(effects.at(0).name, "Gold key");
    EXPECT_EQ(effects.at(1).name, "Key") << "a setting is no variable";
    EXPECT_EQ(merged.runs[0].replay.variables.at("Gold key"), 2);
}

TEST_F(MergeLogic, FilesThatWereMergedOneByOneFollowARenameWhoseOldNameIsTakenAgain) {
    const Project ours =
        after_edit(base, in_turn({renaming_key("Gold key"), declaring(Id{50}, {"Key"}), adding_gate(Id{51}, "Key")}));
    const Project theirs = after_edit(base, adding_gate(other_gate, "Key"));
    Project merged = after_edit(ours, adding_gate(other_gate, "Key"));
    merging::follow_renamed_variables(merged, {&base, &ours, &theirs});
    EXPECT_EQ(variable_of(merged, other_gate), "Gold key");
    EXPECT_EQ(variable_of(merged, Id{51}), "Key");
}

TEST_F(MergeLogic, TwoRenamesAreOneConflictWhoseChoiceReachesEveryUse) {
    EXPECT_EQ(sole_conflict(base, renaming_key("Gold"), renaming_key("Iron")),
              R"(The sides disagree on the name of the variable "Gold". | "Gold" | "Iron")");
}

TEST_F(MergeLogic, TheSameVariableFromBothSidesIsOne) {
    const Project merged = merge_cleanly(base, declaring(Id{50}, {"Lamp"}), declaring(Id{51}, {"Lamp"}));
    EXPECT_EQ(mapped(merged.variables, &NamedVariable::variable), (std::vector<Variable>{{"Key"}, {"Lamp"}}));
}

TEST_F(MergeLogic, OneNewVariableThatTheSidesDeclareDifferentlyIsAConflict) {
    EXPECT_THAT(sole_conflict(base, declaring(Id{50}, {"Lamp"}), declaring(Id{50}, {"Lamp", Lifetime::visit})),
                HasSubstr(R"(The sides disagree on the variable "Lamp".)"));
}

TEST_F(MergeLogic, DifferentVariablesOfOneNameStayApartWithTheirUses) {
    const Project merged =
        merge_cleanly(base, in_turn({declaring(Id{50}, {"Lamp"}), adding_gate(Id{60}, "Lamp")}),
                      in_turn({declaring(Id{51}, {"Lamp", Lifetime::visit}), adding_gate(Id{61}, "Lamp")}));
    EXPECT_EQ(merged.variables.at(Id{51}).variable, (Variable{"Lamp 2", Lifetime::visit}));
    EXPECT_EQ(variable_of(merged, Id{60}), "Lamp");
    EXPECT_EQ(variable_of(merged, Id{61}), "Lamp 2");
}

TEST_F(MergeLogic, ADeletedVariableComesBackOnlyIfTheOtherSideBeganToUseIt) {
    const Document::Edit deleting = [](Project& project) { project.variables.remove(key); };
    EXPECT_TRUE(merge_cleanly(base, deleting, painting({0, 0}, 'o')).variables.empty());

    const MergedProject merged = merge_edits(base, deleting, adding_gate(other_gate, "Key"));
    EXPECT_EQ(merged.conflicts, 1);
    EXPECT_TRUE(merged.project.variables.contains(key));
    EXPECT_THAT(all_conflict_notes(merged.project).at(0).subject, HasSubstr(R"(keeping the variable "Key")"));
    EXPECT_TRUE(with_every_conflict_given(merged.project, MergeSide::ours).variables.empty());
}

TEST_F(MergeLogic, TwoVersionsOfAThingsLogicAreNeverMixed) {
    const Document::Edit condition = [](Project& project) { own_behaviour(project).present_while->at(0).value = 2; };
    const Document::Edit reaction = [](Project& project) {
        own_behaviour(project).reactions = {{{.effects = {{EffectKind::toggle, "Key"}}}}};
    };
    EXPECT_THAT(
        sole_conflict(base, condition, reaction),
        HasSubstr(
            "| (Present while Key is at least 2) | (Present while Key is at least 1), (When touched: toggle Key)"));

    Project merged =
        merge_cleanly(base, condition, [](Project& project) { own_behaviour(project).parameters["text"] = "Halt"; });
    EXPECT_EQ(own_behaviour(merged).present_while.value().at(0).value, 2);
    EXPECT_EQ(own_behaviour(merged).parameters.size(), 1);
}

} // namespace
} // namespace ledge::editor
