#include "platform/memory.hpp"

#include <cstdint>
#include <fstream>
#include <limits>
#include <new>
#include <optional>
#include <string>

namespace ledge::editor {
namespace {

constexpr std::size_t spare_bytes = std::size_t{64} << 20U;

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

} // namespace ledge::editor
