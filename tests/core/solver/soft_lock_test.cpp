// Where a player can get stuck, and where they only seem to.
#include "core/solver/drawn_game.hpp"

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

/// A pit between the start and the goal, with `bottom` on its floor.
std::vector<std::string> pit_level(int depth, const std::string& bottom) {
    const std::string gap(bottom.size(), '.');
    std::vector<std::string> rows{"P.." + gap + "..G"};
    rows.insert(rows.end(), depth - 1, "###" + gap + "###");
    rows.push_back("###" + bottom + "###");
    rows.emplace_back(rows[0].size(), '#');
    return rows;
}

std::vector<SoftLock> soft_locks_of(const DrawnGame& game) {
    const GameSolution solution = game.mapped();
    EXPECT_EQ(solution.verdict, Verdict::completable);
    EXPECT_TRUE(solution.mapped);
    return solution.soft_locks;
}

TEST(SoftLock, APitIsOneIfItIsTooDeepToJumpOutOf) {
    EXPECT_THAT(soft_locks_of(DrawnGame(drawn(pit_level(3, "....")))), IsEmpty());
    for (const int depth : {4, 7}) {
        const DrawnGame game(drawn(pit_level(depth, "....")));
        const std::vector<SoftLock> locks = soft_locks_of(game);
        ASSERT_THAT(locks, ElementsAre(Field(&SoftLock::cell, GridPlace{3, depth})));
        EXPECT_GT(game.play(locks[0].run).player_box(1).y, depth * tile);
    }
}

TEST(SoftLock, ADeathOrADoorIsAWayOut) {
    EXPECT_THAT(soft_locks_of(DrawnGame(drawn(pit_level(6, "....^")))), IsEmpty());
    const WorldParts with_door = with_entity(drawn(pit_level(6, ".....")), door_to(2, 0, {7, 6}));
    EXPECT_THAT(soft_locks_of(DrawnGame({with_door, drawn({"P..G", "####"})})), IsEmpty());
    EXPECT_THAT(soft_locks_of(DrawnGame({with_door, drawn({"P...", "####"})})),
                testing::Contains(Field(&SoftLock::cell, GridPlace{3, 6})));
}

TEST(SoftLock, ACheckpointInAPitIsOne) {
    for (const auto& [depth, bottom] : {std::pair(5, ".C..^"), {9, "^..C"}}) {
        const std::vector<SoftLock> locks = soft_locks_of(DrawnGame(drawn(pit_level(depth, bottom))));
        ASSERT_EQ(locks.size(), 1U);
        ASSERT_TRUE(locks[0].cause);
        EXPECT_EQ(locks[0].cell, (GridPlace{3 + static_cast<int>(std::string_view(bottom).find('C')), depth}));
    }
}

TEST(SoftLock, AKeySpentOnTheWrongLockIsOne) {
    std::vector<std::string> rows{"########################", "o..L......Pk.......L...G", "########################"};
    const auto locks_in_rooms = [&] {
        return soft_locks_of(DrawnGame(Rooms(drawn_with_logic(rows), {0, 8, 16}, {0}).parts));
    };
    const std::vector<SoftLock> locks = locks_in_rooms();
    ASSERT_THAT(locks, ElementsAre(Field(&SoftLock::cell, GridPlace{3, 1})));
    EXPECT_EQ(locks[0].level, 1U);
    EXPECT_TRUE(locks[0].cause);
    rows[1][0] = 'k';
    EXPECT_THAT(locks_in_rooms(), IsEmpty());
}

TEST(SoftLock, ADropBeforeTheDoubleJumpIsOne) {
    std::vector<std::string> rows = pit_level(5, "....");
    rows[0].replace(0, 3, "j.P");
    const std::vector<SoftLock> locks = soft_locks_of(DrawnGame(drawn_with_logic(rows)));
    ASSERT_THAT(locks, ElementsAre(Field(&SoftLock::cell, GridPlace{3, 5})));
    EXPECT_TRUE(locks[0].held.empty());
    rows[0].replace(0, 3, "j..");
    rows[0][0] = 'P';
    rows[5][6] = 'j';
    EXPECT_THAT(soft_locks_of(DrawnGame(drawn_with_logic(rows))), IsEmpty());
}

TEST(SoftLock, ATimedGateThatShutsThePlayerInIsOne) {
    const std::vector<std::string> rows{"#############", "...g.t.P....G", "#############"};
    EXPECT_THAT(soft_locks_of(DrawnGame(drawn_with_logic(rows))), ElementsAre(Field(&SoftLock::cell, GridPlace{0, 1})));
}

TEST(SoftLock, APlatformThatLeavesForGoodIsOneUnlessADeathBringsItBack) {
    for (const double speed : {3, 6}) {
        const Path once{.waypoints = {{.wait = 2}, {0, -8 * tile}}, .mode = PathMode::once, .speed = speed};
        std::vector<std::string> rows(9, "......##");
        rows.insert(rows.begin(), ".......G");
        rows.back() = "x.P...##";
        rows.emplace_back("########");
        const auto locks_with = [&](char letter) {
            return soft_locks_of(DrawnGame(with_entity(drawn(replaced(rows, 'x', letter)),
                                                       {.role = Role::platform, .box = tiles(4, 9, 2), .path = once})));
        };
        EXPECT_THAT(locks_with('.'), ElementsAre(Field(&SoftLock::cell, GridPlace{0, 9})));
        EXPECT_THAT(locks_with('^'), IsEmpty());
    }
}

TEST(SoftLock, FallingForEverIsOne) {
    WorldParts parts = drawn({"P.....G", "##...##"});
    EXPECT_THAT(soft_locks_of(DrawnGame(parts)), IsEmpty());
    parts.edges.bottom = Edge::open;
    EXPECT_EQ(soft_locks_of(DrawnGame(parts)).size(), 1U);
}

TEST(SoftLock, KeepsItsPlaceWhenTheWayToItChanges) {
    std::vector<std::string> rows = pit_level(6, ".....");
    const GridPlace cell = soft_locks_of(DrawnGame(drawn(rows))).at(0).cell;
    std::ranges::reverse(rows[0]);
    EXPECT_EQ(soft_locks_of(DrawnGame(drawn(rows))).at(0).cell, cell);
}

} // namespace
} // namespace ledge::test
