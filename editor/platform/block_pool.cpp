#include "platform/block_pool.hpp"

#include "platform/memory.hpp"

#include <cstdint>
#include <new>
#include <utility>

namespace ledge::editor {
namespace {

constexpr std::size_t slab_bytes = std::size_t{2} << 20U;
constexpr std::size_t cache_line = 64;
constexpr std::size_t empty_slabs_kept = 16;

std::size_t offset_in_slab(const void* place) {
    return reinterpret_cast<std::uintptr_t>(place) % slab_bytes;
}

} // namespace

/// It lies at the start of its own memory, and the blocks follow.
struct alignas(cache_line) BlockPool::Slab {
    Slab* next = nullptr;
    Slab* previous = nullptr;
    void* freed = nullptr;            ///< Each freed block holds the address of the next.
    std::size_t fresh = sizeof(Slab); ///< Where the blocks that were never taken begin.
    std::size_t taken = 0;

    [[nodiscard]] bool is_full(std::size_t block_bytes) const {
        return freed == nullptr && fresh + block_bytes > slab_bytes;
    }
};

BlockPool::BlockPool(std::size_t block_bytes)
    : block_bytes_((block_bytes + cache_line - 1) / cache_line * cache_line) {}

void* BlockPool::take() {
    const std::lock_guard lock(mutex_);
    if (with_room_ == nullptr) {
        link(*new (map_aligned(slab_bytes)) Slab);
        ++empty_slabs_;
    }
    Slab& slab = *with_room_;
    empty_slabs_ -= slab.taken++ == 0 ? 1 : 0;
    void* const block = slab.freed != nullptr ? std::exchange(slab.freed, *static_cast<void**>(slab.freed))
                                              : reinterpret_cast<std::byte*>(&slab) +
                                                    std::exchange(slab.fresh, slab.fresh + block_bytes_);
    if (slab.is_full(block_bytes_)) {
        unlink(slab);
    }
    return block;
}

void BlockPool::give_back(void* block) noexcept {
    const std::lock_guard lock(mutex_);
    Slab& slab = *reinterpret_cast<Slab*>(static_cast<std::byte*>(block) - offset_in_slab(block));
    if (slab.is_full(block_bytes_)) {
        link(slab);
    }
    *static_cast<void**>(block) = std::exchange(slab.freed, block);
    if (--slab.taken == 0 && ++empty_slabs_ > empty_slabs_kept) {
        --empty_slabs_;
        unlink(slab);
        unmap_aligned(&slab, slab_bytes);
    }
}

void BlockPool::link(Slab& slab) {
    slab.previous = nullptr;
    slab.next = std::exchange(with_room_, &slab);
    if (slab.next != nullptr) {
        slab.next->previous = &slab;
    }
}

void BlockPool::unlink(Slab& slab) {
    (slab.previous != nullptr ? slab.previous->next : with_room_) = slab.next;
    if (slab.next != nullptr) {
        slab.next->previous = slab.previous;
    }
}

} // namespace ledge::editor
