// A set of cells of any shape, held as runs along rows. Gestures make one, and inks paint it.
#pragma once

#include "base/geometry.hpp"

#include <functional>
#include <vector>

namespace ledge::editor {

class CellSet {
public:
    /// The cells from `left` up to, but not including, `right`.
    struct Run {
        int y = 0;
        int left = 0;
        int right = 0;

        bool operator==(const Run&) const = default;
    };

    CellSet() = default;
    explicit CellSet(CellRect area);
    /// The runs may be in any order, and may overlap.
    explicit CellSet(std::vector<Run> runs);

    /// In reading order. No two touch.
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
    /// The same cells as rectangles that do not overlap, so that large areas can be filled a chunk at a time.
    [[nodiscard]] std::vector<CellRect> rectangles() const;

    [[nodiscard]] bool empty() const { return runs_.empty(); }
    [[nodiscard]] CellRect bounds() const;
    [[nodiscard]] bool contains(CellPoint place) const { return covers({place.x, place.y, 1, 1}); }
    [[nodiscard]] bool covers(CellRect area) const;
    [[nodiscard]] bool touches(CellRect area) const;

    [[nodiscard]] CellSet joined(const CellSet& other) const;
    [[nodiscard]] CellSet without(const CellSet& other) const;
    [[nodiscard]] CellSet clipped(const CellSet& other) const { return without(without(other)); }
    [[nodiscard]] CellSet moved(CellPoint by) const;
    /// With each cell at place_for(CellPoint).
    [[nodiscard]] CellSet carried(const std::function<CellPoint(CellPoint)>& place_for) const;
    /// The cells whose four neighbours are all in the set.
    [[nodiscard]] CellSet interior() const;

    template <class Visit>
    void for_each(Visit visit) const {
        for (const Run& run : runs_) {
            for (int x = run.left; x < run.right; ++x) {
                visit(CellPoint{x, run.y});
            }
        }
    }

    bool operator==(const CellSet&) const = default;

private:
    /// The first run that ends to the right of `place`, in its row or a later one.
    [[nodiscard]] std::vector<Run>::const_iterator first_reaching(CellPoint place) const;

    std::vector<Run> runs_;
};

/// Where the cells land when a frame of that size at the origin is flipped or turned.
CellSet oriented(const CellSet& cells, Size frame, Orientation orientation);

/// Appends the rows of a rectangle to a list of runs.
void add_runs(std::vector<CellSet::Run>& runs, CellRect area);

inline void add_cell(std::vector<CellSet::Run>& runs, CellPoint place) {
    if (runs.empty() || runs.back().y != place.y || runs.back().right != place.x) {
        runs.push_back({place.y, place.x, place.x});
    }
    ++runs.back().right;
}

} // namespace ledge::editor
