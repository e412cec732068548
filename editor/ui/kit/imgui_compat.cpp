#include "ui/kit/imgui_compat.hpp"

#include <imgui_internal.h>

#include <array>

#define LEDGE_IMGUI_HAS_EVENTS (IMGUI_VERSION_NUM >= 18700)

namespace ledge::editor {
namespace {

/// The keys that ImGui's own widgets react to.
constexpr std::array<std::pair<Key, decltype(ImGuiKey_Tab)>, 20> widget_keys{{
    {Key::tab, ImGuiKey_Tab},       {Key::left, ImGuiKey_LeftArrow},     {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow},    {Key::down, ImGuiKey_DownArrow},     {Key::page_up, ImGuiKey_PageUp},
    {Key::home, ImGuiKey_Home},     {Key::page_down, ImGuiKey_PageDown}, {Key::end, ImGuiKey_End},
    {Key::insert, ImGuiKey_Insert}, {Key::del, ImGuiKey_Delete},         {Key::backspace, ImGuiKey_Backspace},
    {Key::enter, ImGuiKey_Enter},   {Key::escape, ImGuiKey_Escape},      {key_of('A'), ImGuiKey_A},
    {key_of('C'), ImGuiKey_C},      {key_of('V'), ImGuiKey_V},           {key_of('X'), ImGuiKey_X},
    {key_of('Y'), ImGuiKey_Y},      {key_of('Z'), ImGuiKey_Z},
}};

const char* read_clipboard(void* data) {
    auto& clipboard = *static_cast<Clipboard*>(data);
    clipboard.last_read = clipboard.read();
    return clipboard.last_read.c_str();
}

void write_clipboard(void* data, const char* text) {
    static_cast<Clipboard*>(data)->write(text);
}

#if LEDGE_IMGUI_HAS_EVENTS

void feed_state(ImGuiIO& io, const InputEvent& event) {
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, event.modifiers.control);
    io.AddKeyEvent(ImGuiMod_Shift, event.modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, event.modifiers.alt);
#else
    io.AddKeyEvent(ImGuiKey_ModCtrl, event.modifiers.control);
    io.AddKeyEvent(ImGuiKey_ModShift, event.modifiers.shift);
    io.AddKeyEvent(ImGuiKey_ModAlt, event.modifiers.alt);
#endif
    io.AddMousePosEvent(event.position.x, event.position.y);
    if (event.kind == InputEvent::Kind::button) {
        io.AddMouseButtonEvent(static_cast<int>(event.button), event.down);
    } else if (event.kind == InputEvent::Kind::wheel) {
        io.AddMouseWheelEvent(event.wheel.x, event.wheel.y);
    }
    for (const auto& [key, imgui_key] : widget_keys) {
        if (event.kind == InputEvent::Kind::key && key == event.key) {
            io.AddKeyEvent(imgui_key, event.down);
        }
    }
}

#else

void feed_state(ImGuiIO& io, const InputEvent& event) {
    io.KeyCtrl = event.modifiers.control;
    io.KeyShift = event.modifiers.shift;
    io.KeyAlt = event.modifiers.alt;
    io.MousePos = {event.position.x, event.position.y};
    if (event.kind == InputEvent::Kind::button) {
        io.MouseDown[static_cast<int>(event.button)] = event.down;
    } else if (event.kind == InputEvent::Kind::wheel) {
        io.MouseWheelH += event.wheel.x;
        io.MouseWheel += event.wheel.y;
    } else if (event.kind == InputEvent::Kind::key) {
        io.KeysDown[static_cast<int>(event.key)] = event.down;
    }
}

#endif

} // namespace

void connect_imgui_input(Clipboard& clipboard) {
    [[maybe_unused]] ImGuiIO& io = ImGui::GetIO();
#if LEDGE_IMGUI_HAS_EVENTS
    // The window's own queue has already spread the events over frames.
    io.ConfigInputTrickleEventQueue = false;
#else
    for (const auto& [key, imgui_key] : widget_keys) {
        io.KeyMap[imgui_key] = static_cast<int>(key);
    }
#endif
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &clipboard;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return read_clipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        write_clipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData, text);
    };
#else
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = write_clipboard;
#endif
}

void feed_imgui(const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    feed_state(io, event);
    if (event.kind == InputEvent::Kind::text) {
        io.AddInputCharacter(event.character);
    }
}

void forget_idle_text_field() {
    if (ImGuiContext& context = *ImGui::GetCurrentContext(); context.ActiveId == 0) {
        context.InputTextState.ID = 0;
    }
}

bool close_uppermost_popup() {
    const ImVector<ImGuiPopupData>& popups = ImGui::GetCurrentContext()->OpenPopupStack;
    const auto has_flag = [&](int level, ImGuiWindowFlags flag) {
        return popups[level].Window != nullptr && (popups[level].Window->Flags & flag) != 0;
    };
    int level = popups.Size - 1;
    if (level < 0 || has_flag(level, ImGuiWindowFlags_Modal)) {
        return false;
    }
    while (level > 0 && has_flag(level, ImGuiWindowFlags_ChildMenu) && !has_flag(level - 1, ImGuiWindowFlags_Modal)) {
        --level;
    }
    ImGui::ClosePopupToLevel(level, true);
    return true;
}

void stroke_rect(ImDrawList& list, ImVec2 first, ImVec2 last, ImU32 color, float rounding, float thickness) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddRect(first, last, color, rounding, thickness);
#else
    list.AddRect(first, last, color, rounding, 0, thickness);
#endif
}

void add_render_state_reset(ImDrawList& list) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddCallback(ImGui::GetPlatformIO().DrawCallback_ResetRenderState, nullptr);
#else
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr); // NOLINT(performance-no-int-to-ptr)
#endif
}

} // namespace ledge::editor
