#include "app/window.hpp"

#include "app/native_window.hpp"
#include "base/error.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glad/gl.h>
#include <imgui.h>

#include <cmath>
#include <utility>

namespace ledge::editor {
namespace {

constexpr Size smallest_window{900, 560};
constexpr Size first_window{1440, 900};
/// The desktop finds the icon by it, in ledge.desktop.
constexpr const char* application_id = "ledge";

struct Screen {
    Size room{INT16_MAX, INT16_MAX};
    float scale = 1; ///< How many times larger GLFW makes a window than it is asked to.
    int refresh_rate = 60;
};

Size scaled_by(Size size, float factor) {
    const auto side = [factor](int length) {
        return static_cast<int>(std::lround(static_cast<float>(length) * factor));
    };
    return {side(size.width), side(size.height)};
}

Screen primary_screen() {
    Screen screen;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        float scale = 1;
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.room.width, &screen.room.height);
        screen.scale = is_sized_in_pixels() && scale > 0 ? scale : 1;
        screen.refresh_rate = std::max(screen.refresh_rate, glfwGetVideoMode(monitor)->refreshRate);
    }
    return screen;
}

[[noreturn]] void give_up(std::string_view cause) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    const std::string message =
        fmt::format("the editor cannot open its window: {}{}\nThese commands need neither a display nor OpenGL: new, "
                    "import, export, render and play. See `ledge --help`.",
                    cause, detail != nullptr ? fmt::format(" ({})", detail) : "");
    glfwTerminate();
    throw Error(message);
}

} // namespace

Window::Window(Size size) {
    if (glfwInit() == GLFW_FALSE) {
        give_up("there is no display");
    }
    keep_key_times_apart();
    const Screen screen = primary_screen();
    seconds_per_refresh_ = 1.0 / screen.refresh_rate;
    size = size.width > 0 && size.height > 0 ? scaled_by(size, 1 / screen.scale) : first_window;
    const Size room = scaled_by(screen.room, 1 / screen.scale);
    // With its frame it would hang over the edge.
    glfwWindowHint(GLFW_MAXIMIZED, size.width >= room.width || size.height >= room.height ? GLFW_TRUE : GLFW_FALSE);
    size = {std::min(size.width, room.width), std::min(size.height, room.height)};
    // GLFW then scales that size, and under Windows does so again when the window moves to another screen.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, application_id);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, application_id);
#endif
    const Size smallest = scaled_by(smallest_window, 1 / screen.scale);
    handle_ = glfwCreateWindow(std::max(size.width, smallest.width), std::max(size.height, smallest.height), "Ledge",
                               nullptr, nullptr);
    if (handle_ == nullptr) {
        give_up("the graphics driver does not offer OpenGL 3.3");
    }
    glfwMakeContextCurrent(handle_);
    if (gladLoadGL(glfwGetProcAddress) == 0) {
        give_up("OpenGL 3.3 could not be loaded");
    }
    if (!is_sized_in_pixels()) {
        // Wayland tells a window its size and its scale only once it shows, and the first frame fits a level to them.
        constexpr double seconds_for_an_answer = 0.05;
        glClear(GL_COLOR_BUFFER_BIT);
        glfwSwapBuffers(handle_);
        for (const double end = glfwGetTime() + seconds_for_an_answer; glfwGetTime() < end;) {
            glfwWaitEventsTimeout(seconds_for_an_answer);
        }
    }
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(handle_, smallest_window.width, smallest_window.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    cursors_ = {{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
                {ImGuiMouseCursor_Hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)},
                {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
                {ImGuiMouseCursor_ResizeNS, glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)}};
}

Window::~Window() {
    glfwTerminate();
}

Size Window::size() const {
    Size result;
    glfwGetWindowSize(handle_, &result.width, &result.height);
    return result;
}

Size Window::framebuffer_size() const {
    Size result;
    glfwGetFramebufferSize(handle_, &result.width, &result.height);
    return result;
}

float Window::content_scale() const {
    // In quarters, and never below 1, as a desktop's figure is often a little off.
    constexpr float steps = 4;
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return std::max(1.0F, std::round(scale * steps) / steps);
}

void Window::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(handle_, title.c_str());
    }
}

void Window::set_icon(const Image& icon) {
    std::vector<Color> pixels = icon.pixels;
    const GLFWimage image{icon.size.width, icon.size.height, &pixels.front().red};
    glfwSetWindowIcon(handle_, 1, &image);
}

void Window::set_cursor(int imgui_cursor) {
    if (std::exchange(cursor_, imgui_cursor) != imgui_cursor) {
        glfwSetCursor(handle_, cursors_[imgui_cursor]);
    }
}

} // namespace ledge::editor
