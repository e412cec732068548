#include "core/drawn_level.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::test {
namespace {

/// Ground whose height in pixels is `(start + x + 1) / run`, rounded up.
PixelMask ramp(int start, int run) {
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < tile; ++y) {
        for (int x = 0; x < tile; ++x) {
            pixels.push_back(tile - y <= (start + x + run) / run ? 1 : 0);
        }
    }
    return {{0, 0, tile, tile}, pixels};
}

struct Symbol {
    char letter;
    Behaviour behaviour;
    PixelMask mask{Area{0, 0, tile, tile}};
    Orientation orientation;
};

const std::vector<Symbol>& symbols() {
    static const PixelMask whole{Area{0, 0, tile, tile}};
    static const std::vector<Symbol> all{
        {'#', {{Flag::solid}}},
        {'=', {{Flag::one_way}}},
        {'H', {{Flag::ladder}}},
        {'/', {{Flag::solid}}, ramp(0, 1)},
        {'\\', {{Flag::solid}}, ramp(0, 1), mirror_x},
        {'l', {{Flag::solid}}, ramp(0, 2)},
        {'h', {{Flag::solid}}, ramp(tile, 2)},
        {'r', {{Flag::one_way}}, ramp(0, 1)},
        {'^', {{Flag::hazard}}},
        {'X', {{Flag::solid, Flag::hazard}}},
        {'o', {{Flag::collectible}}},
        {'B', {{Flag::solid, Flag::collectible}}},
        {'G', {{Flag::goal}}},
        {'S', {{Flag::spring}}},
        {'T', {{Flag::solid, Flag::spring}}},
        {'C', {{Flag::checkpoint}}},
        {'D', {{Flag::door}}},
        {'?', {.flags = {Flag::sign}, .text = "Mind the gap"}, PixelMask({-tile, 0, 3 * tile, tile})},
        {'I', {.flags = {Flag::solid}, .friction = 0.1}},
        {'i', {.friction = 0.1}},
        {'~', {{Flag::water}}},
        {'>', {{Flag::solid, Flag::conveyor}}},
        {'<', {{Flag::solid, Flag::conveyor}}, whole, mirror_x},
        {'e', {{Flag::conveyor}}},
        {'w', {{Flag::conveyor}}, whole, mirror_x},
        {'s', {{Flag::conveyor}}, whole, turn_clockwise},
        {'n', {{Flag::conveyor}}, whole, turn_anticlockwise},
        {')', {{Flag::wind}}},
        {'(', {{Flag::wind}}, whole, mirror_x},
        {'!', {{Flag::wind}}, whole, turn_anticlockwise},
        {'_', {{Flag::one_way}}, whole, mirror_y},
        {']', {{Flag::one_way}}, whole, turn_clockwise},
        {'[', {{Flag::one_way}}, whole, turn_anticlockwise},
    };
    return all;
}

} // namespace

WorldParts drawn(const std::vector<std::string>& rows, const Movement& movement) {
    WorldParts parts{.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, .movement = movement};
    WorldLayer layer{.id = drawn_layer, .size = parts.size};
    std::array<WorldCell, 256> cell_of{};
    for (const Symbol& symbol : symbols()) {
        cell_of[static_cast<unsigned char>(symbol.letter)] = make_world_cell(layer.tiles.size(), symbol.orientation);
        layer.tiles.push_back(make_world_tile(symbol.behaviour, symbol.mask, layer.cell_size));
    }
    std::vector<WorldCell> cells;
    for (const std::string& row : rows) {
        for (const char letter : row) {
            const int index = static_cast<int>(cells.size());
            cells.push_back(cell_of[static_cast<unsigned char>(letter)]);
            if (letter == 'P') {
                const int line = index / parts.size.width;
                parts = with_entity(parts, {.role = Role::player_start, .box = tiles(index % parts.size.width, line)});
            }
        }
    }
    layer.assign(cells);
    parts.layers.push_back(std::move(layer));
    return parts;
}

Movement top_down() {
    return find_preset("top_down")->movement;
}

std::vector<std::string> mirrored(std::vector<std::string> rows) {
    constexpr std::string_view pairs = "/\\><ew)(][";
    for (std::string& row : rows) {
        std::reverse(row.begin(), row.end());
        for (char& letter : row) {
            if (const std::size_t found = pairs.find(letter); found != std::string_view::npos) {
                letter = pairs[found ^ 1U];
            }
        }
    }
    return rows;
}

WorldParts with_entity(WorldParts parts, WorldEntity entity) {
    auto entities =
        std::make_shared<std::vector<WorldEntity>>(parts.entities ? *parts.entities : std::vector<WorldEntity>{});
    entity.id = entity.id != 0 ? entity.id : entities->size() + 1;
    entities->push_back(std::move(entity));
    parts.entities = std::move(entities);
    return parts;
}

Area tiles(double x, double y, double width, double height) {
    const auto pixels = [](double count) { return static_cast<int>(std::lround(count * tile)); };
    return {pixels(x), pixels(y), pixels(width), pixels(height)};
}

Path path_to(int x, int y, double speed) {
    return {.waypoints = {{}, {x * tile, y * tile}}, .speed = speed};
}

int roll(std::mt19937& random, int low, int high) {
    return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

Input random_input(std::mt19937& random) {
    const auto one_in = [&](int count) { return roll(random, 1, count) == 1; };
    return {one_in(3), one_in(2), one_in(4), one_in(5), one_in(2), one_in(8), one_in(8)};
}

Movement random_movement(std::mt19937& random) {
    constexpr std::array<double, 4> speeds{6, 20, 150, 2000};
    const double speed = speeds[roll(random, 0, 3)];
    return {.mode = roll(random, 0, 2) == 0 ? MovementMode::top_down : MovementMode::platformer,
            .tick_rate = tick_rates[roll(random, 0, 2)],
            .player_width = roll(random, 2, 16) / 16.0,
            .player_height = roll(random, 2, 16) / 16.0,
            .run_speed = speed,
            .climb_speed = speed,
            .jump_height = std::min(speed / 2, 200.0),
            .jump_time = 0.2,
            .max_fall_speed = speed,
            .air_jumps = 2,
            .wall_slide = true,
            .wall_jump = true,
            .dash = true};
}

void Play::tick(Input input) {
    step(world, state, input, &events);
    trail.push_back(state.player);
}

Play& Play::hold(double seconds, std::string_view buttons) {
    const Input input = parse_replay("1 " + std::string(buttons), "buttons").holds[0].input;
    for (long left = std::lround(seconds * world.movement().tick_rate); left > 0; --left) {
        tick(input);
    }
    return *this;
}

double Play::highest_feet() const {
    Fixed highest = state.player.position.y;
    for (const Player& player : trail) {
        highest = std::min(highest, player.position.y);
    }
    return (to_pixels(highest) + world.player_size().height) / tile;
}

bool Play::always_on_ground() const {
    return std::all_of(trail.begin(), trail.end(), [](const Player& player) { return player.on_ground; });
}

int Play::count(EventKind kind) const {
    return static_cast<int>(
        std::count_if(events.begin(), events.end(), [&](const Event& one) { return one.kind == kind; }));
}

} // namespace ledge::test
