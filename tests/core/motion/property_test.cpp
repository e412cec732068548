#include "core/drawn_level.hpp"

#include <ledge/sweep.hpp>

#include <set>

namespace ledge::test {
namespace {

/// A level of random masks, with every solid pixel also listed one by one.
struct Rubble {
    static constexpr int side = 96; ///< Pixels.

    WorldParts parts{.size = {side / tile, side / tile}, .edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall}};
    std::set<std::pair<int, int>> solid;

    explicit Rubble(std::mt19937& random) {
        add_layer(random);
        add_layer(random);
    }

    void add_layer(std::mt19937& random) {
        WorldLayer layer{.id = parts.layers.size() + 1,
                         .size = {6, 6},
                         .cell_size = {roll(random, 8, 24), roll(random, 8, 24)},
                         .offset_x = roll(random, -9, 9),
                         .offset_y = roll(random, -9, 9)};
        std::vector<WorldCell> cells(36);
        for (int count = 0; count < 3; ++count) {
            const int index = count * 12 + roll(random, 0, 11);
            const Orientation orientation = Orientation::from_bits(roll(random, 0, 7));
            const Area area{roll(random, -8, 8), roll(random, -8, 8), roll(random, 1, count == 0 ? 80 : 20),
                            roll(random, 1, 12)};
            const int sparseness = roll(random, 0, 2) * 9;
            std::vector<std::uint8_t> pixels;
            for (int pixel = 0; pixel < area.width * area.height; ++pixel) {
                pixels.push_back(roll(random, 0, sparseness) == 0 ? 1 : 0);
                if (pixels.back() != 0) {
                    list_pixel(layer, index, orientation, area.x + pixel % area.width, area.y + pixel / area.width);
                }
            }
            cells[index] = make_world_cell(layer.tiles.size(), orientation);
            layer.tiles.push_back(make_world_tile({{Flag::solid}}, PixelMask(area, pixels), layer.cell_size));
        }
        layer.assign(cells);
        parts.layers.push_back(layer);
    }

    void list_pixel(const WorldLayer& layer, int index, Orientation orientation, int x, int y) {
        Extent frame = layer.cell_size;
        if (orientation.swap_axes) {
            std::swap(x, y);
            std::swap(frame.width, frame.height);
        }
        solid.emplace(
            layer.offset_x + index % 6 * layer.cell_size.width + (orientation.flip_x ? frame.width - 1 - x : x),
            layer.offset_y + index / 6 * layer.cell_size.height + (orientation.flip_y ? frame.height - 1 - y : y));
    }

    [[nodiscard]] bool fits(const Body& body) const {
        const Area area = body.pixels();
        for (int x = area.x; x < area.right(); ++x) {
            const auto next = solid.lower_bound({x, area.y});
            if (next != solid.end() && next->first == x && next->second < area.bottom()) {
                return false;
            }
        }
        return area.x >= 0 && area.y >= 0 && area.right() <= side && area.bottom() <= side;
    }

