#include "base/memo.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {

TEST(Memo, MakesEachValueOnceAndKeepsItAsItGrows) {
    constexpr std::uint64_t keys = 5000;
    Memo<std::uint64_t, std::uint64_t> memo;
    std::uint64_t made = 0;
    for (int round = 0; round < 2; ++round) {
        for (std::uint64_t key = 0; key < keys; ++key) {
            ASSERT_EQ(memo.get(key << 40U, [&] { return made++; }), key);
        }
    }
    EXPECT_EQ(made, keys);
}

} // namespace ledge::editor
