// What the editor needs from below GLFW. Call these after glfwInit().
#pragma once

#include <cstdint>

struct GLFWwindow;

namespace ledge::editor {

/// The window as Windows or X11 numbers it, which a file dialog needs in order to stay above it. Otherwise 0.
std::uintptr_t system_window_of(GLFWwindow* window);

/// Whether a window's size is in pixels. Under Wayland and macOS the desktop scales it.
bool is_sized_in_pixels();

/// Keeps GLFW from losing keys under X11. To filter the copies that input methods make, it drops a press whose time, in
/// milliseconds, equals that of the key's last press. A macro or a remote desktop can really press a key that fast, so
/// this gives each press from the X server a time of its own. Elsewhere it does nothing.
void keep_key_times_apart();

} // namespace ledge::editor
