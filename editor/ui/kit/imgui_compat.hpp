// Everything that differs between the versions of Dear ImGui that Ledge builds with, 1.86 to 1.92.
#pragma once

#include "ui/input.hpp"

#include <imgui.h>

#include <functional>
#include <string>

namespace ledge::editor {

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
    std::string last_read; ///< ImGui borrows the text that it reads.
};

/// The clipboard must outlive the ImGui context.
void connect_imgui_input(Clipboard& clipboard);

/// Call it before NewFrame, with at most one change to each key or button in a frame.
void feed_imgui(const InputEvent& event);

/// Call it before NewFrame. Dear ImGui keeps a field's undo history for its next use, though the text may be another by
/// then, and undoing would write outside it.
void forget_idle_text_field();

/// Closes the uppermost list, menu or other popup, with the menus that it opened from. False if there is none but a
/// dialog.
bool close_uppermost_popup();

/// The fonts are rasterised for `size`, which is the only size at which they are used.
struct SizedFont {
    ImFont* font = nullptr;
    float size = 0;
};

void stroke_rect(ImDrawList& list, ImVec2 first, ImVec2 last, ImU32 color, float rounding, float thickness);

/// Has the back end set its own OpenGL state again, after a callback of ours.
void add_render_state_reset(ImDrawList& list);

} // namespace ledge::editor
