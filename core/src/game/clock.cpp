#include <ledge/clock.hpp>

#include <algorithm>
#include <cmath>

namespace ledge {

int Clock::advance(double seconds) {
    const double ticks = std::min(seconds, max_frame_seconds) * time_scale_ * tick_rate_;
    if (!std::isfinite(ticks) || ticks <= 0) {
        return 0;
    }
    // Without the allowance, frames of exactly one tick would alternate between none and two by rounding.
    constexpr double allowance = 1e-9;
    const double whole = std::floor(fraction_ + ticks + allowance);
    fraction_ = std::max(0.0, fraction_ + ticks - whole);
    return static_cast<int>(whole);
}

} // namespace ledge
