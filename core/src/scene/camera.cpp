#include <ledge/camera.hpp>

#include <ledge/journey.hpp>

#include <cmath>

namespace ledge {
namespace {

/// Radians per second. They differ so that a shake does not run along one line.
constexpr double shake_rate_x = 71;
constexpr double shake_rate_y = 53;
constexpr double slide_seconds = 0.45;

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

/// What is left of a slide on one axis: less than `distance` if that would hide the player.
double showing_player(double distance, double view_start, double view_size, double player) {
    const double kept = keeping_in_view(view_start + distance, view_size, player, 0) - view_start;
    return std::clamp(kept, std::min(distance, 0.0), std::max(distance, 0.0));
}

std::int64_t pixels_in(const Area& area) {
    return std::int64_t{area.width} * area.height;
}

} // namespace

CameraBounds camera_bounds(const World& world, const State& state, const Box& target) {
    CameraBounds bounds{world.bounds()};
    if (!world.flags().has(Flag::camera_zone)) {
        return bounds;
    }
    const Area middle{static_cast<int>(std::floor(target.center().x)), static_cast<int>(std::floor(target.center().y)),
                      1, 1};
    for (const Pose& pose : poses_in(world, middle, world, state)) {
        const bool holds = pose.entity->behaviour.flags.has(Flag::camera_zone) && pose.box.overlaps(middle);
        if (holds && (bounds.zone == 0 || pixels_in(pose.box) < pixels_in(bounds.area))) {
            bounds = {pose.box, pose.entity->id};
        }
    }
    return bounds;
}

FollowCamera::Followed FollowCamera::followed_in(const Journey& journey, const Box& player,
                                                 const CameraBounds& bounds) {
    const WorldParts& level = journey.world().parts();
    return {level.id, to_box(journey.world().bounds().moved(level.place)).origin(), player.center(), bounds.zone};
}

/// A frame may hold several ticks, so a door or a respawn is also told by how far the player has come.
bool FollowCamera::cuts_to(const Followed& next, const Journey& journey) const {
    if (!followed_) {
        return true;
    }
    const Box::Corner moved = (next.place + next.player) - (followed_->place + followed_->player);
    if (std::abs(moved.x) > view_.width / 2 || std::abs(moved.y) > view_.height / 2) {
        return true;
    }
    const World& world = journey.world();
    return next.level != followed_->level && (world.parts().joins.empty() || journey.arrival() == Arrival::door ||
                                              world.movement().camera_join == CameraJoin::cut);
}

void FollowCamera::snap_to(const Journey& journey, double fraction) {
    const Box player = journey.player_box(fraction);
    const CameraBounds bounds = camera_bounds(journey.world(), journey.state(), player);
    settings = camera_settings(journey.world().movement());
    snap_to(player, bounds.area);
    followed_ = followed_in(journey, player, bounds);
}

void FollowCamera::follow(const Journey& journey, double fraction, double seconds) {
    const Box player = journey.player_box(fraction);
    const CameraBounds bounds = camera_bounds(journey.world(), journey.state(), player);
    const Followed next = followed_in(journey, player, bounds);
    if (cuts_to(next, journey)) {
        snap_to(journey, fraction);
        return;
    }
    view_ = view_.moved(followed_->place - next.place);
    const Box::Corner shown = view_.origin() + slide_;
    settings = camera_settings(journey.world().movement());
    follow(player, bounds.area, seconds);
    if (next.level != followed_->level || next.zone != followed_->zone) {
        slide_start_ = shown - view_.origin();
        slide_left_ = slide_seconds;
    }
    slide_on(next.player, seconds);
    followed_ = next;
}

void FollowCamera::slide_on(Box::Corner player, double seconds) {
    slide_left_ = std::max(0.0, slide_left_ - seconds);
    const double time = slide_left_ / slide_seconds;
    const double share = time * time * (3 - 2 * time);
    slide_ = {showing_player(slide_start_.x * share, view_.x, view_.width, player.x),
              showing_player(slide_start_.y * share, view_.y, view_.height, player.y)};
}

void FollowCamera::set_view_size(double width, double height) {
    view_ = {view_.x + (view_.width - width) / 2, view_.y + (view_.height - height) / 2, width, height};
}

void FollowCamera::snap_to(const Box& target, const Area& level) {
    view_.x = target.x + (target.width - view_.width) / 2;
    view_.y = target.y + (target.height - view_.height) / 2;
    keep_inside(level);
    slide_ = {};
    slide_left_ = 0;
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
    slide_on(target.center(), seconds);
}

void FollowCamera::shake(double pixels, double seconds) {
    shake_pixels_ = pixels;
    shake_seconds_ = seconds;
    shake_left_ = seconds;
}

Box FollowCamera::view() const {
    const double strength = shake_left_ > 0 ? shake_pixels_ * shake_left_ / shake_seconds_ : 0;
    return view_.moved(slide_).moved(strength * std::sin(shake_left_ * shake_rate_x),
                                     strength * std::cos(shake_left_ * shake_rate_y));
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
