#include "exchange/grids/legend_presets.hpp"

#include "base/lists.hpp"
#include "edit/logic/variable_edits.hpp"
#include "edit/templates/templates.hpp"
#include "exchange/importers.hpp"
#include "model/collision/compile.hpp"
#include "platform/scratch_folder.hpp"

#include <ledge/replay.hpp>

namespace ledge::editor {
namespace {

struct LegendWords : testing::Test {
    Project project = empty_project("Test", Template::platformer);
    Id level;

    void import(std::string_view text, const std::map<std::string, std::string>& words) {
        Legend legend{"legend.json"};
        for (const auto& [symbol, word] : words) {
            legend.meanings[symbol] = {word};
        }
        level = import_text_level(text, "room.txt", legend, project).levels.at(0);
    }

    [[nodiscard]] const TileType& tile(int x, int y) const {
        return *project.find_tile(project.level(level).layers[1].cells.at({x, y}).tile()).type;
    }

    [[nodiscard]] State play(std::string_view inputs) const {
        return play_replay(compile_level(project, level), parse_replay(inputs, "inputs"));
    }

    std::string refusal(const std::string& word) {
        return error_of([&] { import("Pk\n##", {{"k", word}}); });
    }
};

TEST_F(LegendWords, AKeyOpensOneLockOfItsOwnName) {
    const std::map<std::string, std::string> words{{"k", "key:Clé"}, {"D", "lock:Clé"}, {"E", "lock:clé"}};
    import("P.k.D.G\n#######", words);
    EXPECT_EQ(play("120 right").outcome, Outcome::goal);
    import("P.k.D.D.G\n#########", words);
    EXPECT_EQ(play("120 right").outcome, Outcome::running);
    import("P.k.E.G\n#######", words);
    EXPECT_EQ(play("120 right").outcome, Outcome::running);
    EXPECT_THAT(mapped(project.variables, [](const NamedVariable& named) { return named.variable.name; }),
                testing::ElementsAre("Clé", "clé"));
}

TEST_F(LegendWords, ASwitchOpensItsGateAndLaysItsBridge) {
    const std::map<std::string, std::string> words{{"s", "switch:A"}, {"g", "gate:A"}, {"b", "bridge:A"}};
    import("P.s.g.....G\n#####bbbb##", words);
    EXPECT_EQ(play("120 right").outcome, Outcome::goal);
    import("P...g.....G\n###########", words);
    EXPECT_EQ(play("120 right").outcome, Outcome::running);
    import("P.........G\n#####bbbb##", words);
    EXPECT_EQ(play("120 right").outcome, Outcome::dead);
}

TEST_F(LegendWords, APickupChangesItsSetting) {
    import("P.jd.\n#####", {{"j", "ability:air_jumps=1"}, {"d", "ability:jump_height=5.5"}});
    const Movement movement = movement_of(compile_level(project, level), play("60 right"));
    EXPECT_EQ(movement.air_jumps, 1);
    EXPECT_EQ(movement.jump_height, 5.5);
    EXPECT_EQ(tile(2, 0).name, "Double jump");
}

TEST_F(LegendWords, CrumblingGroundHoldsOnlyForAMoment) {
    import("P\nc", {{"c", "crumble"}});
    EXPECT_TRUE(play("15").player.on_ground);
    EXPECT_EQ(play("120").outcome, Outcome::dead);
}

TEST_F(LegendWords, PlainWordsGiveTheirBehaviours) {
    import("Pcsw\n####", {{"c", "checkpoint"}, {"s", "spring"}, {"w", "water"}});
    EXPECT_EQ(tile(1, 0).behaviour.flags, Flags{Flag::checkpoint});
    EXPECT_EQ(tile(2, 0).behaviour.flags, Flags{Flag::spring});
    EXPECT_EQ(tile(3, 0).behaviour.flags, Flags{Flag::water});
}

TEST_F(LegendWords, LevelsShareATypeUntilItsVariableIsRenamed) {
    import("Pk\n##", {{"k", "key:Red"}});
    const Id first = tile(1, 0).id;
    import("P.k\n###", {{"k", "key:Red"}});
    EXPECT_EQ(tile(2, 0).id, first);
    rename_variable(project, project.variables[0].id, "Gold");
    import("Pk\n##", {{"k", "key:Red"}});
    EXPECT_NE(tile(1, 0).id, first);
    EXPECT_EQ(preset_word_of(tile(1, 0).behaviour), "key:Red");
}

TEST_F(LegendWords, EachIsWrittenAsItIsRead) {
    for (const std::string word : {"key:Red", "lock:a b", "gate:x", "bridge:x", "switch:x", "ability:dash=1",
                                   "ability:jump_height=4.4", "crumble", "checkpoint", "water"}) {
        import("Pk\n##", {{"k", word}});
        EXPECT_EQ(preset_word_of(tile(1, 0).behaviour), word);
    }
}

TEST_F(LegendWords, ABadOneSaysWhatIsWrong) {
    using testing::HasSubstr;
    EXPECT_THAT(refusal("key"), HasSubstr("must be written as key:NAME"));
    EXPECT_THAT(refusal("gate: "), HasSubstr("must be written as gate:NAME"));
    EXPECT_THAT(refusal("crumble:fast"), HasSubstr("must be written as crumble"));
    EXPECT_THAT(refusal("lock:a>1"), HasSubstr("none of < > = and !"));
    EXPECT_THAT(refusal("ability:fly=1"), HasSubstr("no setting"));
    EXPECT_THAT(refusal("ability:air_jumps=-1"), HasSubstr("air_jumps must be"));
    EXPECT_THAT(refusal("ability:tick_rate=30"), HasSubstr("no pickup can change tick_rate"));
    EXPECT_THAT(refusal("door:x"), HasSubstr("key:NAME lock:NAME"));
}

} // namespace
} // namespace ledge::editor
