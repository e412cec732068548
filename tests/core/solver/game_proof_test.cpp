// Proofs of whole games: through doors and joins, with every kind of logic, and what is said when there is none.
#include "core/solver/drawn_game.hpp"
#include "core/solver/large_game.hpp"

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

DrawnGame logic_game(const std::vector<std::string>& rows, const Movement& movement = {}) {
    return DrawnGame(drawn_with_logic(rows, movement));
}

void expect_needs_letter(const std::vector<std::string>& rows, char letter, char instead,
                         const Movement& movement = {}) {
    EXPECT_EQ(logic_game(rows, movement).verdict(), Verdict::completable) << letter;
    EXPECT_NE(logic_game(replaced(rows, letter, instead), movement).proved(small_search_steps).verdict,
              Verdict::completable)
        << letter;
}

std::vector<std::string> corridor(const std::string& row) {
    return {std::string(row.size(), '#'), row, std::string(row.size(), '#')};
}

DrawnGame corridor_of_rooms(const std::string& row) {
    return DrawnGame(Rooms(drawn_with_logic(corridor(row)), {0, 8, 16}, {0}).parts);
}

TEST(GameProof, ADoorThatTeleportsCannotBeWalkedThrough) {
    for (const int column : {3, 10, 16}) {
        const DrawnGame game(with_entity(drawn(corridor("P.................G")), door_to(1, 0, {column, 1})));
        EXPECT_NE(game.verdict(), Verdict::completable);
        EXPECT_FALSE(solve(game.first(), {.goal_only = true, .max_steps = small_search_steps}).proof);
    }
}

TEST(GameProof, ADoorToNowhereOrOneThatWaitsIsWalkedThrough) {
    const WorldParts level = drawn(corridor("P.......G"));
    WorldEntity waiting = door_to(1, 0, {4, 1});
    waiting.door.waits_for_use = true;
    EXPECT_EQ(DrawnGame(with_entity(level, door_to(9, 0, {4, 1}))).verdict(), Verdict::completable);
    EXPECT_EQ(DrawnGame(with_entity(level, waiting)).verdict(), Verdict::completable);
}

TEST(GameProof, ATeleporterLeadsPastAWall) {
    for (const bool waits : {false, true}) {
        WorldEntity door = door_to(1, 20, {3, 1});
        door.door.waits_for_use = waits;
        const DrawnGame game(
            with_entity(with_entity(drawn(corridor("P....#.....G")), door), {.id = 20, .box = tiles(7, 1)}));
        EXPECT_EQ(game.verdict(), Verdict::completable);
        const Solution alone = solve(game.first(), {.goal_only = true});
        ASSERT_TRUE(alone.proof);
        EXPECT_EQ(game.play(*alone.proof).state().outcome, Outcome::goal);
    }
}

TEST(GameProof, ADoorOutOfReachLeavesTheGameUnfinishedThoughEachLevelCanBe) {
    const WorldParts hub =
        drawn({"........", "......##", "........", "........", "........", "........", "P.......", "########"});
    const DrawnGame game({with_entity(with_entity(hub, door_to(2, 0, {3, 6}, 10)), door_to(3, 0, {7, 0})),
                          with_entity(drawn({"P....", "#####"}), door_to(1, 10, {4, 0})), drawn({"P...G", "#####"})});
    const GameSolution solution = game.mapped();
    EXPECT_NE(solution.verdict, Verdict::completable);
    EXPECT_THAT(solution.levels, ElementsAre(Field(&LevelReport::reached, true), Field(&LevelReport::reached, true),
                                             Field(&LevelReport::reached, false)));
    EXPECT_EQ(solution.find_level(2)->verdict, Verdict::no_goal);
    EXPECT_NE(solution.find_level(3)->verdict, Verdict::completable);
    ASSERT_THAT(solution.blockers, ElementsAre(Field(&Blocker::kind, Blocker::Kind::dead_end)));
    EXPECT_EQ(solution.blockers[0].at.level, 1U);
    EXPECT_GE(solution.blockers[0].at.cell.x, 5);
}

