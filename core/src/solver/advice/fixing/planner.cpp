#include "solver/advice/fixing/planner.hpp"

#include <queue>

namespace ledge::detail {
namespace {

using Cost = std::int64_t;
/// Beside it, a hop that needs a change costs the square of its length, so that new ground comes midway.
constexpr Cost change_cost = 1'000'000;
constexpr Cost rise_strain = 4;
constexpr Cost last_resort_cost = 64 * change_cost;
/// For such a hop that is nearly the longest there is. Its timing is tight, if it works at all.
constexpr Cost limit_cost = change_cost / 3;
constexpr Cost wary_limit_cost = 2 * change_cost;
constexpr int limit_percent = 80;
constexpr Cost tried_cost = 3 * change_cost / 2;
constexpr Cost near_tried_cost = change_cost / 16;
constexpr int near_tried_cells = 2;
constexpr Cost forbidden = INT64_MAX / 1024;
constexpr std::int64_t max_planner_work = 60'000'000;
/// New ground lies at most this far below the place that a hop leaves.
constexpr int lowest_new_ground = 1;

class Planner {
public:
    Planner(Site& site, const PlanOptions& options, CancelCheck& cancel_check)
        : site_(site),
          options_(options),
          cancel_check_(cancel_check),
          body_(site.body()),
          nodes_(static_cast<std::size_t>(site.grid().width) * site.grid().height) {}

    std::optional<std::vector<Hop>> run() {
        offer({site_.start()}, {.cost = 0, .from = site_.start()});
        const Area& grid = site_.grid();
        for (int y = grid.y; y < grid.bottom() - 1 && options_.searched != nullptr; ++y) {
            for (int x = 0; x < grid.width; ++x) {
                if (was_stood_in({x, y})) {
                    offer({x, y}, {.cost = 0, .from = {x, y}});
                }
            }
        }
        while (!queue_.empty() && std::get<0>(queue_.top()) < finish_.cost && work_ < max_planner_work) {
            const auto [cost, x, y] = queue_.top();
            queue_.pop();
            if (cost == nodes_[site_.index_of({x, y})].cost) {
                expand({x, y});
            }
        }
        return finish_.cost < forbidden ? std::optional(trace()) : std::nullopt;
    }

private:
    /// The best hop to a place so far.
    struct Node {
        Cost cost = forbidden;
        GridPlace from;
        int rise = 0;
        bool by_door = false;
    };

    /// A hop under way.
    struct Flight {
        GridPlace from;
        GridPlace at;
        int rise = 0;
        Cost changes = 0;
        int span = 1; ///< The most columns that it could cross to that row.
        int columns_lost = 0;
    };

    /// A head that only pokes up through a platform is not seen a cell higher still.
    [[nodiscard]] bool was_stood_in(GridPlace place) const {
        const GridPlace overhead{place.x, place.y - body_.height};
        return options_.searched != nullptr && options_.searched->contains(place) && site_.can_stand(place) &&
               !site_.has(place, Site::solid | Site::hazard | Site::exit) &&
               (!site_.is_platformer() || options_.searched->contains(overhead) || site_.has(overhead, Site::solid));
    }

    [[nodiscard]] Cost cost_to_change(GridPlace cell) const {
        Cost cost = change_cost;
        for (const CellChange& tried : options_.tried) {
            const int distance = std::max(std::abs(tried.cell.x - cell.x), std::abs(tried.cell.y - cell.y));
            cost += (distance == 0 ? tried_cost : 0) + (distance <= near_tried_cells ? near_tried_cost : 0);
        }
        return cost;
    }

    [[nodiscard]] bool is_in_the_way(GridPlace cell, bool is_searched) const {
        if (site_.has(cell, Site::target)) {
            return false;
        }
        return site_.has(cell, Site::solid | Site::hazard | Site::exit) ||
               (is_searched && site_.has(cell, Site::gate) && !options_.searched->contains(cell));
    }

