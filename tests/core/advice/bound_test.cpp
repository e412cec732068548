// The bound on where a player can get is never wrong, and is tight enough to prove a gap one tile too wide.
#include "core/advice/courses.hpp"
#include "core/advice/random_level.hpp"
#include "core/solver/solving.hpp"
#include "solver/advice/bound.hpp"

#include <iostream>

namespace ledge::test {
namespace {

bool is_ruled_out(WorldParts parts) {
    const Solution solution = solve(World(std::move(parts)), {.goal_only = true, .max_steps = small_search_steps});
    return solution.verdict == Verdict::impossible;
}

TEST(Bound, RulesOutTheFirstGapThatCannotBeJumped) {
    for (const Movement& movement : {Movement{}, find_preset("tight")->movement, find_preset("floaty")->movement}) {
        int width = 1;
        while (jump_window_ticks(World(drawn(gap_course(width), movement))) > 0) {
            EXPECT_FALSE(is_ruled_out(drawn(gap_course(width), movement))) << width;
            ++width;
        }
        EXPECT_TRUE(is_ruled_out(drawn(gap_course(width), movement))) << width;
        EXPECT_TRUE(is_ruled_out(drawn(mirrored(gap_course(width)), movement))) << width;
    }
}

TEST(Bound, RulesOutALedgeThatIsTooHigh) {
    EXPECT_TRUE(is_proved(drawn(ledge_course(3))));
    EXPECT_TRUE(is_ruled_out(drawn(ledge_course(4))));
    EXPECT_TRUE(is_proved(drawn(ledge_course(6), {.air_jumps = 1})));
    EXPECT_TRUE(is_ruled_out(drawn(ledge_course(8), {.air_jumps = 1})));
    EXPECT_FALSE(is_ruled_out(drawn(ledge_course(8), {.wall_jump = true})));
}

TEST(Bound, CountsAnUpwardDash) {
    EXPECT_FALSE(is_ruled_out(drawn(ledge_course(6), {.dash = true, .dash_eight_ways = true})));
    EXPECT_TRUE(is_ruled_out(drawn(ledge_course(6), {.dash = true})));
}

TEST(Bound, RulesOutAWideGapWithThreeAbilities) {
    EXPECT_TRUE(is_ruled_out(drawn(gap_course(40), {.air_jumps = 1, .wall_jump = true, .dash = true})));
}

TEST(Bound, KnowsThatSpikesAreNoGround) {
    WorldParts parts = drawn({"P.........................G", "###########################"});
    for (int x = 6; x < 20; ++x) {
        parts = with_entity(parts, {.box = tiles(x + 0.125, 0.5, 0.75, 0.5), .behaviour = {{Flag::hazard}}});
    }
    EXPECT_TRUE(is_ruled_out(parts));
}

TEST(Bound, CountsAnAbilityThatTheLevelGives) {
    const Effect gift{.kind = EffectKind::ability, .name = "air_jumps", .value = 1};
    const WorldEntity pickup{.box = tiles(3, 8), .behaviour = {.logic = {.reactions = {{.effects = {gift}}}}}};
    EXPECT_TRUE(is_ruled_out(drawn(ledge_course(5))));
    EXPECT_FALSE(is_ruled_out(with_entity(drawn(ledge_course(5)), pickup)));
}

TEST(Bound, ClaimsNothingOfHeightWhereSomethingMayLiftThePlayer) {
    for (const Flag flag : {Flag::water, Flag::wind}) {
        EXPECT_FALSE(is_ruled_out(with_entity(drawn(ledge_course(5)), {.box = tiles(3, 6), .behaviour = {{flag}}})));
    }
    EXPECT_TRUE(is_ruled_out(with_entity(drawn(ledge_course(6)), {.box = tiles(14, 0), .behaviour = {{Flag::water}}})));
}

/// Plays on from places that earlier play came to, so that it gets to the very ends of the level.
testing::AssertionResult holds_for_random_play(const World& world, detail::Bound& bound, std::mt19937& random) {
    const LevelSource levels = [&](std::uint64_t) { return world; };
    const auto is_ruled_out = [&](const Area& pixel) {
        return world.bounds().overlaps(pixel) && !bound.may_cover(pixel);
    };
    std::vector<Journey> found{Journey(world)};
    ReachMap seen;
    for (int run = 0; run < 150; ++run) {
        Journey journey = found[roll(random, 0, static_cast<int>(found.size()) - 1)];
        Input input;
        for (int tick = 0; tick < world.movement().tick_rate && journey.state().outcome != Outcome::goal; ++tick) {
            const Player& player = journey.state().player;
            input = roll(random, 0, 20) == 0 || tick == 0 ? random_input(random) : input;
            // The last moment for a jump gives the longest.
            input.jump = player.coyote_ticks > 0 ? player.coyote_ticks == 1 : input.jump || player.jumping;
            journey.play(input, levels);
            const Area box = Body{journey.state().player.position, world.player_size()}.pixels();
            if (journey.state().outcome == Outcome::dead || !box.overlaps(world.bounds())) {
                continue;
            }
            if (is_ruled_out({box.x, box.y, 1, 1}) || is_ruled_out({box.right() - 1, box.y, 1, 1})) {
                return testing::AssertionFailure() << "the player came to " << box.x << ", " << box.y;
            }
            if (seen.insert({box.x / (tile / 2), box.y / (tile / 2)})) {
                found.push_back(journey);
            }
        }
    }
    return testing::AssertionSuccess();
}

/// Returns how many cells it rules out.
int check_against_search(const World& world, detail::Bound& bound) {
    const ReachMap reach = solve(world, {.max_steps = 20'000}).reach;
    int ruled_out = 0;
    for (int y = 0; y < world.parts().size.height; ++y) {
        for (int x = 0; x < world.parts().size.width; ++x) {
            const bool is_allowed = bound.may_cover(tiles(x, y).grown(1));
            EXPECT_TRUE(is_allowed || !reach.contains({x, y})) << x << ", " << y;
            ruled_out += is_allowed ? 0 : 1;
        }
    }
    return ruled_out;
}

TEST(BoundProperty, HoldsEveryPlaceThatPlayOrTheSearchReaches) {
    const int levels = levels_to_try(100, 6);
    int cells = 0;
    int ruled_out = 0;
    for (int seed = 0; seed < levels; ++seed) {
        std::mt19937 random(seed);
        const Movement movement = random_settings(random);
        const World world(random_islands(random, movement));
        detail::CancelCheck never({});
        detail::Bound bound(world, std::array{spawn(world)}, never);
        EXPECT_TRUE(holds_for_random_play(world, bound, random));
        ruled_out += check_against_search(world, bound);
        cells += world.parts().size.width * world.parts().size.height;
    }
    EXPECT_GT(ruled_out, cells / 20);
    std::cout << "The bound ruled out " << ruled_out << " of " << cells << " cells in " << levels << " levels.\n";
}

} // namespace
} // namespace ledge::test
