// Random small games with logic, doors and joins, against random play and against a search of every state.
#include "core/solver/drawn_game.hpp"

#include <ledge/fixes.hpp>

#include <iostream>
#include <unordered_map>

namespace ledge::test {
namespace {

/// Giving up takes most of the time, so the default work is spent only where random play has finished.
constexpr std::int64_t unlucky_steps = 20'000;
constexpr std::int64_t mapping_steps = 300'000;

/// LEDGE_THOROUGH=N tries N games, from the seed LEDGE_FIRST_SEED.
std::pair<int, int> seeds_to_try(int optimised) {
    const char* const thorough = std::getenv("LEDGE_THOROUGH");
    const char* const first_seed = std::getenv("LEDGE_FIRST_SEED");
    const int first = first_seed != nullptr ? std::stoi(first_seed) : 0;
    const int usual = is_optimised ? optimised : optimised / 20;
    return {first, first + (thorough != nullptr ? std::stoi(thorough) : usual)};
}

std::vector<std::string> scattered(std::mt19937& random, Extent size, std::string_view ground, int percent,
                                   std::string_view things) {
    const auto one_of = [&](std::string_view letters) {
        return letters[roll(random, 0, static_cast<int>(letters.size()) - 1)];
    };
    std::vector<std::string> rows(size.height, std::string(size.width, '.'));
    for (std::string& row : rows) {
        for (char& letter : row) {
            letter = roll(random, 1, 100) <= percent ? one_of(ground) : letter;
        }
    }
    const auto put = [&](char letter, int from, int to) {
        std::string& row = rows[roll(random, 0, size.height - 1)];
        row[roll(random, from, to)] = letter;
    };
    for (int count = roll(random, 2, 7); count > 0; --count) {
        put(one_of(things), 0, size.width - 1);
    }
    // A wall across the way, with one way through.
    if (roll(random, 0, 2) > 0) {
        const int column = roll(random, 2, size.width - 3);
        const char passage = one_of("LLgg.");
        for (std::string& row : rows) {
            row[column] = roll(random, 0, 2) == 0 ? passage : '#';
        }
        put(passage == 'L' ? 'k' : 's', 0, column - 1);
    }
    put(roll(random, 0, 7) == 0 ? 'E' : 'G', size.width - 2, size.width - 1);
    put('P', 0, 1);
    return rows;
}

/// Cut into rooms, with doors among them.
DrawnGame with_links(std::mt19937& random, const WorldParts& whole) {
    const auto cuts = [&](int length) {
        return roll(random, 0, 1) == 0 ? std::vector{0} : std::vector{0, roll(random, 2, length - 2)};
    };
    const std::vector<int> columns = cuts(whole.size.width);
    std::vector<WorldParts> rooms = Rooms(whole, columns, cuts(whole.size.height)).parts;
    const auto any_room = [&]() -> WorldParts& { return rooms[roll(random, 0, static_cast<int>(rooms.size()) - 1)]; };
    const auto cell_in = [&](const WorldParts& room) {
        return GridPlace{roll(random, 0, room.size.width - 1), roll(random, 0, room.size.height - 1)};
    };
    for (std::uint64_t id = 100, end = id + 2UL * roll(random, 0, 2); id < end; id += 2) {
        WorldParts& to = any_room();
        const GridPlace arrival = cell_in(to);
        to = with_entity(to, {.id = id, .box = tiles(arrival.x, arrival.y)});
        WorldParts& from = any_room();
        WorldEntity door = door_to(to.id, id, cell_in(from), id + 1);
        door.door = {roll(random, 0, 3) == 0 && whole.movement.walk_style != WalkStyle::grid, roll(random, 0, 3) == 0};
        from = with_entity(from, door);
    }
    return DrawnGame(rooms);
}

DrawnGame random_game(std::mt19937& random) {
    Movement movement = movement_presets()[roll(random, 0, 3)].movement;
    movement.dash = roll(random, 0, 4) == 0;
    movement.wall_jump = roll(random, 0, 9) == 0;
    const Extent size{roll(random, 8, 14), roll(random, 5, 7)};
    const int percent = roll(random, 10, 35);
    std::vector<std::string> rows = scattered(random, size, "########==H^/o", percent, "kkLstgbcdmuqejCCSo");
    rows.emplace_back(size.width, '#');
    rows.back()[roll(random, 2, size.width - 1)] = "#.cb"[roll(random, 0, 3)];
    WorldParts whole = drawn_with_logic(rows, movement);
    whole.edges.top = roll(random, 0, 3) == 0 && movement.mode == MovementMode::platformer ? Edge::open : Edge::wall;
    if (roll(random, 0, 4) == 0) {
        const GridPlace cell{roll(random, 2, size.width - 1), roll(random, 0, size.height - 1)};
        const int across = roll(random, -3, 3);
        WorldEntity traveller{.id = 50,
                              .role = roll(random, 0, 1) == 0 ? Role::platform : Role::npc,
                              .box = tiles(cell.x, cell.y),
                              .path = path_to(across, roll(random, -2, 2), 3)};
        traveller.behaviour.flags.set(Flag::hazard, traveller.role == Role::npc);
        whole = with_entity(whole, traveller);
    }
    return with_links(random, whole);
}

bool finishes_at_random(const Journey& start, const LevelSource& levels, std::mt19937& random, int runs) {
    constexpr int ticks_in_run = 1200;
    for (int run = 0; run < runs; ++run) {
        Journey journey = start;
        while (journey.ticks() < start.ticks() + ticks_in_run && journey.state().outcome != Outcome::goal) {
            const Input input = random_input(random);
            for (int left = roll(random, 1, 20); left > 0; --left) {
                journey.play(input, levels);
            }
        }
        if (journey.state().outcome == Outcome::goal) {
            return true;
        }
    }
    return false;
}

/// The fix's cells are on the grid of `advised`, and may lie in the rooms that join it. So may the aims, which become
/// goals.
DrawnGame with_fix(DrawnGame game, const WorldParts& advised, const Fix& fix, const std::vector<Area>& aims) {
    std::size_t painted = 0;
    for (World& world : game.worlds) {
        WorldParts room = world.parts();
        for (const Area& aim : aims) {
            const Area box = aim.moved(advised.place.x - room.place.x, advised.place.y - room.place.y);
            room = with_entity(room, {.id = 1000 + room.entities->size(), .box = box, .behaviour = {{Flag::goal}}});
        }
        std::vector<CellChange> own;
        for (const auto& [cell, to] : fix.cells) {
            const GridPlace there{cell.x + (advised.place.x - room.place.x) / tile,
                                  cell.y + (advised.place.y - room.place.y) / tile};
            if (Area{0, 0, room.size.width, room.size.height}.contains({there.x, there.y})) {
                own.push_back({there, to});
            }
        }
        painted += own.size();
        world = with_cells(World(room), own);
    }
    EXPECT_EQ(painted, fix.cells.size());
    return game;
}

bool reaches_its_aim(const DrawnGame& game, const World& world, const AdviceOptions& asked, const Fix& fix) {
    const LevelSource levels = with_fix(game, world.parts(), fix, asked.targets).source();
    Journey journey = asked.start ? Journey(world, *asked.start) : start_journey(*levels(world.parts().id), {}, levels);
    journey.reload(levels);
    for (const auto& hold : fix.proof.holds) {
        for (std::int64_t left = hold.ticks; left > 0; --left) {
            journey.play(hold.input, levels);
        }
    }
    return journey.state().outcome == Outcome::goal;
}

TEST(GameProperty, EveryFixLeadsToItsAim) {
    const auto [first, last] = seeds_to_try(20);
    int fixes = 0;
    for (int seed = first; seed < last; ++seed) {
        std::mt19937 random(seed);
        const DrawnGame game = random_game(random);
        for (const Impasse& impasse : game.proved(unlucky_steps).impasses) {
            const World world = *game.source()(impasse.level);
            const AdviceOptions asked{.start = impasse.start,
                                      .targets = impasse.aims.empty() ? std::vector<Area>() : impasse.aims.front(),
                                      .levels = game.source()};
            for (const Fix& fix : advise(world, asked).fixes) {
                ++fixes;
                EXPECT_TRUE(reaches_its_aim(game, world, asked, fix)) << "seed " << seed;
            }
        }
    }
    EXPECT_TRUE(fixes > 0 || !is_optimised);
    std::cout << last - first << " games: " << fixes << " fixes\n";
}

TEST(GameProperty, FinishesWhateverRandomPlayFinishes) {
    constexpr int runs = 12;
    const auto [first, last] = seeds_to_try(100);
    std::map<std::string_view, int> counts;
    for (int seed = first; seed < last; ++seed) {
        std::mt19937 random(seed);
        const DrawnGame game = random_game(random);
        const LevelSource levels = game.source();
        const bool is_lucky = finishes_at_random(start_journey(game.first(), {}, levels), levels, random, runs);
        const GameSolution solution = game.proved(is_lucky ? default_solver_steps : unlucky_steps);
        EXPECT_TRUE(!is_lucky || solution.verdict == Verdict::completable)
            << verdict_names[static_cast<std::size_t>(solution.verdict)];
        // Mapping takes far longer than proving.
        for (const SoftLock& lock :
             solution.proof&& seed % 8 == 0 ? game.mapped(mapping_steps).soft_locks : std::vector<SoftLock>()) {
            ++counts["soft-locks"];
            EXPECT_FALSE(finishes_at_random(game.play(lock.run), levels, random, runs));
        }
        ++counts[verdict_names[static_cast<std::size_t>(solution.verdict)]];
        counts["finished by random play"] += is_lucky ? 1 : 0;
    }
    EXPECT_GT(counts["finished by random play"], 0);
    std::cout << last - first << " games: " << testing::PrintToString(counts) << '\n';
}

/// Seen from above, with whole steps of two ticks, so that there are few states.
DrawnGame tiny_game(std::mt19937& random) {
    Movement movement = top_down();
    movement.tick_rate = 10;
    movement.run_speed = 5;
    movement.walk_style = WalkStyle::grid;
    movement.turned_ledges = true;
    const Extent size{roll(random, 6, 8), 4};
    const int percent = roll(random, 15, 40);
    WorldParts whole = drawn_with_logic(scattered(random, size, "####^]_[", percent, "kLLsgbCo"), movement);
    whole.edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall};
    return with_links(random, whole);
}

/// Every state that a run can get to, and which of them it can finish from.
class StateSpace {
public:
    StateSpace(const Journey& start, const LevelSource& levels) {
        const std::array<Input, 6> inputs{
            {{}, {.left = true}, {.right = true}, {.up = true}, {.down = true}, {.use = true}}};
        number_of(start);
        for (std::size_t index = 0; index < journeys_.size(); ++index) {
            for (const Input input : inputs) {
                Journey next = journeys_[index];
                if (next.state().outcome == Outcome::dead) {
                    next.respawn();
                }
                next.play(input, levels);
                const std::size_t number = number_of(next);
                sources_[number].push_back(index);
            }
        }
        mark_finishers();
    }

