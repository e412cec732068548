#include "play/check/route.hpp"

namespace ledge::editor {

std::vector<RouteStretch> route_of(const GameCheck& check, const CompiledGame& game) {
    std::vector<RouteStretch> route;
    if (check.proof() == nullptr) {
        return route;
    }
    std::span<const Move> ahead = check.margins ? std::span(check.margins->moves) : std::span<const Move>();
    // A move colours about the length of a jump, whatever easier ones follow it.
    constexpr double shown_seconds = 0.7;
    const auto shown_ticks = static_cast<std::int64_t>(shown_seconds * check.tick_rate);
    std::int64_t shown_until = 0;
    int window_ms = widest_window_ms;
    play_game(game.first(), *check.proof(), game.source(), [&](const Journey& journey) {
        for (; !ahead.empty() && ahead.front().tick < journey.ticks(); ahead = ahead.subspan(1)) {
            if (ahead.front().window_ms < window_ms || journey.ticks() > shown_until) {
                window_ms = ahead.front().window_ms;
                shown_until = journey.ticks() + shown_ticks;
            }
        }
        window_ms = journey.ticks() > shown_until ? widest_window_ms : window_ms;
        if (route.empty() || journey.arrival() != Arrival::none) {
            route.push_back({level_of(journey), window_ms});
        } else if (route.back().window_ms != window_ms) {
            route.push_back({level_of(journey), window_ms, {route.back().points.back()}});
        }
        const WorldPoint middle = WorldRect(journey.player_box(1)).center();
        if (std::vector<WorldPoint>& points = route.back().points; points.empty() || points.back() != middle) {
            points.push_back(middle);
        }
    });
    return route;
}

} // namespace ledge::editor
