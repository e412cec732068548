// Buttons and menu items that stand for entries of the action table.
#pragma once

#include "ui/actions.hpp"
#include "ui/kit/widgets.hpp"

namespace ledge::editor {

/// `side` 0 is a control's height.
void action_icon(Actions& actions, std::string_view id, float side = 0);

/// An empty label takes the action's own.
void action_button(Actions& actions, std::string_view id, ButtonStyle style = {}, std::string_view label = {});

/// The items of one menu, such as "File", with its submenus.
void draw_menu_items(Actions& actions, std::string_view menu);

/// A row of a context menu. An empty label takes the action's own.
void draw_action_row(Actions& actions, std::string_view id, std::string_view label = {});

/// An icon button that drops a menu down.
void menu_button(Actions& actions, std::string_view name, Icon icon, std::string_view menu);

} // namespace ledge::editor
