// Where a drag in the World view puts a room: on the world's grid or, without one, on tiles and against other rooms.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

/// All areas are in pixels of the world.
class Snapping {
public:
    /// Rooms snap to those on `floor`, except the `dragged` ones.
    Snapping(const Project& project, int floor, const std::vector<Id>& dragged);

    /// The top left of a room that is dragged to `area`. Alt turns snapping off.
    [[nodiscard]] Point moved(WorldRect area, const Pointer& pointer) const;

    /// `area` with its `side`, which is -1, 0 or 1 on each axis, dragged by so many pixels. The result is in the room's
    /// own tiles, of which it keeps at least one each way. Alt snaps to those alone.
    [[nodiscard]] CellRect resized(Rect area, Size tile, Point side, WorldPoint by, const Pointer& pointer) const;

    /// The room that a drag from `start` to the pointer draws. It stops at the sides of other rooms, and is empty if
    /// that leaves no whole tile.
    [[nodiscard]] Rect drawn(WorldPoint start, const Pointer& pointer) const;

    /// The room that shares the longest side with `area`, or none.
    [[nodiscard]] Id neighbour_of(Rect area) const;

private:
    struct Room {
        Id id;
        Rect area;
    };

    /// The world's grid, or else tiles that line up with those of the nearest room within `range` of `area`.
    [[nodiscard]] GridGeometry grid_near(WorldRect area, double range) const;
    /// The shortest move along an axis, up to `range`, that puts one of the `edges` of `area` in line with a side of a
    /// room near it.
    [[nodiscard]] std::optional<double> pull(WorldRect area, Axis axis, std::initializer_list<double> edges,
                                             double range) const;
    /// The line of `grid` or the side of a room to which one `edge` of `area` goes.
    [[nodiscard]] int snapped_edge(WorldRect area, Axis axis, double edge, const GridGeometry& grid,
                                   double range) const;

    std::vector<Room> rooms_;
    Size tile_;
    std::optional<Size> grid_;
};

} // namespace ledge::editor
