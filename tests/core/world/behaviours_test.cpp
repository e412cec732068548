#include <ledge/behaviours.hpp>

#include <gmock/gmock.h>

namespace ledge {
namespace {

TEST(Behaviours, FlagsHoldTheLastOfTheirCapacity) {
    const auto last = static_cast<Flag>(Flags::capacity - 1);
    Flags flags{Flag::door, last};
    EXPECT_TRUE(flags.has(last));
    flags.set(Flag::door, false);
    EXPECT_EQ(flags.bits, std::uint64_t{1} << 63U);
}

TEST(Behaviours, FlagsAreNamedInTheirOrderAndShownByProminence) {
    const Flags flags{Flag::hazard, Flag::solid, Flag::sign};
    EXPECT_THAT(flag_names_in(flags), testing::ElementsAre("solid", "hazard", "sign"));
    EXPECT_EQ(most_prominent(flags), &behaviour_kind(Flag::hazard));
    EXPECT_EQ(most_prominent({}), nullptr);
}

TEST(Behaviours, ANumberPastItsRangeActsAsTheNearestEnd) {
    const Surface surface(Behaviour{.friction = -1, .spring_height = 1e9});
    EXPECT_EQ(surface.friction, 0);
    EXPECT_EQ(surface.spring_height, 1000 * one_pixel);
}

} // namespace
} // namespace ledge
