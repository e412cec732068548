// How finely a search looks: which buttons it tries, for how long, and which states it takes for the same.
#pragma once

#include "solver/survey.hpp"

namespace ledge::detail::search {

inline constexpr int rough = 0;
inline constexpr int coarse = 1;
inline constexpr int medium = 2;
inline constexpr int fine = 3;
inline constexpr int resolution_count = 4;

/// The combinations of buttons that a search ever holds are numbered, and a set of them is a bit for each.
inline constexpr int move_count = 30;
using MoveSet = std::uint32_t;

[[nodiscard]] Input input_of(int move);

/// The part that time plays in a state.
struct Timing {
    std::uint64_t phase = 0;  ///< The same for two ticks at which the moving things near the player are nearly alike.
    std::uint64_t timers = 0; ///< Likewise for what runs out, or runs once.
    bool is_in_lane = false;  ///< Something that moves comes by here.
    bool is_running = false;  ///< Waiting would use something up.
    std::int64_t time_left = INT64_MAX; ///< Until the next countdown or delay ends.

    [[nodiscard]] bool has_deadline() const { return time_left != INT64_MAX; }
};

/// Each `played` is the level with the state's abilities.
class Resolution {
public:
    Resolution(const World& world, int level);

    /// Buttons change only after a multiple of this.
    [[nodiscard]] int hold_ticks() const { return hold_ticks_; }
    /// Those worth trying next.
    [[nodiscard]] MoveSet choose_moves(const World& played, const State& state) const;
    /// The same for two players who are nearly alike.
    [[nodiscard]] std::uint64_t key_of(const World& played, const Player& player) const;
    [[nodiscard]] Timing timing_of(const World& played, const State& state) const;
    /// For a move that ends in this state after sweeping over `pixels`, the delays at which it is worth trying again.
    [[nodiscard]] std::vector<int> choose_waits(const World& played, const State& state, const Area& pixels) const;

private:
    [[nodiscard]] MoveSet platformer_moves(const Scene& scene, const Player& player) const;
    [[nodiscard]] bool may_jump(const Scene& scene, const Player& player) const;
    [[nodiscard]] std::uint64_t share_left(std::int64_t ticks) const;
    void note_timers(const State& state, Timing& timing) const;

    int level_;
    int hold_ticks_;
    int phase_ticks_;
    int tile_; ///< Pixels.
    Vector place_unit_;
    Vector speed_unit_;
    bool turns_quickly_ = false;
};

/// Whether the player is in a checkpoint, a door or a switch.
[[nodiscard]] bool is_in_contact(const World& played, const State& state);

/// Whether something that moves ever comes by these pixels.
[[nodiscard]] bool crosses_a_lane(const World& played, const State& state, const Area& pixels);

/// On the ground, on a ladder or in water.
[[nodiscard]] constexpr bool has_footing(const Player& player) {
    return player.on_ground || player.climbing || player.swimming;
}

/// Cells that the player can still rise, by their speed and the jumps that they have left. Walls are not counted.
[[nodiscard]] int cells_of_lift(const World& played, const Player& player);

/// The shortest hold that counts as easy for a person.
[[nodiscard]] int easy_hold_ticks(const World& world);

} // namespace ledge::detail::search
