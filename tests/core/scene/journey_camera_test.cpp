#include <ledge/camera.hpp>

#include "core/drawn_level.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::test {
namespace {

constexpr int room_tiles = 30;
constexpr double view_width = 10 * tile;

/// Two flat rooms, side by side.
std::vector<WorldParts> two_rooms(CameraJoin join) {
    std::vector<std::string> rows(5, std::string(room_tiles, '.'));
    rows.emplace_back(room_tiles, '#');
    std::vector<WorldParts> rooms(2, drawn(rows, {.camera_join = join}));
    rooms[0].id = 1;
    rooms[0].joins = {{2, tiles(room_tiles, 0, room_tiles, 6)}};
    rooms[1].id = 2;
    rooms[1].joins = {{1, tiles(-room_tiles, 0, room_tiles, 6)}};
    rooms[1].place = {room_tiles * tile, 0};
    return rooms;
}

/// In the world's pixels.
struct Shot {
    double view = 0;
    double player = 0;
};

/// Each frame of a run to the right, with two ticks to a frame.
std::vector<Shot> film(const std::vector<WorldParts>& rooms, int frames) {
    const LevelSource levels = [&](std::uint64_t id) { return World(rooms.at(id - 1)); };
    Journey journey{World(rooms[0])};
    FollowCamera camera;
    camera.set_view_size(view_width, 6 * tile);
    std::vector<Shot> shots;
    for (int frame = 0; frame < frames; ++frame) {
        journey.play({.right = true}, levels);
        journey.play({.right = true}, levels);
        camera.follow(journey, 1, 1.0 / 30);
        const int left = journey.world().parts().place.x;
        shots.push_back({left + camera.view().x, left + journey.player_box(1).center().x});
    }
    return shots;
}

double longest_move(const std::vector<Shot>& shots) {
    double longest = 0;
    for (std::size_t frame = 1; frame < shots.size(); ++frame) {
        longest = std::max(longest, std::abs(shots[frame].view - shots[frame - 1].view));
    }
    return longest;
}

TEST(JourneyCamera, SlidesOverAJoinWithThePlayerInView) {
    const std::vector<Shot> shots = film(two_rooms(CameraJoin::slide), 120);
    EXPECT_LT(longest_move(shots), view_width / 6);
    for (const Shot& shot : shots) {
        EXPECT_GE(shot.player, shot.view);
        EXPECT_LE(shot.player, shot.view + view_width + 1e-6);
        EXPECT_TRUE(shot.player >= room_tiles * tile || shot.view + view_width <= room_tiles * tile);
    }
    EXPECT_GE(shots.back().view, room_tiles * tile);
}

TEST(JourneyCamera, CutsOverAJoinIfTheSettingSaysSo) {
    EXPECT_DOUBLE_EQ(longest_move(film(two_rooms(CameraJoin::cut), 120)), view_width);
}

TEST(JourneyCamera, SlidesIntoTheSmallestZoneThatIsPresent) {
    std::vector<WorldParts> rooms = two_rooms(CameraJoin::cut);
    const Behaviour zone{{Flag::camera_zone}};
    const Behaviour absent{.flags = {Flag::camera_zone}, .logic = {.present_while = {parse_condition("Boss > 0")}}};
    rooms[0] = with_entity(rooms[0], {.box = tiles(0, 0, room_tiles, 6), .behaviour = zone});
    rooms[0] = with_entity(rooms[0], {.box = tiles(12, 0, 10, 6), .behaviour = zone});
    rooms[0] = with_entity(rooms[0], {.box = tiles(18, 0, 4, 6), .behaviour = absent});
    const std::vector<Shot> shots = film(rooms, 68);
    EXPECT_GT(shots.back().player, 19 * tile);
    EXPECT_DOUBLE_EQ(shots.back().view, 12 * tile);
    EXPECT_LT(longest_move(shots), view_width / 6);
}

} // namespace
} // namespace ledge::test
