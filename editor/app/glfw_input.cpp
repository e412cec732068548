#include "app/glfw_input.hpp"

#include "platform/files.hpp"
#include "platform/system.hpp"

#include <GLFW/glfw3.h>

#include <cctype>
#include <map>

namespace ledge::editor {
namespace {

using Kind = InputEvent::Kind;

static_assert(static_cast<int>(Key::escape) == GLFW_KEY_ESCAPE && static_cast<int>(Key::end) == GLFW_KEY_END &&
                  static_cast<int>(Key::f12) == GLFW_KEY_F12 && static_cast<int>(Key::alt) == GLFW_KEY_LEFT_ALT &&
                  static_cast<int>(Key::scroll_lock) == GLFW_KEY_SCROLL_LOCK,
              "Key takes its numbers from GLFW");

Key physical_key(int key) {
    static const std::map<int, Key> alike{{GLFW_KEY_UNKNOWN, Key::none},      {GLFW_KEY_KP_ENTER, Key::enter},
                                          {GLFW_KEY_KP_ADD, key_of('=')},     {GLFW_KEY_KP_SUBTRACT, key_of('-')},
                                          {GLFW_KEY_RIGHT_SHIFT, Key::shift}, {GLFW_KEY_RIGHT_CONTROL, Key::control}};
    if (command_key_is_control && (key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER)) {
        return Key::control;
    }
    return alike.contains(key) ? alike.at(key) : static_cast<Key>(key);
}

/// Shortcuts follow the letters of a Latin layout. Digits, and layouts in other scripts, go by the key's place.
Key layout_key(int key, int scancode) {
    const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    const char* name = key < GLFW_KEY_ESCAPE ? glfwGetKeyName(key, scancode) : nullptr;
    const bool is_ascii = name != nullptr && name[0] > ' ' && name[1] == '\0';
    // A French keyboard has no other minus than that on the 6.
    return is_ascii && (!is_digit || name[0] == '-') ? key_of(static_cast<char>(std::toupper(name[0])))
                                                     : physical_key(key);
}

Modifiers modifiers_from(int bits) {
    constexpr int control = GLFW_MOD_CONTROL | (command_key_is_control ? GLFW_MOD_SUPER : 0);
    return {(bits & control) != 0, (bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_ALT) != 0};
}

} // namespace

GlfwInput& GlfwInput::of(GLFWwindow* window) {
    return *static_cast<GlfwInput*>(glfwGetWindowUserPointer(window));
}

GlfwInput::GlfwInput(GLFWwindow* window, InputQueue& queue) : window_(window), queue_(queue) {
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) { of(from).on_move(x, y); });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
        const bool dragging = glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS ||
                              glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS ||
                              glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_MIDDLE) == GLFW_PRESS;
        if (entered == GLFW_FALSE && !dragging) {
            of(from).on_move(-1, -1);
        }
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int bits) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            of(from).modifiers_ = modifiers_from(bits);
            of(from).push({.kind = Kind::button, .down = action == GLFW_PRESS, .button = static_cast<Button>(button)});
        }
    });
    glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
        of(from).push({.kind = Kind::wheel, .wheel = {static_cast<float>(x), static_cast<float>(y)}});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int bits) {
        of(from).on_key(key, scancode, action, bits);
    });
    glfwSetCharCallback(
        window, [](GLFWwindow* from, unsigned code) { of(from).push({.kind = Kind::text, .character = code}); });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        InputEvent event{.kind = Kind::drop};
        std::transform(paths, paths + count, std::back_inserter(event.files), path_from_text);
        of(from).push(std::move(event));
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { of(from).push({.kind = Kind::close}); });
    // These only need a frame to be drawn. GLFW itself releases every key and button when the focus goes.
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { of(from).push({}); });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int, int) { of(from).push({}); });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow* from, float, float) { of(from).push({}); });
}

void GlfwInput::push(InputEvent event) {
    event.position = position_;
    event.modifiers = modifiers_;
    queue_.push(std::move(event));
}

void GlfwInput::on_move(double x, double y) {
    Size window;
    Size framebuffer;
    glfwGetWindowSize(window_, &window.width, &window.height);
    glfwGetFramebufferSize(window_, &framebuffer.width, &framebuffer.height);
    const double pixels_per_unit = window.width > 0 ? static_cast<double>(framebuffer.width) / window.width : 1;
    position_ = {static_cast<float>(std::floor(x * pixels_per_unit)),
                 static_cast<float>(std::floor(y * pixels_per_unit))};
    push({});
}

void GlfwInput::on_key(int key, int scancode, int action, int modifier_bits) {
    const bool down = action != GLFW_RELEASE;
    const Key physical = physical_key(key);
    // X11 reports the modifiers as they were before the event.
    modifiers_ = modifiers_from(modifier_bits);
    modifiers_.control = physical == Key::control ? down : modifiers_.control;
    modifiers_.shift = physical == Key::shift ? down : modifiers_.shift;
    modifiers_.alt = physical == Key::alt ? down : modifiers_.alt;
    push({.kind = Kind::key,
          .down = down,
          .repeat = action == GLFW_REPEAT,
          .key = layout_key(key, scancode),
          .physical = physical});
}

Input GlfwInput::gamepad() const {
    constexpr float dead_zone = 0.4F;
    Input input;
    const bool in_front = glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE;
    for (int joystick = GLFW_JOYSTICK_1; in_front && joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate pad;
        if (glfwGetGamepadState(joystick, &pad) == GLFW_FALSE) {
            continue;
        }
        const auto held = [&pad](int button) { return pad.buttons[button] == GLFW_PRESS; };
        input.left |= held(GLFW_GAMEPAD_BUTTON_DPAD_LEFT) || pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] < -dead_zone;
        input.right |= held(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT) || pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] > dead_zone;
        input.up |= held(GLFW_GAMEPAD_BUTTON_DPAD_UP) || pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] < -dead_zone;
        input.down |= held(GLFW_GAMEPAD_BUTTON_DPAD_DOWN) || pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] > dead_zone;
        input.jump |= held(GLFW_GAMEPAD_BUTTON_A);
        input.dash |= held(GLFW_GAMEPAD_BUTTON_X);
        input.use |= held(GLFW_GAMEPAD_BUTTON_Y);
    }
    return input;
}

} // namespace ledge::editor
