// A hash table from well-mixed keys to numbers. It grows a shard at a time, so no insertion takes long.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace ledge::detail {

class KeyTable {
public:
    static constexpr std::uint32_t absent = UINT32_MAX;

    [[nodiscard]] std::uint32_t find(std::uint64_t key) const {
        const Shard& shard = shards_[key % shard_count];
        return shard.slots.empty() ? absent : shard.slots[shard.position_of(tag_of(key))].value;
    }

    /// The key's number, which is `fresh` if it had none. Valid until the next call.
    std::uint32_t& at(std::uint64_t key, std::uint32_t fresh) {
        Shard& shard = shards_[key % shard_count];
        if (shard.used * 4 >= shard.slots.size() * 3) {
            shard.grow();
        }
        Slot& slot = shard.slots[shard.position_of(tag_of(key))];
        if (slot.value == absent) {
            slot = {tag_of(key), fresh};
            ++shard.used;
        }
        return slot.value;
    }

private:
    static constexpr std::size_t shard_count = 32;
    static constexpr std::size_t first_size = 16;

    /// With its shard, a tag is 37 bits of the key. Two keys that share them merely count as one.
    struct Slot {
        std::uint32_t tag = 0;
        std::uint32_t value = absent;
    };

    struct Shard {
        std::vector<Slot> slots; ///< A power of two of them.
        std::size_t used = 0;

        [[nodiscard]] std::size_t position_of(std::uint32_t tag) const {
            std::size_t position = tag & (slots.size() - 1);
            while (slots[position].value != absent && slots[position].tag != tag) {
                position = (position + 1) & (slots.size() - 1);
            }
            return position;
        }

        void grow() {
            const std::vector<Slot> old =
                std::exchange(slots, std::vector<Slot>(std::max(first_size, slots.size() * 2)));
            for (const Slot& slot : old) {
                if (slot.value != absent) {
                    slots[position_of(slot.tag)] = slot;
                }
            }
        }
    };

    [[nodiscard]] static std::uint32_t tag_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32U); }

    std::array<Shard, shard_count> shards_;
};

} // namespace ledge::detail
