#include "solver/advice/timing/polish.hpp"

#include "solver/advice/timing/shortcut.hpp"
#include "solver/advice/timing/window.hpp"

#include <ledge/margins.hpp>

namespace ledge::detail {
namespace {

/// Ticks of play for each of the route's, after which nothing more is changed.
constexpr std::int64_t quick_work = 40;
constexpr std::int64_t thorough_work = 2000;
/// A narrower window is worth another action.
constexpr int comfortable_window_ms = 200;

class Polisher {
public:
    /// Returns whether it changed the draft, whose first action is timed in `working`.
    using Edit = std::function<bool(Draft& draft, const Adapted& working)>;

    Polisher(const Route& route, Freedom freedom, Edit edit)
        : route_(route),
          freedom_(freedom),
          edit_(std::move(edit)),
          point_{Draft{Follower(route)}},
          last_step_(route.stage().steps() + route.ticks() * (freedom == Freedom::cues ? quick_work : thorough_work)) {}

    /// Counts as an edit, which is undone like any other.
    void begin_with(std::span<const Input> inputs, std::int64_t tick) {
        before_edits_.push_back(point_);
        point_.is_changed = true;
        inputs_.assign(inputs.begin(), inputs.end());
        Draft& draft = point_.draft;
        for (const Input input : inputs) {
            draft.follower.play(input);
        }
        // One who comes from the air or from the other side needs a moment to get their bearings.
        for (int left = route_.stage().ticks_in(widest_window_ms); left > 0 && !draft.follower.runner().has_finished();
             --left) {
            inputs_.emplace_back();
            draft.follower.play(inputs_.back());
        }
        draft.plan = draft.follower.walk_to(tick);
        draft.plan.back().steering = route_.steering_at(tick);
        draft.planned = std::ranges::lower_bound(route_.actions(), tick, {}, &Action::tick) - route_.actions().begin();
    }

    [[nodiscard]] bool has_changed() const { return !before_edits_.empty(); }

    Route run() {
        while (!point_.draft.follower.runner().has_finished()) {
            if (!take_next_action()) {
                undo();
            }
        }
        return has_changed() ? Route(route_.stage(), route_.stage().replay_of(inputs_).holds) : route_;
    }

private:
    struct Point {
        Draft draft;
        std::size_t ticks = 0;
        bool is_changed = false; ///< Until it is, the route's own times hold.
    };

    bool take_next_action() {
        Draft& draft = point_.draft;
        const Rejoin rejoin = draft.rejoin();
        draft.extend_to(rejoin.last);
        tick_ = draft.plan.empty() ? route_.ticks() : draft.plan.front().tick;
        if (draft.plan.empty()) {
            const Attempt attempt = draft.follower.attempt({}, rejoin);
            draft.follower.play_until({}, attempt.has_rejoined ? attempt.ended : 0, &inputs_);
            return attempt.has_rejoined;
        }
        const std::optional<Adapted> working =
            point_.is_changed ? adapt(draft.follower, draft.plan, rejoin, {std::max(freedom_, Freedom::timing)})
                              : Adapted{draft.plan, {tick_}};
        if (!working) {
            return false;
        }
        if (!working->times.empty() && try_edit(*working)) {
            return true;
        }
        draft.plan = working->plan;
        if (working->times.empty()) {
            // The goal comes first.
            draft.follower.play_until(draft.plan, INT64_MAX, &inputs_);
            return true;
        }
        const std::array first{draft.plan.front().at(working->times.front())};
        draft.follower.play_until(first, first.front().mark, &inputs_);
        draft.follower.take(first.front());
        draft.follower.begin_plan();
        draft.plan.erase(draft.plan.begin());
        return true;
    }

    bool try_edit(const Adapted& working) {
        if (tick_ <= unchanged_until_ || working.plan.front().is_polished || route_.stage().steps() > last_step_) {
            return false;
        }
        Draft edited = point_.draft;
        edited.plan = working.plan;
        if (!edit_(edited, working)) {
            return false;
        }
        point_.ticks = inputs_.size();
        before_edits_.push_back(std::exchange(point_, {std::move(edited), 0, true}));
        return true;
    }

    /// Goes back twice as far each time that the same part fails.
    void undo() {
        edits_to_undo_ = tick_ <= unchanged_until_ ? 2 * edits_to_undo_ : 1;
        unchanged_until_ = std::max(unchanged_until_, tick_);
        const std::size_t kept = before_edits_.size() - std::min(edits_to_undo_, before_edits_.size());
        point_ = std::move(before_edits_[kept]);
        before_edits_.erase(before_edits_.begin() + static_cast<std::ptrdiff_t>(kept), before_edits_.end());
        inputs_.resize(point_.ticks);
    }

    const Route& route_;
    Freedom freedom_;
    Edit edit_;
    Point point_;
    std::int64_t last_step_;
    std::vector<Point> before_edits_;
    std::vector<Input> inputs_;
    std::int64_t tick_ = 0; ///< Of the route, at the action in hand.
    std::int64_t unchanged_until_ = -1;
    std::size_t edits_to_undo_ = 1;
};

/// Nothing if it is in the middle already.
std::optional<Adapted> centre(const Draft& draft, const Adapted& working, Timing::Edge edge) {
    const Stage& stage = draft.follower.route().stage();
    const Timing timing(draft.follower, working, 0, edge, draft.rejoin());
    const int each_side = stage.ticks_in(widest_window_ms) / 2;
    Freedom freedom = Freedom::timing;
    Window window = timing.sides(each_side, freedom);
    if (window.width() < stage.ticks_in(comfortable_window_ms) && edge == Timing::Edge::press) {
        const Window wider = timing.sides(each_side, Freedom::actions);
        freedom = wider.width() > window.width() ? Freedom::actions : freedom;
        window = freedom == Freedom::actions ? wider : window;
    }
    // What may as well come at once is not put off.
    const int earlier = window.opens_at_once && edge == Timing::Edge::press && window.later > window.earlier
                            ? window.later
                            : window.earlier;
    const int ticks = (window.later - earlier) / 2;
    return ticks == 0 ? std::nullopt : timing.moved(ticks, freedom);
}

bool centre_action(Draft& draft, const Adapted& working) {
    std::optional<Adapted> moved = centre(draft, working, Timing::Edge::press);
    const Adapted& pressed = moved ? *moved : working;
    if (draft.follower.route().is_short_jump(pressed.plan.front()) && !pressed.times.empty()) {
        if (std::optional<Adapted> released = centre(draft, pressed, Timing::Edge::release)) {
            moved = std::move(released);
        }
    }
    if (moved) {
        draft.plan = std::move(moved->plan);
        draft.plan.front().is_polished = true;
    }
    return moved.has_value();
}

} // namespace

Route tidied(const Route& route, Freedom freedom) {
    const auto edit = [freedom](Draft& draft, const Adapted& working) {
        return take_shortcut(draft, working.times.front(), freedom) || leave_out_action(draft, freedom);
    };
    return Polisher(route, freedom, edit).run();
}

std::optional<Route> spliced(const Route& route, std::span<const Input> inputs, std::int64_t tick) {
    Polisher polisher(route, Freedom::actions, [](Draft& /*draft*/, const Adapted& /*working*/) { return false; });
    polisher.begin_with(inputs, tick);
    Route result = polisher.run();
    return polisher.has_changed() ? std::optional(std::move(result)) : std::nullopt;
}

Route centred(const Route& route) {
    return Polisher(route, Freedom::actions, centre_action).run();
}

} // namespace ledge::detail
