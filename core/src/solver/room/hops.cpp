#include "solver/room/hops.hpp"

#include "motion/turn.hpp"
#include "solver/advice/leap.hpp"

#include <set>

namespace ledge::detail::search {
namespace {

constexpr int leap_tiles = 12; ///< Sideways and down.
constexpr std::size_t hops_to_one_foothold = 2;
constexpr std::size_t most_runs = 256;
constexpr std::int64_t hop_patience = 600;    ///< It doubles with each depth, as does the next.
constexpr int most_failed_hops = 4;           ///< In a row.
constexpr std::int64_t sequel_patience = 150; ///< On the way from where a hop has landed.

/// From a row of ground that has been reached to a row of ground or a column of ladder that has not.
struct Hop {
    Area from; ///< Cells of the player's middle, as is the next.
    Area to;
    int gap = 0; ///< How hard it looks, in about cells.

    /// It stays the same while more of the first row is found.
    [[nodiscard]] std::uint64_t key() const { return mixed_all(0, packed(to.x, to.y), packed(from.y, gap)); }
};

/// Rising counts for more than going sideways, and that for more than falling.
int columns_between(const Area& from, const Area& to) {
    const int across = std::max({0, to.x - from.right() + 1, from.x - to.right() + 1});
    return across + 2 * std::max(0, from.y - to.bottom() + 1) + std::max(0, to.y - from.y) / 2;
}

/// Joins cells that lie in a row. Those of a ladder come in a column.
std::vector<Area> joined_up(std::vector<Area> cells, bool is_upright) {
    std::ranges::sort(cells, {}, [&](const Area& cell) {
        return is_upright ? std::pair(cell.x, cell.y) : std::pair(cell.y, cell.x);
    });
    std::vector<Area> lines;
    for (const Area& cell : cells) {
        if (!lines.empty() && (is_upright ? lines.back().x == cell.x && lines.back().bottom() >= cell.y
                                          : lines.back().y == cell.y && lines.back().right() >= cell.x)) {
            lines.back() = lines.back().joined(cell);
        } else {
            lines.push_back(cell);
        }
    }
    return lines;
}

class Climber {
public:
    Climber(Trials& trials, Pursuit& pursuit, const Scene& scene, CellMap& map, const Quest& quest)
        : cancel_check_(trials.work().cancel_check),
          pursuit_(pursuit),
          scene_(scene),
          data_(scene.world.data()),
          map_(map),
          quest_(quest),
          footing_(quest.only_races ? pursuit.racing_footing() : pursuit.footing()),
          rise_(cells_of_lift(scene.world, {.on_ground = true}) + 1),
          powers_(own_powers(scene.world)),
          leap_(powers_, powers_.jump_speed) {}

    void run() {
        for (int failures = 0; !quest_.is_over() && failures < most_failed_hops << quest_.depth;) {
            const std::vector<Hop> hops = untried_hops();
            if (hops.empty()) {
                return;
            }
            Flood& guide = quest_.guide();
            const Hop hop = std::ranges::min(hops, {}, [&](const Hop& one) {
                return one.gap * Flood::stride + std::min(guide.distance({one.to.x, one.to.y}),
                                                          guide.distance({one.to.right() - 1, one.to.bottom() - 1}));
            });
            tried_.insert(hop.key());
            if (try_hop(hop)) {
                failures = 0;
                quest_.go_on(
                    {.patience = sequel_patience, .is_hasty = true, .only_races = quest_.only_races, .from = hop.to});
            } else {
                ++failures;
            }
        }
    }

private:
    /// Rows of ground and columns of ladder, as the cells of the player's middle.
    [[nodiscard]] std::vector<Area> footholds_near(const std::vector<Area>& runs) {
        const Area own = cells_under(data_, data_.bounds);
        ReachMap near;
        for (const Area& run : runs) {
            near.insert_all(
                Area{run.x - leap_tiles, run.y - rise_, run.width + 2 * leap_tiles, rise_ + leap_tiles}.clipped(own));
        }
        std::vector<Area> ground;
        std::vector<Area> rungs;
        const auto add = [&](const Piece& piece) {
            const Area under = cells_under(data_, piece.box).clipped(own);
            const Vector feet = standing_in(piece.box.moved(0, -piece.box.height), powers_.size);
            const int row = middle_cell(data_, pixels_of(data_, {.position = feet})).y;
            for (int x = under.x; x < under.right() && piece.flags.any_of(floors); ++x) {
                if (own.contains({x, row}) && map_.at({x, row}) == Ground::open &&
                    map_.at({x, under.y - 1}) == Ground::open) {
                    ground.push_back({x, row, 1, 1});
                }
            }
            if (piece.flags.has(Flag::ladder) && !under.empty()) {
                rungs.push_back({under.x, under.y, 1, under.height});
            }
        };
        for (const Area& run : near.runs_in(own)) {
            for_each_piece(scene_, pixels_in(data_, run.moved(0, 1)), {Flag::solid, Flag::one_way, Flag::ladder}, add);
        }
        std::vector<Area> lines = joined_up(std::move(ground), false);
        std::ranges::copy(joined_up(std::move(rungs), true), std::back_inserter(lines));
        // The ends of ground that is partly known are worth a walk.
        for (const Area& line : std::vector(lines)) {
            if (line.width * line.height > 2 && has_come_to(line)) {
                lines.push_back({line.x, line.y, 1, 1});
                lines.push_back({line.right() - 1, line.bottom() - 1, 1, 1});
            }
        }
        return lines;
    }

