#include "platform/block_pool.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <span>

namespace ledge::editor {
namespace {

TEST(BlockPool, KeepsEveryBlockApartWhileOthersComeAndGo) {
    constexpr std::size_t block_bytes = 8200;
    BlockPool pool(block_bytes);
    std::mt19937 random(1);
    std::vector<std::pair<std::span<std::uint8_t>, std::uint8_t>> held;
    for (const std::size_t count : {3000, 10, 2000, 1500, 2500, 0}) {
        std::ranges::shuffle(held, random);
        for (; held.size() > count; held.pop_back()) {
            const auto& [block, mark] = held.back();
            ASSERT_EQ(std::ranges::count(block, mark), block_bytes);
            pool.give_back(block.data());
        }
        while (held.size() < count) {
            held.emplace_back(std::span(static_cast<std::uint8_t*>(pool.take()), block_bytes), random());
            std::ranges::fill(held.back().first, held.back().second);
        }
    }
}

} // namespace
} // namespace ledge::editor
