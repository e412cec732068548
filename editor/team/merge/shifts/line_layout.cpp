#include "team/merge/shifts/line_layout.hpp"

#include "base/limits.hpp"

#include <deque>

namespace ledge::editor::merging {
namespace {

using Lines = std::vector<Line>;

/// A row of lines without end, of which the level is a stretch. A resize picks another stretch.
class LineStrip {
public:
    explicit LineStrip(int lines) { resize(0, lines); }

    void resize(int corner, int size) {
        refuse_unless(std::abs(corner) <= limits::level_side);
        for (first_ += corner; first_ < 0; ++first_) {
            lines_.push_front({--lowest_});
        }
        for (size_ = size; std::ssize(lines_) < first_ + size_; ++end_) {
            lines_.push_back({end_});
        }
    }

    void splice(int at, int count) {
        refuse_unless(at >= 0 && at - std::min(count, 0) <= size_);
        const auto place = lines_.begin() + first_ + at;
        if (count > 0) {
            lines_.insert(place, count, Line{.run = 0});
        } else {
            lines_.erase(place, place - count);
        }
        size_ += count;
    }

    /// Those of the level. Adds the others to `outside`.
    Lines finish(std::set<Line>& outside) {
        name_inserted_lines();
        const auto first = lines_.begin() + first_;
        outside.insert(lines_.begin(), first);
        outside.insert(first + size_, lines_.end());
        return {first, first + size_};
    }

private:
    static void refuse_unless(bool fits) {
        if (!fits) {
            throw Error("The level's cells were shifted too far to follow.");
        }
    }

    void name_inserted_lines() {
        int run = 0;
        for (int index = 0; index <= std::ssize(lines_); ++index) {
            const Line next = index < std::ssize(lines_) ? lines_[index] : Line{end_};
            if (next.run == 0) {
                ++run;
                continue;
            }
            for (int place = 0; place < run; ++place) {
                lines_[index - run + place] = {next.number, run, place};
            }
            run = 0;
        }
    }

    std::deque<Line> lines_;
    int lowest_ = 0; ///< The numbers from here up to `end_` have been given out.
    int end_ = 0;
    int first_ = 0;
    int size_ = 0;
};

bool has_line(const Lines& lines, Line line) {
    return std::ranges::binary_search(lines, line);
}

/// Lists resizes and splices along one axis, and keeps the size up to date.
struct WayMaker {
    Axis axis;
    Size& size;
    std::vector<Shift> way;

    [[nodiscard]] int& length() const { return axis == Axis::x ? size.width : size.height; }

    void splice(int at, int count) {
        length() += count;
        if (count != 0) {
            way.push_back({.kind = axis == Axis::x ? ShiftKind::columns : ShiftKind::rows, .at = at, .count = count});
        }
    }

