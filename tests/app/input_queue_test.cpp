#include "app/input_queue.hpp"

#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

using Kind = InputEvent::Kind;

TEST(InputQueue, ABurstArrivesWholeAndInOrderWithOneChangeAFrame) {
    constexpr std::array kinds{Kind::move, Kind::button, Kind::wheel, Kind::key, Kind::text};
    constexpr char32_t count = 500;
    Dice dice;
    InputQueue queue;
    for (char32_t number = 0; number < count; ++number) {
        queue.push({.kind = kinds[dice.between(0, kinds.size() - 1)], .character = number});
    }
    char32_t next = 0;
    while (queue.pending()) {
        int changes = 0;
        for (const InputEvent& event : queue.take_frame()) {
            ASSERT_EQ(event.character, next++);
            changes += event.kind == Kind::button || event.kind == Kind::key ? 1 : 0;
        }
        ASSERT_LE(changes, 1);
    }
    EXPECT_EQ(next, count);
}

TEST(InputQueue, MovesShareAFrameAndTextStaysWithItsKey) {
    InputQueue queue;
    for (const Kind kind : {Kind::move, Kind::move, Kind::move, Kind::key, Kind::text, Kind::key}) {
        queue.push({.kind = kind});
    }
    EXPECT_EQ(queue.take_frame().size(), 3U);
    EXPECT_EQ(queue.take_frame().size(), 2U);
    EXPECT_TRUE(queue.pending());
}

TEST(InputQueue, AHeldKeysRepeatsTakeOneFrameEach) {
    InputQueue queue;
    for (int count = 0; count < 3; ++count) {
        queue.push({.kind = Kind::key, .down = true, .repeat = true});
    }
    for (int count = 0; count < 3; ++count) {
        EXPECT_EQ(queue.take_frame().size(), 1U);
    }
    EXPECT_FALSE(queue.pending());
}

} // namespace
} // namespace ledge::editor
