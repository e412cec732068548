#include "solver/advice/timing/detour.hpp"

#include "solver/advice/fixtures.hpp"
#include "solver/advice/timing/polish.hpp"

#include <ledge/solver.hpp>

namespace ledge::detail {
namespace {

constexpr std::int64_t detour_steps = 200'000;
/// The flight that a move belongs to begins at most this much later.
constexpr int run_up_ms = 500;

/// The middle of the flight that the move is part of or leads to, or else the move's own moment.
std::int64_t crux_of(const Route& route, std::int64_t tick) {
    const std::int64_t latest = std::min(route.ticks(), tick + route.stage().ticks_in(run_up_ms));
    std::int64_t takeoff = tick;
    while (takeoff < latest && route.moment(takeoff).is_steady) {
        ++takeoff;
    }
    if (route.moment(takeoff).is_steady) {
        return tick;
    }
    const std::int64_t landing = route.next_steady(takeoff);
    while (takeoff > 0 && !route.moment(takeoff).is_steady) {
        --takeoff;
    }
    return (takeoff + landing) / 2;
}

/// The furthest moment in a direction at which the player stands in the same level and holds the same, with no change
/// between. The ends of the route count too.
std::int64_t end_of_stay(const Route& route, std::int64_t tick, int direction) {
    const auto stay_of = [](const Moment& moment) {
        return std::tuple(moment.level, moment.doors, moment.deaths, moment.holdings);
    };
    std::int64_t found = tick;
    for (std::int64_t next = tick; next >= 0 && next <= route.ticks(); next += direction) {
        if (route.stage().is_whole_game() && stay_of(route.moment(next)) != stay_of(route.moment(tick))) {
            break;
        }
        found = route.moment(next).is_steady || next == 0 || next == route.ticks() ? next : found;
    }
    return found;
}

Runner runner_at(const Route& route, std::int64_t tick) {
    Runner runner = route.stage().start();
    for (const Input input : std::span(route.inputs()).first(tick)) {
        route.stage().play(runner, input);
    }
    return runner;
}

Area box_of(const Runner& runner) {
    return Body{runner.journey.state().player.position, runner.played().player_size()}.pixels();
}

} // namespace

std::optional<Route> Detours::around(const Route& route, std::int64_t tick) {
    const std::int64_t crux = crux_of(route, tick);
    const std::int64_t from = end_of_stay(route, crux, -1);
    const std::int64_t to = end_of_stay(route, crux, 1);
    if (from == crux || to == crux) {
        return std::nullopt;
    }
    const Journey start = runner_at(route, from).journey;
    std::vector<Area>& bars = bars_[start.world().parts().id];
    bars.push_back(box_of(runner_at(route, crux)));
    World level = with_areas(start.world(), bars, Flag::hazard);
    if (to < route.ticks()) {
        // Its lowest row, so that the player is on the ground on getting there.
        const Area box = box_of(runner_at(route, to));
        level = with_areas(level, std::array{Area{box.center().x, box.bottom() - 1, 1, 1}}, Flag::goal);
    }
    const Solution solution =
        solve(level, {.goal_only = true, .max_steps = detour_steps, .cancelled = cancelled_, .start = start.state()});
    if (solution.cancelled) {
        throw SearchCancelled{};
    }
    if (!solution.proof) {
        return std::nullopt;
    }
    std::vector<Input> inputs(route.inputs().begin(), route.inputs().begin() + from);
    for (const Hold& hold : solution.proof->holds) {
        inputs.insert(inputs.end(), hold.ticks, hold.input);
    }
    return spliced(route, inputs, std::min(to, route.ticks() - 1));
}

} // namespace ledge::detail
