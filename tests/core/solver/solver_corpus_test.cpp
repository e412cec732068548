#include "core/solver/corpus_levels.hpp"
#include "core/solver/solving.hpp"

namespace ledge::test {
namespace {

class SolverCorpus : public testing::Test {
protected:
    void SetUp() override {
        if (levels.empty()) {
            GTEST_SKIP() << "LEDGE_CORPUS is not set";
        }
        ASSERT_EQ(levels.size(), 15U);
    }

    /// With more columns, where a search soon meets them.
    static WorldParts with_columns(CorpusLevel level, const std::string& letters, int sky_rows = 0) {
        constexpr std::size_t column = 8;
        level.rows.insert(level.rows.begin(), sky_rows, std::string(level.rows[0].size(), '.'));
        for (std::string& row : level.rows) {
            row.insert(column, letters);
        }
        return drawn(level.rows, corpus_movement());
    }

    /// LEDGE_THOROUGH asks for the search that users get.
    static Verdict verdict_of(WorldParts parts) {
        const std::int64_t steps = std::getenv("LEDGE_THOROUGH") != nullptr ? default_solver_steps : 2'000'000;
        return solve(World(std::move(parts)), {.goal_only = true, .max_steps = steps}).verdict;
    }

    /// The same work finishes each level without the columns, so it is they that stop the search.
    void expect_no_route_past(const std::string& letters, int sky_rows) const {
        if (!is_optimised) {
            GTEST_SKIP() << "too slow for an unoptimised build";
        }
        for (const CorpusLevel& level : levels) {
            EXPECT_EQ(verdict_of(with_columns(level, "", sky_rows)), Verdict::completable) << level.name;
            EXPECT_NE(verdict_of(with_columns(level, letters, sky_rows)), Verdict::completable) << level.name;
        }
    }

    std::vector<CorpusLevel> levels = corpus_levels();
};

TEST_F(SolverCorpus, EveryLevelHasAnEasyProofThatReplays) {
    for (const CorpusLevel& level : levels) {
        const World world(drawn(level.rows, corpus_movement()));
        const Solution solution = solve(world, {.goal_only = true});
        EXPECT_TRUE(replays_to_goal(world, solution)) << level.name;
        EXPECT_FALSE(solution.tight) << level.name;
    }
}

TEST_F(SolverCorpus, AWallTooHighToJumpLeavesNoRoute) {
    expect_no_route_past("#", 6);
}

TEST_F(SolverCorpus, AGapTooWideToJumpLeavesNoRoute) {
    expect_no_route_past(std::string(22, '.'), 0);
}

TEST_F(SolverCorpus, AWallUpToACeilingIsImpossible) {
    for (const CorpusLevel& level : levels) {
        WorldParts parts = with_columns(level, "#");
        parts.edges.top = Edge::wall;
        EXPECT_EQ(verdict_of(parts), Verdict::impossible) << level.name;
    }
}

} // namespace
} // namespace ledge::test