TEST(GameProof, ALevelWhoseOnlyPlaceToStandIsItsGoalIsNotCompletable) {
    const DrawnGame game(drawn({"#G#", "###"}, top_down()));
    EXPECT_EQ(game.verdict(), Verdict::no_route_found);
    EXPECT_EQ(solve(game.first()).verdict, Verdict::no_route_found);
}

TEST(GameProof, FetchesAKeyAndComesBack) {
    const GameSolution solution = corridor_of_rooms(".k........P........L...G").mapped();
    EXPECT_THAT(solution.steps, ElementsAre(Field(&GameStep::what, "key"), Field(&GameStep::what, "spends key")));
    EXPECT_EQ(solution.steps.at(0).at.level, 1U);
    EXPECT_EQ(solution.steps.at(1).at.cell, (GridPlace{3, 1}));
    EXPECT_THAT(solution.soft_locks, IsEmpty());
    EXPECT_THAT(solution.skips, IsEmpty());
}

TEST(GameProof, ALockJustAcrossAJoinOpens) {
    EXPECT_EQ(corridor_of_rooms(".k........P.....L......G").verdict(), Verdict::completable);
    EXPECT_EQ(corridor_of_rooms(".......k..P....L.......G").verdict(), Verdict::completable);
}

TEST(GameProof, SaysThatAKeyLiesBehindItsLock) {
    const GameSolution solution = corridor_of_rooms("P.........L........k...G").proved();
    EXPECT_EQ(solution.verdict, Verdict::impossible);
    ASSERT_THAT(solution.blockers, ElementsAre(Field(&Blocker::kind, Blocker::Kind::source_behind_it)));
    EXPECT_EQ(solution.blockers[0].text,
              "The lock in Room 2 at 2, 1 needs key, which lies only behind it, in Room 3 at 3, 1.");
}

TEST(GameProof, SaysWhatElseALockLacks) {
    const auto kind_for = [](const std::string& row) { return corridor_of_rooms(row).proved().blockers.at(0).kind; };
    EXPECT_EQ(kind_for("P.........L............G"), Blocker::Kind::never_given);
    EXPECT_EQ(kind_for("P.k.......L........L...G"), Blocker::Kind::too_few);
    EXPECT_EQ(kind_for("k#P.......L............G"), Blocker::Kind::source_unreached);
    EXPECT_EQ(kind_for("P..o..................E#"), Blocker::Kind::too_few);
}

TEST(GameProof, SaysWhatEachLevelNeedsAndWhatCanBeSkipped) {
    const DrawnGame game(
        Rooms(drawn_with_logic({"########################", "..........#.............", "j.....k...#.............",
                                "..........#.............", "...P......L............G", "########################"}),
              {0, 8, 16}, {0})
            .parts);
    GameSolver solver;
    const GameSolution solution = game.solved(solver, {.max_steps = small_game_steps});
    EXPECT_EQ(format_holdings(solution.find_level(2)->needs), "");
    EXPECT_EQ(format_holdings(solution.find_level(3)->needs), "key");
    ASSERT_THAT(solution.skips, ElementsAre(Field(&Skip::name, "air_jumps")));
    EXPECT_THAT(*game.play(solution.skips[0].run).state().progress->abilities, IsEmpty());
    EXPECT_EQ(solution.find_level(2)->verdict, Verdict::completable);
    EXPECT_EQ(game.play(solver.run_through(2).value()).world().parts().id, 3U);
}

TEST(GameProof, KnowsEachKindOfLogic) {
    expect_needs_letter(corridor("s..P..g..G"), 's', '.');
    expect_needs_letter({"s.P................G", "####bbbbbbbbbbbbbb##"}, 's', '.');
    expect_needs_letter(corridor("P..u..G"), 'u', '#');
    expect_needs_letter(corridor("P..d..G"), 'd', '#', {.dash = true});
    expect_needs_letter({"..G", "#m#", "...", "P..", "###"}, 'm', '#');
    expect_needs_letter({".q...", ".....", "P...E", "#####"}, 'q', '#');
    expect_needs_letter({"o....", "...o.", "P...E", "#####"}, 'o', '.');
    expect_needs_letter({"P..", "#c#", "#G#"}, 'c', '#');
    expect_needs_letter({"P..", "#e#", "#G#"}, 'e', '^');
    expect_needs_letter({"P..................G", "##cccccccccccccccc##"}, 'c', '.');
    expect_needs_letter({"....G", "....#", "....#", "....#", "....#", "....#", "j.P.#", "#####"}, 'j', '.');
    expect_needs_letter({"#####", "k..#.", "P..L.", "...#G"}, 'k', '.', top_down());
}

