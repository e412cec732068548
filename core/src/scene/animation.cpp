#include <ledge/animation.hpp>

#include <algorithm>

namespace ledge {

std::size_t frame_at(std::span<const int> frame_milliseconds, std::int64_t milliseconds) {
    std::int64_t loop = 0;
    for (const int length : frame_milliseconds) {
        loop += std::max(length, 0);
    }
    if (loop == 0) {
        return 0;
    }
    std::int64_t left = (milliseconds % loop + loop) % loop;
    std::size_t frame = 0;
    for (; left >= frame_milliseconds[frame]; ++frame) {
        left -= std::max(frame_milliseconds[frame], 0);
    }
    return frame;
}

} // namespace ledge
