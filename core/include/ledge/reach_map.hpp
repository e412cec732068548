// A set of a level's cells, at a bit for each cell of the squares that it touches.
#pragma once

#include <ledge/geometry.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace ledge {

/// A cell of the level's grid.
struct GridPlace {
    int x = 0;
    int y = 0;

    bool operator==(const GridPlace&) const = default;
};

class ReachMap {
public:
    [[nodiscard]] bool contains(GridPlace cell) const;
    [[nodiscard]] bool contains_all(const ReachMap& other) const;
    /// False if it was there already.
    bool insert(GridPlace cell);
    void insert_all(const Area& cells);
    void insert_all(const ReachMap& other);
    [[nodiscard]] std::int64_t size() const { return size_; }
    /// The set's cells within `cells`, as rectangles one cell high. Its cost follows what it returns.
    [[nodiscard]] std::vector<Area> runs_in(const Area& cells) const;

    bool operator==(const ReachMap&) const = default;

private:
    static constexpr int side_bits = 6;
    static constexpr int side = 1 << side_bits;

    /// By row and column of the square. A word is a row, with the lowest bit leftmost.
    std::map<std::pair<int, int>, std::array<std::uint64_t, side>> squares_;
    std::int64_t size_ = 0;
};

} // namespace ledge
