#include "base/lists.hpp"
#include "edit/logic/links.hpp"
#include "edit/logic/preset_edits.hpp"
#include "edit/logic/variable_edits.hpp"
#include "model/logic/logic_words.hpp"
#include "play/problems.hpp"
#include "session/commands/command.hpp"
#include "session/variable_index.hpp"
#include "tools/easel.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace ledge::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A floor with the start at its left end, on which presets are set down as a designer does.
struct GameLogic : testing::Test {
    Easel easel{{"................", "................", "................", "................", "################"}};
    Workspace& workspace = easel.workspace;
    static constexpr int floor_row = 3;

    GameLogic() { place(DrawnProject::hero, 0); }

    [[nodiscard]] const Project& project() const { return workspace.project(); }
    void edit(const Document::Edit& change) { workspace.document.apply("Edit", change); }

    Id place(Id type, int x) {
        workspace.choose_entity_type(type);
        easel.click(x, floor_row);
        return workspace.selection.entities.at(0);
    }
    Id place(const std::string& type, int x) {
        return place(first_with(project().entity_types, &EntityType::name, type)->id, x);
    }
    void move_left(Id entity, int cells) {
        edit([&](Project& edited) {
            move_entities(edited, DrawnProject::level, {entity}, {-cells * DrawnProject::side, 0});
        });
    }
    void add_types(const std::string& preset) {
        workspace.choose_tool(ToolKind::place);
        run_command(workspace, "preset." + preset);
    }
    void paint(std::string_view preset, const std::string& variable, const std::vector<CellPoint>& places) {
        edit([&](Project& edited) {
            const Cell cell(add_preset_tile(edited, {find_logic_preset(preset), variable}));
            for (const CellPoint place : places) {
                edit_tile_layer(edited).cells.set(place, cell);
            }
        });
    }
    std::string link(CellPoint from, CellPoint to) {
        workspace.choose_tool(ToolKind::link);
        easel.toolbox.press(workspace, easel.at(from), false);
        return easel.toolbox.release(workspace, easel.at(to)).notice;
    }

    [[nodiscard]] std::vector<std::string> words(Id entity) const {
        const Entity& found = *workspace.find_entity(entity);
        return logic_words(logic_of(found, project().type_of(found)));
    }
    [[nodiscard]] std::vector<std::string> variables() const {
        return mapped(project().variables, [](const NamedVariable& named) { return named.variable.name; });
    }
    [[nodiscard]] State play(std::string_view inputs) const {
        return play_replay(compile_level(project(), DrawnProject::level), parse_replay(inputs, "inputs"));
    }
    /// The column in which a run to the right ends.
    [[nodiscard]] int run_right() const {
        return floor_pixel(play("240 right").player.position.x) / DrawnProject::side;
    }
    [[nodiscard]] std::vector<std::string> problems(const std::vector<Id>& levels = {DrawnProject::level}) const {
        Progress progress;
        std::vector<Problem> found;
        LogicChecker().check(project(), levels, progress, found);
        return mapped(found, [&](const Problem& one) { return problem_place(project(), one) + ": " + one.message; });
    }
    void rename(std::size_t variable, const std::string& name) {
        run_command(workspace, "variable.rename", {{"variable", project().variables[variable].id}, {"name", name}});
    }
};

TEST_F(GameLogic, EachPairOfKeyAndLockHasItsOwnNameAndColour) {
    add_types("key");
    add_types("key");
    EXPECT_THAT(variables(), ElementsAre("Red key", "Blue key"));
    EXPECT_NE(variable_color("Red key"), variable_color("Blue key"));
    place("Red key", 2);
    EXPECT_THAT(
        words(place("Red lock", 5)),
        ElementsAre(
            "When touched, if Red key is at least 1: take 1 from Red key, and remove it with its group for good"));
    place("Blue lock", 9);
    EXPECT_EQ(run_right(), 8);
}

