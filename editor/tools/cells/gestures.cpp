#include "tools/cells/gestures.hpp"

#include "base/work_meter.hpp"

namespace ledge::editor {
namespace {

using Run = CellSet::Run;

/// Finds a row's runs of matching cells when the flood first reaches that row.
class FloodRows {
public:
    struct Stretch {
        Run run;
        bool reached = false;
    };

    FloodRows(const Grid& grid, const Footprints& footprints, const CellSet& limit, const CellMatch& matches)
        : grid_(grid),
          footprints_(footprints),
          limit_(limit),
          matches_(matches),
          area_(limit.bounds().clipped(grid.bounds())),
          rows_(area_.height),
          cells_(area_.width) {
        for (const LaidTile& tile : footprints_.large_tiles_in(grid_, area_)) {
            for (int y = tile.area.y; y < tile.area.bottom(); ++y) {
                large_by_row_.emplace(y, tile);
            }
        }
    }

    std::span<Stretch> row(int y) {
        if (y < area_.y || y >= area_.bottom()) {
            return {};
        }
        std::optional<std::vector<Stretch>>& stretches = rows_[y - area_.y];
        if (!stretches) {
            stretches.emplace();
            const CellSet allowed = matching_in_row(y).clipped(limit_);
            for (const Run& run : allowed.runs()) {
                stretches->push_back({run});
            }
        }
        return *stretches;
    }

private:
    CellSet matching_in_row(int y) {
        count_work(area_.width);
        grid_.read_row({area_.x, y}, cells_);
        const auto [first, last] = large_by_row_.equal_range(y);
        for (auto entry = first; entry != last; ++entry) {
            const CellRect covered = entry->second.area.clipped(area_);
            std::fill_n(cells_.begin() + (covered.x - area_.x), covered.width, entry->second.cell);
        }
        std::vector<Run> runs;
        for (auto start = cells_.begin(); start != cells_.end();) {
            const auto end = std::find_if(start, cells_.end(), [&](Cell cell) { return cell != *start; });
            if (matches_(*start)) {
                const int left = area_.x + static_cast<int>(start - cells_.begin());
                runs.push_back({y, left, left + static_cast<int>(end - start)});
            }
            start = end;
        }
        return CellSet(std::move(runs));
    }

    const Grid& grid_;
    const Footprints& footprints_;
    const CellSet& limit_;
    const CellMatch& matches_;
    CellRect area_;
    std::vector<std::optional<std::vector<Stretch>>> rows_;
    std::vector<Cell> cells_;
    std::multimap<int, LaidTile> large_by_row_;
};

/// The line between two hexagons, each of whose cells shares a side with the next.
std::vector<CellPoint> hexagon_line(CellPoint from, CellPoint to, bool by_columns) {
    // With this sign, the three coordinates of a hexagon add up to nothing. The nudge keeps the line off their sides.
    constexpr double nudge = 1e-6;
    const int sign = by_columns ? -1 : 1;
    const CellPoint delta{to.x - from.x, sign * (to.y - from.y)};
    const int steps = std::max({std::abs(delta.x), std::abs(delta.y), std::abs(delta.x + delta.y)});
    std::vector<CellPoint> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const double x = 1.0 * delta.x * step / steps + nudge;
        const double y = 1.0 * delta.y * step / steps + 2 * nudge;
        const auto error = [](double value) { return std::abs(std::round(value) - value); };
        const bool x_is_worst = error(x) > error(y) && error(x) > error(x + y);
        const bool y_is_worst = !x_is_worst && error(y) > error(x + y);
        const auto whole = [&](double own, double other, bool is_worst) {
            return static_cast<int>(is_worst ? std::round(x + y) - std::round(other) : std::round(own));
        };
        cells.push_back(from + CellPoint{whole(x, y, x_is_worst), sign * whole(y, x, y_is_worst)});
    }
    return cells;
}

/// Cell by cell, for a grid whose rows do not lie over each other.
CellSet joined_to(CellPoint start, const CellSet& matching, const GridGeometry& grid) {
    const CellRect bounds = matching.bounds();
    std::vector<bool> open(static_cast<std::size_t>(bounds.width) * bounds.height);
    const auto index_of = [bounds](CellPoint place) {
        return static_cast<std::size_t>(place.y - bounds.y) * bounds.width + (place.x - bounds.x);
    };
    matching.for_each([&](CellPoint place) { open[index_of(place)] = true; });
    const std::vector<CellPoint> steps = grid.steps();
    for (std::vector pending{start}; !pending.empty();) {
        const CellPoint place = pending.back();
        pending.pop_back();
        if (bounds.contains(place) && open[index_of(place)]) {
            count_work(1);
            open[index_of(place)] = false;
            std::ranges::transform(steps, std::back_inserter(pending),
                                   [&](CellPoint step) { return grid.beside(place, step); });
        }
    }
    std::vector<Run> reached;
    matching.for_each([&](CellPoint place) {
        if (!open[index_of(place)]) {
            add_cell(reached, place);
        }
    });
    return CellSet(std::move(reached));
}

} // namespace

