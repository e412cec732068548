#include "core/allocation_count.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

std::size_t allocations_so_far = 0;

} // namespace

// Not inlined, as g++ would then take the pairing of new and free for a mistake.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations_so_far;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(size);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

std::size_t ledge::test::allocation_count() {
    return allocations_so_far;
}
