// A camera that follows a box, usually the player's. It is for drawing only and never affects a run.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/movement.hpp>

namespace ledge {

struct CameraSettings {
    /// Share of the view in which the target moves without the camera.
    double dead_zone_width = Movement{}.camera_dead_zone_x;
    double dead_zone_height = Movement{}.camera_dead_zone_y;
    /// Seconds to close about two thirds of the distance. 0 follows rigidly.
    double smoothing_time = Movement{}.camera_smoothing;
};

/// What the designer chose for a level.
[[nodiscard]] constexpr CameraSettings camera_settings(const Movement& movement) {
    return {movement.camera_dead_zone_x, movement.camera_dead_zone_y, movement.camera_smoothing};
}

/// All lengths are in the level's pixels.
class FollowCamera {
public:
    CameraSettings settings;

    void set_view_size(double width, double height);
    /// Centres on the target at once.
    void snap_to(const Box& target, const Area& level);
    /// Moves toward the target for one frame, and keeps it in view however fast it is.
    void follow(const Box& target, const Area& level, double seconds);
    /// Pans toward something else for one frame. It may be far out of view.
    void look_at(const Box& target, const Area& level, double seconds);
    /// Starts a shake that fades out.
    void shake(double pixels, double seconds);

    /// What to draw. It stays inside the level, apart from a shake, and centres a level smaller than itself.
    [[nodiscard]] Box view() const;

private:
    void pan_toward(const Box& target, double seconds);
    void keep_inside(const Area& level);

    Box view_{0, 0, 320, 180};
    double shake_pixels_ = 0;
    double shake_seconds_ = 0;
    double shake_left_ = 0;
};

} // namespace ledge
