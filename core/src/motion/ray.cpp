// A ray through the pixels of a level.
#include "motion/collision.hpp"

namespace ledge {
namespace {

class Ray {
public:
    Ray(const Scene& scene, Area::Corner from, Area::Corner to, Flags flags)
        : scene_(scene), flags_(flags), from_(from), way_(to - from), steps_(std::abs(way_.x) + std::abs(way_.y)) {}

    [[nodiscard]] std::optional<RayHit> cast() const { return first_hit(0, steps_); }

private:
    /// Each step is along x or along y.
    [[nodiscard]] Area::Corner pixel_after(int step) const {
        const auto along_x =
            steps_ == 0 ? 0 : static_cast<int>((std::int64_t{step} * std::abs(way_.x) + steps_ / 2) / steps_);
        return from_ + Area::Corner{along_x * detail::sign_of(way_.x), (step - along_x) * detail::sign_of(way_.y)};
    }

    [[nodiscard]] bool may_hit(const Area& area) const {
        // Looking into the box round a long slanting ray would cost the square of its length.
        constexpr int widest = 64;
        const WorldData& data = scene_.world.data();
        if (std::min(area.width, area.height) > widest) {
            return area.overlaps(data.reach) || detail::reaches_a_neighbour(data, area);
        }
        return detail::has_any(scene_, area, flags_);
    }

    [[nodiscard]] std::optional<RayHit> first_hit(int first, int last) const {
        const Area::Corner start = pixel_after(first);
        const Area::Corner end = pixel_after(last);
        const Area area = Area{start.x, start.y, 1, 1}.joined({end.x, end.y, 1, 1});
        if (!may_hit(area)) {
            return std::nullopt;
        }
        if (first < last) {
            const int middle = first + (last - first) / 2;
            const std::optional<RayHit> hit = first_hit(first, middle);
            return hit ? hit : first_hit(middle + 1, last);
        }
        std::vector<Contact> found;
        find_contacts(scene_, area, flags_, found);
        if (found.empty()) {
            return std::nullopt;
        }
        return RayHit{found.front(), start, pixel_after(std::max(0, first - 1)) - start};
    }

    const Scene& scene_;
    Flags flags_;
    Area::Corner from_;
    Area::Corner way_;
    int steps_;
};

Area::Corner within_the_world(Area::Corner point) {
    constexpr int farthest = 2 * max_world_pixels;
    return {std::clamp(point.x, -farthest, farthest), std::clamp(point.y, -farthest, farthest)};
}

} // namespace

std::optional<RayHit> cast_ray(const Scene& scene, Area::Corner from, Area::Corner to, Flags flags) {
    return Ray(scene, within_the_world(from), within_the_world(to), flags).cast();
}

} // namespace ledge
