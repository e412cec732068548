#include <ledge/fixes.hpp>

#include "solver/advice/fixing/obstacle.hpp"
#include "solver/advice/fixing/region.hpp"

#include <ledge/solver.hpp>

namespace ledge::detail {
namespace {

constexpr std::int64_t first_look_steps = 1'000'000;
/// A good fix makes a level easy, so its search gets a small share of the usual work.
constexpr std::int64_t fix_steps = 250'000;
constexpr std::int64_t trim_steps = 50'000;
/// Each finds what stops the search in the level as it has been changed so far.
constexpr int max_fix_rounds = 4;
constexpr int spare_attempts = 1;
constexpr std::size_t max_cells_trimmed = 8;

std::vector<Area> goals_of(const World& world, const State& start, CancelCheck& cancel_check) {
    const bool has_goal = world.flags().has(Flag::goal);
    const Area player = Body{start.player.position, world.player_size()}.pixels();
    std::vector<Area> goals;
    for_each_fixture(world, {has_goal ? Flag::goal : Flag::door}, cancel_check, [&](const Fixture& fixture) {
        if (has_goal || !fixture.range.overlaps(player)) {
            goals.push_back(fixture.range);
        }
    });
    return goals;
}

void add_change(std::vector<CellChange>& changes, const CellChange& change) {
    std::erase_if(changes, [&](const CellChange& earlier) { return earlier.cell == change.cell; });
    changes.push_back(change);
}

void add_changes(std::vector<CellChange>& changes, const Site& site, const Hop& hop) {
    for (const GridPlace cell : hop.cleared) {
        add_change(changes, {cell, CellKind::empty});
    }
    if (hop.needs_ground) {
        // What stands free is one-way, so that it is in the way of no jump.
        const auto [x, y] = GridPlace{hop.to.x, hop.to.y + 1};
        const bool extends_ground =
            site.has({x, y}, Site::hazard) || site.has({x, y + 1}, Site::solid) ||
            (y > hop.from.y && (site.has({x - 1, y}, Site::solid) || site.has({x + 1, y}, Site::solid)));
        add_change(changes, {{x, y}, extends_ground && x != hop.from.x ? CellKind::solid : CellKind::one_way});
    }
}

bool holds_all_of(const Fix& larger, const Fix& smaller) {
    return std::ranges::all_of(smaller.cells, [&](const CellChange& change) {
        return std::ranges::count(larger.cells, change.cell, &CellChange::cell) > 0;
    });
}

class Adviser {
public:
    Adviser(const World& world, const AdviceOptions& options)
        : options_(options),
          cancel_check_(options.cancelled),
          world_(with_areas(world, options.targets, Flag::goal)),
          start_(options.start.value_or(spawn(world))),
          goals_(options.targets.empty() ? goals_of(world, start_, cancel_check_) : options.targets) {}

    Advice run() {
        const Solution solution = search(world_, first_look_steps);
        if (solution.proof || goals_.empty()) {
            return {};
        }
        const Area player = solution.closest.value_or(Body{start_.player.position, world_.player_size()}.pixels());
        const Area::Corner cell = world_.parts().lattice().cell_at(player.center());
        Advice advice{.obstacle = Obstacle{.cells = {cell.x, cell.y, 1, 1}}};
        // A fix is made of rectangles.
        std::optional<Site> site =
            world_.parts().grid.is_orthogonal() ? Site::survey(world_, start_, goals_, cancel_check_) : std::nullopt;
        if (!site) {
            return advice;
        }
        searched_ = searched_by(solution);
        if (const auto hops = plan(*site, world_, searched_, {.goes_round = true})) {
            advice.obstacle = obstacle_on(*site, *hops);
        }
        for (int attempt = 0;
             attempt < options_.max_fixes + spare_attempts && std::ssize(advice.fixes) < options_.max_fixes;
             ++attempt) {
            if (std::optional<Fix> fix = find_fix()) {
                add_fix(advice.fixes, *std::move(fix));
            }
        }
        return advice;
    }

private:
    [[nodiscard]] Solution search(const World& world, std::int64_t max_steps, bool goal_only = true) const {
        Solution solution = solve(
            world,
            {.goal_only = goal_only, .max_steps = max_steps, .cancelled = options_.cancelled, .start = options_.start});
        if (solution.cancelled) {
            throw SearchCancelled{};
        }
        return solution;
    }

