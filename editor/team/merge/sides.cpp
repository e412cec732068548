#include "team/merge/sides.hpp"

#include <map>

namespace ledge::editor::merging {

void record_conflict(IdList<Conflict>& conflicts, Conflict conflict) {
    conflict.id = derived_id(derived_id({}, conflict.ours), conflict.theirs);
    for (const std::string& step : conflict.at) {
        conflict.id = derived_id(conflict.id, step);
    }
    if (!conflicts.contains(conflict.id)) {
        conflicts.add(std::move(conflict));
    }
}

IdList<Conflict> merged_conflicts(const Sides<IdList<Conflict>>& earlier, const std::vector<Conflict>& fresh) {
    std::map<Id, Conflict> open;
    for (const IdList<Conflict>* side : {&earlier.ours, &earlier.theirs}) {
        for (const Conflict& conflict : *side) {
            const Id id = conflict.id;
            if (!earlier.base.contains(id) || (earlier.ours.contains(id) && earlier.theirs.contains(id))) {
                open.emplace(id, conflict);
            }
        }
    }
    IdList<Conflict> result;
    for (const auto& [id, conflict] : open) {
        result.add(conflict);
    }
    for (const Conflict& conflict : fresh) {
        record_conflict(result, conflict);
    }
    return result;
}

} // namespace ledge::editor::merging