TEST_F(GameLogic, ASwitchDoesNotTakeTheColourOfAKey) {
    add_types("key");
    add_types("switch");
    EXPECT_THAT(variables(), ElementsAre("Red key", "Blue switch"));
}

TEST_F(GameLogic, APresetIsATileOnlyWhereTilesAct) {
    workspace.choose_tool(ToolKind::brush);
    run_command(workspace, "preset.crumble");
    EXPECT_EQ(project().find_tile(workspace.brush().tiles().at(0)).type->name, "Crumbling ground");
    edit([](Project& edited) { edit_tile_layer(edited).collides = false; });
    run_command(workspace, "preset.crumble");
    EXPECT_EQ(workspace.tool(), ToolKind::place);
    EXPECT_EQ(project().entity_types.at(workspace.entity_type()).name, "Crumbling ground");
}

TEST_F(GameLogic, EveryPresetIsKnownAgainFromItsBehaviour) {
    for (const LogicPreset& preset : logic_presets()) {
        const PresetChoice choice = fresh_choice(project(), preset);
        Behaviour behaviour;
        apply_preset(behaviour, choice);
        EXPECT_EQ(preset_of(behaviour), choice) << preset.key;
    }
}

TEST_F(GameLogic, AnExitAppearsOnceAChestHasGivenEnoughCoins) {
    add_types("chest");
    add_types("coin_exit");
    place("Chest", 1);
    place("Coin exit", 9);
    EXPECT_EQ(play("5 right\n1 use\n120 right").outcome, Outcome::running);
    edit([](Project& edited) { edit_tile_layer(edited).cells.fill({3, floor_row, 5, 1}, letter_cell('o')); });
    EXPECT_EQ(play("120 right").outcome, Outcome::running);
    EXPECT_EQ(play("5 right\n1 use\n120 right").outcome, Outcome::goal);
}

TEST_F(GameLogic, AnEnemyKillsUnlessItIsLandedOn) {
    add_types("enemy");
    place("Stompable enemy", 3);
    EXPECT_EQ(play("60 right").outcome, Outcome::dead);
    EXPECT_EQ(play("start 3 0\n180").outcome, Outcome::running);
}

TEST_F(GameLogic, AWallOfDashBlocksNeedsThePickup) {
    paint("dash_block", "", {{4, 2}, {4, 3}});
    const auto passes = [&] {
        return play("40 right\n1 right dash\n60 right").player.position.x > to_fixed(5 * DrawnProject::side);
    };
    EXPECT_FALSE(passes());
    add_types("dash");
    place("Dash", 2);
    EXPECT_TRUE(passes());
}

TEST_F(GameLogic, APresetForAnExistingThingFindsItsPartnersVariable) {
    const auto variable_for = [&](std::string_view key, char tile) {
        const PresetChoice choice = fitting_choice(project(), DrawnProject::level, *find_logic_preset(key),
                                                   project().find_tile(letter_id(tile)).type->behaviour.logic);
        edit([&](Project& edited) {
            declare_preset_variable(edited, choice);
            apply_preset(edited.edit_tile(letter_id(tile)).behaviour, choice);
        });
        return choice.name;
    };
    EXPECT_EQ(variable_for("lock", 'a'), "Red key");
    EXPECT_EQ(variable_for("key", 'b'), "Red key");
    EXPECT_EQ(variable_for("key", 'o'), "Blue key");
    EXPECT_EQ(variable_for("lock", 'T'), "Blue key");
    EXPECT_EQ(variable_for("key", 'a'), "Red key");
}

TEST_F(GameLogic, TouchingCellsOfOneTypeAreOneUse) {
    paint("gate", "A", {{1, 0}, {3, 0}, {1, 1}, {2, 1}, {3, 1}, {4, 2}});
    const std::vector<VariableUse> uses = variable_uses(project(), DrawnProject::level);
    ASSERT_EQ(uses.size(), 2U);
    EXPECT_EQ(uses[0].kind, UseKind::gate);
    EXPECT_EQ(uses[0].place.cells, 5);
    EXPECT_EQ(uses[0].place.area, (Rect{16, 0, 48, 32}));
}

