// Keeps GLFW from losing keys under X11. To filter the copies that input methods make, it drops a press whose time, in
// milliseconds, equals that of the key's last press. A macro or a remote desktop can really press a key that fast.
#include "app/window.hpp"

#ifdef LEDGE_X11

#include <array>
#include <cstdint>

// It comes last, because it defines min and max as macros.
#include <X11/Xlibint.h>

// From glfw3native.h, which would also need the headers of XRandR.
extern "C" Display* glfwGetX11Display(); // NOLINT(readability-identifier-naming)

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

} // namespace

void keep_key_times_apart() {
    if (Display* display = glfwGetX11Display()) {
        convert_key_press = XESetWireToEvent(display, KeyPress, convert_with_own_time);
    }
}

} // namespace ledge::editor

#else

void ledge::editor::keep_key_times_apart() {}

#endif
