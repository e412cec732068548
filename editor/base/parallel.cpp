#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace ledge::editor {

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    // A search may take a few hundred megabytes.
    constexpr std::size_t most_threads = 16;
    static const std::size_t cores = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, most_threads);
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(cores, count)) {
        others.push_back(std::async(std::launch::async, take_turns));
    }
    take_turns();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace ledge::editor
