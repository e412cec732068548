// Finds the cells in which two grids differ.
#pragma once

#include "model/level.hpp"

#include <functional>

namespace ledge::editor::diff {

enum class ChangeKind : std::uint8_t { added, removed, changed };
inline constexpr std::size_t change_kind_count = 3;

struct ChangedCell {
    CellPoint place;
    Cell before;
    Cell after;

    [[nodiscard]] ChangeKind kind() const {
        if (before.empty()) {
            return ChangeKind::added;
        }
        return after.empty() ? ChangeKind::removed : ChangeKind::changed;
    }
};

/// Chunk by chunk. The grids may differ in size.
void for_each_changed_cell(const Grid& before, const Grid& after, const std::function<void(const ChangedCell&)>& visit);

std::int64_t painted_count(const Grid& grid);

/// The tiles of `tiles` that `others` lacks.
std::vector<PlacedTile> placed_only_in(const std::vector<PlacedTile>& tiles, const std::vector<PlacedTile>& others);

} // namespace ledge::editor::diff
