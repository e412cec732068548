// What the canvases show of testers' runs: their trails, the heat of deaths, and where people gave up.
#pragma once

#include "play/testers/tally.hpp"
#include "tools/workspace.hpp"
#include "ui/view_state.hpp"

namespace ledge::editor {

/// The runs, with the designer's choice of what to see of them.
struct TesterOverlay {
    const RunTally& tally;
    const TesterDisplay& display;
};

class TesterMarks {
public:
    /// Over the open level.
    void draw(const View& view, const Workspace& workspace, const TesterOverlay& overlay);

private:
    /// Whether that run was in the level.
    bool follow_pointed(Id level, const LevelTally& tally, const Shared<Playback>& pointed);

    Id pointed_level_;
    std::optional<TrailSource> pointed_;
    std::vector<TrailPage> pointed_trail_;
};

/// In the World view: each room's sums.
void draw_tester_sums(const View& view, const Workspace& workspace, const TesterOverlay& overlay);

} // namespace ledge::editor
