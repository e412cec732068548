#include "core/solver/large_game.hpp"

#include "core/logic/logic_level.hpp"

#include <ledge/reach_map.hpp>

namespace ledge::test {
namespace {

using Drawing = std::vector<std::string>;

constexpr int rooms_in_a_row = 10;
constexpr int room_width = large_game_room.width;
constexpr int room_height = large_game_room.height;
constexpr int floor_row = room_height - 2;
constexpr int obstacle_column = 29;
/// In the order in which they are needed. A key's lock is its capital.
constexpr std::string_view pickups = "vjxdyzJf";

void paint(Drawing& drawing, const Area& cells, char letter) {
    for (int y = cells.y; y < cells.bottom(); ++y) {
        drawing[y].replace(cells.x, cells.width, cells.width, letter);
    }
}

std::map<char, Behaviour> pickup_letters() {
    std::map<char, Behaviour> letters;
    const auto giving = [](EffectKind kind, const std::string& name) {
        return Behaviour{.logic = {.reactions = {{.effects = {{kind, name}, {EffectKind::remove}}}}}};
    };
    for (const auto& [key, lock] : {std::pair('v', 'V'), {'x', 'W'}, {'y', 'Y'}, {'z', 'Z'}, {'f', 'F'}}) {
        const std::string name = std::string("key ") + key;
        const Effect open{.kind = EffectKind::remove, .with_group = true};
        letters[key] = giving(EffectKind::add, name);
        letters[lock] = {
            .flags = {Flag::solid},
            .logic = {.reactions = {{.conditions = {{name}}, .effects = {{EffectKind::add, name, -1}, open}}}}};
    }
    letters['d'] = giving(EffectKind::ability, "dash");
    letters['J'] = giving(EffectKind::ability, "wall_jump");
    letters['A'] = {
        .flags = {Flag::solid},
        .logic = {.reactions = {{.on = Trigger::dash, .effects = {{.kind = EffectKind::remove, .with_group = true}}}}}};
    return letters;
}

/// To be crossed from left to right.
Drawing plain_room(std::mt19937& random) {
    Drawing drawing(room_height, std::string(room_width, '#'));
    paint(drawing, {1, 1, room_width - 2, floor_row - 1}, '.');
    for (int tier = 1; tier <= 4; ++tier) {
        paint(drawing, {4 + 4 * tier + roll(random, -1, 1), floor_row - 3 * tier, 3, 1}, tier % 2 == 0 ? '=' : '#');
    }
    paint(drawing, {roll(random, 12, 14), floor_row - 1, 1, 1}, '#');
    paint(drawing, {roll(random, 20, 23), floor_row, 2, 1}, '^');
    paint(drawing, {roll(random, 31, 33), floor_row - 3, 2, 1}, '#');
    paint(drawing, {roll(random, 5, 25), floor_row - 2, 1, 1}, 'o');
    return drawing;
}

void add_obstacle(Drawing& drawing, char pickup) {
    const std::map<char, char> barriers{{'v', 'V'}, {'x', 'W'}, {'y', 'Y'}, {'z', 'Z'}, {'f', 'F'}, {'d', 'A'}};
    if (barriers.contains(pickup)) {
        paint(drawing, {obstacle_column, 1, 1, floor_row - 1}, '#');
        paint(drawing, {obstacle_column, floor_row - 3, 1, 3}, barriers.at(pickup));
        return;
    }
    // A wall that is too high without the ability, behind one that keeps the ledges out of it.
    const int height = pickup == 'j' ? 6 : 14;
    paint(drawing, {obstacle_column - 3, 1, 1, floor_row - 3}, '#');
    paint(drawing, {obstacle_column, floor_row - height, 1, height}, '#');
}

GridPlace place_of_room(int index) {
    const int row = index / rooms_in_a_row;
    const int step = index % rooms_in_a_row;
    return {row % 2 == 0 ? step : rooms_in_a_row - 1 - step, row};
}

void open_ways(Drawing& drawing, int index, int rooms) {
    const int step = index % rooms_in_a_row;
    if (step > 0) {
        paint(drawing, {0, floor_row - 4, 1, 4}, '.');
    } else if (index > 0) {
        paint(drawing, {2, 0, 1, floor_row}, 'H');
    }
    if (index == rooms - 1) {
        paint(drawing, {room_width - 3, floor_row - 1, 1, 1}, 'G');
    } else if (step < rooms_in_a_row - 1) {
        paint(drawing, {room_width - 1, floor_row - 4, 1, 4}, '.');
    } else {
        paint(drawing, {room_width - 3, floor_row, 1, 2}, 'H');
    }
    if (index % 4 == 0) {
        paint(drawing, {4, floor_row - 1, 1, 1}, index == 0 ? 'P' : 'C');
    }
}

} // namespace

LargeGame::LargeGame(int rooms) {
    std::mt19937 random(1);
    for (int index = 0; index < rooms; ++index) {
        open_ways(drawings.emplace_back(plain_room(random)), index, rooms);
    }
    const int count = static_cast<int>(pickups.size());
    for (int number = 0; number < count; ++number) {
        const int blocked = (number + 1) * (rooms - 1) / count;
        add_obstacle(drawings[blocked], pickups[number]);
        paint(drawings[blocked - 1 - number % 2], {20, floor_row - 13, 1, 1}, pickups[number]);
    }
    for (int index = 0; index < rooms; ++index) {
        drawings[index] = place_of_room(index).y % 2 == 0 ? drawings[index] : mirrored(drawings[index]);
    }
}

WorldParts LargeGame::room(int index) const {
    const auto area_of = [](int room) {
        return tiles(place_of_room(room).x * room_width, place_of_room(room).y * room_height, room_width, room_height);
    };
    WorldParts parts = drawn_with_logic(drawings[index], {}, pickup_letters());
    parts.id = index + 1;
    parts.place = area_of(index).origin();
    parts.edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall};
    for (int other = 0; other < std::ssize(drawings); ++other) {
        const Area shared = area_of(index).grown(1).clipped(area_of(other));
        if (other != index && shared.width * shared.height > 1) {
            parts.joins.push_back(
                {static_cast<std::uint64_t>(other + 1), area_of(other).moved(-parts.place.x, -parts.place.y)});
        }
    }
    return parts;
}

std::vector<WorldParts> LargeGame::rooms() const {
    std::vector<WorldParts> all(drawings.size());
    for (int index = 0; index < std::ssize(drawings); ++index) {
        all[index] = room(index);
    }
    return all;
}

} // namespace ledge::test
