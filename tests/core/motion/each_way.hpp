// A fixture that plays a drawn level at each tick rate, as it is drawn and in a mirror.
#pragma once

#include "core/drawn_level.hpp"

#include <tuple>

namespace ledge::test {

class EachWay : public testing::TestWithParam<std::tuple<int, bool>> {
public:
    static auto all() { return testing::Combine(testing::ValuesIn(tick_rates), testing::Bool()); }

protected:
    const int rate = std::get<0>(GetParam());
    const bool is_mirrored = std::get<1>(GetParam());
    /// The buttons for right and left in the level as it is drawn.
    const std::string ahead = is_mirrored ? "left" : "right";
    const std::string back = is_mirrored ? "right" : "left";
    Movement movement{.tick_rate = rate};

    void look_from_above() {
        movement = top_down();
        movement.tick_rate = rate;
    }

    /// `entities` are mirrored with the level.
    [[nodiscard]] Play start(const std::vector<std::string>& rows,
                             const std::vector<WorldEntity>& entities = {}) const {
        WorldParts parts = drawn(is_mirrored ? mirrored(rows) : rows, movement);
        for (const WorldEntity& entity : entities) {
            parts = with_entity(parts, is_mirrored ? in_mirror(entity, parts.size.width * tile) : entity);
        }
        return Play(parts);
    }

    /// The player's middle, in tiles from the left of the level as it is drawn.
    [[nodiscard]] double along(const Play& play) const {
        const double middle = (play.x() + play.right()) / 2;
        return is_mirrored ? play.world.parts().size.width - middle : middle;
    }

    /// How far the player gets in some seconds.
    double advance(Play& play, double seconds, std::string_view buttons = "") const {
        const double before = along(play);
        return along(play.hold(seconds, buttons)) - before;
    }

private:
    static WorldEntity in_mirror(WorldEntity entity, int level_width) {
        entity.box.x = level_width - entity.box.right();
        for (Waypoint& point : entity.path.waypoints) {
            point.x = -point.x;
        }
        if (entity.facing == Facing::east || entity.facing == Facing::west) {
            entity.facing = entity.facing == Facing::east ? Facing::west : Facing::east;
        }
        return entity;
    }
};

/// A row of `length` letters that begins with `start`.
inline std::string padded(std::string start, std::size_t length, char rest = '.') {
    start.resize(length, rest);
    return start;
}

inline WorldEntity raft_at(const Area& box, const Path& path = {}) {
    return {.role = Role::platform, .box = box, .behaviour = {{Flag::one_way}}, .path = path};
}

} // namespace ledge::test
