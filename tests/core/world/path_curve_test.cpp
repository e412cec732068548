#include "core/drawn_level.hpp"

#include <ledge/path_curve.hpp>

#include <cmath>
#include <numbers>

namespace ledge::test {
namespace {

constexpr int ring_radius = 160;

Path ring(double speed) {
    return {{{}, {ring_radius, ring_radius}, {0, 2 * ring_radius}, {-ring_radius, ring_radius}},
            PathMode::loop,
            speed,
            true};
}

/// One entity, at the origin.
struct Traveller {
    World world;
    std::int64_t round;

    explicit Traveller(const Path& path, int tick_rate = 60)
        : world(with_entity(drawn({"."}, {.tick_rate = tick_rate}), {.box = tiles(0, 0), .path = path})),
          round(world.round_ticks(world.parts().entities->front())) {}

    [[nodiscard]] Pose at(std::int64_t tick) const { return world.poses_near(Area{}.grown(100'000), tick).at(0); }
};

Path random_curve(std::mt19937& random) {
    Path path{{{}}, static_cast<PathMode>(roll(random, 0, 2)), 1.0 * roll(random, 5, 300), true};
    for (int count = roll(random, 1, 5); count > 0; --count) {
        path.waypoints.push_back({50 * roll(random, -3, 3), 50 * roll(random, -3, 3), 0.05 * roll(random, 0, 1)});
    }
    return path;
}

TEST(CurvedPath, StraightPathIsItsWaypoints) {
    Path path{{{}, {10, 0}, {10, 20}}};
    EXPECT_EQ(path_curve(path), (std::vector<CurvePoint>{{0, 0}, {10, 0}, {10, 20}}));
    path.mode = PathMode::loop;
    EXPECT_EQ(path_curve(path), (std::vector<CurvePoint>{{0, 0}, {10, 0}, {10, 20}, {0, 0}}));
    EXPECT_TRUE(path_curve({}).empty());
}

TEST(CurvedPath, LoopThroughASquareIsRoundAndEvenAlsoAtItsSeam) {
    Path closed_by_hand = ring(60);
    closed_by_hand.waypoints.emplace_back();
    for (const Path& path : {ring(60), closed_by_hand}) {
        for (const int rate : tick_rates) {
            const Traveller traveller(path, rate);
            const double stride = 2 * std::numbers::pi * ring_radius / static_cast<double>(traveller.round);
            EXPECT_NEAR(stride * rate / tile, 60, 2);
            for (std::int64_t tick = 1; tick <= 2 * traveller.round; ++tick) {
                const Pose pose = traveller.at(tick);
                const Area::Corner moved = pose.box.origin() - pose.previous_box.origin();
                ASSERT_NEAR(std::hypot(pose.box.x, pose.box.y - ring_radius), ring_radius, 2);
                ASSERT_NEAR(std::hypot(moved.x, moved.y), stride, 1.5);
            }
        }
    }
}

TEST(CurvedPath, FacesAlongTheCurve) {
    const Traveller traveller(ring(4));
    const std::array facings{Facing::east, Facing::south, Facing::west, Facing::north};
    for (int quarter = 0; quarter < 4; ++quarter) {
        EXPECT_EQ(traveller.at(traveller.round * (4 + quarter) / 4 - 5).facing, facings[quarter]);
        EXPECT_EQ(traveller.at(traveller.round * (4 + quarter) / 4 + 5).facing, facings[quarter]);
    }
}

TEST(CurvedPath, MeetsEveryWaypointStaysInItsBoundsAndNeverDrifts) {
    std::mt19937 random(1);
    for (int index = 0; index < 60; ++index) {
        const Path path = random_curve(random);
        const Traveller traveller(path, tick_rates[index % 3]);
        std::vector<Waypoint> unmet = path.waypoints;
        for (std::int64_t tick = 0; tick <= traveller.round; ++tick) {
            const Area box = traveller.at(tick).box;
            std::erase_if(unmet, [&](const Waypoint& point) { return point.x == box.x && point.y == box.y; });
            for (const Area& corner : {Area{box.x, box.y, 1, 1}, Area{box.right() - 1, box.bottom() - 1, 1, 1}}) {
                ASSERT_EQ(traveller.world.poses_near(corner, tick).size(), 1);
            }
            if (path.mode != PathMode::once) {
                ASSERT_EQ(traveller.at(tick + traveller.round * 1'000'000'000).box, box);
            }
        }
        EXPECT_TRUE(unmet.empty()) << index;
    }
}

TEST(CurvedPath, LargestAndSlowestCurveStillArrives) {
    constexpr int most = max_world_pixels;
    const World world(
        with_entity(drawn({"."}), {.box = tiles(0, 0),
                                   .path = {{{}, {most, -most}, {-most, most}, {5, 7}}, PathMode::once, 1e-9, true}}));
    const std::int64_t round = world.round_ticks(world.parts().entities->front());
    EXPECT_EQ(world.poses_near(tiles(0, 0), round).at(0).box.origin(), (Area::Corner{5, 7}));
}

TEST(CurvedPath, PlatformCarriesItsRiderAllTheWayRound) {
    for (const double speed : {4.0, 90.0}) {
        WorldParts parts = drawn({"P", "."});
        parts.edges = {Edge::open, Edge::open, Edge::open, Edge::open};
        Play play(with_entity(parts, {.id = 9, .role = Role::platform, .box = tiles(0, 1), .path = ring(speed)}));
        const Vector start = play.state.player.position;
        while (play.state.tick < play.world.round_ticks(*play.world.find_entity(9))) {
            play.tick();
        }
        EXPECT_TRUE(play.always_on_ground());
        EXPECT_EQ(play.state.player.position, start);
    }
}

} // namespace
} // namespace ledge::test
