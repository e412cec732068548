#include <ledge/reach_map.hpp>

#include <algorithm>
#include <bit>
#include <span>

namespace ledge {
namespace {

/// Appends the runs of set bits in a row of cells that starts at `first`, as far as they lie in `within`.
void append_runs(std::uint64_t bits, GridPlace first, const Area& within, std::vector<Area>& runs) {
    while (bits != 0) {
        const int start = std::countr_zero(bits);
        const Area run = Area{first.x + start, first.y, std::countr_one(bits >> start), 1}.clipped(within);
        if (!run.empty()) {
            runs.push_back(run);
        }
        // The carry clears the lowest run.
        bits &= bits + (std::uint64_t{1} << start);
    }
}

} // namespace

bool ReachMap::contains(GridPlace cell) const {
    const auto square = squares_.find({cell.y >> side_bits, cell.x >> side_bits});
    return square != squares_.end() && (square->second[cell.y & (side - 1)] >> (cell.x & (side - 1)) & 1U) != 0;
}

bool ReachMap::contains_all(const ReachMap& other) const {
    return std::ranges::all_of(other.squares_, [&](const auto& theirs) {
        const auto mine = squares_.find(theirs.first);
        return mine != squares_.end() &&
               std::ranges::equal(mine->second, theirs.second,
                                  [](std::uint64_t own, std::uint64_t wanted) { return (wanted & ~own) == 0; });
    });
}

bool ReachMap::insert(GridPlace cell) {
    std::uint64_t& row = squares_[{cell.y >> side_bits, cell.x >> side_bits}][cell.y & (side - 1)];
    const std::uint64_t bit = std::uint64_t{1} << (cell.x & (side - 1));
    if ((row & bit) != 0) {
        return false;
    }
    row |= bit;
    ++size_;
    return true;
}

void ReachMap::insert_all(const Area& cells) {
    for (int top = cells.y >> side_bits; top * side < cells.bottom(); ++top) {
        for (int left = cells.x >> side_bits; left * side < cells.right(); ++left) {
            const Area part = cells.moved(-left * side, -top * side).clipped({0, 0, side, side});
            const std::uint64_t bits = part.empty() ? 0 : UINT64_MAX >> (side - part.width) << part.x;
            for (std::uint64_t& row : std::span(squares_[{top, left}]).subspan(part.y, part.height)) {
                size_ += (bits & ~row) != 0 ? std::popcount(bits & ~row) : 0;
                row |= bits;
            }
        }
    }
}

void ReachMap::insert_all(const ReachMap& other) {
    for (const auto& [place, rows] : other.squares_) {
        auto& square = squares_[place];
        for (std::size_t row = 0; row < rows.size(); ++row) {
            size_ += std::popcount(rows[row] & ~square[row]);
            square[row] |= rows[row];
        }
    }
}

std::vector<Area> ReachMap::runs_in(const Area& cells) const {
    std::vector<Area> runs;
    for (auto square = squares_.lower_bound({cells.y >> side_bits, cells.x >> side_bits});
         square != squares_.end() && square->first.first * side < cells.bottom(); ++square) {
        const Area whole{square->first.second * side, square->first.first * side, side, side};
        const Area part = whole.clipped(cells);
        for (int y = part.y; !part.empty() && y < part.bottom(); ++y) {
            append_runs(square->second[y - whole.y], {whole.x, y}, part, runs);
        }
    }
    return runs;
}

} // namespace ledge
