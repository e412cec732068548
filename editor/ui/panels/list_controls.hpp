// What every list of things has in common: a context menu, renaming, Delete and the arrow keys.
#pragma once

#include "ui/actions.hpp"
#include "ui/kit/widgets.hpp"

namespace ledge::editor {

/// Ids of actions that work on the chosen row. An empty one is left out.
struct RowActions {
    std::string_view rename; ///< For F2 and a double click.
    std::string_view remove; ///< For Delete.
    std::vector<std::string_view> others;
};

/// One is made for each frame, in the window that holds the rows.
class ListControls {
public:
    ListControls(std::string_view name, Actions& actions, RowActions row_actions);

    /// Whether the row was chosen, with either button.
    bool chooses(const Hit& row, bool is_selected);
    /// The row to which an arrow key leads.
    [[nodiscard]] std::optional<std::size_t> stepped_to(std::optional<std::size_t> selected, std::size_t count) const;
    /// After the rows.
    void finish();

private:
    [[nodiscard]] bool presses(Key key) const;

    std::string_view name_;
    Actions& actions_;
    RowActions row_actions_;
    bool opens_menu_ = false;
    bool renames_ = false;
};

/// Whether a list takes the key, so that it is no shortcut.
bool is_for_a_list(const InputEvent& event);

/// A context menu of those actions, at the pointer once it `opens`.
void context_menu(Actions& actions, std::span<const std::string_view> ids, bool opens);

} // namespace ledge::editor
