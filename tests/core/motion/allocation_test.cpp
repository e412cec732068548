#include "core/allocation_count.hpp"
#include "core/drawn_level.hpp"

namespace ledge::test {
namespace {

TEST(Allocation, NeitherATickNorACopyOfAStateAllocates) {
    Play play(with_entity(drawn({"............",  //
                                 "Poooooo.H/\\?", //
                                 "############"}),
                          {.role = Role::platform, .box = tiles(2, 0, 2, 0.25), .path = path_to(5, 0, 2)}));
    ASSERT_EQ(play.hold(1, "right").state.collected.size(), 6);
    std::mt19937 random(1);
    const std::size_t before = allocation_count();
    ASSERT_GT(before, 0U);
    for (int tick = 0; tick < 2000; ++tick) {
        State next = play.state;
        step(play.world, next, random_input(random));
        play.state = next;
    }
    EXPECT_EQ(allocation_count(), before);
    EXPECT_EQ(play.state.outcome, Outcome::running);
}

} // namespace
} // namespace ledge::test