    /// The reference mover: one pixel at a time, stopping before the first that does not fit.
    [[nodiscard]] Body crawl(Body body, Axis axis, Fixed distance) const {
        while (distance != 0) {
            const Fixed place = body.position[axis];
            const Fixed stride = distance > 0 ? std::min(distance, to_fixed(floor_pixel(place) + 1) - place)
                                              : std::max(distance, to_fixed(ceil_pixel(place) - 1) - place);
            if (!fits(body.moved(axis, stride))) {
                break;
            }
            body = body.moved(axis, stride);
            distance -= stride;
        }
        return body;
    }
};

TEST(Properties, SweepAgreesWithAPixelByPixelMover) {
    std::mt19937 random(1);
    int blocked = 0;
    for (int level = 0; level < 150; ++level) {
        const Rubble rubble(random);
        const World world(rubble.parts);
        for (int move = 0; move < 40; ++move) {
            const auto length = [&](int low, int high) {
                return Fixed{roll(random, low * 4, high * 4)} * one_pixel / 4;
            };
            const Body body{{length(0, 90), length(0, 90)}, {roll(random, 1, 16), roll(random, 1, 16)}};
            ASSERT_EQ(is_free({world}, body.pixels()), rubble.fits(body));
            const int reach = move % 2 == 0 ? 8 : 1100;
            const Vector motion{length(-reach, reach), length(-reach, reach)};
            if (rubble.fits(body)) {
                const Swept swept = sweep({world}, body, motion);
                ASSERT_EQ(swept.body, rubble.crawl(rubble.crawl(body, Axis::x, motion.x), Axis::y, motion.y));
                ASSERT_EQ(swept.blocked_y, swept.body.position.y != body.position.y + motion.y);
                blocked += swept.blocked_x ? 1 : 0;
            }
        }
    }
    EXPECT_GT(blocked, 1000);
}

TEST(Properties, PlayerNeverEndsATickInsideAMask) {
    std::mt19937 random(2);
    for (int level = 0; level < 100; ++level) {
        Rubble rubble(random);
        rubble.parts.movement = random_movement(random);
        Play play(rubble.parts);
        Input input;
        for (int tick = 0; tick < 150; ++tick) {
            input = tick % 6 == 0 ? random_input(random) : input;
            play.tick(input);
            ASSERT_TRUE(rubble.fits({play.state.player.position, play.world.player_size()})) << level << ' ' << tick;
        }
    }
}

TEST(Properties, PlayerSeenFromAboveMovesAsThePixelByPixelMoverDoesOnAClearOrWalledLine) {
    std::mt19937 random(5);
    int blocked = 0;
    for (int level = 0; level < 150; ++level) {
        Rubble rubble(random);
        Movement& movement = rubble.parts.movement;
        movement = random_movement(random);
        movement.mode = MovementMode::top_down;
        movement.acceleration_time = movement.corner_correction = 0;
        const World world(rubble.parts);
        const World open(WorldParts{.size = {999, 999}, .movement = movement});
        for (const Axis axis : {Axis::x, Axis::y}) {
            const bool back = roll(random, 0, 1) == 0;
            const Input input =
                axis == Axis::x ? Input{.left = back, .right = !back} : Input{.up = back, .down = !back};
            State unhindered = spawn_on(open, 8000, 8000);
            const Fixed origin = unhindered.player.position[axis];
            step(open, unhindered, input);
            const Fixed stride = unhindered.player.position[axis] - origin;
            State state = spawn_on(world, roll(random, 8, 88), roll(random, 16, 96));
            const Body start{state.player.position, world.player_size()};
            const Body expected = rubble.crawl(start, axis, stride);
            step(world, state, input);
            // Along a slanted mask the player slides on, which the reference does not.
            const Axis across = axis == Axis::x ? Axis::y : Axis::x;
            if (state.player.position[across] == start.position[across]) {
                ASSERT_EQ(state.player.position, expected.position) << level;
                blocked += expected != start.moved(axis, stride) ? 1 : 0;
            }
        }
    }
    EXPECT_GT(blocked, 50);
}

/// A room of random tiles and moving things. Its wall is one tile thick and has no corners, with goals beyond.
WorldParts random_room(std::mt19937& random, std::string_view letters, const Movement& movement) {
    std::vector<std::string> rows{std::string(18, 'G'), "GG" + std::string(14, '#') + "GG"};
    for (int row = 0; row < 10; ++row) {
        std::string& line = rows.emplace_back("G#");
        for (int column = 0; column < 14; ++column) {
            line += letters[roll(random, 0, static_cast<int>(letters.size()) - 1)];
        }
        line += "#G";
    }
    rows[6][8] = 'P';
    rows.insert(rows.end(), {rows[1], rows[0]});
    WorldParts parts = drawn(rows, movement);
    for (const Flag flag : {Flag::solid, Flag::one_way, Flag::solid, Flag::ladder}) {
        const Role role = roll(random, 0, 1) == 0 ? Role::npc : Role::platform;
        const Area box{roll(random, 32, 220), roll(random, 32, 60), roll(random, 8, 32), roll(random, 4, 16)};
        const Path path{{{}, {roll(random, -90, 90), roll(random, 0, 150)}}, PathMode::loop, 1.0 * roll(random, 1, 30)};
        parts = with_entity(parts, {.role = role, .box = box, .behaviour = {{flag}}, .path = path});
    }
    return parts;
}

TEST(Properties, NothingGetsThePlayerIntoOrThroughAWall) {
    std::mt19937 random(3);
    int deaths = 0;
    for (int level = 0; level < 150; ++level) {
        const WorldParts parts = random_room(random, "................#=H/\\lhrSTo", random_movement(random));
        const World tiles_only(WorldParts{.size = parts.size, .layers = parts.layers});
        Play play(parts);
        Input input;
        for (int tick = 0; tick < 200 && play.state.outcome == Outcome::running; ++tick) {
            input = tick % 7 == 0 ? random_input(random) : input;
            play.tick(input);
            ASSERT_NE(play.state.outcome, Outcome::goal) << level << ' ' << tick;
            ASSERT_TRUE(is_free({tiles_only}, Body{play.state.player.position, play.world.player_size()}.pixels()));
        }
        deaths += play.state.outcome == Outcome::dead ? 1 : 0;
    }
    EXPECT_LT(deaths, 75);
}

TEST(Determinism, LongRunHasOneHashEverywhere) {
    std::mt19937 random(4);
    std::uint64_t combined = 0;
    const Movement from_above = with_overrides(top_down(), {{"turned_ledges", 0}});
    for (const Movement& movement : {Movement{.wall_slide = true, .wall_jump = true, .dash = true}, from_above}) {
        const World world(random_room(random, "..........................#=H/\\lhrSoCIi", movement));
        State state = spawn(world);
        Input input;
        for (int tick = 0; tick < 10'000; ++tick) {
            input = tick % 11 == 0 ? random_input(random) : input;
            step(world, state, input);
            combined += hash(state);
            if (state.outcome != Outcome::running) {
                respawn(world, state);
            }
        }
    }
    EXPECT_EQ(combined, 7104849949144022891U);
}

} // namespace
} // namespace ledge::test
