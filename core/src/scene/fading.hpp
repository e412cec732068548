// How much of a thing shows at one moment of a run: all, nothing, or a trembling part that is about to go.
#pragma once

#include <ledge/drawing.hpp>

namespace ledge::detail {

struct Fading {
    Box::Corner shake;
    double opacity = 1;
};

class Fadings {
public:
    Fadings(const World& world, const State& state);

    /// `thing` names its level.
    [[nodiscard]] Fading of(const Thing& thing) const;
    /// The same, with no opacity for a tile that is not present.
    [[nodiscard]] Fading of_tile(const Thing& thing, const Look& look) const;

private:
    const World& world_;
    const State& state_;
    std::vector<std::pair<Thing, Fading>> crumbling_;
};

} // namespace ledge::detail
