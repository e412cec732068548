#include "terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <stdexcept>

namespace example {

Terminal::Terminal() {
    if (tcgetattr(STDIN_FILENO, &before_) != 0) {
        throw std::runtime_error("this game needs a terminal");
    }
    termios raw = before_;
    cfmakeraw(&raw);
    raw.c_cc[VMIN] = 0;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    show("\x1b[?1049h\x1b[?25l\x1b[?7l"); // A screen of its own, no cursor, no wrapping.
}

Terminal::~Terminal() {
    show("\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l");
    tcsetattr(STDIN_FILENO, TCSANOW, &before_);
}

ledge::Extent Terminal::size() {
    constexpr ledge::Extent usual{80, 24};
    winsize window{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    return window.ws_col > 0 && window.ws_row > 2 ? ledge::Extent{window.ws_col, window.ws_row} : usual;
}

std::string Terminal::keys() {
    constexpr std::array<std::pair<std::string_view, const char*>, 4> arrows{
        {{"\x1b[A", "w"}, {"\x1b[B", "s"}, {"\x1b[C", "d"}, {"\x1b[D", "a"}}};
    std::string typed;
    for (char key = 0; read(STDIN_FILENO, &key, 1) == 1;) {
        typed += key;
        for (const auto& [sequence, letter] : arrows) {
            if (typed.ends_with(sequence)) {
                typed.replace(typed.size() - sequence.size(), sequence.size(), letter);
            }
        }
    }
    return typed;
}

void Terminal::show(const std::string& text) {
    std::fputs(text.c_str(), stdout);
    std::fflush(stdout);
}

} // namespace example
