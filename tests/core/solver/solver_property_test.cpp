// Whatever random play reaches in a random level, the solver reaches too.
#include "core/solver/solving.hpp"

#include <iostream>
#include <set>

namespace ledge::test {
namespace {

Movement random_abilities(std::mt19937& random) {
    Movement movement = movement_presets()[roll(random, 0, 3)].movement;
    movement.air_jumps = roll(random, 0, 5) == 0 ? 1 : 0;
    movement.wall_jump = roll(random, 0, 5) == 0;
    movement.wall_slide = roll(random, 0, 5) == 0;
    movement.dash = roll(random, 0, 5) == 0;
    return movement;
}

WorldEntity random_traveller(std::mt19937& random, Extent size) {
    const std::array<WorldEntity, 4> kinds{{{.role = Role::platform},
                                            {.role = Role::platform, .behaviour = {{Flag::one_way}}},
                                            {.role = Role::npc, .behaviour = {{Flag::hazard}}},
                                            {.role = Role::npc, .behaviour = {{Flag::solid}}}}};
    WorldEntity entity = kinds[roll(random, 0, 3)];
    entity.box = tiles(roll(random, 0, size.width - 1), roll(random, 0, size.height - 1));
    const int across = roll(random, -5, 5);
    const int down = roll(random, -3, 3);
    entity.path = path_to(across, down, roll(random, 2, 6));
    return entity;
}

WorldParts random_puzzle(std::mt19937& random) {
    constexpr std::string_view letters = "##########==H/\\^^XooooBSTI";
    const Extent size{roll(random, 8, 18), roll(random, 6, 12)};
    const int percent_filled = roll(random, 15, 55);
    std::vector<std::string> rows(size.height, std::string(size.width, '.'));
    for (std::string& row : rows) {
        for (char& letter : row) {
            if (roll(random, 1, 100) <= (&row == &rows.back() ? 85 : percent_filled)) {
                letter = letters[roll(random, 0, static_cast<int>(letters.size()) - 1)];
            }
        }
    }
    for (const char letter : {'G', 'P'}) {
        std::string& row = rows[roll(random, 0, size.height - 2)];
        row[roll(random, 0, size.width - 1)] = letter;
    }
    WorldParts parts = drawn(rows, random_abilities(random));
    for (Edge* edge : {&parts.edges.left, &parts.edges.right, &parts.edges.top, &parts.edges.bottom}) {
        *edge = roll(random, 0, 3) == 0 ? static_cast<Edge>(roll(random, 0, 2)) : *edge;
    }
    for (int count = roll(random, -2, 2); count > 0; --count) {
        parts = with_entity(parts, random_traveller(random, size));
    }
    return parts;
}

struct Luck {
    bool reached_goal = false;
    std::set<std::uint64_t> coins;
};

Luck play_at_random(const World& world, std::mt19937& random, int runs) {
    constexpr int ticks_in_run = 600;
    Luck luck;
    std::vector<Event> events;
    for (int run = 0; run < runs; ++run) {
        State state = spawn(world);
        while (state.tick < ticks_in_run && state.outcome == Outcome::running) {
            const Input input = random_input(random);
            for (int left = roll(random, 1, 20); left > 0; --left) {
                step(world, state, input, &events);
            }
        }
        luck.reached_goal = luck.reached_goal || state.outcome == Outcome::goal;
    }
    for (const Event& event : events) {
        if (event.kind == EventKind::collected) {
            luck.coins.insert(event.thing->key());
        }
    }
    return luck;
}

struct Misses {
    int goals = 0;
    int coins = 0;
};

Misses misses_of(const World& world, const Luck& luck, std::int64_t max_steps) {
    const Solution solution = solve(world, {.max_steps = max_steps});
    EXPECT_FALSE(luck.reached_goal && solution.verdict == Verdict::impossible);
    const auto is_missed = [&](const Item& item) { return luck.coins.contains(item.thing.key()); };
    const auto coins = std::count_if(solution.unreached.begin(), solution.unreached.end(), is_missed);
    return {luck.reached_goal && !replays_to_goal(world, solution) ? 1 : 0,
            solution.mapped ? static_cast<int>(coins) : static_cast<int>(luck.coins.size())};
}

/// LEDGE_THOROUGH=N tries N levels, with ten times the play. Giving up on what is out of reach takes most of the time,
/// so the whole of the default work is spent only on a level where a small share of it misses something.
TEST(SolverProperty, ReachesWhateverRandomPlayReaches) {
    const char* const thorough = std::getenv("LEDGE_THOROUGH");
    const int usual_levels = is_optimised ? 200 : 4;
    const int levels = thorough != nullptr ? std::stoi(thorough) : usual_levels;
    int goals = 0;
    std::size_t coins = 0;
    int hard_levels = 0;
    for (int seed = 0; seed < levels; ++seed) {
        std::mt19937 random(seed);
        const World world(random_puzzle(random));
        const Luck luck = play_at_random(world, random, thorough != nullptr ? 100 : 10);
        goals += luck.reached_goal ? 1 : 0;
        coins += luck.coins.size();
        Misses misses = misses_of(world, luck, 4 * small_search_steps);
        if (misses.goals + misses.coins > 0) {
            ++hard_levels;
            misses = misses_of(world, luck, default_solver_steps);
        }
        EXPECT_EQ(misses.goals, 0);
        EXPECT_EQ(misses.coins, 0);
    }
    EXPECT_GT(goals, 0);
    EXPECT_GT(coins, 0U);
    std::cout << "Random play reached " << goals << " goals and " << coins << " coins in " << levels
              << " levels, of which " << hard_levels << " needed the default work.\n";
}

} // namespace
} // namespace ledge::test