TEST_F(GameLogic, ADragMakesAPairOfItsOwnAndThenAddsToIt) {
    add_types("switch");
    place("Red switch", 2);
    const Id first = place("Red gate", 5);
    const Id second = place("Red gate", 9);
    EXPECT_EQ(run_right(), 15);
    EXPECT_THAT(link({2, floor_row}, {5, floor_row}), HasSubstr("Red switch 2"));
    EXPECT_THAT(words(first), ElementsAre("Present while Red switch 2 is 0"));
    EXPECT_EQ(run_right(), 8);
    EXPECT_THAT(link({2, floor_row}, {5, floor_row}), HasSubstr("linked already"));
    link({9, floor_row}, {2, floor_row});
    EXPECT_EQ(words(second), words(first));
}

TEST_F(GameLogic, ADragLinksByWhatIsRaisedAndOffersTheNext) {
    add_types("switch");
    const Id gate = place("Red gate", 9);
    const Id farmer = place(DrawnProject::villager, 4);
    edit([&](Project& edited) {
        edited.edit_entity(DrawnProject::level, farmer).behaviour.reactions = {
            {.conditions = {{"Can"}}, .effects = {{EffectKind::set, "Garden"}, {EffectKind::set, "Can", 0}}},
            {.effects = {{EffectKind::set, "Errand"}}}};
    });
    EXPECT_EQ(link({4, floor_row}, {9, floor_row}),
              R"(Linked by "Garden". Drag again to link them by "Errand" instead.)");
    EXPECT_THAT(words(gate), ElementsAre("Present while Garden is 0"));
    link({4, floor_row}, {9, floor_row});
    EXPECT_THAT(words(gate), ElementsAre("Present while Errand is 0"));
    link({9, floor_row}, {4, floor_row});
    EXPECT_THAT(words(gate), ElementsAre("Present while Garden is 0"));
}

TEST_F(GameLogic, ASwitchThatOnlyShutsAGateIsLinkedAlready) {
    add_types("switch");
    place("Red gate", 9);
    const Id reset = place("Red switch", 4);
    edit([&](Project& edited) {
        edited.edit_entity(DrawnProject::level, reset).behaviour.reactions = {
            {.effects = {{EffectKind::set, "Red switch", 0}}}};
    });
    EXPECT_THAT(link({4, floor_row}, {9, floor_row}), HasSubstr("linked already"));
    EXPECT_THAT(words(reset), ElementsAre("When touched: set Red switch to 0"));
}

TEST_F(GameLogic, ALeverStaysOnWhenItIsPassedAgain) {
    add_types("lever");
    place("Red lever", 2);
    EXPECT_EQ(play("60 right\n120 left").progress->variables.get("Red switch"), 1);
}

TEST(VariableUses, AThingThatSetsAVariableAndGoesIsASwitchAndNoKey) {
    const auto kind_of = [](EffectKind change) {
        return variable_uses(Logic{.reactions = {{.effects = {{change, "Sluice"}, {EffectKind::remove}}}}}).at(0).kind;
    };
    EXPECT_EQ(kind_of(EffectKind::set), UseKind::control);
    EXPECT_EQ(kind_of(EffectKind::add), UseKind::key);
}

TEST_F(GameLogic, AChestLeavesTheOpenOneThatIsUnderIt) {
    add_types("chest");
    const Id open = place("Open chest", 1);
    move_left(place("Chest", 3), 2);
    const World world = compile_level(project(), DrawnProject::level);
    const State state = play("5 right\n1 use\n5");
    std::vector<Id> left;
    for (const Pose& pose : poses_in(world, world.bounds(), world, state)) {
        if (pose.entity->role == Role::object) {
            left.push_back(Id{pose.entity->id});
        }
    }
    EXPECT_THAT(left, ElementsAre(open));
    EXPECT_THAT(variables(), ElementsAre("Coins"));
}

