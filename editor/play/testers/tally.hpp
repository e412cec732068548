// Testers' runs summed for each level: their trails, where they died and where they gave up.
#pragma once

#include "play/testers/trail_picture.hpp"

namespace ledge::editor {

/// How often something happened in a cell.
struct CellCount {
    CellPoint cell;
    int count = 0;
    int outdated = 0; ///< How many of those were in the level as it was before an edit.

    bool operator==(const CellCount&) const = default;
};

struct LevelTally {
    /// A place beyond the level, as at the end of a fall, counts for the nearest cell within it.
    std::vector<CellCount> deaths;
    std::vector<CellCount> give_ups;
    int outdated_runs = 0;            ///< Those that played the level as it was before an edit.
    std::vector<TrailSource> sources; ///< One for each run that entered it.
    std::vector<TrailPage> trails;
};

/// It has the levels that a run entered.
using RunTally = std::map<Id, LevelTally>;

/// In the places of `game`. It takes from `earlier` the pictures that are still right.
RunTally tally_runs(const std::vector<Shared<Playback>>& playbacks, const VersionedGame& game, const RunTally& earlier,
                    Progress& progress);

int total_of(const std::vector<CellCount>& counts);

} // namespace ledge::editor
