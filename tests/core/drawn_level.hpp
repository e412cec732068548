// Levels drawn as text, and a player to drive through them.
#pragma once

#include <ledge/replay.hpp>

#include <gmock/gmock.h>

#include <initializer_list>
#include <random>

namespace ledge::test {

inline constexpr int tile = 16;
inline constexpr std::uint64_t drawn_layer = 7;
inline constexpr std::array<int, 3> tick_rates{30, 60, 120};

/// `#` solid, `=` one-way, `H` ladder, `/` and `\` slopes, `l` and `h` the low and high halves of a shallow slope up,
/// `r` a one-way slope up, `^` hazard, `X` solid hazard, `o` coin, `B` solid coin, `G` goal, `S` spring, `T` solid
/// spring, `C` checkpoint, `D` door, `?` sign, `I` solid ice, `i` icy floor, `P` player start, `~` water, `>` and `<`
/// solid conveyors, `e`, `w`, `n` and `s` conveyor floors, `)`, `(` and `!` wind to the right, the left and up, and
/// `_`, `]` and `[` one-way turned to the south, east and west.
WorldParts drawn(const std::vector<std::string>& rows, const Movement& movement = {});

Movement top_down();
/// The same level as seen in a mirror.
std::vector<std::string> mirrored(std::vector<std::string> rows);
/// `parts` with one more entity, which is given a free id if it has none.
WorldParts with_entity(WorldParts parts, WorldEntity entity);
/// A box given in tiles.
Area tiles(double x, double y, double width = 1, double height = 1);
/// There and back again.
Path path_to(int x, int y, double speed);

/// A number from `low` to `high`. The standard distributions differ between libraries, so they are not used.
int roll(std::mt19937& random, int low, int high);
Input random_input(std::mt19937& random);
/// Of either mode, and up to the highest speeds.
Movement random_movement(std::mt19937& random);

class Play {
public:
    explicit Play(WorldParts parts) : world(std::move(parts)), state(spawn(world)) {}

    World world;
    State state;
    std::vector<Event> events;
    std::vector<Player> trail; ///< After each tick.

    void tick(Input input = {});
    /// Holds buttons, named as in a replay, for some seconds.
    Play& hold(double seconds, std::string_view buttons = "");

    /// In tiles.
    [[nodiscard]] double x() const { return player_place(world, state).x; }
    [[nodiscard]] double y() const { return player_place(world, state).y; }
    [[nodiscard]] double right() const { return x() + 1.0 * world.player_size().width / tile; }
    [[nodiscard]] double feet() const { return y() + 1.0 * world.player_size().height / tile; }
    /// The highest that the feet have been.
    [[nodiscard]] double highest_feet() const;
    [[nodiscard]] bool always_on_ground() const;
    [[nodiscard]] int count(EventKind kind) const;
};

} // namespace ledge::test
