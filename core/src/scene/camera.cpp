#include <ledge/camera.hpp>

#include <cmath>

namespace ledge {
namespace {

/// Radians per second. They differ so that a shake does not run along one line.
constexpr double shake_rate_x = 71;
constexpr double shake_rate_y = 53;

/// How far the target's middle is outside the dead zone on one axis.
double beyond_dead_zone(double target_middle, double view_start, double view_size, double share) {
    const double offset = target_middle - (view_start + view_size / 2);
    const double slack = view_size * std::max(share, 0.0) / 2;
    return offset - std::clamp(offset, -slack, slack);
}

/// Smoothing lags, but never so far that a fast target leaves the view.
double keeping_in_view(double view_start, double view_size, double target_start, double target_size) {
    return std::min(std::max(view_start, target_start + target_size - view_size), target_start);
}

double inside_level(double view_start, double view_size, double level_start, double level_size) {
    const double spare = level_size - view_size;
    return spare <= 0 ? level_start + spare / 2 : std::clamp(view_start, level_start, level_start + spare);
}

} // namespace

void FollowCamera::set_view_size(double width, double height) {
    view_ = {view_.x + (view_.width - width) / 2, view_.y + (view_.height - height) / 2, width, height};
}

void FollowCamera::snap_to(const Box& target, const Area& level) {
    view_.x = target.x + (target.width - view_.width) / 2;
    view_.y = target.y + (target.height - view_.height) / 2;
    keep_inside(level);
}

void FollowCamera::follow(const Box& target, const Area& level, double seconds) {
    pan_toward(target, seconds);
    view_.x = keeping_in_view(view_.x, view_.width, target.x, target.width);
    view_.y = keeping_in_view(view_.y, view_.height, target.y, target.height);
    keep_inside(level);
}

void FollowCamera::look_at(const Box& target, const Area& level, double seconds) {
    pan_toward(target, seconds);
    keep_inside(level);
}

void FollowCamera::shake(double pixels, double seconds) {
    shake_pixels_ = pixels;
    shake_seconds_ = seconds;
    shake_left_ = seconds;
}

Box FollowCamera::view() const {
    const double strength = shake_left_ > 0 ? shake_pixels_ * shake_left_ / shake_seconds_ : 0;
    return {view_.x + strength * std::sin(shake_left_ * shake_rate_x),
            view_.y + strength * std::cos(shake_left_ * shake_rate_y), view_.width, view_.height};
}

void FollowCamera::pan_toward(const Box& target, double seconds) {
    const double share = settings.smoothing_time > 0 ? 1 - std::exp(-seconds / settings.smoothing_time) : 1;
    view_.x += share * beyond_dead_zone(target.x + target.width / 2, view_.x, view_.width, settings.dead_zone_width);
    view_.y += share * beyond_dead_zone(target.y + target.height / 2, view_.y, view_.height, settings.dead_zone_height);
    shake_left_ = std::max(0.0, shake_left_ - seconds);
}

void FollowCamera::keep_inside(const Area& level) {
    view_.x = inside_level(view_.x, view_.width, level.x, level.width);
    view_.y = inside_level(view_.y, view_.height, level.y, level.height);
}

} // namespace ledge
