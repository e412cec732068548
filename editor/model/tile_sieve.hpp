// Rules out nearly every tile but a few by the low bits of its id, which is much quicker than looking the id up.
#pragma once

#include "model/grid.hpp"

namespace ledge::editor {

class TileSieve {
public:
    void let_through(Id tile) { passes_[tile.value % slots] = true; }
    [[nodiscard]] bool passes(Cell cell) const { return passes_[cell.tile().value % slots]; }

    /// The first of the cells from `first` to `end` that passes, or `end`. One branch serves for several.
    [[nodiscard]] const Cell* find(const Cell* first, const Cell* end) const {
        constexpr int stride = 4;
        const auto passed = [this](Cell cell) { return static_cast<unsigned>(passes(cell)); };
        while (end - first >= stride &&
               (passed(first[0]) | passed(first[1]) | passed(first[2]) | passed(first[3])) == 0) {
            first += stride;
        }
        while (first != end && !passes(*first)) {
            ++first;
        }
        return first;
    }

private:
    static constexpr std::size_t slots = 2048;

    std::array<bool, slots> passes_{};
};

} // namespace ledge::editor
