// Turns GLFW's callbacks into the editor's input events.
#pragma once

#include "app/input_queue.hpp"

#include <ledge/simulation.hpp>

struct GLFWwindow;

namespace ledge::editor {

class GlfwInput {
public:
    /// The window must process no events once this object or the queue is gone.
    GlfwInput(GLFWwindow* window, InputQueue& queue);
    GlfwInput(const GlfwInput&) = delete;
    GlfwInput& operator=(const GlfwInput&) = delete;

    /// The buttons that are down on any gamepad. None while the window is not in front.
    [[nodiscard]] Input gamepad() const;

private:
    static GlfwInput& of(GLFWwindow* window);
    void push(InputEvent event);
    void on_move(double x, double y);
    void on_key(int key, int scancode, int action, int modifier_bits);

    GLFWwindow* window_;
    InputQueue& queue_;
    ScreenPoint position_{-1, -1};
    Modifiers modifiers_;
};

} // namespace ledge::editor
