#include "play/recording.hpp"

#include "play/check/check.hpp"
#include "play/holdings.hpp"
#include "play/joined_rooms.hpp"
#include "play/jump_arcs.hpp"

#include <gmock/gmock.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <ctime>

namespace ledge::editor {
namespace {

using testing::ElementsAre;

const Drawing flat_room{"........", "########"};

editor::Run running_right(std::size_t ticks) {
    return {room_id(0), {}, std::vector<Input>(ticks, {.right = true})};
}

/// Half an hour of running to and fro, with jumps.
editor::Run long_wandering() {
    Dice dice;
    editor::Run run{room_id(0)};
    while (run.inputs.size() < std::size_t{30} * 60 * 60) {
        const bool right = dice.between(0, 1) == 0;
        run.inputs.insert(run.inputs.end(), dice.between(5, 60),
                          {.left = !right, .right = right, .jump = dice.between(0, 2) == 0});
    }
    return run;
}

/// Only glibc tells.
std::size_t bytes_in_use() {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

TEST(Recording, HalfAnHourIsSmallAndSeeksAnywhereAtOnce) {
    const Drawing middle{"............", "..o.o..k.o..", ".s...j....g.", "###cc####^##", "############"};
    const Project project = joined_rooms({middle, middle, middle, middle});
    const std::size_t bytes_before = bytes_in_use();
    const std::clock_t began = std::clock();
    Recording recording(project, long_wandering());
    std::map<std::size_t, std::uint64_t> hashes;
    while (recording.position() < recording.run().inputs.size()) {
        recording.play_next();
        if (recording.position() % 1009 == 0) {
            hashes[recording.position()] = hash(recording.journey().state());
        }
    }
    const std::clock_t played = std::clock();
    const std::size_t bytes = bytes_in_use() - bytes_before;
    RecordProperty("bytes", std::to_string(bytes));
    EXPECT_LT(bytes, 50'000'000U);
    EXPECT_GT(std::ranges::count(recording.happenings(), Happening::join), 100);
    EXPECT_GT(recording.journey().deaths(), 10);

    // From one end of the run to the other, each time.
    for (bool from_front = true; !hashes.empty(); from_front = !from_front) {
        const auto next = from_front ? hashes.begin() : std::prev(hashes.end());
        recording.seek(next->first);
        ASSERT_EQ(hash(recording.journey().state()), next->second) << next->first;
        hashes.erase(next);
    }
    EXPECT_LT(std::clock() - played, (played - began) / 5) << "A hundred seeks cost far less than playing it once.";
}

TEST(Recording, ThePastStaysAsItWasPlayedAndTheFutureFollowsAnEdit) {
    Project project = joined_rooms({flat_room, flat_room, flat_room});
    Recording recording(project, running_right(150));
    recording.seek(100);
    const Player at_100 = recording.journey().state().player;
    recording.seek(150);
    EXPECT_EQ(level_of(recording.journey()), room_id(2));

    project.edit_layer(room_id(1), DrawnProject::tiles).cells.set({2, 0}, letter_cell('#'));
    recording.follow_edits(project);
    recording.seek(100);
    EXPECT_EQ(recording.journey().state().player, at_100);
    recording.seek(10);
    recording.seek(150);
    EXPECT_EQ(level_of(recording.journey()), room_id(1));
    EXPECT_DOUBLE_EQ(recording.journey().player_box(1).right(), 2 * DrawnProject::side);
}

TEST(PlayTestGame, EditsOfANeighbourAndOfLogicApplyAtOnce) {
    Project project = joined_rooms({flat_room, flat_room});
    PlayTest play(project, room_id(0));
    hold_for(play, {.right = true}, 10);
    project.edit_layer(room_id(1), DrawnProject::tiles).cells.set({0, 0}, letter_cell('g'));
    play.follow_edits(project);
    hold_for(play, {.right = true}, 80);
    EXPECT_DOUBLE_EQ(play.player_area().right(), 8 * DrawnProject::side);
    project.edit_tile(letter_id('g')).behaviour.logic.present_while = {parse_condition("Open = 1")};
    play.follow_edits(project);
    hold_for(play, {.right = true}, 20);
    EXPECT_EQ(play.level(), room_id(1));
}

TEST(PlayTestGame, ItTellsWhatIsHeldAndRewindingTakesItBack) {
    PlayTest play(joined_rooms({flat_room, {".kk.j.s.", "########"}}), room_id(0));
    EXPECT_THAT(play.held(), ElementsAre());
    hold_for(play, {.right = true}, 130);
    EXPECT_THAT(play.held(), ElementsAre("Key 2", testing::StartsWith("Open for 1."), "Air jumps 1"));
    play.seek(20);
    EXPECT_EQ(play.level(), room_id(0));
    EXPECT_THAT(play.held(), ElementsAre());
}

TEST(PlayTestGame, ChosenHoldingsOpenAGateAndOutlastARestart) {
    const Project project = joined_rooms({{"..g..G", "######"}});
    EXPECT_THAT(obtainable_in(project).variables, ElementsAre("Key", "Open"));
    EXPECT_THAT(obtainable_in(project).abilities, ElementsAre("air_jumps"));
    EXPECT_TRUE(obtainable_in(project_from(flat_room)).empty());
    PlayTest play(project, room_id(0), WorldPoint{8, 16}, {.variables = {{"Open", 1}}});
    play.restart();
    hold_for(play, {.right = true}, 60);
    EXPECT_EQ(play.state().outcome, Outcome::goal);
}

TEST(PlayTestGame, ThePlayerKeepsTheirLookInARoomWithNoStart) {
    Project project = joined_rooms({flat_room, flat_room});
    const Id knight = project.entity_types.add({.id = Id{61}, .role = Role::player_start}).id;
    project.edit_layer(room_id(0), DrawnProject::actors).entities.add({.id = Id{60}, .type = knight});
    PlayTest play(project, room_id(0));
    hold_for(play, {.right = true}, 80);
    EXPECT_EQ(play.level(), room_id(1));
    EXPECT_EQ(player_type_in(project, play.level(), play.run().level)->id, knight);
}

TEST(PlayTestGame, ADoorToNowhereIsWalkedPast) {
    Project project = joined_rooms({{".....G", "######"}});
    project.edit_layer(room_id(0), DrawnProject::actors)
        .entities.add(
            {.id = Id{60}, .position = {32, 0}, .behaviour = turning_on({Flag::door}), .destination = {{99}}});
    PlayTest play(project, room_id(0));
    hold_for(play, {.right = true}, 60);
    EXPECT_EQ(play.state().outcome, Outcome::goal);
}

TEST(SavedRuns, OneThatStaysInItsLevelEndsAtTheFirstDeath) {
    const Replay replay = replay_of(joined_rooms({{"...^....", "########"}, flat_room}), running_right(200));
    EXPECT_FALSE(replay.whole_game);
    EXPECT_EQ(replay.expect, Outcome::dead);
    EXPECT_LT(replay.ticks(), 30);
}

TEST(SavedRuns, OneThatLeavesIsOfTheGameAndFailsWhenTheNextRoomIsBlocked) {
    Project project = joined_rooms({flat_room, {"....G...", "########"}});
    const Replay replay = replay_of(project, running_right(200));
    EXPECT_TRUE(replay.whole_game);
    EXPECT_EQ(replay.expect, Outcome::goal);
    EXPECT_LT(replay.ticks(), 100);
    project.runs.add({.id = Id{70}, .level = room_id(0), .replay = replay});
    EXPECT_EQ(check_project(project, {.goal_only = true}).levels[0].runs.at(0).failure, "");
    project.edit_layer(room_id(1), DrawnProject::tiles).cells.set({2, 0}, letter_cell('#'));
    EXPECT_THAT(check_project(project, {.goal_only = true}).levels[0].runs.at(0).failure,
                testing::HasSubstr(R"(at (1, 0) in "Room 1")"));
}

TEST(SavedRuns, OneThatOnlyLeansOverAJoinIsOfTheGameToo) {
    Project project = joined_rooms({flat_room, flat_room});
    const editor::Run leaning{room_id(0), TilePlace{7.5, 0.125}, {Input{}}};
    EXPECT_TRUE(replay_of(project, leaning).whole_game);
}

TEST(JumpArcs, AbilitiesHaveArcsOfTheirOwnWhichGoOverJoins) {
    Drawing room(12, std::string(24, '.'));
    room.emplace_back(24, '#');
    const Worlds worlds(joined_rooms({room, room}));
    const WorldPoint last_cell{23.5 * DrawnProject::side, 11.5 * DrawnProject::side};
    EXPECT_EQ(jump_arcs(worlds, room_id(0), last_cell, {}).size(), 4U);
    const std::vector<JumpArc> arcs =
        jump_arcs(worlds, room_id(0), last_cell, {.abilities = {{"air_jumps", 1}, {"dash", 1}}});
    ASSERT_EQ(arcs.size(), 8U);
    for (std::size_t left = 0; left < arcs.size(); left += 2) {
        EXPECT_NEAR(arcs[left + 1].length, arcs[left].length, 0.01);
        EXPECT_GT(arcs[left].length, left == 0 ? 0 : arcs[left - 2].length);
    }
    EXPECT_NEAR(arcs[4].height, 2 * arcs[0].height, 0.2);
}

} // namespace
} // namespace ledge::editor
