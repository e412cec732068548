#include "tools/world/snapping.hpp"

#include "model/world_map.hpp"

#include <array>
#include <set>

namespace ledge::editor {
namespace {

/// How near a side has to be for a room to snap to it.
double snapping_range(const Pointer& pointer) {
    constexpr double reaches = 3;
    return reaches * pointer.reach;
}

int nearest_line(const GridGeometry& grid, Axis axis, double place) {
    const double origin = axis == Axis::x ? grid.origin.x : grid.origin.y;
    const double step = axis == Axis::x ? grid.cell_size.width : grid.cell_size.height;
    return static_cast<int>(origin + std::round((place - origin) / step) * step);
}

Rect between_edges(int left, int top, int right, int bottom) {
    return {left, top, right - left, bottom - top};
}

/// The largest part of `area` that lies to one side of `room`, on a side where `start` is.
Rect stopped_at(Rect area, Rect room, WorldPoint start) {
    const std::array<std::pair<bool, Rect>, 4> parts{
        {{start.x < room.x, between_edges(area.x, area.y, room.x, area.bottom())},
         {start.x >= room.right(), between_edges(room.right(), area.y, area.right(), area.bottom())},
         {start.y < room.y, between_edges(area.x, area.y, area.right(), room.y)},
         {start.y >= room.bottom(), between_edges(area.x, room.bottom(), area.right(), area.bottom())}}};
    const auto pixels = [](Rect part) { return part.empty() ? 0 : std::int64_t{part.width} * part.height; };
    Rect largest;
    for (const auto& [has_start, part] : parts) {
        largest = has_start && pixels(part) > pixels(largest) ? part : largest;
    }
    return largest;
}

} // namespace

Snapping::Snapping(const Project& project, int floor, const std::vector<Id>& dragged)
    : tile_(project.tile_size), grid_(has_grid(project.world) ? std::optional(project.world.grid) : std::nullopt) {
    const std::set<Id> left_out(dragged.begin(), dragged.end());
    for (const LevelEntry& entry : project.levels) {
        if (entry.depth == floor && !left_out.contains(entry.id)) {
            rooms_.push_back({entry.id, world_area(project, entry)});
        }
    }
}

GridGeometry Snapping::grid_near(WorldRect area, double range) const {
    if (grid_) {
        return {*grid_};
    }
    GridGeometry tiles{tile_};
    for (const Room& room : rooms_) {
        if (const double gap = gap_between(area, to_world(room.area)); gap < range) {
            range = gap;
            tiles.origin = room.area.origin();
        }
    }
    return tiles;
}

std::optional<double> Snapping::pull(WorldRect area, Axis axis, std::initializer_list<double> edges,
                                     double range) const {
    std::optional<double> shortest;
    for (const Room& room : rooms_) {
        if (grid_ || !to_world(room.area).overlaps(area.grown(range))) {
            continue;
        }
        const Rect& other = room.area;
        for (const int side :
             axis == Axis::x ? std::array{other.x, other.right()} : std::array{other.y, other.bottom()}) {
            for (const double edge : edges) {
                shortest = std::abs(side - edge) <= std::abs(shortest.value_or(range)) ? side - edge : shortest;
            }
        }
    }
    return shortest;
}

int Snapping::snapped_edge(WorldRect area, Axis axis, double edge, const GridGeometry& grid, double range) const {
    const std::optional<double> by = pull(area, axis, {edge}, range);
    return by ? static_cast<int>(std::lround(edge + *by)) : nearest_line(grid, axis, edge);
}

Point Snapping::moved(WorldRect area, const Pointer& pointer) const {
    if (pointer.alt) {
        return pixel_at(area.origin() + WorldPoint{0.5, 0.5});
    }
    const double range = snapping_range(pointer);
    const GridGeometry grid = grid_near(area, range);
    const auto along = [&](Axis axis, double start, double end) {
        const std::optional<double> by = pull(area, axis, {start, end}, range);
        return by ? static_cast<int>(std::lround(start + *by)) : nearest_line(grid, axis, start);
    };
    return {along(Axis::x, area.x, area.right()), along(Axis::y, area.y, area.bottom())};
}

CellRect Snapping::resized(Rect area, Size tile, Point side, WorldPoint by, const Pointer& pointer) const {
    const GridGeometry tiles{tile, area.origin()};
    const GridGeometry grid = grid_ && !pointer.alt ? GridGeometry{*grid_} : tiles;
    const double range = pointer.alt ? 0 : snapping_range(pointer);
    const WorldRect before = to_world(area);
    const WorldRect swept = before.joined(before.moved(side.x != 0 ? by.x : 0, side.y != 0 ? by.y : 0));
    // The first tile and the number of tiles along one axis.
    const auto along = [&](Axis axis, int moving, int start, int length, double shift) {
        const int step = axis == Axis::x ? tile.width : tile.height;
        const int cell = axis == Axis::x ? grid.cell_size.width : grid.cell_size.height;
        const int count = length / step;
        if (moving == 0) {
            return std::pair(0, count);
        }
        const int edge = snapped_edge(swept, axis, (moving < 0 ? start : start + length) + shift, grid, range);
        const int wanted = moving < 0 ? start + length - edge : edge - start;
        const int kept = std::max(1, (wanted > 0 ? wanted : std::min(cell, length)) / step);
        return std::pair(moving < 0 ? count - kept : 0, kept);
    };
    const auto [left, width] = along(Axis::x, side.x, area.x, area.width, by.x);
    const auto [top, height] = along(Axis::y, side.y, area.y, area.height, by.y);
    return {left, top, width, height};
}

Rect Snapping::drawn(WorldPoint start, const Pointer& pointer) const {
    const double range = pointer.alt ? 0 : snapping_range(pointer);
    const Rect pixels = spanning(pixel_at(start), pixel_at(pointer.position));
    const WorldRect box = to_world(pixels);
    const GridGeometry grid = pointer.alt ? GridGeometry{tile_} : grid_near(box, range);
    Rect area = grid.pixels_of(grid.cells_in(pixels));
    if (!grid_) {
        const auto edge = [&](Axis axis, double place) { return snapped_edge(box, axis, place, grid, range); };
        area = between_edges(edge(Axis::x, box.x), edge(Axis::y, box.y), edge(Axis::x, box.right()),
                             edge(Axis::y, box.bottom()));
    }
    for (const Room& room : rooms_) {
        area = area.overlaps(room.area) ? stopped_at(area, room.area, start) : area;
    }
    return area.width < tile_.width || area.height < tile_.height ? Rect{} : area;
}

Id Snapping::neighbour_of(Rect area) const {
    Id neighbour;
    int longest = 0;
    for (const Room& room : rooms_) {
        const Rect side = area.clipped(room.area);
        if (share_a_side(area, room.area) && side.width + side.height > longest) {
            longest = side.width + side.height;
            neighbour = room.id;
        }
    }
    return neighbour;
}

} // namespace ledge::editor
