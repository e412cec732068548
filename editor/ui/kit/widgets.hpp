// Panels, buttons, rows and text in the editor's own look. Each names itself to the probe by the text that it shows.
#pragma once

#include "ui/kit/drawing.hpp"

namespace ledge::editor {

/// Of buttons, fields and rows.
float control_height();

/// What is left of the window, from the cursor on.
ScreenRect free_area();
ScreenRect last_item_area();

/// Tells the probe of the item that was just added.
void name_item(std::string_view name);

/// Keeps the widgets inside apart from others with the same text.
class IdScope {
public:
    explicit IdScope(std::string_view name) { ImGui::PushID(name.data(), name.data() + name.size()); }
    explicit IdScope(std::uint64_t number) : IdScope(std::to_string(number)) {}
    ~IdScope() { ImGui::PopID(); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

struct PanelStyle {
    std::optional<Color> background;
    bool padded = true;
};

/// A window at a fixed place, open for as long as this object lives. It does not scroll; see ScrollArea.
class Panel {
public:
    Panel(const char* name, ScreenRect area, PanelStyle style = {});
    ~Panel() { ImGui::End(); }
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
};

/// Fills what is left of the window.
class ScrollArea {
public:
    explicit ScrollArea(const char* name) { ImGui::BeginChild(name, {0, std::max(free_area().height, 1.0F)}); }
    ~ScrollArea() { ImGui::EndChild(); }
    ScrollArea(const ScrollArea&) = delete;
    ScrollArea& operator=(const ScrollArea&) = delete;
};

/// Rows of a list lie closer together than those of a form.
class TightRows {
public:
    TightRows() { ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)}); }
    ~TightRows() { ImGui::PopStyleVar(); }
    TightRows(const TightRows&) = delete;
    TightRows& operator=(const TightRows&) = delete;
};

/// Calls `row` for each of the rows that are scrolled into view. All are equally high.
void visible_rows(std::size_t count, const std::function<void(std::size_t)>& row);

/// Scrolls a list of rows of a control's height until that one is in view. Returns whether it already was.
bool scroll_to_row(std::size_t index);

/// An area that can be clicked, and draws nothing.
struct Hit {
    ScreenRect area;
    bool clicked = false;
    bool hovered = false;
    bool held = false;
    bool double_clicked = false;
    bool right_clicked = false;
};
Hit hit_area(std::string_view name, ScreenPoint size);

enum class ButtonKind : std::uint8_t { plain, primary, good, danger };

struct ButtonStyle {
    ButtonKind kind = ButtonKind::plain;
    Icon icon = Icon::none;
    float width = 0; ///< 0 fits the text.
    bool enabled = true;
    float height = 0; ///< 0 is a little more than a control's.
};

float button_width(std::string_view label, Icon icon = Icon::none);
bool button(std::string_view label, ButtonStyle style = {});

struct IconButtonStyle {
    bool active = false;
    bool enabled = true;
    bool dim = false;
    float side = 0; ///< 0 is a control's height.
    std::string shortcut;
};

/// The name is also its tooltip.
bool icon_button(std::string_view name, Icon icon, const IconButtonStyle& style = {});

/// A row of choices of which one is on. Returns true when another is chosen.
bool segmented(std::span<const std::string_view> labels, std::size_t& chosen, float width);

/// A small switch with its text on it.
bool chip(std::string_view label, bool on, Color color, float width);

struct RowStyle {
    bool selected = false;
    bool dim = false;
    Icon icon = Icon::none;
    std::optional<Color> icon_color;
    std::string detail; ///< Faint, at the right.
    float indent = 0;   ///< Room at the left, for a thumbnail.
    float reserved = 0; ///< Room at the right, for buttons that follow on the same line.
    float height = 0;   ///< 0 is a control's height.
};
Hit list_row(std::string_view text, const RowStyle& style = {});

/// A panel's title. The cursor is left at the right of its line, with room for that many icon buttons.
void panel_title(std::string_view title, int buttons = 0);
void section_title(std::string_view title);
void heading(std::string_view text);
void paragraph(std::string_view text, std::optional<Color> color = {});
void vertical_space(float length);

/// Shows after the pointer has rested on the last item.
void tooltip(std::string_view text, std::string_view shortcut = {});

/// Lets the last item, which is at `index` in its list, be dragged to another of the same `kind`. Returns the index of
/// the item that was dropped on this one.
std::optional<std::size_t> reorder_target(const char* kind, std::size_t index);

/// Afterwards the item is at `to`.
template <class Item>
void move_item(std::vector<Item>& items, std::size_t from, std::size_t to) {
    const auto at = [&](std::size_t index) { return items.begin() + static_cast<std::ptrdiff_t>(index); };
    Item item = std::move(items[from]);
    items.erase(at(from));
    items.insert(at(to), std::move(item));
}

/// A handle between two panels. Returns how far it was dragged along `direction`, which is (1, 0) or (0, 1).
float splitter(const char* name, ScreenRect line, ScreenPoint direction);

} // namespace ledge::editor
