// Keyboard and pointer events as the window hands them to the interface, one after another.
#pragma once

#include "base/geometry.hpp"

#include <filesystem>
#include <vector>

namespace ledge::editor {

/// A printable key is its upper-case ASCII character; see key_of().
enum class Key : std::uint16_t {
    none = 0,
    space = ' ',
    escape = 256,
    enter,
    tab,
    backspace,
    insert,
    del,
    right,
    left,
    down,
    up,
    page_up,
    page_down,
    home,
    end,
    scroll_lock = 281,
    f1 = 290,
    f2,
    f3,
    f4,
    f5,
    f6,
    f7,
    f8,
    f9,
    f10,
    f11,
    f12,
    shift = 340,
    control,
    alt,
};

constexpr Key key_of(char upper_case) {
    return static_cast<Key>(upper_case);
}

struct Modifiers {
    bool control = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

enum class Button : std::uint8_t { left, right, middle };

struct InputEvent {
    enum class Kind : std::uint8_t { move, button, wheel, key, text, drop, close };

    Kind kind = Kind::move;
    ScreenPoint position; ///< Of the pointer, for every kind.
    Modifiers modifiers;  ///< As they are after the event.
    bool down = false;    ///< Of the button or the key.
    bool repeat = false;
    Button button = Button::left;
    Key key = Key::none;      ///< What the keyboard layout prints on the key.
    Key physical = Key::none; ///< The key in that place on a US keyboard.
    ScreenPoint wheel;        ///< Notches, up and left being positive.
    char32_t character = 0;
    std::vector<std::filesystem::path> files;

    [[nodiscard]] bool presses(Key wanted) const { return kind == Kind::key && down && key == wanted; }
};

} // namespace ledge::editor
