// The screen and the keyboard of a POSIX terminal. A game would have its window here.
#pragma once

#include <ledge/geometry.hpp>

#include <termios.h>

#include <string>

namespace example {

/// Takes over the terminal for as long as it lives.
class Terminal {
public:
    /// Throws if standard input is not a terminal.
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// In characters.
    [[nodiscard]] static ledge::Extent size();
    /// The keys typed since the last call, with the arrows as w, a, s and d.
    [[nodiscard]] static std::string keys();
    static void show(const std::string& text);

private:
    termios before_{};
};

} // namespace example
