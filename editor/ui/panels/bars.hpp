// The bars along the top and the bottom of the window.
#pragma once

#include "play/play_test.hpp"
#include "session/session.hpp"
#include "ui/actions.hpp"

#include <array>

namespace ledge::editor {

inline constexpr std::array<std::string_view, 8> menu_names{"File",   "Edit",    "View", "Level",
                                                            "Entity", "Tileset", "Play", "Help"};

struct CanvasStatus {
    std::string tool_hint;
    const std::optional<PlayTest>& play;
    std::optional<WorldPoint> pointer;
    double zoom = 1;
};

/// Returns its height.
float draw_menu_bar(Actions& actions);

/// These two fill the current panel.
void draw_toolbar(Workspace& workspace, Actions& actions, const LevelVerdict& verdict, bool playing);
void draw_status_bar(const Session& session, Actions& actions, const CanvasStatus& status);

} // namespace ledge::editor
