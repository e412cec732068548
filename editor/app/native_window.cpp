#include "app/native_window.hpp"

#if defined(_WIN32)

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>

namespace ledge::editor {

std::uintptr_t system_window_of(GLFWwindow* window) {
    return reinterpret_cast<std::uintptr_t>(glfwGetWin32Window(window));
}

bool is_sized_in_pixels() {
    return true;
}

void keep_key_times_apart() {}

} // namespace ledge::editor

#elif defined(LEDGE_X11)

#include <dlfcn.h>

#include <array>

// It comes last, because it defines min and max as macros.
#include <X11/Xlibint.h>

// They are weak, because a GLFW that is built only for Wayland lacks them.
extern "C" {
[[gnu::weak]] Display* glfwGetX11Display();         // NOLINT(readability-identifier-naming)
[[gnu::weak]] Window glfwGetX11Window(GLFWwindow*); // NOLINT(readability-identifier-naming)
}

namespace ledge::editor {
namespace {

// Xlib's hook takes no user data.
Bool (*convert_key_press)(Display*, XEvent*, xEvent*) = nullptr;
std::array<std::uint32_t, 256> last_press_times{};

Bool convert_with_own_time(Display* display, XEvent* event, xEvent* wire) {
    constexpr std::uint32_t most_milliseconds_ahead = 1000;
    const Bool converted = convert_key_press(display, event, wire);
    std::uint32_t& last = last_press_times[event->xkey.keycode % last_press_times.size()];
    const auto time = static_cast<std::uint32_t>(event->xkey.time);
    last = last - time < most_milliseconds_ahead ? last + 1 : time;
    event->xkey.time = last;
    return converted;
}

/// Null under Wayland.
Display* x11_display() {
    return glfwGetX11Display != nullptr ? glfwGetX11Display() : nullptr;
}

} // namespace

std::uintptr_t system_window_of(GLFWwindow* window) {
    return x11_display() != nullptr ? glfwGetX11Window(window) : 0;
}

bool is_sized_in_pixels() {
    return x11_display() != nullptr;
}

void keep_key_times_apart() {
    // It is GLFW that loads Xlib, and only if it uses it.
    void* const xlib = x11_display() != nullptr ? ::dlopen("libX11.so.6", RTLD_NOW | RTLD_NOLOAD) : nullptr;
    if (xlib != nullptr) {
        const auto set_hook = reinterpret_cast<decltype(&XESetWireToEvent)>(::dlsym(xlib, "XESetWireToEvent"));
        convert_key_press = set_hook(x11_display(), KeyPress, convert_with_own_time);
    }
}

} // namespace ledge::editor

#else

namespace ledge::editor {

std::uintptr_t system_window_of(GLFWwindow* /*window*/) {
    return 0;
}

bool is_sized_in_pixels() {
    return false;
}

void keep_key_times_apart() {}

} // namespace ledge::editor

#endif
