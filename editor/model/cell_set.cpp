#include "model/cell_set.hpp"

#include "model/grid_geometry.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace ledge::editor {
namespace {

bool ends_before(const CellSet::Run& run, CellPoint place) {
    return run.y < place.y || (run.y == place.y && run.right <= place.x);
}

/// The runs along its columns, as those along rows. Only the cells at their ends are visited.
std::vector<CellSet::Run> transposed_runs(const CellSet& cells) {
    const auto ends = [&](int step) {
        std::vector<std::pair<int, int>> places;
        cells.without(cells.moved({0, step})).for_each([&](CellPoint place) { places.emplace_back(place.x, place.y); });
        std::ranges::sort(places);
        return places;
    };
    std::vector<CellSet::Run> runs;
    std::ranges::transform(ends(1), ends(-1), std::back_inserter(runs), [](auto top, auto bottom) {
        return CellSet::Run{top.first, top.second, bottom.second + 1};
    });
    return runs;
}

} // namespace

void add_runs(std::vector<CellSet::Run>& runs, CellRect area) {
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        runs.push_back({y, area.x, area.right()});
    }
}

CellSet::CellSet(CellRect area) {
    add_runs(runs_, area);
}

CellSet::CellSet(std::vector<Run> runs) {
    const auto reading_order = [](const Run& run) { return std::pair(run.y, run.left); };
    if (!std::ranges::is_sorted(runs, {}, reading_order)) {
        std::ranges::sort(runs, {}, reading_order);
    }
    for (const Run& run : runs) {
        if (run.right <= run.left) {
            continue;
        }
        if (!runs_.empty() && runs_.back().y == run.y && runs_.back().right >= run.left) {
            runs_.back().right = std::max(runs_.back().right, run.right);
        } else {
            runs_.push_back(run);
        }
    }
}

std::vector<CellRect> CellSet::rectangles() const {
    std::vector<CellRect> result;
    std::map<int, std::size_t> latest_from_column;
    for (const Run& run : runs_) {
        const auto [entry, is_new] = latest_from_column.try_emplace(run.left, result.size());
        if (!is_new && result[entry->second].bottom() == run.y && result[entry->second].right() == run.right) {
            ++result[entry->second].height;
        } else {
            entry->second = result.size();
            result.push_back({run.left, run.y, run.right - run.left, 1});
        }
    }
    return result;
}

CellRect CellSet::bounds() const {
    CellRect result;
    for (const Run& run : runs_) {
        result = result.joined({run.left, run.y, run.right - run.left, 1});
    }
    return result;
}

std::vector<CellSet::Run>::const_iterator CellSet::first_reaching(CellPoint place) const {
    return std::partition_point(runs_.begin(), runs_.end(),
                                [place](const Run& run) { return ends_before(run, place); });
}

bool CellSet::covers(CellRect area) const {
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto run = first_reaching({area.x, y});
        if (run == runs_.end() || run->y != y || run->left > area.x || run->right < area.right()) {
            return false;
        }
    }
    return true;
}

bool CellSet::touches(CellRect area) const {
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto run = first_reaching({area.x, y});
        if (run != runs_.end() && run->y == y && run->left < area.right()) {
            return true;
        }
    }
    return false;
}

CellSet CellSet::joined(const CellSet& other) const {
    std::vector<Run> both = runs_;
    both.insert(both.end(), other.runs_.begin(), other.runs_.end());
    return CellSet(std::move(both));
}

CellSet CellSet::without(const CellSet& other) const {
    CellSet result;
    auto first_hole = other.runs_.begin();
    for (const Run& run : runs_) {
        int left = run.left;
        // It is mostly the last one or the next, which saves a search.
        const auto is_passed = [&] {
            return first_hole != other.runs_.end() && ends_before(*first_hole, {left, run.y});
        };
        first_hole += is_passed() ? 1 : 0;
        first_hole = is_passed() ? other.first_reaching({left, run.y}) : first_hole;
        auto hole = first_hole;
        for (; hole != other.runs_.end() && hole->y == run.y && hole->left < run.right; ++hole) {
            if (hole->left > left) {
                result.runs_.push_back({run.y, left, hole->left});
            }
            left = hole->right;
        }
        if (left < run.right) {
            result.runs_.push_back({run.y, left, run.right});
        }
    }
    return result;
}

CellSet CellSet::moved(CellPoint by) const {
    CellSet result = *this;
    for (Run& run : result.runs_) {
        run = {run.y + by.y, run.left + by.x, run.right + by.x};
    }
    return result;
}

CellSet CellSet::carried(const std::function<CellPoint(CellPoint)>& place_for) const {
    std::vector<Run> runs;
    for_each([&](CellPoint place) { add_cell(runs, place_for(place)); });
    return CellSet(std::move(runs));
}

CellSet CellSet::interior() const {
    CellSet inside = *this;
    for (const CellPoint side : GridGeometry::neighbours) {
        inside = inside.clipped(moved(side));
    }
    return inside;
}

CellSet oriented(const CellSet& cells, Size frame, Orientation orientation) {
    std::vector<CellSet::Run> runs;
    for (const CellSet::Run& run : orientation.swap_axes ? transposed_runs(cells) : cells.runs()) {
        add_runs(runs, oriented(CellRect{run.left, run.y, run.right - run.left, 1}, oriented(frame, orientation),
                                {orientation.flip_x, orientation.flip_y}));
    }
    return CellSet(std::move(runs));
}

} // namespace ledge::editor