    /// The cells that the body newly covers on coming to a place by a step.
    [[nodiscard]] Area edge_of(GridPlace place, GridPlace step) const {
        const Area box{place.x, place.y - body_.height + 1, body_.width, body_.height};
        return step.x != 0 ? Area{step.x > 0 ? box.right() - 1 : box.x, box.y, 1, box.height}
                           : Area{box.x, step.y > 0 ? box.bottom() - 1 : box.y, box.width, 1};
    }

    /// Takes a step, and returns whether the hop can go on.
    bool advance(Flight& flight, GridPlace step) {
        ++work_;
        flight.at = {flight.at.x + step.x, flight.at.y + step.y};
        const Area edge = edge_of(flight.at, step);
        const Area& grid = site_.grid();
        if (edge.x < 0 || edge.right() > grid.right() || edge.y < grid.y || edge.bottom() >= grid.bottom()) {
            return false;
        }
        meets_target_ = false;
        for (int y = edge.y; y < edge.bottom(); ++y) {
            for (int x = edge.x; x < edge.right(); ++x) {
                meets_target_ = meets_target_ || site_.has({x, y}, Site::target);
                if (!is_in_the_way({x, y}, is_searched_)) {
                    continue;
                }
                if (!options_.goes_round && site_.has({x, y}, Site::kept)) {
                    return false;
                }
                flight.changes += options_.goes_round ? last_resort_cost : cost_to_change({x, y});
            }
        }
        return true;
    }

    [[nodiscard]] Cost cost_of(const Flight& flight, Cost changes) const {
        const Cost across = flight.at.x - flight.from.x;
        const Cost up = std::max(flight.from.y - flight.at.y, 0);
        const bool is_strained = changes > 0 || is_on_new_ground_;
        const bool is_at_limit = std::abs(across) > 2 && std::abs(across) * 100 > Cost{flight.span} * limit_percent;
        const Cost risk = options_.is_wary ? wary_limit_cost : limit_cost;
        const Cost strain = across * across + rise_strain * up * up + (is_at_limit ? risk : 0);
        return base_cost_ + changes + (is_strained ? strain : 0);
    }

    void arrive(const Flight& flight) {
        const GridPlace at = flight.at;
        const bool is_known_to_fail = is_searched_ && flight.changes == 0;
        if (meets_target_ && !is_known_to_fail && cost_of(flight, flight.changes) < finish_.cost) {
            finish_ = {cost_of(flight, flight.changes), flight.from, flight.rise};
            finish_place_ = at;
        }
        const GridPlace under{at.x, at.y + 1};
        if (site_.can_stand(at)) {
            if (!is_known_to_fail) {
                offer(at, {cost_of(flight, flight.changes), flight.from, flight.rise});
            }
        } else if (at.y <= flight.from.y + lowest_new_ground && !site_.has(under, Site::kept) && under != flight.from) {
            offer(at, {cost_of(flight, flight.changes + cost_to_change(under)), flight.from, flight.rise});
        }
    }

    void offer(GridPlace place, const Node& node) {
        Node& known = nodes_[site_.index_of(place)];
        if (node.cost < known.cost) {
            known = node;
            queue_.emplace(node.cost, place.x, place.y);
        }
    }

    /// Only the start may be in the air with no new ground under it.
    [[nodiscard]] bool needs_ground(GridPlace place) const {
        const Node& node = nodes_[site_.index_of(place)];
        return node.from != place && !node.by_door && !site_.can_stand(place);
    }

