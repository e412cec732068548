// Works out how a side moved a level's cells about, from the two versions alone.
#pragma once

#include "model/level.hpp"

#include <ledge/geometry.hpp>

namespace ledge::editor::merging {

/// The side's bounds in tiles of the base, as `resize_level` takes them. Throws Error if they cannot be told.
CellRect bounds_in_base(const Level& base, const Level& side);

/// Columns or rows that were inserted or, if `count` is negative, deleted. Any place from `first` to `last` explains
/// the side equally well.
struct FoundSplice {
    Axis axis = Axis::x;
    int first = 0;
    int last = 0;
    int count = 0;

    bool operator==(const FoundSplice&) const = default;
};

/// None if moving the far edge explains the side's size as well as any splice does.
std::optional<FoundSplice> find_splice(const Level& base, const Level& side, Axis axis);

/// Whether a large part of what `base` shows lies somewhere else in `side`, which has the same size.
bool cells_are_displaced(const Level& base, const Level& side);

} // namespace ledge::editor::merging
