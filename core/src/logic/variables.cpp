#include <ledge/progress.hpp>

#include "world/arithmetic.hpp"

#include <ledge/logic.hpp>

namespace ledge {

std::uint64_t Variables::key_of(std::string_view name) {
    constexpr std::uint64_t fnv_prime = 0x100000001b3;
    std::uint64_t key = name.size();
    for (const char letter : name) {
        key = (key ^ static_cast<unsigned char>(letter)) * fnv_prime;
    }
    return detail::mixed(0, key);
}

int Variables::get(std::uint64_t key) const {
    const auto found = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
    return found != entries_.end() && found->key == key ? found->value : 0;
}

void Variables::set(std::uint64_t key, int value) {
    auto place = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
    if (place != entries_.end() && place->key == key) {
        place = entries_.erase(place);
    }
    if (value > 0) {
        entries_.insert(place, {key, std::min(value, max_variable_value)});
    }
}

} // namespace ledge
