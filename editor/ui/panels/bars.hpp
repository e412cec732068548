// The bars along the top and the bottom of the window.
#pragma once

#include "play/play_test.hpp"
#include "session/session.hpp"
#include "tools/workspace.hpp"
#include "ui/actions.hpp"

#include <array>

namespace ledge::editor {

inline constexpr std::array<std::string_view, 9> menu_names{"File",   "Edit",    "View", "Level", "Rules",
                                                            "Entity", "Tileset", "Play", "Help"};

struct CanvasStatus {
    std::string tool_hint;
    const std::optional<PlayTest>& play;
    std::optional<WorldPoint> pointer;
    double zoom = 1;
};

/// Returns its height.
float draw_menu_bar(Actions& actions);

/// These fill the current panel.
void draw_toolbar(Workspace& workspace, Actions& actions, const GameVerdict& verdict, bool playing);
void draw_status_bar(const Session& session, Actions& actions, const CanvasStatus& status);
void draw_timeline(PlayTest& play, Actions& actions);

void brush_options_button(BrushOptions& options, float side);
void stamp_library_button(Workspace& workspace, Actions& actions, float side);

/// Opens the Check tab. The game's verdict has the open level's beside it, and both are grey while they are stale.
void verdict_button(const Workspace& workspace, const GameVerdict& verdict, Actions& actions, ScreenPoint size);

} // namespace ledge::editor
