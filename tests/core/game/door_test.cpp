#include "core/logic/logic_level.hpp"

namespace ledge::test {
namespace {

/// Two levels, each with one tall door that leads to the other's.
LevelSource hall_and_yard(DoorOptions options, const std::string& hall_row = "P....#") {
    std::vector<World> worlds;
    for (const std::uint64_t id : {1, 2}) {
        WorldParts parts = drawn_with_logic({"......", "......", "......", id == 1 ? hall_row : "......", "######"});
        parts.id = id;
        worlds.emplace_back(with_entity(parts, {.id = 9,
                                                .box = tiles(id == 1 ? 4 : 0, 0, 1, 4),
                                                .behaviour = {{Flag::door}},
                                                .door_level = 3 - id,
                                                .door_entity = 9,
                                                .door = options}));
    }
    return [worlds](std::uint64_t id) { return worlds.at(id - 1); };
}

Journey first_level(const LevelSource& levels) {
    return Journey(levels(1).value_or(World()));
}

TEST(Doors, CanKeepThePlayersSpeedAndOffset) {
    for (const bool keeps : {false, true}) {
        const LevelSource levels = hall_and_yard({.keeps_motion = keeps});
        Journey journey = first_level(levels);
        play_for(journey, levels, 0.2, "right");
        Player before;
        do {
            before = journey.state().player;
        } while (!journey.step({.right = true, .jump = true}, levels) && journey.ticks() < 100);
        const Player& after = journey.state().player;
        ASSERT_EQ(journey.arrival(), Arrival::door);
        ASSERT_LT(before.velocity.y, 0);
        EXPECT_EQ(after.velocity, keeps ? before.velocity : Vector{});
        EXPECT_EQ(after.position.y, keeps ? before.position.y : to_fixed(50));
        EXPECT_EQ(after.on_ground, !keeps);
    }
}

TEST(Doors, CanWaitForAButtonWhichMustBePressedAgainToGoBack) {
    for (const std::string_view button : {"use", "up"}) {
        const LevelSource levels = hall_and_yard({.waits_for_use = true});
        Journey journey = first_level(levels);
        play_for(journey, levels, 1, "right");
        EXPECT_EQ(journey.world().parts().id, 1U);
        for (const std::uint64_t level : {2, 1}) {
            play_for(journey, levels, 0.5, button);
            EXPECT_EQ(journey.world().parts().id, level);
            play_for(journey, levels, 0.1);
        }
    }
}

TEST(Doors, KeepVariablesAbilitiesAndCountdowns) {
    const LevelSource levels = hall_and_yard({}, "Pkjt.#");
    Journey journey = first_level(levels);
    play_for(journey, levels, 0.8, "right");
    ASSERT_EQ(journey.world().parts().id, 2U);
    EXPECT_EQ(movement_of(journey.world(), journey.state()).air_jumps, 1);
    EXPECT_EQ(journey.state().progress->variables.get("open"), 1);
    play_for(journey, levels, 0.7);
    EXPECT_EQ(journey.state().progress->variables.get("open"), 0);
    EXPECT_EQ(journey.state().progress->variables.get("key"), 1);
}

TEST(Doors, ToNowhereNeverEndAGameThatHasNoGoal) {
    for (const std::uint64_t nowhere : {0, 77}) {
        const World world(with_entity(drawn({"P....", "#####"}),
                                      {.box = tiles(2, 0), .behaviour = {{Flag::door}}, .door_level = nowhere}));
        const Journey end =
            play_game(world, parse_replay("60 right", "run"), [](std::uint64_t) { return std::nullopt; });
        EXPECT_EQ(end.state().outcome, Outcome::running);
        EXPECT_EQ(player_place(world, end.state()).x, 4.25);
    }
}

TEST(GameRuns, KeepTheirScopeAndWhatIsHeldInText) {
    const Replay replay{.holds = {{3, {.left = true}}},
                        .whole_game = true,
                        .variables = {{"Clé #2", 3}, {"a = b", 1}},
                        .abilities = {{"dash", 1}, {"jump_height", 4.5}}};
    EXPECT_EQ(parse_replay(format_replay(replay), "run"), replay);
    EXPECT_EQ(parse_replay("SCOPE Game\r\nVariable Red key=2 # held\r\nability Dash = on", "run"),
              (Replay{.whole_game = true, .variables = {{"Red key", 2}}, .abilities = {{"dash", 1}}}));
    for (const char* bad :
         {"scope world", "variable key", "variable key > 1", "ability tick_rate=30", "1\nscope game"}) {
        EXPECT_THROW(static_cast<void>(parse_replay(bad, "run")), InputError) << bad;
    }
}

} // namespace
} // namespace ledge::test
