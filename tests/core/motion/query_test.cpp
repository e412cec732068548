#include "core/drawn_level.hpp"

#include <ledge/sweep.hpp>

namespace ledge::test {
namespace {

TEST(Sweep, SaysWhatItHitOnEachAxis) {
    const World world(with_entity(drawn({"......", "......", "##I###"}),
                                  {.id = 9, .box = tiles(3, 0), .behaviour = {.flags = {Flag::solid}}}));
    const Swept swept = sweep({world}, {{to_fixed(4), to_fixed(4)}, {8, 8}}, {to_fixed(90), to_fixed(90)});
    EXPECT_EQ(swept.hit_x.value().thing, Thing::entity(9));
    EXPECT_EQ(swept.hit_y.value().thing, Thing::tile(drawn_layer, 2, 2));
    EXPECT_LT(swept.hit_y.value().behaviour->friction, 1);

    const Swept at_the_side = sweep({world}, swept.body, {to_fixed(-90), 0});
    EXPECT_TRUE(at_the_side.blocked_x);
    EXPECT_FALSE(at_the_side.hit_x || at_the_side.hit_y);
}

TEST(Ray, FindsTheFirstPixelOfASlopeAndOnlyWhatItIsAskedFor) {
    const World world(drawn({".o./#"}));
    const RayHit hit = cast_ray({world}, {0, 8}, {1000, 8}).value();
    EXPECT_EQ(hit.contact.thing, Thing::tile(drawn_layer, 3, 0));
    EXPECT_FALSE(is_free({world}, {hit.pixel.x, 8, 1, 1}));
    EXPECT_TRUE(is_free({world}, {0, 8, hit.pixel.x, 1}));
    EXPECT_EQ(hit.normal, (Area::Corner{-1, 0}));
    EXPECT_EQ(cast_ray({world}, {0, 8}, {1000, 8}, {Flag::collectible}).value().contact.thing.x, 1);
    EXPECT_FALSE(cast_ray({world}, {0, 8}, {40, 8}));
    EXPECT_EQ(cast_ray({world}, {70, 8}, {70, 8}).value().normal, Area::Corner{});
}

TEST(Ray, NeverSlipsThroughADiagonalWallFromAnyDistance) {
    const World world(drawn({"...#", "..#.", ".#..", "#..."}));
    std::mt19937 random(3);
    for (int round = 0; round < 2000; ++round) {
        const Area::Corner from{roll(random, 0, 15), roll(random, 0, 15)};
        const Area::Corner way = Area::Corner{roll(random, 48, 63), roll(random, 48, 63)} - from;
        const int times = round % 2 == 0 ? 1 : 100'000;
        const std::optional<RayHit> hit = cast_ray({world}, from, {from.x + way.x * times, from.y + way.y * times});
        ASSERT_TRUE(hit) << round;
        const Area::Corner before = hit->pixel + hit->normal;
        EXPECT_TRUE(hit->contact.box.contains(hit->pixel));
        EXPECT_TRUE(is_free({world}, {before.x, before.y, 1, 1}));
    }
}

} // namespace
} // namespace ledge::test