    [[nodiscard]] std::vector<Hop> untried_hops() {
        const std::vector<Area> runs = footing_.runs_in(map_.grid());
        if (runs.size() > most_runs) {
            return {};
        }
        std::vector<Area> sources;
        std::ranges::transform(runs, std::back_inserter(sources),
                               [&](const Area& run) { return pixels_in(data_, run); });
        Flood flight(map_, sources, cancel_check_);
        flight.spread_to(Flood::stride * (leap_tiles + rise_));
        std::vector<Hop> hops;
        for (const Area& cells : footholds_near(runs)) {
            int round_walls = INT32_MAX;
            for (int index = 0; index < cells.width * cells.height; ++index) {
                const GridPlace cell{cells.x + index % cells.width, cells.y + index / cells.width};
                round_walls = std::min(round_walls, flight.known_distance(cell).value_or(INT32_MAX));
            }
            // On a slope, the player's middle may be a cell lower.
            if (round_walls != INT32_MAX && !has_come_to(cells.joined(cells.moved(0, 1)))) {
                std::ranges::copy(easiest_hops(runs, cells, round_walls / Flood::stride), std::back_inserter(hops));
            }
        }
        std::erase_if(hops, [&](const Hop& hop) { return tried_.contains(hop.key()); });
        return hops;
    }

    [[nodiscard]] std::vector<Hop> easiest_hops(const std::vector<Area>& runs, const Area& to, int least_gap) {
        std::vector<Hop> hops;
        for (const Area& run : runs) {
            if (run.y == to.y || is_within_a_leap(pixels_in(data_, run), pixels_in(data_, to))) {
                hops.push_back({run, to, std::max(columns_between(run, to), least_gap)});
            }
        }
        std::ranges::sort(hops, {}, [](const Hop& hop) { return std::tuple(hop.gap, hop.from.y, hop.from.x); });
        hops.resize(std::min(hops.size(), hops_to_one_foothold));
        return hops;
    }

    [[nodiscard]] bool is_within_a_leap(const Area& from, const Area& to) {
        const std::optional<int> reach = leap_.reach(to.bottom() - from.bottom());
        return reach && to.x < from.right() + powers_.size.width + *reach &&
               to.right() > from.x - powers_.size.width - *reach;
    }

    /// Where a leg has ended, the search goes on in another.
    [[nodiscard]] bool has_come_to(const Area& cells) const {
        return !footing_.runs_in(cells).empty() || (!quest_.only_races && !pursuit_.leg_ends().runs_in(cells).empty());
    }

    bool try_hop(const Hop& hop) {
        Flood guide(map_, std::vector{pixels_in(data_, hop.to)}, cancel_check_);
        std::int64_t known = 0;
        bool has_arrived = false;
        const auto is_met = [&] {
            const std::int64_t ground = footing_.size() + pursuit_.leg_ends().size();
            has_arrived = has_arrived || (std::exchange(known, ground) != ground && has_come_to(hop.to));
            return has_arrived || quest_.is_over();
        };
        pursuit_.pursue({.guide = &guide,
                         .patience = hop_patience << quest_.depth,
                         .is_hasty = true,
                         .only_races = quest_.only_races,
                         .from = hop.from,
                         .is_met = is_met});
        return is_met();
    }

    CancelCheck& cancel_check_;
    Pursuit& pursuit_;
    const Scene& scene_;
    const WorldData& data_;
    CellMap& map_;
    const Quest& quest_;
    const ReachMap& footing_;
    int rise_; ///< Cells.
    Powers powers_;
    Leap leap_;
    std::set<std::uint64_t> tried_;
};

} // namespace

void climb(Trials& trials, Pursuit& pursuit, const Scene& scene, CellMap& map, const Quest& quest) {
    if (scene.world.data().is_platformer() && !quest.is_over()) {
        Climber(trials, pursuit, scene, map, quest).run();
    }
}

} // namespace ledge::detail::search