    [[nodiscard]] bool can_finish() const { return finishes_.front(); }
    [[nodiscard]] bool has_soft_lock() const { return std::ranges::count(finishes_, false) > 0; }

private:
    std::size_t number_of(const Journey& journey) {
        State timeless = journey.state();
        timeless.tick = 0;
        timeless.arrival_door = 0;
        timeless.player.facing = Facing::east;
        const std::uint64_t key = hash(timeless) + journey.world().parts().id * 16 + journey.respawn_world().parts().id;
        const auto [known, is_new] = numbers_.try_emplace(key, journeys_.size());
        if (is_new) {
            journeys_.push_back(journey);
            sources_.emplace_back();
        }
        return known->second;
    }

    void mark_finishers() {
        finishes_.resize(journeys_.size());
        std::vector<std::size_t> pending;
        for (std::size_t index = 0; index < journeys_.size(); ++index) {
            if (journeys_[index].state().outcome == Outcome::goal) {
                pending.push_back(index);
            }
        }
        while (!pending.empty()) {
            const std::size_t index = pending.back();
            pending.pop_back();
            if (!finishes_[index]) {
                finishes_[index] = true;
                pending.insert(pending.end(), sources_[index].begin(), sources_[index].end());
            }
        }
    }

    std::vector<Journey> journeys_;
    std::vector<std::vector<std::size_t>> sources_;
    std::unordered_map<std::uint64_t, std::size_t> numbers_;
    std::vector<bool> finishes_;
};

TEST(GameProperty, AgreesWithASearchOfEveryStateInTinyGames) {
    const auto [first, last] = seeds_to_try(100);
    std::map<std::string_view, int> counts;
    for (int seed = first; seed < last; ++seed) {
        std::mt19937 random(seed);
        const DrawnGame game = tiny_game(random);
        const LevelSource levels = game.source();
        const StateSpace all(start_journey(game.first(), {}, levels), levels);
        const GameSolution solution = all.can_finish() ? game.mapped() : game.proved();
        EXPECT_EQ(solution.verdict == Verdict::completable, all.can_finish());
        EXPECT_EQ(!solution.soft_locks.empty(), all.can_finish() && all.has_soft_lock());
        for (const SoftLock& lock : solution.soft_locks) {
            EXPECT_FALSE(StateSpace(game.play(lock.run), levels).can_finish());
        }
        ++counts[verdict_names[static_cast<std::size_t>(solution.verdict)]];
        counts["with soft-locks"] += solution.soft_locks.empty() ? 0 : 1;
    }
    EXPECT_GT(counts["completable"], 0);
    std::cout << last - first << " games: " << testing::PrintToString(counts) << '\n';
}

} // namespace
} // namespace ledge::test
