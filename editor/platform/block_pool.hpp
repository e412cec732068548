// Memory for millions of equal blocks, in the system's huge pages. Getting fresh memory a small page at a time costs as
// much as eight copies of it, and every edit needs fresh memory, since undo keeps the old.
#pragma once

#include <cstddef>
#include <mutex>

namespace ledge::editor {

/// Any thread may use it.
class BlockPool {
public:
    explicit BlockPool(std::size_t block_bytes);

    /// Throws std::bad_alloc.
    [[nodiscard]] void* take();
    void give_back(void* block) noexcept;

private:
    struct Slab;

    void link(Slab& slab);
    void unlink(Slab& slab);

    std::size_t block_bytes_;
    std::mutex mutex_;
    Slab* with_room_ = nullptr; ///< The first of a list.
    std::size_t empty_slabs_ = 0;
};

/// For one Value at a time, which is far smaller than a huge page.
template <class Value>
struct PoolAllocator {
    using value_type = Value;

    PoolAllocator() = default;
    template <class Other>
    PoolAllocator(const PoolAllocator<Other>& /*other*/) {}

    Value* allocate(std::size_t /*count*/) { return static_cast<Value*>(pool().take()); }
    void deallocate(Value* value, std::size_t /*count*/) { pool().give_back(value); }

    bool operator==(const PoolAllocator&) const = default;

private:
    /// It is never destroyed, since static values may hold blocks.
    static BlockPool& pool() {
        static auto* const blocks = new BlockPool(sizeof(Value));
        return *blocks;
    }
};

} // namespace ledge::editor