    void move_edge(bool is_first, int outward) {
        length() += outward;
        const int corner = is_first ? -outward : 0;
        if (outward != 0) {
            way.push_back({.corner = axis == Axis::x ? CellPoint{corner, 0} : CellPoint{0, corner}, .size = size});
        }
    }
};

/// The lines between two that stay, or between one and an edge.
struct Gap {
    int at = 0; ///< In the version as it is.
    int deleted = 0;
    int cut = 0;
    int inserted = 0;
    int grown = 0;
};

} // namespace

LineLayout::LineLayout(Axis axis, int lines, const std::vector<Shift>& ours, const std::vector<Shift>& theirs)
    : axis_(axis), versions_{lines_after(lines, {}), lines_after(lines, ours), lines_after(lines, theirs)} {
    for (const Lines* side : {&versions_.ours, &versions_.theirs}) {
        for (const Line line : *side) {
            const bool is_new = !has_line(versions_.base, line);
            if (is_new || (has_line(versions_.ours, line) && has_line(versions_.theirs, line))) {
                merged_.insert(line);
            }
            if (is_new && line == Line{line.number}) {
                beyond_edges_.insert(line);
            }
        }
    }
}

Lines LineLayout::lines_after(int lines, const std::vector<Shift>& shifts) {
    const bool across = axis_ == Axis::x;
    LineStrip strip(lines);
    for (const Shift& shift : shifts) {
        if (shift.kind == ShiftKind::resize) {
            strip.resize(across ? shift.corner.x : shift.corner.y, across ? shift.size.width : shift.size.height);
        } else if (shift.kind == (across ? ShiftKind::columns : ShiftKind::rows)) {
            strip.splice(shift.at, shift.count);
        }
    }
    return strip.finish(beyond_edges_);
}

void LineLayout::keep_needed_lines(bool removed_by_theirs, const std::function<bool(Band)>& has_work) {
    const Lines& remover = removed_by_theirs ? versions_.theirs : versions_.ours;
    const Lines& keeper = removed_by_theirs ? versions_.ours : versions_.theirs;
    const auto is_old = [this](Line line) { return has_line(versions_.base, line); };
    for (auto next = keeper.begin(); next != keeper.end();) {
        const auto bound = std::ranges::lower_bound(remover, *next);
        auto first = next;
        auto end = bound == remover.end() ? keeper.end() : std::ranges::lower_bound(keeper, *bound);
        next = std::max(end, next + 1);
        if (std::none_of(first, end, is_old)) {
            continue;
        }
        // What the keeper added beside the band is no part of it, unless the remover's level ends there.
        first = bound == remover.begin() ? first : std::find_if(first, end, is_old);
        while (bound != remover.end() && !is_old(*(end - 1))) {
            --end;
        }
        const Band band{static_cast<int>(first - keeper.begin()), static_cast<int>(end - first)};
        if (!std::all_of(first, end, is_old) || has_work(band)) {
            merged_.insert(first, end);
            kept_.push_back({*first, band.count, removed_by_theirs});
        }
    }
}

std::vector<Band> LineLayout::kept_bands(bool removed_by_theirs) const {
    std::vector<Band> bands;
    for (const KeptBand& kept : kept_) {
        const auto first = static_cast<int>(std::distance(merged_.begin(), merged_.find(kept.first)));
        const bool is_at_edge = first == 0 || first + kept.count == std::ssize(merged_);
        if (kept.removed_by_theirs == removed_by_theirs) {
            bands.push_back({first, kept.count, is_at_edge && beyond_edges_.contains(kept.first)});
        }
    }
    return bands;
}

std::vector<Shift> LineLayout::way_from(Lines Sides<Lines>::* version, Size& size) const {
    const Lines& own = versions_.*version;
    std::set<Line> all = merged_;
    all.insert(own.begin(), own.end());
    std::vector<Gap> gaps(1);
    for (const Line line : all) {
        Gap& gap = gaps.back();
        if (!has_line(own, line)) {
            ++(beyond_edges_.contains(line) ? gap.grown : gap.inserted);
        } else if (!merged_.contains(line)) {
            ++(beyond_edges_.contains(line) ? gap.cut : gap.deleted);
        } else {
            gaps.push_back({gap.at + gap.deleted + gap.cut + 1});
        }
    }
    if (gaps.size() == 1) {
        throw Error("The sides kept different parts of the level.");
    }
    WayMaker maker{axis_, size};
    for (auto gap = gaps.rbegin(); gap != gaps.rend(); ++gap) {
        const bool is_first = gap + 1 == gaps.rend();
        const bool is_at_edge = is_first || gap == gaps.rbegin();
        maker.move_edge(is_first, is_at_edge ? -gap->cut : 0);
        maker.splice(gap->at, -gap->deleted - (is_at_edge ? 0 : gap->cut));
        maker.splice(gap->at, gap->inserted + (is_at_edge ? 0 : gap->grown));
        maker.move_edge(is_first, is_at_edge ? gap->grown : 0);
    }
    return maker.way;
}

} // namespace ledge::editor::merging