TEST(GameProof, ATimedGateMustBeNearEnough) {
    for (const int distance : {3, 8}) {
        EXPECT_EQ(logic_game(corridor("P.t" + std::string(distance, '.') + "g.G")).verdict(), Verdict::completable);
    }
    EXPECT_EQ(corridor_of_rooms("P...t......g...........G").verdict(), Verdict::completable);
    EXPECT_EQ(logic_game(corridor("P.t............g.G")).proved(small_search_steps).verdict, Verdict::no_route_found);
}

TEST(GameProof, CountsManyCoins) {
    const std::vector<std::string> rows{"..o..o......o...o.o.....", "o...........o...........",
                                        ".o.P..o.....o..o...o...N", "###########...##########"};
    for (const int wanted : {5, 12, 13}) {
        const Behaviour exit{.flags = {Flag::goal}, .logic = {{{"coins", Relation::at_least, wanted}}}};
        const DrawnGame game(Rooms(drawn_with_logic(rows, {}, {{'N', exit}}), {0, 9}, {0}).parts);
        EXPECT_EQ(game.verdict(), wanted <= 12 ? Verdict::completable : Verdict::impossible) << wanted;
    }
}

TEST(GameProof, DiesWhereThatIsTheOnlyWayBack) {
    const DrawnGame game = logic_game({"####.#####", "P......L.G", "####.#####", "####.#####", "####.#####",
                                       "####.#####", "####k..^##", "##########"});
    const GameSolution solution = game.proved();
    ASSERT_TRUE(solution.proof);
    EXPECT_EQ(game.play(*solution.proof).deaths(), 1);
}

TEST(GameProof, TwoRoomsThatSeeOnlyEachOtherAreSearchedApart) {
    const WorldParts whole = drawn({"########", "#...#.G#", "P.#...##", "########"}, top_down());
    EXPECT_EQ(DrawnGame(Rooms(whole, {0, 4}, {0}).parts).verdict(), Verdict::completable);
}

TEST(GameProof, KeepsAJumpAcrossAJoin) {
    const WorldParts shaft = drawn({"....G", "...##", ".....", ".....", "##...", ".....", "P....", "#####"});
    for (int row = 1; row < 7; ++row) {
        EXPECT_EQ(DrawnGame(Rooms(shaft, {0, 3}, {0, row}).parts).verdict(), Verdict::completable) << row;
    }
}

TEST(GameProof, RidesAPlatformThatStartsWhenRidden) {
    const Behaviour starts{.logic = {.reactions = {{.on = Trigger::stand, .effects = {{EffectKind::travel}}}}}};
    const WorldEntity ferry{
        .role = Role::platform, .box = tiles(2, 1, 2), .behaviour = starts, .path = path_to(15, 0, 4)};
    EXPECT_EQ(DrawnGame(with_entity(drawn({"P....................G", "##..................##"}), ferry)).verdict(),
              Verdict::completable);
}

TEST(GameProof, GivesTheSameAnswerOnAnyNumberOfThreads) {
    const DrawnGame game = corridor_of_rooms(".k...L.o..P........L...G");
    const auto on = [&](const ParallelFor& parallel_for) {
        GameSolver solver;
        const GameSolution one = game.solved(solver, {.max_steps = small_game_steps, .parallel_for = parallel_for});
        return std::tuple(one.proof, one.levels, one.soft_locks, one.blockers, one.ticks_played);
    };
    EXPECT_TRUE(on({}) == on(threads(3)));
}