TEST_F(GameLogic, AClickOnAStackTakesWhatIsPresent) {
    const Id shut = place(DrawnProject::villager, 4);
    const Id open = place(DrawnProject::villager, 6);
    move_left(open, 2);
    edit(
        [&](Project& edited) { edited.edit_entity(DrawnProject::level, open).behaviour.present_while = {{{"Open"}}}; });
    EXPECT_EQ(entity_at(project(), *workspace.level(), easel.at({4, floor_row}).position, 1)->id, shut);
}

TEST(LogicWords, LongTextIsCutAfterAWord) {
    const auto said = [](const std::string& text) { return effect_words({.kind = EffectKind::say, .text = text}); };
    EXPECT_EQ(said("My watering can! Now the carrots will live."), R"(say "My watering can! Now the carrots will…")");
    EXPECT_EQ(said("Two words.\n---\nMore"), R"(say "Two words…")");
    EXPECT_EQ(said("Short."), R"(say "Short.")");
    EXPECT_EQ(said(std::string(39, 'a') + "éé"), R"(say ")" + std::string(39, 'a') + R"(…")");
}

TEST_F(GameLogic, ADragFromTheHandleLinksToo) {
    add_types("switch");
    const Id plain = place(DrawnProject::villager, 9);
    workspace.choose_tool(ToolKind::select);
    const Id lever = place("Red switch", 2);
    workspace.choose_tool(ToolKind::select);
    const std::vector<EntityHandle> handles = selection_handles(workspace, Pointer{}.reach);
    easel.toolbox.press(workspace, {first_with(handles, &EntityHandle::kind, EntityHandle::Kind::link)->place}, false);
    easel.toolbox.drag(workspace, easel.at({9, floor_row}));
    easel.toolbox.release(workspace, easel.at({9, floor_row}));
    EXPECT_THAT(words(plain), ElementsAre("Present while Red switch is 0"));
    EXPECT_EQ(workspace.find_entity(lever)->position.x, 2 * DrawnProject::side);
}

TEST_F(GameLogic, ADragToACellChangesOnlyTheCellsThatTouchIt) {
    paint("switch", "Blue switch", {{2, 3}});
    paint("gate", "Red switch", {{5, 2}, {5, 3}, {9, 3}});
    EXPECT_EQ(run_right(), 4);
    link({2, 3}, {5, 2});
    EXPECT_EQ(project().find_tile(easel.grid().at({5, 3}).tile()).type->name, "Blue gate");
    EXPECT_EQ(run_right(), 8);
    EXPECT_THAT(link({2, 3}, {5, 4}), HasSubstr("That tile is no gate"));
}

TEST_F(GameLogic, ASwitchCopiedWithItsGateOpensOnlyTheCopy) {
    add_types("switch");
    const Id lever = place("Red switch", 2);
    const Id gate = place("Red gate", 5);
    run_command(workspace, "entity.duplicate");
    EXPECT_EQ(words(workspace.selection.entities.at(0)), words(gate));
    workspace.selection.entities = {lever, gate};
    run_command(workspace, "entity.duplicate");
    EXPECT_THAT(words(workspace.selection.entities.at(0)), ElementsAre("When touched: toggle Red switch 2"));
    EXPECT_THAT(words(workspace.selection.entities.at(1)), ElementsAre("Present while Red switch 2 is 0"));
    EXPECT_THAT(words(gate), ElementsAre("Present while Red switch is 0"));
    run_command(workspace, "level.duplicate");
    EXPECT_THAT(variables(), ElementsAre("Red switch", "Red switch 2", "Red switch 3", "Red switch 4"));
}

