#include <ledge/margins.hpp>

#include "solver/advice/fixtures.hpp"
#include "solver/advice/timing/detour.hpp"
#include "solver/advice/timing/polish.hpp"
#include "solver/advice/timing/window.hpp"

namespace ledge::detail {
namespace {

/// A way round is looked for if a move is tighter than this.
constexpr int easy_window_ms = 200;
constexpr int max_detours = 3;

MoveKind kind_of(const Route& route, const Action& action) {
    switch (action.button) {
    case Button::jump:
        return route.inputs()[action.tick].down && route.moment(action.tick).is_steady &&
                       !route.moment(action.tick + 1).is_jumping
                   ? MoveKind::drop
                   : MoveKind::jump;
    case Button::dash:
        return MoveKind::dash;
    case Button::use:
        return MoveKind::use;
    case Button::steer:
        break;
    }
    const Moment& next = route.moment(action.tick + 1);
    if (action.steering == Input{}) {
        return MoveKind::stop;
    }
    if (next.steers_upright && !route.moment(action.tick).steers_upright) {
        return MoveKind::climb;
    }
    return route.steering_at(action.tick) == Input{} ? MoveKind::walk : MoveKind::turn;
}

/// Measures each action of a route, from a follower that plays the route exactly and stays a little behind.
class Surveyor {
public:
    explicit Surveyor(const Route& route)
        : route_(route), widest_(route.stage().ticks_in(widest_window_ms)), behind_(route) {
        for (const Action& action : route.actions()) {
            exact_.push_back(action.at(action.tick));
        }
    }

    Margins run() {
        for (std::size_t index = 0; index < exact_.size(); ++index) {
            measure(index);
        }
        std::vector<Move>& moves = margins_.moves;
        std::ranges::stable_sort(moves, {}, &Move::tick);
        for (std::size_t index = 0; index < moves.size(); ++index) {
            moves[index].end_tick = index + 1 < moves.size() ? moves[index + 1].tick : route_.ticks();
            if (moves[index].window_ms < margins_.margin_ms) {
                margins_.margin_ms = moves[index].window_ms;
                margins_.hardest = index;
            }
        }
        margins_.proof = route_.stage().replay_of(route_.inputs());
        return std::move(margins_);
    }

private:
    void measure(std::size_t index) {
        const Action& action = route_.actions()[index];
        behind_.play_until(exact_, action.tick - widest_ - 1);
        const Rejoin rejoin = route_.rejoin_after(action);
        Adapted working;
        for (const Action& near : std::span(route_.actions()).subspan(behind_.next())) {
            if (near.tick > rejoin.last) {
                break;
            }
            working.plan.push_back(near);
            working.times.push_back(near.tick);
        }
        Follower from = behind_;
        from.begin_plan();
        const auto add = [&](Timing::Edge edge, MoveKind kind, std::int64_t tick) {
            const Timing timing(from, working, index - behind_.next(), edge, rejoin);
            const Window window = timing.window(widest_, Freedom::actions, true);
            // It cannot come too early if it may take the place of the direction before, or begin the run.
            const bool is_free = window.opens_at_once && edge == Timing::Edge::press &&
                                 (action.button == Button::steer || window.earlier == action.tick);
            const int milliseconds = std::min(route_.stage().milliseconds_in(window.width()), widest_window_ms);
            margins_.moves.push_back(move_at(tick, kind, is_free ? widest_window_ms : milliseconds));
        };
        add(Timing::Edge::press, kind_of(route_, action), action.tick);
        if (route_.is_short_jump(action)) {
            add(Timing::Edge::release, MoveKind::release, action.tick + action.length);
        }
    }

    [[nodiscard]] Move move_at(std::int64_t tick, MoveKind kind, int window_ms) const {
        Follower there = behind_;
        there.play_until(exact_, tick);
        const World level = there.runner().played();
        const Area box = Body{there.runner().journey.state().player.position, level.player_size()}.pixels();
        const Area::Corner cell = level.parts().lattice().cell_at(box.center());
        return {
            .kind = kind, .tick = tick, .level = level.parts().id, .cell = {cell.x, cell.y}, .window_ms = window_ms};
    }

    const Route& route_;
    int widest_;
    Plan exact_;
    Follower behind_;
    Margins margins_;
};

Route polished(const Route& route) {
    const Route once = tidied(route, Freedom::timing);
    const bool has_changed = once.actions().size() < route.actions().size();
    return centred(has_changed ? tidied(once, Freedom::timing) : once);
}

Margins easiest_of(const Route& first, const MarginOptions& options) {
    Route route = polished(first);
    Margins best = Surveyor(route).run();
    Detours detours(options.cancelled);
    Margins latest = best;
    for (int count = 0; count < max_detours && latest.margin_ms < easy_window_ms; ++count) {
        const std::optional<Route> other = detours.around(route, latest.moves[*latest.hardest].tick);
        if (!other) {
            break;
        }
        route = polished(*other);
        latest = Surveyor(route).run();
        best = latest.margin_ms > best.margin_ms ? latest : best;
    }
    return best;
}

template <class Work>
Margins with_route(const World& world, const Replay& proof, const MarginOptions& options, Work work) {
    try {
        CancelCheck cancel_check(options.cancelled);
        Stage stage(world, proof, options.levels, cancel_check);
        Margins margins = work(Route(stage, proof.holds));
        margins.steps = stage.steps();
        return margins;
    } catch (const SearchCancelled&) {
        return {.cancelled = true};
    }
}

} // namespace
} // namespace ledge::detail

namespace ledge {

std::string describe(const Move& move) {
    return "the " + std::string(move_kind_names[static_cast<std::size_t>(move.kind)]) + " at " +
           std::to_string(move.cell.x) + ", " + std::to_string(move.cell.y);
}

Margins measure_margins(const World& world, const Replay& proof, const MarginOptions& options) {
    return detail::with_route(world, proof, options, [](const auto& route) { return detail::Surveyor(route).run(); });
}

Margins easiest_route(const World& world, const Replay& proof, const MarginOptions& options) {
    return detail::with_route(world, proof, options,
                              [&](const auto& route) { return detail::easiest_of(route, options); });
}

std::optional<Replay> tidy_proof(const World& world, const Replay& proof, const MarginOptions& options) {
    Margins result = detail::with_route(world, proof, options, [](const detail::Route& route) {
        return Margins{.proof = route.stage().replay_of(detail::tidied(route, detail::Freedom::cues).inputs())};
    });
    return result.cancelled ? std::nullopt : std::optional(std::move(result.proof));
}

} // namespace ledge
