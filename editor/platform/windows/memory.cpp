#include "platform/memory.hpp"

#include <windows.h>

#include <cstdint>
#include <new>

namespace ledge::editor {

/// Windows grants only what it has, so asking is the test. The block is never written to, so it costs nothing.
void require_spare_memory() {
    void* const block = ::VirtualAlloc(nullptr, spare_bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    ::VirtualFree(block, 0, MEM_RELEASE);
}

void keep_freed_memory() {}

/// Large pages need a privilege that users lack.
void* map_aligned(std::size_t bytes) {
    auto* const reserved = static_cast<std::byte*>(::VirtualAlloc(nullptr, 2 * bytes, MEM_RESERVE, PAGE_NOACCESS));
    const std::size_t before = bytes - reinterpret_cast<std::uintptr_t>(reserved) % bytes;
    if (reserved == nullptr || ::VirtualAlloc(reserved + before, bytes, MEM_COMMIT, PAGE_READWRITE) == nullptr) {
        ::VirtualFree(reserved, 0, MEM_RELEASE);
        throw std::bad_alloc();
    }
    return reserved + before;
}

void unmap_aligned(void* start, std::size_t /*bytes*/) {
    MEMORY_BASIC_INFORMATION region{};
    ::VirtualQuery(start, &region, sizeof region);
    ::VirtualFree(region.AllocationBase, 0, MEM_RELEASE);
}

} // namespace ledge::editor
