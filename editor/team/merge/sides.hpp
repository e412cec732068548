// What every part of a merge shares: its three inputs, and its result.
#pragma once

#include "base/id_list.hpp"
#include "model/conflict.hpp"

namespace ledge::editor::merging {

template <class Value>
struct Sides {
    Value base;
    Value ours;
    Value theirs;

    /// The sides of whatever `part` gives for each of these.
    template <class Part>
    [[nodiscard]] auto each(Part part) const {
        return Sides<decltype(part(base))>{part(base), part(ours), part(theirs)};
    }

    /// The result where no more than one side changed, or both alike; otherwise null.
    template <class Equal = std::equal_to<>>
    [[nodiscard]] const Value* agreed(Equal equal = {}) const {
        if (equal(base, ours)) {
            return &theirs;
        }
        return equal(base, theirs) || equal(ours, theirs) ? &ours : nullptr;
    }
};

template <class Value>
struct Merged {
    Value value;
    std::size_t conflicts = 0; ///< Those that the merge added.

    /// For a step that adds conflicts, and may settle some too.
    void count(std::ptrdiff_t growth) {
        conflicts =
            static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(conflicts) + growth));
    }
};

/// Gives it an id that follows from its content, so that the same merge gives the same bytes.
void record_conflict(IdList<Conflict>& conflicts, Conflict conflict);

/// The conflicts from earlier merges that neither side has resolved, and then `fresh`.
IdList<Conflict> merged_conflicts(const Sides<IdList<Conflict>>& earlier, const std::vector<Conflict>& fresh);

} // namespace ledge::editor::merging
