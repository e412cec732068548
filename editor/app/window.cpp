#include "app/window.hpp"

#include "base/error.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glad/gl.h>
#include <imgui.h>

#include <utility>

namespace ledge::editor {
namespace {

constexpr Size smallest_window{900, 560};
constexpr Size first_window{1440, 900};
constexpr int usual_refresh_rate = 60;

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
    int refresh_rate = usual_refresh_rate;
    float scale = 1;
    Size room{INT32_MAX, INT32_MAX};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        refresh_rate = std::max(refresh_rate, glfwGetVideoMode(monitor)->refreshRate);
    }
    const auto fitted = [&](Size wanted, float times) {
        const auto side = [&](int length, int most) {
            return std::min(static_cast<int>(static_cast<float>(length) * times), most);
        };
        return Size{side(wanted.width, room.width), side(wanted.height, room.height)};
    };
    size = size.width > 0 && size.height > 0 ? fitted(size, 1) : fitted(first_window, std::max(1.0F, scale));
    seconds_per_refresh_ = 1.0 / refresh_rate;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "ledge");
    handle_ = glfwCreateWindow(std::max(size.width, smallest_window.width),
                               std::max(size.height, smallest_window.height), "Ledge", nullptr, nullptr);
    if (handle_ == nullptr) {
        give_up("the graphics driver does not offer OpenGL 3.3");
    }
    glfwMakeContextCurrent(handle_);
    if (gladLoadGL(glfwGetProcAddress) == 0) {
        give_up("OpenGL 3.3 could not be loaded");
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
