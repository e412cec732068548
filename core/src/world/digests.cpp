#include "world/digests.hpp"

#include <ledge/progress.hpp>

namespace ledge::detail {

std::uint64_t digest_of(const Area& area) {
    return mixed_all(0, packed(area.x, area.y), packed(area.width, area.height));
}

std::uint64_t digest_of(const PixelMask& mask) {
    const Area& bounds = mask.bounds();
    std::uint64_t digest = digest_of(bounds);
    for (int y = bounds.y; !mask.is_box() && y < bounds.bottom(); ++y) {
        for (int x = bounds.x; x < bounds.right(); ++x) {
            digest = mask.test(x, y) ? mixed(digest, packed(x, y)) : digest;
        }
    }
    return digest;
}

std::uint64_t digest_of(const std::vector<Condition>& conditions) {
    std::uint64_t digest = 0;
    for (const Condition& one : conditions) {
        digest = mixed_all(digest, Variables::key_of(one.variable), one.is, one.value, one.unreadable);
    }
    return digest;
}

std::uint64_t mixed_path(std::uint64_t seed, const Path& path) {
    seed = mixed_all(seed, path.mode, bits_of(path.speed), path.curved);
    for (const Waypoint& point : path.waypoints) {
        seed = mixed_all(seed, point.x, point.y, bits_of(point.wait), bits_of(point.speed));
    }
    return seed;
}

} // namespace ledge::detail
