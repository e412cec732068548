// The panel in which rule sets are made: the list of rules, and under it the chosen one's pattern beside its result.
#pragma once

#include "session/rules/survey_watcher.hpp"
#include "ui/actions.hpp"
#include "ui/panels/tile_browser.hpp"
#include "ui/view_state.hpp"

namespace ledge::editor {

/// What the designer has in hand there.
struct RuleHand {
    Term term{.kind = TermKind::behaviour, .word = "solid"};
    int source = 0;
    int radius = 1; ///< The least that the pattern is shown with.
    std::size_t output = 0;
    TileBrowser browser;
};

class RuleEditor {
public:
    /// `wake` makes the loop draw a frame, and is called from other threads.
    RuleEditor(TileArt& art, const std::function<void()>& wake) : art_(art), watcher_(wake) {}

    void draw(Workspace& workspace, Actions& actions, const Performer& perform, RuleMarks& marks);

private:
    TileArt& art_;
    SurveyWatcher watcher_;
    RuleHand hand_;
    std::pair<Id, Id> seen_layer_; ///< With its set.
    Id seen_item_;
};

} // namespace ledge::editor
