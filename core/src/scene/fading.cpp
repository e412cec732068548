#include "scene/fading.hpp"

#include "motion/pieces.hpp"

namespace ledge::detail {

Fadings::Fadings(const World& world, const State& state) : world_(world), state_(state) {
    constexpr double shakes_per_second = 20;
    constexpr double shake_tiles = 1.0 / 16;
    constexpr double last_opacity = 0.35;
    const double reach = shake_tiles * world.parts().cell_size.width;
    for (const Visit::Fuse& fuse : state.visit->fuses) {
        const std::optional<Piece> piece = find_piece(scene_of(world, state), fuse.thing, fuse.box);
        if (!piece || fuse.reaction >= piece->behaviour->logic.reactions.size()) {
            continue;
        }
        const Reaction& reaction = piece->behaviour->logic.reactions[fuse.reaction];
        if (reaction.has(EffectKind::remove)) {
            const double seconds_left = std::clamp(
                static_cast<double>(fuse.until - state.tick) / world.movement().tick_rate, 0.0, max_logic_seconds);
            const double share_left = seconds_left < reaction.delay ? seconds_left / reaction.delay : 1;
            const bool leans_left = std::llround(seconds_left * shakes_per_second) % 2 == 0;
            crumbling_.emplace_back(fuse.thing,
                                    Fading{{leans_left ? -reach : reach, 0}, std::lerp(last_opacity, 1, share_left)});
        }
    }
}

Fading Fadings::of(const Thing& thing) const {
    const auto found = std::ranges::find(crumbling_, thing, &std::pair<Thing, Fading>::first);
    return found != crumbling_.end() ? found->second : Fading{};
}

Fading Fadings::of_tile(const Thing& thing, const Look& look) const {
    if (!look.may_change) {
        return {};
    }
    return is_present(world_, state_, thing, look.behaviour) ? of(thing) : Fading{.opacity = 0};
}

} // namespace ledge::detail
