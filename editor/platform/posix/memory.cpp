#include "platform/memory.hpp"

#include <sys/mman.h>

#ifdef __linux__
#include <malloc.h>
#endif

#include <cstdint>
#include <fstream>
#include <limits>
#include <new>
#include <optional>
#include <string>

namespace ledge::editor {
namespace {

/// Linux grants more than it has, so only its own count tells. None on other systems.
std::optional<std::uint64_t> available_bytes() {
    constexpr std::uint64_t kilobyte = 1024;
    std::ifstream counts("/proc/meminfo");
    std::optional<std::uint64_t> available;
    std::string name;
    for (std::uint64_t amount = 0; counts >> name >> amount;) {
        if (name == "MemAvailable:" || (available && name == "SwapFree:")) {
            available = available.value_or(0) + amount * kilobyte;
        }
        counts.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return available;
}

} // namespace

void require_spare_memory() {
    // This meets a limit on the process. The block is never written to, so it costs nothing.
    void* const volatile block = ::operator new(spare_bytes);
    ::operator delete(block);
    if (available_bytes().value_or(spare_bytes) < spare_bytes) {
        throw std::bad_alloc();
    }
}

void keep_freed_memory() {
#ifdef __GLIBC__
    ::mallopt(M_MMAP_MAX, 0);
    ::mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

void* map_aligned(std::size_t bytes) {
    void* const mapped = ::mmap(nullptr, 2 * bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        throw std::bad_alloc();
    }
    const std::size_t before = bytes - reinterpret_cast<std::uintptr_t>(mapped) % bytes;
    std::byte* const start = static_cast<std::byte*>(mapped) + before;
    ::munmap(mapped, before);
    ::munmap(start + bytes, bytes - before);
#ifdef MADV_HUGEPAGE
    ::madvise(start, bytes, MADV_HUGEPAGE);
#endif
    return start;
}

void unmap_aligned(void* start, std::size_t bytes) {
    ::munmap(start, bytes);
}

} // namespace ledge::editor