    /// A goal that was ruled out was not searched for.
    [[nodiscard]] static std::optional<ReachMap> searched_by(const Solution& solution) {
        return solution.verdict == Verdict::impossible ? std::nullopt : std::optional(solution.reach);
    }

    /// If the planner sees nothing in the way, the level is mapped to find out where it errs.
    std::optional<std::vector<Hop>> plan(Site& site, const World& world, std::optional<ReachMap>& searched,
                                         PlanOptions options) {
        options.searched = searched ? &*searched : nullptr;
        std::optional<std::vector<Hop>> hops = plan_hops(site, options, cancel_check_);
        if (hops && !hops->front().needs_change() && !searched) {
            searched = search(world, fix_steps, false).reach;
            options.searched = &*searched;
            hops = plan_hops(site, options, cancel_check_);
        }
        return hops && hops->front().needs_change() ? hops : std::nullopt;
    }

    std::optional<Fix> find_fix() {
        std::vector<CellChange> cells;
        World world = world_;
        std::optional<ReachMap> searched = searched_;
        std::optional<Replay> proof;
        for (int round = 0; round < max_fix_rounds && !proof; ++round) {
            std::optional<Site> site = Site::survey(world, start_, goals_, cancel_check_);
            const auto hops =
                site ? plan(*site, world, searched, {.tried = tried_, .is_wary = has_failed_}) : std::nullopt;
            if (!hops) {
                break;
            }
            for (const Hop& hop : *hops) {
                add_changes(cells, *site, hop);
            }
            world = with_cells(world_, cells);
            Solution solution = search(world, fix_steps);
            searched = searched_by(solution);
            proof = std::move(solution.proof);
            if (!proof && !std::exchange(has_failed_, true)) {
                return find_fix();
            }
        }
        tried_.insert(tried_.end(), cells.begin(), cells.end());
        return proof ? std::optional(trimmed({std::move(cells), *std::move(proof)})) : std::nullopt;
    }

    /// Without the cells that it turns out not to need.
    [[nodiscard]] Fix trimmed(Fix fix) const {
        for (std::size_t index = std::min(fix.cells.size(), max_cells_trimmed); index-- > 0 && fix.cells.size() > 1;) {
            std::vector<CellChange> fewer = fix.cells;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            if (std::optional<Replay> proof = search(with_cells(world_, fewer), trim_steps).proof) {
                fix = {std::move(fewer), *std::move(proof)};
            }
        }
        return fix;
    }

    static void add_fix(std::vector<Fix>& fixes, Fix fix) {
        if (std::ranges::any_of(fixes, [&](const Fix& known) { return holds_all_of(fix, known); })) {
            return;
        }
        std::erase_if(fixes, [&](const Fix& known) { return holds_all_of(known, fix); });
        const auto size_of = [](const Fix& any) { return any.cells.size(); };
        const auto place = std::ranges::upper_bound(fixes, fix.cells.size(), {}, size_of);
        fixes.insert(place, std::move(fix));
    }

    const AdviceOptions& options_;
    CancelCheck cancel_check_;
    World world_; ///< With a goal at each target.
    State start_;
    std::vector<Area> goals_;
    std::optional<ReachMap> searched_;
    std::vector<CellChange> tried_;
    bool has_failed_ = false; ///< Whether the search could not follow a plan.
};

} // namespace
} // namespace ledge::detail

namespace ledge {

Advice advise(const World& world, const AdviceOptions& options) {
    try {
        if (!options.levels || world.parts().joins.empty()) {
            return detail::Adviser(world, options).run();
        }
        detail::CancelCheck cancel_check(options.cancelled);
        const detail::Region region(world, options.levels);
        const AdviceOptions within = region.taken_in(options, cancel_check);
        return region.brought_home(detail::Adviser(region.world(), within).run(), options, cancel_check);
    } catch (const detail::SearchCancelled&) {
        return {.cancelled = true};
    }
}

} // namespace ledge
