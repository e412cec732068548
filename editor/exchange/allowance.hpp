// Keeps what an import builds in proportion to its files, so that a tiny one cannot claim all of the memory.
#pragma once

#include "base/limits.hpp"

#include <string>

namespace ledge::editor {

class Allowance {
public:
    /// Once for each file that is read, however often it is used.
    void add_file(std::size_t bytes) { total_ += static_cast<std::int64_t>(bytes) * limits::import_bytes_per_byte; }

    /// Calls place.fail(cause) unless that many bytes are left. It comes before the allocation.
    template <class Place>
    void spend(std::int64_t bytes, const Place& place) {
        spent_ += bytes;
        if (spent_ > total_) {
            constexpr int megabyte_bits = 20;
            place.fail("it claims more than the limit of " + std::to_string(total_ >> megabyte_bits) +
                       " MB of memory for a file of this size");
        }
    }

    template <class Item, class Place>
    void spend_on(std::int64_t count, const Place& place) {
        spend(count * static_cast<std::int64_t>(sizeof(Item)), place);
    }

private:
    std::int64_t total_ = limits::import_base_bytes;
    std::int64_t spent_ = 0;
};

} // namespace ledge::editor