    void expand(GridPlace place) {
        cancel_check_.poll();
        base_cost_ = nodes_[site_.index_of(place)].cost;
        is_searched_ = base_cost_ == 0 && options_.searched != nullptr;
        is_on_new_ground_ = needs_ground(place);
        if (const std::optional<GridPlace> beyond = site_.door_from(place); beyond && !is_searched_) {
            offer(*beyond, {.cost = base_cost_, .from = place, .by_door = true});
        }
        if (!site_.is_platformer()) {
            for (const GridPlace step : {GridPlace{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                if (Flight flight{place, place, std::max(-step.y, 0)}; advance(flight, step)) {
                    arrive(flight);
                }
            }
            return;
        }
        const Site::Spans& spans = site_.spans_from(place);
        Flight flight{place, place};
        fall(flight, spans.front());
        for (;;) {
            cross(flight, -1, spans[flight.rise]);
            cross(flight, 1, spans[flight.rise]);
            if (++flight.rise == std::ssize(spans) || !advance(flight, {0, -1})) {
                return;
            }
            arrive(flight);
        }
    }

    void cross(Flight flight, int side, const std::vector<int>& spans) {
        const Cost changes = flight.changes;
        flight.columns_lost = flight.rise > 0 ? site_.columns_lost(flight.from, side) : 0;
        for (int columns = 1; columns <= spans.back() && advance(flight, {side, 0}); ++columns) {
            flight.span = spans.front() - flight.columns_lost;
            if (columns <= flight.span) {
                arrive(flight);
            }
            fall(flight, spans);
            // Ground on the way makes a hop of its own, as does each cell of a tunnel.
            if ((flight.rise == 0 || flight.changes > changes) &&
                site_.has({flight.at.x, flight.at.y + 1}, Site::floor)) {
                return;
            }
        }
    }

    void fall(Flight flight, const std::vector<int>& spans) {
        const int columns = std::abs(flight.at.x - flight.from.x);
        // Ground ends a fall, unless the player stands on it and goes down through it.
        for (std::size_t rows = 1;
             (flight.at == flight.from || !site_.has({flight.at.x, flight.at.y + 1}, Site::floor)) &&
             advance(flight, {0, 1});
             ++rows) {
            flight.span = spans[std::min(rows, spans.size() - 1)] - flight.columns_lost;
            if (columns <= flight.span) {
                arrive(flight);
            }
        }
    }

    [[nodiscard]] Hop hop_to(GridPlace place, const Node& node) const {
        Hop hop{node.from, place};
        const bool is_searched = nodes_[site_.index_of(node.from)].cost == 0 && options_.searched != nullptr;
        const std::array corners{GridPlace{node.from.x, node.from.y - node.rise},
                                 GridPlace{place.x, node.from.y - node.rise}, place};
        GridPlace at = node.from;
        for (const GridPlace corner : std::span(corners).first(node.by_door ? 0 : corners.size())) {
            while (at != corner) {
                const GridPlace step{sign_of(corner.x - at.x), sign_of(corner.y - at.y)};
                at = {at.x + step.x, at.y + step.y};
                const Area edge = edge_of(at, step);
                for (int index = 0; index < edge.width * edge.height; ++index) {
                    const GridPlace cell{edge.x + index % edge.width, edge.y + index / edge.width};
                    if (is_in_the_way(cell, is_searched)) {
                        hop.cleared.push_back(cell);
                    }
                }
            }
        }
        return hop;
    }

    [[nodiscard]] std::vector<Hop> trace() const {
        std::vector<Hop> hops{hop_to(finish_place_, finish_)};
        for (GridPlace place = finish_.from; nodes_[site_.index_of(place)].cost > 0; place = hops.back().from) {
            hops.push_back(hop_to(place, nodes_[site_.index_of(place)]));
            hops.back().needs_ground = needs_ground(place);
        }
        std::ranges::reverse(hops);
        return hops;
    }

    using Entry = std::tuple<Cost, int, int>;

    Site& site_;
    const PlanOptions& options_;
    CancelCheck& cancel_check_;
    Extent body_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    Node finish_;
    GridPlace finish_place_;
    std::int64_t work_ = 0;

    // Of the place that is being left.
    Cost base_cost_ = 0;
    bool is_searched_ = false;
    bool is_on_new_ground_ = false;
    bool meets_target_ = false; ///< In the last step.
};

} // namespace

std::optional<std::vector<Hop>> plan_hops(Site& site, const PlanOptions& options, CancelCheck& cancel_check) {
    return Planner(site, options, cancel_check).run();
}

} // namespace ledge::detail
