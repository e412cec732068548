// A small game in the terminal that plays exported levels, using nothing but the library.
#include "picture.hpp"
#include "terminal.hpp"

#include <ledge/camera.hpp>
#include <ledge/clock.hpp>

#include <chrono>
#include <cstdio>
#include <thread>
#include <utility>

namespace example {
namespace {

constexpr std::chrono::milliseconds frame_time{16};
constexpr int status_lines = 2;
constexpr double shake_seconds = 0.3;
constexpr std::string_view quit_keys = "q\x03"; ///< Q and Ctrl+C.

/// A terminal never says that a key was released. So a direction holds until the next, and a jump is always full.
class Buttons {
public:
    void press(char key, const ledge::Movement& movement) {
        if (key == ' ') {
            jump_ticks_ = static_cast<int>(movement.jump_time * movement.tick_rate) + 1;
            held_.jump = false;
        } else if (key == 'f') {
            held_.dash = true;
        } else if (key == 'e') {
            held_.use = true;
        } else {
            held_ = {.left = key == 'a', .right = key == 'd', .up = key == 'w', .down = key == 's'};
        }
    }

    ledge::Input for_next_tick() {
        const ledge::Input input = held_;
        held_.dash = false;
        held_.use = false;
        held_.jump = jump_ticks_ > 0;
        jump_ticks_ = std::max(0, jump_ticks_ - 1);
        return input;
    }

private:
    ledge::Input held_;
    int jump_ticks_ = 0;
};

class Game {
public:
    explicit Game(const char* file) : game_(ledge::load_game(file)), journey_(game_.first) {}

    /// Plays until the goal or a quit key, and returns a line on how it went.
    std::string play() {
        const Terminal terminal;
        auto last_frame = std::chrono::steady_clock::now();
        while (journey_.state().outcome != ledge::Outcome::goal && read_keys()) {
            std::this_thread::sleep_until(last_frame + frame_time);
            const auto now = std::chrono::steady_clock::now();
            const double seconds = std::chrono::duration<double>(now - std::exchange(last_frame, now)).count();
            clock_.set_tick_rate(journey_.world().movement().tick_rate);
            for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
                tick();
            }
            move_camera(seconds);
            draw();
        }
        return (journey_.state().outcome == ledge::Outcome::goal ? "You made it! " : "") + score();
    }

private:
    bool read_keys() {
        const std::string keys = Terminal::keys();
        for (const char key : keys) {
            buttons_.press(key, movement_of(journey_.world(), journey_.state()));
        }
        return keys.find_first_of(quit_keys) == std::string::npos;
    }

    void tick() {
        const int deaths = journey_.deaths();
        journey_.play(buttons_.for_next_tick(), game_.levels);
        if (journey_.deaths() > deaths) {
            camera_.shake(dot_pixels(journey_.world()), shake_seconds);
            buttons_ = {};
        }
    }

    void move_camera(double seconds) {
        const ledge::World& world = journey_.world();
        const ledge::Extent size = Terminal::size();
        camera_.set_view_size(size.width * dot_pixels(world), (size.height - status_lines) * 2 * dot_pixels(world));
        camera_.follow(journey_, clock_.fraction(), seconds);
    }

    void draw() const {
        Terminal::show("\x1b[H" + picture(journey_, game_.levels, camera_.view(), clock_.fraction()) + score() +
                       "\x1b[K\r\n" + hint() + "\x1b[K");
    }

    [[nodiscard]] std::string hint() const {
        const std::optional<ledge::Message> message = message_at(journey_.world(), journey_.state());
        if (!message) {
            return "Arrows or WASD: go   X: stop   Space: jump   F: dash   E: use   Q: quit";
        }
        return one_line(message->text) + (message->page + 1 < message->pages ? "   E: more" : "");
    }

    [[nodiscard]] std::string score() const {
        const ledge::WorldParts& level = journey_.world().parts();
        std::string line = level.name + ": " + std::to_string(journey_.collected_count()) + " collected";
        for (const ledge::Variable& variable : *level.variables) {
            if (const int value = journey_.state().progress->variables.get(variable.name); value != 0) {
                line += "   " + variable.name + ": " + std::to_string(value);
            }
        }
        return one_line(line);
    }

    /// A designer's text must not steer the terminal.
    static std::string one_line(std::string_view text) {
        std::string line(text);
        std::replace_if(line.begin(), line.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
        return line;
    }

    ledge::ExportedGame game_;
    ledge::Journey journey_;
    ledge::Clock clock_;
    ledge::FollowCamera camera_;
    Buttons buttons_;
};

} // namespace
} // namespace example

int main(int count, char** arguments) {
    if (count != 2) {
        std::fputs("Usage: ledge_example LEVEL.json, where the level is one that `ledge export` wrote\n", stderr);
        return 2;
    }
    try {
        std::puts(example::Game(arguments[1]).play().c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "ledge_example: %s\n", error.what());
        return 2;
    }
    return 0;
}