std::vector<CellPoint> line_cells(CellPoint from, CellPoint to, const GridShape& grid) {
    if (grid.kind == GridKind::hexagonal) {
        return hexagon_line(from, to, grid.by_columns);
    }
    const CellPoint delta = to - from;
    const int steps = std::max(std::abs(delta.x), std::abs(delta.y));
    std::vector<CellPoint> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const double along = static_cast<double>(step) / steps;
        cells.push_back(from + CellPoint{static_cast<int>(std::lround(delta.x * along)),
                                         static_cast<int>(std::lround(delta.y * along))});
    }
    return cells;
}

CellSet ellipse_cells(CellRect area) {
    // Measuring to slightly inside the edge rounds the corners off small ellipses, as one would by hand.
    constexpr double inset = 0.15;
    const double radius_x = area.width / 2.0 - inset;
    const double radius_y = area.height / 2.0 - inset;
    std::vector<Run> runs;
    for (int row = 0; row < area.height; ++row) {
        const double height = (row + 0.5 - area.height / 2.0) / radius_y;
        const double half_width = radius_x * std::sqrt(1 - height * height);
        const bool widest = row == area.height / 2 || row == (area.height - 1) / 2;
        const int skipped = widest ? 0 : static_cast<int>(std::lround(area.width / 2.0 - half_width));
        const int margin = std::min(skipped, (area.width - 1) / 2);
        runs.push_back({area.y + row, area.x + margin, area.right() - margin});
    }
    return CellSet(std::move(runs));
}

CellSet outline_of(const CellSet& shape, const GridGeometry& grid) {
    const CellSet straight = grid.straight(shape);
    CellSet inner = straight;
    for (const CellPoint step : grid.steps()) {
        inner = inner.clipped(straight.moved(step));
    }
    return grid.stored(straight.without(inner));
}

CellSet flood_cells(const Grid& grid, const Footprints& footprints, CellPoint start, const CellSet& limit,
                    const CellMatch& matches, const GridGeometry& geometry) {
    if (geometry.shape.is_staggered()) {
        return joined_to(start, matching_cells(grid, footprints, limit, matches), geometry);
    }
    FloodRows rows(grid, footprints, limit, matches);
    std::vector<Run> reached;
    const auto spread_into = [&](int y, int left, int right) {
        const auto stretches = rows.row(y);
        auto stretch = std::partition_point(stretches.begin(), stretches.end(),
                                            [left](const FloodRows::Stretch& one) { return one.run.right <= left; });
        for (; stretch != stretches.end() && stretch->run.left < right; ++stretch) {
            if (!std::exchange(stretch->reached, true)) {
                reached.push_back(stretch->run);
            }
        }
    };
    spread_into(start.y, start.x, start.x + 1);
    for (std::size_t next = 0; next < reached.size();) {
        const Run run = reached[next++];
        spread_into(run.y - 1, run.left, run.right);
        spread_into(run.y + 1, run.left, run.right);
    }
    return CellSet(std::move(reached));
}

CellSet matching_cells(const Grid& grid, const Footprints& footprints, const CellSet& limit, const CellMatch& matches) {
    FloodRows rows(grid, footprints, limit, matches);
    const CellRect bounds = limit.bounds();
    std::vector<Run> runs;
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        for (const FloodRows::Stretch& stretch : rows.row(y)) {
            runs.push_back(stretch.run);
        }
    }
    return CellSet(std::move(runs));
}

} // namespace ledge::editor
