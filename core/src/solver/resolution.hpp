// How finely a search looks: which buttons it tries, for how long, and which states it takes for the same.
#pragma once

#include "solver/survey.hpp"

namespace ledge::detail {

/// From the coarsest to the finest.
inline constexpr int resolution_count = 3;

class Resolution {
public:
    Resolution(const World& world, int level);

    /// Buttons change only after a multiple of this.
    [[nodiscard]] int hold_ticks() const { return hold_ticks_; }
    /// Replaces `inputs` with those worth trying next.
    void choose_inputs(const State& state, std::vector<Input>& inputs) const;
    /// The same for two players who are nearly alike.
    [[nodiscard]] std::uint64_t key_of(const Player& player) const;
    /// The same for two ticks at which the moving things near the player are nearly alike. 0 if none is under way.
    [[nodiscard]] std::uint64_t phase_of(const State& state) const;

private:
    [[nodiscard]] bool jump_matters(const Player& player) const;
    void choose_platformer_inputs(const State& state, std::vector<Input>& inputs) const;

    const World& world_;
    int level_;
    int hold_ticks_;
    int phase_ticks_;
    int phase_margin_; ///< Pixels.
    Vector place_unit_;
    Vector speed_unit_;
};

/// On the ground, on a ladder, or still able to jump from them.
[[nodiscard]] constexpr bool has_footing(const Player& player) {
    return player.on_ground || player.climbing || player.coyote_ticks > 0;
}

/// The shortest hold that counts as easy for a person.
[[nodiscard]] int easy_hold_ticks(const World& world);

} // namespace ledge::detail