TEST(GameProof, ASearchThatRunsOutOfWorkSaysSo) {
    const GameSolution solution = corridor_of_rooms(".k........P........L...G").mapped(10);
    EXPECT_TRUE(solution.ran_out);
    EXPECT_FALSE(solution.mapped);
    EXPECT_EQ(solution.verdict, Verdict::no_route_found);
}

TEST(GameProof, GoesOnAfterBeingCancelledAtAnyPoint) {
    const DrawnGame game = corridor_of_rooms(".k........P........L...G");
    GameSolver solver;
    GameSolution solution{.cancelled = true};
    std::size_t levels_reached = 0;
    int calls = 0;
    for (; solution.cancelled; ++calls) {
        solution = game.solved(solver, {.max_steps = small_game_steps,
                                        .cancelled = [left = calls]() mutable { return left-- <= 0; },
                                        .progress =
                                            [&](const auto& report) {
                                                levels_reached = std::max(levels_reached, report.levels_reached);
                                            }});
    }
    EXPECT_GT(calls, 1);
    EXPECT_GT(levels_reached, 0U);
    EXPECT_EQ(solution.verdict, Verdict::completable);
    EXPECT_THAT(solution.soft_locks, IsEmpty());
}

TEST(GameProof, AnEditIsJudgedAfreshAndAnEqualLevelIsNot) {
    GameSolver solver;
    const auto solved = [&](const std::string& row) {
        return corridor_of_rooms(row).solved(solver, {.max_steps = small_game_steps});
    };
    const GameSolution first = solved(".k........P........L.o.G");
    EXPECT_LT(solved(".k........P........L.o.G").ticks_played, first.ticks_played / 10);
    const GameSolution walled = solved(".k.#......P........L.o.G");
    EXPECT_EQ(walled.verdict, Verdict::impossible);
    EXPECT_EQ(walled.find_level(3)->unreached_count, 1);
    EXPECT_EQ(solved(".#k.......P........L.o.G").verdict, Verdict::completable);
}

TEST(GameProof, AnEditFarAwayTakesCellsFromARoomsReach) {
    std::vector<std::string> rows{std::string(60, '#'), 'P' + std::string(59, '.'), '.' + std::string(59, '#'),
                                  std::string(60, '.'), std::string(60, '#')};
    GameSolver solver;
    const auto reaches_the_lower_end = [&] {
        const DrawnGame game(Rooms(drawn(rows, top_down()), {0, 20, 40}, {0}).parts);
        return game.solved(solver, {.max_steps = small_game_steps}).find_level(3)->reach.contains({19, 3});
    };
    EXPECT_TRUE(reaches_the_lower_end());
    rows[2][0] = '#';
    EXPECT_FALSE(reaches_the_lower_end());
}

TEST(GameProof, FinishesALargeGameAndMendsItsProofAfterAStroke) {
    LargeGame large(20);
    GameSolver solver;
    const GameSolution cold = DrawnGame(large.rooms()).solved(solver, {.goal_only = true});
    EXPECT_EQ(cold.verdict, Verdict::completable);
    EXPECT_EQ(cold.steps.size(), 13U);
    large.drawings[5][20][27] = '#';
    large.drawings[5][19][27] = '#';
    const GameSolution warm = DrawnGame(large.rooms()).solved(solver, {.goal_only = true});
    EXPECT_EQ(warm.verdict, Verdict::completable);
    EXPECT_LT(warm.ticks_played, cold.ticks_played);
}

TEST(Games, AreTheLevelsThatDoorsAndJoinsLink) {
    const WorldParts bare = drawn({"...", "###"});
    const WorldParts with_start = drawn({"P..", "###"});
    WorldParts joined = bare;
    joined.joins = {{4, tiles(3, 0, 3, 2)}};
    const DrawnGame all({bare, with_start, with_entity(with_start, door_to(1, 0, {2, 0})),
                         with_entity(bare, door_to(3, 0, {2, 0})), joined, with_entity(bare, door_to(99, 0, {2, 0}))});
    EXPECT_THAT(find_games(all.worlds), ElementsAre(Game{3, {1, 3, 4, 5}}, Game{2, {2}}, Game{6, {6}}));
}

} // namespace
} // namespace ledge::test
