#include "core/drawn_level.hpp"

#include <ledge/journey.hpp>
#include <ledge/sweep.hpp>

namespace ledge::test {
namespace {

constexpr int yard_side = 16; ///< Cells.
constexpr std::string_view all_letters = "......................##=H/\\So~~~~><ewns)(!_][";

Movement with_random_moves(std::mt19937& random) {
    Movement movement = random_movement(random);
    const auto coin = [&] { return roll(random, 0, 1) == 0; };
    movement.mode = coin() ? MovementMode::top_down : MovementMode::platformer;
    movement.walk_style = static_cast<WalkStyle>(roll(random, 0, 2));
    movement.dash_speed = movement.run_speed;
    movement.dash_eight_ways = coin();
    movement.dash_cooldown = coin() ? 0 : 0.2;
    movement.swim = coin();
    movement.swim_speed = coin() ? 5 : movement.run_speed;
    movement.sink_speed = coin() ? 2 : movement.run_speed;
    movement.push_strength = coin() ? 1 : 10;
    movement.keep_platform_speed = coin();
    movement.turned_ledges = coin();
    return movement;
}

/// Random cells within a wall that is one tile thick, with goals beyond it.
std::vector<std::string> random_yard(std::mt19937& random, std::string_view letters) {
    std::vector<std::string> rows(yard_side, std::string(yard_side, 'G'));
    for (int y = 1; y < yard_side - 1; ++y) {
        for (int x = 1; x < yard_side - 1; ++x) {
            const bool is_wall = std::min(x, y) == 1 || std::max(x, y) == yard_side - 2;
            rows[y][x] = is_wall ? '#' : letters[roll(random, 0, static_cast<int>(letters.size()) - 1)];
        }
    }
    rows[6][6] = 'P';
    return rows;
}

WorldEntity random_traveller(std::mt19937& random, Role role, Flags flags) {
    const auto point = [&] { return Waypoint{roll(random, -90, 90), roll(random, -90, 90)}; };
    return {.role = role,
            .box = {roll(random, 32, 200), roll(random, 32, 200), roll(random, 8, 48), roll(random, 8, 48)},
            .behaviour = {.flags = flags, .push_speed = roll(random, 0, 1) == 0 ? 4.0 : 2000.0},
            .facing = static_cast<Facing>(roll(random, 0, 3)),
            .path = {{{}, point(), point()}, PathMode::loop, 1.0 * roll(random, 1, 30), true}};
}

TEST(MoveProperties, NoNewMoveGetsThePlayerIntoOrThroughAWall) {
    std::mt19937 random(1);
    int swum = 0;
    for (int level = 0; level < 150; ++level) {
        WorldParts parts = drawn(random_yard(random, all_letters), with_random_moves(random));
        const World tiles_only(parts);
        parts = with_entity(parts, random_traveller(random, Role::platform, {Flag::one_way, Flag::conveyor}));
        parts = with_entity(parts, random_traveller(random, Role::npc, {Flag::solid}));
        Play play(with_entity(parts, random_traveller(random, Role::object, {Flag::wind})));
        Input input;
        for (int tick = 0; tick < 120 && play.state.outcome == Outcome::running; ++tick) {
            input = tick % 7 == 0 ? random_input(random) : input;
            play.tick(input);
            ASSERT_NE(play.state.outcome, Outcome::goal) << level << ' ' << tick;
            ASSERT_TRUE(is_free({tiles_only}, Body{play.state.player.position, play.world.player_size()}.pixels()));
            swum += play.state.player.swimming ? 1 : 0;
        }
    }
    EXPECT_GT(swum, 300);
}

TEST(MoveProperties, FromAboveOnlyASwimmerGetsWet) {
    std::mt19937 random(2);
    for (int level = 0; level < 100; ++level) {
        Movement movement = with_random_moves(random);
        movement.mode = MovementMode::top_down;
        movement.swim = false;
        Play play(drawn(random_yard(random, all_letters), movement));
        Input input;
        for (int tick = 0; tick < 100; ++tick) {
            input = tick % 7 == 0 ? random_input(random) : input;
            play.tick(input);
            ASSERT_FALSE(play.state.player.swimming) << level << ' ' << tick;
        }
    }
}

TEST(MoveProperties, OnAGridThePlayerComesToRestInTheMiddleOfACell) {
    std::mt19937 random(3);
    for (int level = 0; level < 100; ++level) {
        Movement movement = with_random_moves(random);
        movement.mode = MovementMode::top_down;
        movement.walk_style = WalkStyle::grid;
        Play play(drawn(random_yard(random, "............##=/~~_][oB"), movement));
        const Vector start = play.state.player.position;
        for (int hold = 0; hold < 12; ++hold) {
            const Input input = random_input(random);
            for (int ticks = roll(random, 1, 9); ticks > 0; --ticks) {
                play.tick(input);
            }
        }
        const Vector end = play.hold(0.8).state.player.position;
        ASSERT_EQ((Vector{(end.x - start.x) % to_fixed(tile), (end.y - start.y) % to_fixed(tile)}), Vector{}) << level;
    }
}

/// The yard as four rooms, with the ids 1 to 4, that meet at a cell's corner.
std::vector<World> quartered(const std::vector<std::string>& rows, const Movement& movement, int cut_x, int cut_y) {
    const std::array areas{tiles(0, 0, cut_x, cut_y), tiles(cut_x, 0, yard_side - cut_x, cut_y),
                           tiles(0, cut_y, cut_x, yard_side - cut_y),
                           tiles(cut_x, cut_y, yard_side - cut_x, yard_side - cut_y)};
    std::vector<World> rooms;
    for (const Area& area : areas) {
        std::vector<std::string> cut;
        for (int y = area.y; y < area.bottom(); y += tile) {
            cut.push_back(rows[y / tile].substr(area.x / tile, area.width / tile));
        }
        WorldParts parts = drawn(cut, movement);
        parts.id = rooms.size() + 1;
        parts.place = area.origin();
        for (const std::size_t other : {rooms.size() ^ 1U, rooms.size() ^ 2U}) {
            parts.joins.push_back({other + 1, areas[other].moved(-area.x, -area.y)});
        }
        rooms.emplace_back(parts);
    }
    return rooms;
}

TEST(MoveProperties, JoinsChangeNoNewMove) {
    std::mt19937 random(4);
    int crossings = 0;
    for (int level = 0; level < 100; ++level) {
        const std::vector<std::string> rows = random_yard(random, all_letters);
        const Movement movement = with_random_moves(random);
        const int cut_x = roll(random, 7, 9);
        const std::vector<World> rooms = quartered(rows, movement, cut_x, roll(random, 7, 9));
        Play whole(drawn(rows, movement));
        Journey journey(rooms[0], whole.state);
        Input input;
        for (int tick = 0; tick < 120; ++tick) {
            input = tick % 7 == 0 ? random_input(random) : input;
            whole.tick(input);
            crossings += journey.step(input, [&](std::uint64_t id) { return rooms.at(id - 1); }) ? 1 : 0;
            Player player = journey.state().player;
            player.position.x += to_fixed(journey.world().parts().place.x);
            player.position.y += to_fixed(journey.world().parts().place.y);
            ASSERT_EQ(player, whole.state.player) << level << ' ' << tick;
        }
    }
    EXPECT_GT(crossings, 100);
}

TEST(MoveProperties, GaleStopsAtAWallSeveralRoomsAway) {
    constexpr int width = 10;
    constexpr std::uint64_t count = 8;
    const auto room = [](std::uint64_t id) {
        WorldParts parts =
            drawn({id == 1 ? "P........." : (id == count - 2 ? "#........." : ".........."), ">>>>>>>>>>"});
        parts.id = id;
        parts.joins = {{id + 1, tiles(width, 0, width, 2)}, {id - 1, tiles(-width, 0, width, 2)}};
        std::erase_if(parts.joins, [](const Join& join) { return join.level == 0 || join.level > count; });
        const WorldEntity gale{.box = tiles(0, 0, width * count),
                               .behaviour = {.flags = {Flag::wind}, .push_speed = 2000},
                               .facing = Facing::east};
        parts.movement.push_strength = 10;
        return World(id == 1 ? with_entity(parts, gale) : parts);
    };
    Journey journey(room(1));
    journey.step({}, room);
    EXPECT_EQ(journey.world().parts().id, count - 3);
    EXPECT_EQ(journey.player_box(1).right(), width * tile);
}

} // namespace
} // namespace ledge::test
