// The bars along the top and the bottom of the window.
#pragma once

#include "ui/actions.hpp"
#include "ui/editor.hpp"

#include <array>

namespace ledge::editor {

inline constexpr std::array<std::string_view, 8> menu_names{"File",   "Edit",    "View", "Level",
                                                            "Entity", "Tileset", "Play", "Help"};

/// Returns its height.
float draw_menu_bar(Actions& actions);

/// These two fill the current panel.
void draw_toolbar(Editor& editor, Actions& actions);
void draw_status_bar(Editor& editor, Actions& actions);

} // namespace ledge::editor
