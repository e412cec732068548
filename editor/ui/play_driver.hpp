// Runs the editor's play-test each frame: reads the player's buttons, advances it, and aims the view.
#pragma once

#include "tools/toolbox.hpp"
#include "ui/input.hpp"
#include "ui/navigator.hpp"

#include <set>

namespace ledge::editor {

/// Whether a key press belongs to the game while it runs, and so is no shortcut.
bool is_game_key(const InputEvent& event);

class PlayDriver {
public:
    /// `listening` is false while a field or a dialog has the keyboard. Throws Error if an edit broke the level.
    void advance(PlayState& state, Workspace& workspace, Toolbox& toolbox, const Navigator& navigator, Input gamepad,
                 bool listening);

private:
    [[nodiscard]] Input buttons(Input gamepad) const;

    std::set<Key> held_;
    Id shown_level_;
    double last_time_ = 0;
    bool was_playing_ = false;
};

} // namespace ledge::editor
