// Remembers what was worked out for each cell or tile number. A lookup is several times quicker than in an
// unordered_map, which decides the speed of every loop over millions of cells.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace ledge::editor {

/// `Key` is eight bytes without padding, such as a Cell or an Id.
template <class Key, class Value>
class Memo {
public:
    /// Calls make() the first time that it is asked for a key. The reference lasts until the next call.
    template <class Make>
    Value& get(Key key, Make make) {
        const auto bits = std::bit_cast<std::uint64_t>(key);
        Slot& slot = slot_for(bits);
        if (slot.used) [[likely]] {
            return slot.value;
        }
        return add(bits, make);
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        Value value{};
        bool used = false;
    };

    Slot& slot_for(std::uint64_t key) {
        constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
        std::size_t index = key * golden_ratio >> shift_;
        while (slots_[index].key != key && slots_[index].used) [[unlikely]] {
            index = (index + 1) & (slots_.size() - 1);
        }
        return slots_[index];
    }

    /// Kept out of the callers' loops, which it would crowd.
    template <class Make>
    [[gnu::noinline, gnu::cold]] Value& add(std::uint64_t key, Make make) {
        Value value = make();
        // So sparse that a second probe, whose branch cannot be predicted, is rare.
        constexpr std::size_t slots_per_key = 8;
        if (++count_ * slots_per_key > slots_.size()) {
            std::vector<Slot> old(2 * slots_.size());
            old.swap(slots_);
            --shift_;
            for (Slot& slot : old) {
                if (slot.used) {
                    slot_for(slot.key) = std::move(slot);
                }
            }
        }
        return (slot_for(key) = {key, std::move(value), true}).value;
    }

    static constexpr unsigned first_bits = 5;

    std::vector<Slot> slots_ = std::vector<Slot>(1U << first_bits);
    unsigned shift_ = 64 - first_bits;
    std::size_t count_ = 0;
};

} // namespace ledge::editor
