// Timing windows agree with brute force, and polished proofs look like a person's run.
#include "core/advice/courses.hpp"
#include "core/advice/random_level.hpp"
#include "core/solver/solving.hpp"

#include <ledge/fixes.hpp>
#include <ledge/margins.hpp>

namespace ledge::test {
namespace {

Replay proof_of(const World& world) {
    return solve(world, {.goal_only = true}).proof.value();
}

bool ends_at_goal(const World& world, const Replay& run, const LevelSource& levels = {}) {
    const LevelSource itself = [&](std::uint64_t) { return world; };
    if (run.whole_game) {
        const Journey end = play_game(world, run, levels ? levels : itself);
        return end.state().outcome == Outcome::goal && end.ticks() == run.ticks();
    }
    const State end = play_replay(world, run);
    return end.outcome == Outcome::goal && end.tick == run.ticks();
}

Margins easiest(const WorldParts& parts) {
    const World world(parts);
    Margins margins = easiest_route(world, proof_of(world));
    EXPECT_TRUE(ends_at_goal(world, margins.proof));
    return margins;
}

/// Runs right, and makes each jump at the first tick from which it comes down higher up or reaches the goal.
Replay earliest_jumps(const World& world) {
    Replay run;
    for (State state = spawn(world); state.outcome == Outcome::running;) {
        State landed = state;
        step(world, landed, {.right = true});
        run.append({.right = true});
        state = landed;
        std::int64_t ticks = 0;
        for (; landed.outcome == Outcome::running && (ticks == 0 || !landed.player.on_ground); ++ticks) {
            step(world, landed, {.right = true, .jump = true});
        }
        if (landed.outcome == Outcome::goal ||
            (landed.player.on_ground && landed.player.position.y < state.player.position.y - to_fixed(tile))) {
            run.holds.push_back({ticks, {.right = true, .jump = true}});
            state = landed;
        }
    }
    return run;
}

int jumps_in(const Replay& run) {
    int jumps = 0;
    bool was_down = false;
    for (const Hold& hold : run.holds) {
        jumps += hold.input.jump && !was_down ? 1 : 0;
        was_down = hold.input.jump;
    }
    return jumps;
}

Replay repeated(std::string_view first, std::string_view lines, int count, std::string_view last) {
    std::string text(first);
    for (int done = 0; done < count; ++done) {
        text += lines;
    }
    return parse_replay(text + std::string(last), "run");
}

TEST(Margins, OfASingleJumpAreItsTrueWindow) {
    int tight_jumps = 0;
    for (const int tick_rate : is_optimised ? std::vector{60, 120} : std::vector{60}) {
        for (const auto& [width, rise] : {std::pair(6, 0), {7, 0}, {8, 0}, {7, 1}, {7, 2}, {5, 3}, {6, 3}, {9, -2}}) {
            const WorldParts parts = drawn(gap_course(width, rise), {.tick_rate = tick_rate});
            const World world(parts);
            const std::vector<Replay> runs = single_jumps(world);
            const int true_ms = std::min(static_cast<int>(runs.size()) * 1000 / tick_rate, widest_window_ms);
            if (!runs.empty()) {
                EXPECT_NEAR(easiest_route(world, runs.back()).margin_ms, true_ms, 18)
                    << width << " wide, " << rise << " up at " << tick_rate;
                tight_jumps += true_ms < 100 ? 1 : 0;
            }
        }
    }
    EXPECT_GE(tight_jumps, 2);
}

TEST(Margins, NameTheHardestMoveAndMakeItInTheMiddleOfItsWindow) {
    const World world(drawn(gap_course(7)));
    const Margins margins = easiest_route(world, proof_of(world));
    const Move hardest = margins.moves.at(margins.hardest.value());
    EXPECT_THAT(describe(hardest), testing::AnyOf("the jump at 7, 8", "the jump at 8, 8"));
    const int spare = (jump_window_ticks(world) - 1) / 2;
    for (const int shift : {-spare, spare}) {
        const Replay shifted{.holds = {{hardest.tick + shift, {.right = true}}, {200, {.right = true, .jump = true}}}};
        EXPECT_EQ(play_replay(world, shifted).outcome, Outcome::goal) << shift;
    }
}

TEST(Margins, OfARowOfTightJumpsAreThoseOfOne) {
    constexpr int jumps = 8;
    std::vector<std::string> rows(3 * jumps + 8, std::string(12 * jumps + 6, '.'));
    for (std::size_t step = 0; step <= jumps; ++step) {
        rows[rows.size() - 2 - 3 * step].replace(12 * step, 6, "######");
    }
    rows[rows.size() - 3][1] = 'P';
    rows[5].back() = 'G';
    const World world(drawn(rows));
    const Margins margins = easiest_route(world, earliest_jumps(world));
    EXPECT_NEAR(margins.margin_ms, 33, 17);
    EXPECT_EQ(jumps_in(margins.proof), jumps);
}

TEST(Margins, AreWideInPlainLevels) {
    EXPECT_EQ(easiest(drawn({"P........G", "##########"})).hardest, std::nullopt);
    EXPECT_GE(easiest(drawn({"...................................G", //
                             "..........##................########", //
                             "P.........##..........^.....########", //
                             "#####..#########...#################"}))
                  .margin_ms,
              200);
    EXPECT_GE(easiest(drawn({".........G", "####H#####", "....H.....", "....H.....", "....H.....", "....H.....",
                             "P...H.....", "##########"}))
                  .margin_ms,
              200);
    EXPECT_GE(easiest(drawn({"#########", "#P......#", "####.####", "#.......#", "#.#######", "#......G#", "#########"},
                            top_down()))
                  .margin_ms,
              200);
}

/// A gap at the limit of a jump, and the long way under it by ladders.
WorldParts two_ways() {
    return drawn({"...P...................G", //
                  "H#######........#####H##", //
                  "H#######........#####H##", //
                  "H#######^^^^^^^^#####H##", //
                  "H####################H##", //
                  "H....................H##", //
                  "########################"});
}

TEST(Margins, AreThoseOfTheEasierOfTwoWays) {
    const World world(two_ways());
    const Replay leap = single_jumps(world).at(0);
    EXPECT_LT(measure_margins(world, leap).margin_ms, 100);
    EXPECT_GE(easiest_route(world, leap).margin_ms, 200);
}

TEST(Margins, OfAGameAreThoseOfTheEasierWayThroughEachRoom) {
    WorldParts first = two_ways();
    first.id = 1;
    const std::array goal{CellChange{{23, 0}, CellKind::empty}};
    first = with_entity(with_cells(World(first), goal).parts(),
                        {.box = tiles(23, 0), .behaviour = {{Flag::door}}, .door_level = 2});
    WorldParts second = drawn({"P......G", "########"});
    second.id = 2;
    const std::vector<World> rooms{World(first), World(second)};
    const LevelSource levels = [&](std::uint64_t level) { return rooms.at(level - 1); };
    Replay leap = single_jumps(World(two_ways())).at(0);
    leap.whole_game = true;
    const Margins margins = easiest_route(rooms.front(), leap, {.levels = levels});
    EXPECT_TRUE(ends_at_goal(rooms.front(), margins.proof, levels));
    EXPECT_GE(margins.margin_ms, 200);
}

TEST(Margins, CountAnAirJumpThatMakesAJumpEasy) {
    EXPECT_LT(easiest(drawn(gap_course(8))).margin_ms, 100);
    EXPECT_GE(easiest(drawn(gap_course(8), {.air_jumps = 1})).margin_ms, 300);
}

WorldParts lift_level() {
    std::vector<std::string> rows(18, "..........####");
    rows[0] = rows[1] = "..............";
    rows[1].back() = 'G';
    rows[16][1] = 'P';
    rows[17] = "##############";
    return with_entity(drawn(rows), {.role = Role::platform,
                                     .box = tiles(7, 2, 3, 0.5),
                                     .behaviour = {{Flag::one_way}},
                                     .path = {.waypoints = {{0, 0, 1}, {0, 14 * tile + tile / 2, 1}}, .speed = 2}});
}

TEST(Polish, StandsStillToWaitForALiftWhichIsNotTight) {
    const Margins margins = easiest(lift_level());
    EXPECT_EQ(jumps_in(margins.proof), 1);
    EXPECT_LE(margins.proof.holds.size(), 10U);
    EXPECT_GE(margins.margin_ms, 300);
}

TEST(Polish, TidyingTakesOutNeedlessJumpsAndTurns) {
    const World world(drawn({"P.............................G", "###############################"}));
    const Replay fidgety = repeated("", "20 right jump\n30 right\n9 left\n5\n", 8, "");
    EXPECT_EQ(tidy_proof(world, fidgety).value().holds.size(), 1U);
}

/// Rooms in a row, with a gap in each, that are joined or else have doors.
std::vector<World> row_of_rooms(int count, bool has_doors) {
    std::vector<World> rooms;
    for (int index = 0; index < count; ++index) {
        const bool is_last = index + 1 == count;
        WorldParts parts = drawn({is_last ? "P..................G" : "P...................", //
                                  index == 2 ? "########.......#####" : "########...#########"});
        parts.id = index + 1;
        parts.place = {index * tiles(0, 0, 20).width, 0};
        if (has_doors && !is_last) {
            parts = with_entity(parts,
                                {.box = tiles(19, -5, 1, 6), .behaviour = {{Flag::door}}, .door_level = parts.id + 1});
        }
        for (const int side : {-1, 1}) {
            if (!has_doors && index + side >= 0 && index + side < count) {
                parts.joins.push_back({parts.id + side, tiles(20 * side, 0, 20, 2)});
            }
        }
        rooms.emplace_back(parts);
    }
    return rooms;
}

LevelSource source_of(const std::vector<World>& rooms) {
    return [&rooms](std::uint64_t level) { return rooms.at(level - 1); };
}

/// Jumps each gap from its very edge, and stops for a hop before it.
Replay clumsy_run(const std::vector<World>& rooms) {
    Replay run{.whole_game = true};
    Journey journey(rooms.front());
    const auto play = [&](int ticks, Input input) {
        for (; ticks > 0 && journey.state().outcome == Outcome::running; --ticks) {
            journey.play(input, source_of(rooms));
            run.append(input);
        }
    };
    for (std::uint64_t hopped_in = 0; journey.state().outcome == Outcome::running;) {
        const Player& player = journey.state().player;
        if (player.on_ground && std::exchange(hopped_in, journey.world().parts().id) != journey.world().parts().id) {
            play(3, {.jump = true});
            play(30, {});
        }
        const bool is_at_edge = player.coyote_ticks == 1;
        play(is_at_edge ? 30 : 1, {.right = true, .jump = is_at_edge});
    }
    return run;
}

TEST(Polish, FollowsAGameThroughDoorsAndJoins) {
    for (const bool has_doors : {false, true}) {
        const std::vector<World> rooms = row_of_rooms(5, has_doors);
        const Margins margins = easiest_route(rooms.front(), clumsy_run(rooms), {.levels = source_of(rooms)});
        EXPECT_TRUE(ends_at_goal(rooms.front(), margins.proof, source_of(rooms)));
        EXPECT_EQ(jumps_in(margins.proof), 5);
        EXPECT_EQ(margins.moves.at(margins.hardest.value()).level, 3U);
        EXPECT_NEAR(margins.margin_ms, jump_window_ticks(World(drawn(gap_course(7)))) * 1000.0 / 60, 18);
    }
}

TEST(Polish, TakesWorkInProportionToTheRun) {
    const auto steps_for = [](int count) {
        const std::vector<World> rooms = row_of_rooms(count, false);
        return easiest_route(rooms.front(), clumsy_run(rooms), {.levels = source_of(rooms)}).steps;
    };
    EXPECT_LT(steps_for(24), 6 * steps_for(6));
}

TEST(Margins, CanBeCancelledAndRefuseARunThatDoesNotFinish) {
    const World world(drawn(gap_course(7)));
    const Replay proof = proof_of(world);
    EXPECT_TRUE(easiest_route(world, proof, {.cancelled = [] { return true; }}).cancelled);
    EXPECT_EQ(easiest_route(world, proof), easiest_route(world, proof));
    EXPECT_EQ(measure_margins(world, proof).proof, proof);
    EXPECT_THROW(static_cast<void>(measure_margins(world, parse_replay("5 right", "run"))), InputError);
}

TEST(PolishProperty, EveryPolishedProofStillReachesTheGoal) {
    int proofs = 0;
    for (int seed = 0; seed < levels_to_try(30, 6); ++seed) {
        std::mt19937 random(seed);
        const Movement movement = random_settings(random);
        const World world(random_islands(random, movement));
        if (const std::optional<Replay> proof = solve(world, {.goal_only = true, .max_steps = 30'000}).proof) {
            ++proofs;
            EXPECT_TRUE(ends_at_goal(world, tidy_proof(world, *proof).value()));
            EXPECT_TRUE(ends_at_goal(world, easiest_route(world, *proof).proof));
        }
    }
    EXPECT_GT(proofs, 0);
}

} // namespace
} // namespace ledge::test
