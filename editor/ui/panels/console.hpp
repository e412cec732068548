// The Console tab: a line of Lua at a time, and what scripts print.
#pragma once

#include "script/script.hpp"
#include "ui/actions.hpp"

#include <deque>
#include <mutex>

namespace ledge::editor {

/// The latest lines. Any thread may add to it.
class ConsoleLog {
public:
    enum class Kind : std::uint8_t { typed, printed, failure };
    struct Line {
        std::string text;
        Kind kind = Kind::printed;
    };

    void add(std::string_view text, Kind kind);
    /// Calls `use` with the lines, and with how many there have ever been.
    void read(const std::function<void(const std::deque<Line>&, std::size_t)>& use) const;

private:
    mutable std::mutex mutex_;
    std::deque<Line> lines_;
    std::size_t added_ = 0;
};

class Console {
public:
    bool wants_keys = false; ///< Its field takes the focus when it is next drawn.

    /// For a script that runs as an action, and prints here.
    [[nodiscard]] ScriptOptions options() const;

    /// Fills what is left of the window.
    void draw(Actions& actions, const Performer& perform);

private:
    void draw_lines(float height);
    /// Returns whether Enter was pressed in it.
    bool draw_field();

    std::shared_ptr<ConsoleLog> log_ = std::make_shared<ConsoleLog>();
    std::shared_ptr<ScriptConsole> lua_ = std::make_shared<ScriptConsole>();
    std::string typed_;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0; ///< Its size while a new line is typed.
    std::size_t lines_seen_ = 0;
};

} // namespace ledge::editor
