// The operating system's window, with its OpenGL context.
#pragma once

#include "model/image.hpp"

#include <map>

struct GLFWwindow;
struct GLFWcursor;

namespace ledge::editor {

class Window {
public:
    /// Throws Error, which points to the commands that need no window, if there is no display or no OpenGL 3.3.
    /// The size is as size() gives it, or none for the first time.
    explicit Window(Size size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }
    [[nodiscard]] Size size() const;
    [[nodiscard]] Size framebuffer_size() const;
    /// How much larger than usual the desktop wants text to be.
    [[nodiscard]] float content_scale() const;
    [[nodiscard]] double seconds_per_refresh() const { return seconds_per_refresh_; }

    void set_title(const std::string& title);
    void set_icon(const Image& icon);
    void set_cursor(int imgui_cursor);

private:
    GLFWwindow* handle_ = nullptr;
    std::map<int, GLFWcursor*> cursors_; ///< By ImGuiMouseCursor. Null is the arrow.
    int cursor_ = 0;
    std::string title_;
    double seconds_per_refresh_ = 0;
};

} // namespace ledge::editor
