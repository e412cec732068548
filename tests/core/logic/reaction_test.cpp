#include "core/logic/logic_level.hpp"

#include <ledge/sweep.hpp>

namespace ledge::test {
namespace {

int value_of(const Play& play, std::string_view variable) {
    return play.state.progress->variables.get(variable);
}

Behaviour on_touch(std::vector<Effect> effects) {
    return {.logic = {.reactions = {{.effects = std::move(effects)}}}};
}

TEST(Conditions, AreReadFromTheRightSoThatAnyNameWorks) {
    for (const std::string name : {"Red key", "clé d'or", "a=b", "x >= 2 y"}) {
        for (std::size_t relation = 0; relation < relation_signs.size(); ++relation) {
            const Condition condition{name, static_cast<Relation>(relation), 12};
            EXPECT_EQ(parse_condition(format_condition(condition)), condition);
        }
    }
    EXPECT_EQ(parse_condition("  key==2 "), (Condition{"key", Relation::equal, 2}));
}

TEST(Conditions, ThatCannotBeReadKeepTheirTextAndNeverHold) {
    for (const std::string text : {"", "key", "key >", ">= 1", "key => 1", "key = 1.5", "key = -1", "key < 10000"}) {
        const Condition condition = parse_condition(text);
        EXPECT_TRUE(condition.unreadable) << text;
        EXPECT_EQ(format_condition(condition), text);
        EXPECT_FALSE(condition.holds_for(0) || condition.holds_for(1));
    }
}

TEST(Locks, StayShutWithoutAKey) {
    Play play(drawn_with_logic({"P..L.G", "######"}));
    EXPECT_EQ(play.hold(2, "right").right(), 3);
}

TEST(Locks, SpendOneKeyAndGoWithTheirGroupOnly) {
    Play play(drawn_with_logic({"...LL..L", //
                                "Pk.L..LG", //
                                "########"}));
    EXPECT_EQ(play.hold(2, "right").right(), 6);
    EXPECT_EQ(value_of(play, "key"), 0);
    EXPECT_EQ(play.state.collected.size(), 0);
    const Scene scene = scene_of(play.world, play.state);
    EXPECT_TRUE(is_free(scene, tiles(3, 0, 2, 2)));
    EXPECT_FALSE(is_free(scene, tiles(7, 0)));
    respawn(play.world, play.state);
    EXPECT_EQ(play.hold(2, "right").right(), 6);
}

TEST(Locks, TwoThatAreTouchedAtOnceCannotShareAKey) {
    Play play(drawn_with_logic({".L.", "LPL", "###"}, {.player_width = 1, .player_height = 1}));
    play.state.progress.edit().variables.set("key", 1);
    EXPECT_EQ(play.hold(0.1).state.progress->removed.size(), 1);
}

TEST(Switches, ToggleOnEachEntryAndTouchingTilesCountAsOne) {
    Play play(drawn_with_logic({"..ss...", "P.ss...", "#######"}, {.player_height = 1.5}));
    EXPECT_EQ(value_of(play.hold(1.5, "right"), "open"), 1);
    EXPECT_EQ(value_of(play.hold(1.5, "left"), "open"), 0);
    EXPECT_EQ(play.count(EventKind::reacted), 2);
}

TEST(Switches, OpenGatesAndLayBridgesAtAnyTickRate) {
    for (const int rate : tick_rates) {
        Play play(drawn_with_logic({"Ps.g....G", "####bbb##"}, {.tick_rate = rate}));
        EXPECT_EQ(play.hold(2, "right").state.outcome, Outcome::goal);
        Play without(drawn_with_logic({"P.......G", "####bbb##"}, {.tick_rate = rate}));
        EXPECT_EQ(without.hold(2, "right").state.outcome, Outcome::dead);
    }
}

TEST(Switches, ThatAreTimedCountFromLeavingThem) {
    Play play(drawn_with_logic({"tP.g.G", "######"}));
    EXPECT_EQ(value_of(play.hold(3, "left"), "open"), 1);
    EXPECT_EQ(value_of(play.hold(0.2, "right").hold(0.8), "open"), 1);
    EXPECT_EQ(value_of(play.hold(0.3), "open"), 0);
    EXPECT_EQ(play.hold(1, "right").right(), 3);
    EXPECT_EQ(play.state.visit.allocated(), false);
    EXPECT_EQ(play.hold(1, "left").hold(1, "right").state.outcome, Outcome::goal);
}

TEST(Gates, PushThePlayerOutByTheShortestWayOrCrush) {
    const auto after_closing = [](const std::vector<std::string>& rows, double x) {
        Play play(drawn_with_logic(rows));
        play.state = play_replay(play.world, {.start = TilePlace{x, 1.125}, .variables = {{"open", 1}}});
        play.state.visit.edit().countdowns.push_back({Variables::key_of("open"), 0, 1});
        return play.hold(0.1);
    };
    EXPECT_EQ(after_closing({"#####", "..g..", "#####"}, 1.5).right(), 2);
    EXPECT_EQ(after_closing({"#####", "..g..", "#####"}, 2.75).x(), 3);
    EXPECT_EQ(after_closing({"#####", ".#g..", "#####"}, 2).x(), 3);
    EXPECT_EQ(after_closing({"#####", ".#g#.", "#####"}, 2).state.outcome, Outcome::dead);
}

TEST(CrumblingGround, GivesWayAfterAMomentAndComesBack) {
    Play play(drawn_with_logic({".P.", "#c#", "...", "...", "###"}));
    EXPECT_EQ(play.hold(0.45).feet(), 1);
    EXPECT_EQ(play.hold(1).feet(), 4);
    EXPECT_TRUE(is_free(scene_of(play.world, play.state), tiles(1, 1)));
    EXPECT_FALSE(is_free(scene_of(play.world, play.hold(1.2).state), tiles(1, 1)));
}

TEST(Blocks, BreakToADashThatGoesOnThroughThem) {
    for (const bool mirror : {false, true}) {
        const std::vector<std::string> rows{"Pdd....", "ddddddd"};
        Play play(drawn_with_logic(mirror ? mirrored(rows) : rows, {.dash = true}));
        const std::string way = mirror ? "left" : "right";
        EXPECT_EQ(play.hold(0.5, way).state.progress->removed.size(), 0);
        play.hold(0.15, way + " dash");
        EXPECT_EQ(play.state.progress->removed.size(), 2);
        EXPECT_NEAR(play.x(), 3, 0.8);
        EXPECT_EQ(play.feet(), 1);
    }
}

TEST(Blocks, BreakToABumpFromBelowOnly) {
    Play play(drawn_with_logic({"...", "m..", "...", "Pm.", "#m#"}));
    EXPECT_EQ(play.hold(0.3, "right").state.progress->removed.size(), 0);
    EXPECT_EQ(play.hold(0.3, "left").hold(0.5, "jump").state.progress->removed.size(), 1);
    EXPECT_TRUE(is_free(scene_of(play.world, play.state), tiles(0, 1)));
}

TEST(Blocks, AnswerEachBumpEvenWithNoRoomToJump) {
    Play play(drawn_with_logic({"#q#", "#P#", "###"}, {.player_height = 1}));
    EXPECT_EQ(value_of(play.hold(0.3, "jump").hold(0.3).hold(0.3, "jump"), "coins"), 2);
}

TEST(Blocks, BreakToAPressOfUseAndNotToHoldingIt) {
    Play play(drawn_with_logic({"P.u.u", "#####"}));
    EXPECT_EQ(play.hold(1, "right use").right(), 2);
    EXPECT_EQ(play.hold(0.1).hold(1, "right use").right(), 4);
}

TEST(Enemies, AreStompedFromAboveAtAnySpeedAndHurtFromTheSide) {
    for (const double speed : {5.0, 20.0, 2000.0}) {
        Play play(drawn_with_logic({"P", ".", ".", ".", "e", "#"}, {.jump_time = 0.1, .max_fall_speed = speed}));
        play.hold(2);
        EXPECT_EQ(play.state.outcome, Outcome::running);
        EXPECT_EQ(play.feet(), 5);
        EXPECT_TRUE(std::ranges::any_of(play.trail, [](const Player& player) { return player.velocity.y < 0; }));
    }
    EXPECT_EQ(Play(drawn_with_logic({"P.e", "###"})).hold(1, "right").state.outcome, Outcome::dead);
}

TEST(Enemies, ComeBackWithANewVisit) {
    Play play(drawn_with_logic({"P", ".", "e", "#"}));
    EXPECT_EQ(play.hold(2).count(EventKind::reacted), 1);
    respawn(play.world, play.state);
    EXPECT_EQ(play.hold(2).count(EventKind::reacted), 2);
}

TEST(Abilities, ChangeASettingForGood) {
    Play play(drawn_with_logic({"...", "...", "...", "...", "...", "...", "...", "P.j", "###"}));
    const auto jump_twice = [&] { return play.hold(0.35, "jump").hold(0.02).hold(1, "jump").hold(1).highest_feet(); };
    EXPECT_GT(jump_twice(), 4);
    play.hold(1, "right");
    respawn(play.world, play.state);
    EXPECT_EQ(movement_of(play.world, play.state).air_jumps, 1);
    EXPECT_LT(jump_twice(), 2);
}

TEST(Abilities, ThatResizeThePlayerKeepTheirFeetOnTheGround) {
    Play play(drawn_with_logic({"....#.", "P.a...", "######"}, {.player_height = 1.5},
                               {{'a', on_touch({{EffectKind::ability, "player_height", 0.5}})}}));
    play.hold(1, "right");
    EXPECT_EQ(player_box(play.world, play.state), to_box(tiles(5.25, 1.5, 0.75, 0.5)));
    EXPECT_TRUE(play.always_on_ground());
}

TEST(Abilities, ThatAreImpossibleDoNothing) {
    const Behaviour bad = on_touch({{EffectKind::ability, "tick_rate", 30},
                                    {EffectKind::ability, "flying"},
                                    {EffectKind::ability, "air_jumps", -1}});
    Play play(drawn_with_logic({"Pa", "##"}, {}, {{'a', bad}}));
    EXPECT_EQ(movement_of(play.world, play.hold(1, "right").state), Movement{});
    EXPECT_THROW(grant_ability(play.state, "tick_rate", 30), InputError);
}

TEST(Exits, CanWaitForCoins) {
    Play play(drawn_with_logic({"Po.E.o", "######"}));
    EXPECT_EQ(play.hold(1.5, "right").state.outcome, Outcome::running);
    EXPECT_EQ(play.hold(1, "left").state.outcome, Outcome::goal);
}

TEST(Reactions, OnlyTheFirstThatHoldsActsAndVariablesStayInRange) {
    Behaviour counter;
    counter.logic.reactions = {{.conditions = {parse_condition("n = 0")}, .effects = {{EffectKind::add, "n", 1e9}}},
                               {.effects = {{EffectKind::add, "n", -1e9}}}};
    Play play(drawn_with_logic({"P.a..", "#####"}, {}, {{'a', counter}}));
    EXPECT_EQ(value_of(play.hold(1, "right"), "n"), max_variable_value);
    EXPECT_EQ(value_of(play.hold(1, "left"), "n"), 0);
}

TEST(Platforms, CanWaitForTheirRiderAndComeBackAfterADeath) {
    const Behaviour waits{.logic = {.reactions = {{.on = Trigger::stand, .effects = {{EffectKind::travel}}}}}};
    Path path = path_to(4, 0, 4);
    path.mode = PathMode::once;
    Play play(with_entity(drawn({"P.......", "#......#"}),
                          {.role = Role::platform, .box = tiles(1, 1, 2), .behaviour = waits, .path = path}));
    const auto platform = [&] { return poses_in(play.world, tiles(0, 1, 8), play.world, play.state).back().box; };
    play.hold(3);
    EXPECT_EQ(platform(), tiles(1, 1, 2));
    EXPECT_GT(play.hold(0.15, "right").hold(2).x(), 5);
    EXPECT_EQ(platform(), tiles(5, 1, 2));
    respawn(play.world, play.state);
    EXPECT_EQ(platform(), tiles(1, 1, 2));
}

TEST(Properties, ThingsThatComeAndGoNeverGetThePlayerIntoOrThroughAWall) {
    constexpr std::string_view letters = "..............#=HSkLLsttggbbccdmuqej";
    std::mt19937 random(6);
    int reactions = 0;
    for (int level = 0; level < 200; ++level) {
        std::vector<std::string> rows{std::string(16, 'G'), "GG############GG"};
        for (int row = 0; row < 8; ++row) {
            std::string& line = rows.emplace_back("G#");
            for (int column = 0; column < 12; ++column) {
                line += letters[roll(random, 0, static_cast<int>(letters.size()) - 1)];
            }
            line += "#G";
        }
        rows[5][8] = 'P';
        rows.insert(rows.end(), {rows[1], rows[0]});
        Play play(drawn_with_logic(rows, random_movement(random)));
        Input input;
        for (int tick = 0; tick < 300; ++tick) {
            input = tick % 7 == 0 ? random_input(random) : input;
            play.tick(input);
            ASSERT_NE(play.state.outcome, Outcome::goal) << level << ' ' << tick;
            if (play.state.outcome == Outcome::dead) {
                respawn(play.world, play.state);
            }
            const Body body{play.state.player.position, play.world.player_size()};
            ASSERT_TRUE(is_free(scene_of(play.world, play.state), body.pixels())) << level << ' ' << tick;
        }
        reactions += play.count(EventKind::reacted);
    }
    EXPECT_GT(reactions, 1000);
}

} // namespace
} // namespace ledge::test
