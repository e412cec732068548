// The operating system's window, with its OpenGL context.
#pragma once

#include "model/image.hpp"

#include <array>
#include <utility>

struct GLFWwindow;
struct GLFWcursor;

namespace ledge::editor {

enum class Cursor : std::uint8_t { arrow, text, hand, resize_across, resize_down };

class Window {
public:
    /// Throws Error, which points to the commands that need no window, if there is no display or no OpenGL 3.3.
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
    void set_cursor(Cursor cursor);

private:
    GLFWwindow* handle_ = nullptr;
    std::array<GLFWcursor*, 5> cursors_{};
    Cursor cursor_ = Cursor::arrow;
    std::string title_;
    double seconds_per_refresh_ = 0;
};

} // namespace ledge::editor