TEST_F(GameLogic, ARenameReachesEveryUseInOneStep) {
    add_types("switch");
    paint("bridge", "Red switch", {{7, 1}});
    place("Red switch", 2);
    place(DrawnProject::villager, 9);
    link({2, floor_row}, {9, floor_row});
    run_command(workspace, "level.duplicate");
    edit([](Project& edited) {
        edited.stamps.add({.id = random_id(), .content = edited.level(DrawnProject::level)});
        edited.runs.add({.id = random_id(),
                         .replay = {.variables = {{"Red switch", 1}}},
                         .typed = "# Red switch\nvariable Red switch = 1\n"});
    });
    const Project before = project();
    rename(0, "Écluse");
    const std::vector<VariableUse> uses = variable_uses(project());
    EXPECT_EQ(uses.size(), 13U);
    EXPECT_THAT(mapped(uses, &VariableUse::name), testing::Each("Écluse"));
    EXPECT_EQ(project().runs[0].typed, "# Red switch\nvariable Écluse = 1\n");
    workspace.document.undo();
    EXPECT_EQ(project(), before);
}

TEST_F(GameLogic, ARenameToANameThatIsTakenOrUnfitIsRefused) {
    add_types("key");
    add_types("key");
    const auto refuses = [&](const std::string& name, const char* cause) {
        EXPECT_THAT([&] { rename(0, name); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
    };
    refuses("Blue key", "already");
    refuses("", "one line of text");
    refuses("a = b", "one line of text");
    run_command(workspace, "variable.delete", {{"variable", project().variables[1].id}});
    refuses("Blue key", "already");
    edit([](Project& edited) {
        edited.levels.add(
            {.id = random_id(), .content = Lazy<Level>::loaded_by([]() -> Level { throw Error("torn"); })});
    });
    refuses("Gold", "cannot be read");
    EXPECT_THAT(variables(), ElementsAre("Red key"));
}

TEST_F(GameLogic, ALockIsAProblemUntilAKeyLiesInSomeLevel) {
    add_types("key");
    place("Red lock", 5);
    EXPECT_THAT(problems(),
                ElementsAre(HasSubstr(R"((5, 3): Red lock: It reads "Red key", which nothing in any level sets)")));
    run_command(workspace, "level.duplicate");
    place("Red key", 2);
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(GameLogic, FaultsAreReportedWhereTheyAreWritten) {
    add_types("lift");
    place("Waiting platform", 9);
    const Id npc = place(DrawnProject::villager, 4);
    edit([&](Project& edited) {
        edited.edit_tile(letter_id('a')).behaviour.logic.present_while = {{"Ghost"}};
        BehaviourOverrides& own = edited.edit_entity(DrawnProject::level, npc).behaviour;
        own.present_while = {parse_condition("key >> 1")};
        own.reactions = {{.effects = {{EffectKind::ability, "air_jumps", -1}}}};
    });
    using testing::AllOf;
    EXPECT_THAT(problems(), ElementsAre(AllOf(HasSubstr("Project: The tile type"), HasSubstr(R"(no variable "Ghost")")),
                                        AllOf(HasSubstr("(9, 3)"), HasSubstr("no waypoints")),
                                        AllOf(HasSubstr("(4, 3)"), HasSubstr(R"("key >> 1" cannot be read)")),
                                        AllOf(HasSubstr("(4, 3)"), HasSubstr("air_jumps=-1 cannot be an ability"))));
}

TEST_F(GameLogic, TheIndexFollowsEdits) {
    VariableIndex index;
    const auto uses_of_key = [&] {
        while (!index.follow(workspace.document)) {
            std::this_thread::yield();
        }
        return index.uses().at("Red key").size();
    };
    add_types("key");
    EXPECT_EQ(uses_of_key(), 2U);
    place("Red key", 2);
    paint("lock", "Red key", {{5, 3}});
    EXPECT_EQ(uses_of_key(), 5U);
}

} // namespace
} // namespace ledge::editor
