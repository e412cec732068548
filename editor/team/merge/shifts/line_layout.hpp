// The columns or the rows of a level's versions, each with a name that it keeps through resizes and splices.
#pragma once

#include "model/shift.hpp"
#include "team/merge/sides.hpp"

#include <functional>
#include <set>

namespace ledge::editor::merging {

/// Lines sort in the order in which they lie, whichever versions they are from.
struct Line {
    /// Its number in the base, which goes on past the edges. For an inserted line, that of the next one.
    int number = 0;
    /// How many lines were inserted there, so that the same insertion on both sides gives the same lines.
    int run = INT32_MAX;
    int place_in_run = 0;

    auto operator<=>(const Line&) const = default;
};

/// Lines that one side removed and the other has, by their numbers in a version that has them.
struct Band {
    int first = 0;
    int count = 0;
    bool is_cut = false; ///< They went by a move of the edge, and not by a splice.
};

class LineLayout {
public:
    /// `lines` is the base's number of them. Throws Error if the shifts do not fit it.
    LineLayout(Axis axis, int lines, const std::vector<Shift>& ours, const std::vector<Shift>& theirs);

    /// Keeps what one side removed, where the other added lines among them or `has_work` in that band of its version.
    /// Call it for both sides before anything else.
    void keep_needed_lines(bool removed_by_theirs, const std::function<bool(Band)>& has_work);

    /// Those bands, in the merged level.
    [[nodiscard]] std::vector<Band> kept_bands(bool removed_by_theirs) const;

    /// The shifts that give a version the merged lines. `size` is its size, and becomes the new one.
    [[nodiscard]] std::vector<Shift> way_from(std::vector<Line> Sides<std::vector<Line>>::* version, Size& size) const;

private:
    struct KeptBand {
        Line first;
        int count = 0;
        bool removed_by_theirs = false;
    };

    std::vector<Line> lines_after(int lines, const std::vector<Shift>& shifts);

    Axis axis_;
    std::set<Line> beyond_edges_; ///< Those that came or went by a move of an edge.
    Sides<std::vector<Line>> versions_;
    std::set<Line> merged_;
    std::vector<KeptBand> kept_;
};

} // namespace ledge::editor::merging
