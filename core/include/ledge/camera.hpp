// A camera that follows a journey, or any box. It is for drawing only and never affects a run.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/movement.hpp>

#include <cstdint>
#include <optional>

namespace ledge {

class Journey;
class World;
struct State;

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

/// What the view keeps within.
struct CameraBounds {
    Area area;
    std::uint64_t zone = 0; ///< The id of the camera zone, or 0 for the whole level.
};

/// The smallest camera zone that is present and holds the middle of `target`, or else the level.
[[nodiscard]] CameraBounds camera_bounds(const World& world, const State& state, const Box& target);

/// All lengths are in the level's pixels.
class FollowCamera {
public:
    CameraSettings settings;

    void set_view_size(double width, double height);
    /// All that a game needs, once a frame, with `Clock::fraction()` and the frame's length. It takes the level's
    /// settings, keeps within `camera_bounds` and slides when they change, slides or cuts over a join, and cuts
    /// through a door. The view is then in the pixels of the journey's level.
    void follow(const Journey& journey, double fraction, double seconds);
    /// The same at once, as after a rewind.
    void snap_to(const Journey& journey, double fraction = 1);

    /// Centres on the target at once.
    void snap_to(const Box& target, const Area& level);
    /// Moves toward the target for one frame, and keeps it in view however fast it is.
    void follow(const Box& target, const Area& level, double seconds);
    /// Pans toward something else for one frame. It may be far out of view.
    void look_at(const Box& target, const Area& level, double seconds);
    /// Starts a shake that fades out.
    void shake(double pixels, double seconds);

    /// What to draw. It stays inside the level, apart from a shake or a slide, and centres a level smaller than itself.
    [[nodiscard]] Box view() const;

private:
    /// Where a journey was in the last frame.
    struct Followed {
        std::uint64_t level = 0;
        Box::Corner place; ///< Of that level in the world.
        Box::Corner player;
        std::uint64_t zone = 0;
    };

    [[nodiscard]] static Followed followed_in(const Journey& journey, const Box& player, const CameraBounds& bounds);
    [[nodiscard]] bool cuts_to(const Followed& next, const Journey& journey) const;
    void slide_on(Box::Corner player, double seconds);
    void pan_toward(const Box& target, double seconds);
    void keep_inside(const Area& level);

    Box view_{0, 0, 320, 180};
    double shake_pixels_ = 0;
    double shake_seconds_ = 0;
    double shake_left_ = 0;
    std::optional<Followed> followed_;
    Box::Corner slide_start_; ///< How far what is shown was from `view_` when the slide began,
    Box::Corner slide_;       ///< and how far it is now.
    double slide_left_ = 0;
};

} // namespace ledge
