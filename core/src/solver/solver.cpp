#include "solver/search.hpp"

namespace ledge::detail {
namespace {

/// A search that reaches nothing new gives up after the most steps divided by these.
constexpr int goal_patience_divisor = 48;
constexpr int map_patience_divisor = 128;
constexpr std::int64_t least_patience = 1000;

State start_at(const World& world, std::uint64_t entrance) {
    return entrance == 0 ? spawn(world) : spawn_through(world, {.door_entity = entrance});
}

ItemKind kind_of(const Piece& piece) {
    if (piece.flags.has(Flag::collectible)) {
        return ItemKind::coin;
    }
    return piece.flags.has(Flag::door) ? ItemKind::door : ItemKind::sign;
}

/// The stages of one call of `solve`.
class Solver {
public:
    Solver(const World& world, const SolveOptions& options)
        : world_(world),
          options_(options),
          entrances_(options.entrances.empty() ? std::vector<std::uint64_t>{0} : options.entrances),
          start_(start_at(world, entrances_.front())),
          cancel_check_(options.cancelled),
          search_(world, options, cancel_check_) {}

    Solution run() {
        search_.add_entrance(start_);
        decide();
        if (!options_.goal_only) {
            map();
            // A search for other things may come upon the goal.
            accept_finish();
        }
        solution_.reach = search_.reach();
        solution_.steps = search_.steps();
        return std::move(solution_);
    }

private:
    [[nodiscard]] std::int64_t patience(int divisor) const {
        return std::max(least_patience, options_.max_steps / divisor);
    }

    void decide() {
        const std::vector<Area> goals = goal_areas(world_, start_, cancel_check_);
        if (goals.empty()) {
            solution_.verdict = Verdict::no_goal;
            return;
        }
        if (options_.previous) {
            accept(options_.previous->holds, false);
        }
        if (solution_.proof && !solution_.tight) {
            return;
        }
        Flood guide(world_, goals, cancel_check_);
        // Doors may lead round a wall, so it must stand before every entrance.
        const bool is_impossible = !solution_.proof && std::ranges::all_of(entrances_, [&](std::uint64_t entrance) {
            return is_walled_off(start_at(world_, entrance), guide, goals);
        });
        if (is_impossible) {
            solution_.verdict = Verdict::impossible;
        }
        if (!is_impossible || !options_.goal_only) {
            const int resolutions = solution_.proof ? resolution_count - 1 : resolution_count;
            search_.pursue({&guide, is_impossible ? 1 : resolutions, patience(goal_patience_divisor),
                            [&] { return search_.finish().has_value(); }});
            solution_.closest = solution_.proof ? std::nullopt : search_.closest();
            accept_finish();
        }
    }

    /// On a huge level, only the flood from the smaller side of a wall comes to its end.
    bool is_walled_off(const State& start, Flood& from_goals, const std::vector<Area>& goals) {
        const Area player = pixels_of(world_.data(), start.player);
        if (!player.overlaps(world_.bounds())) {
            return false;
        }
        if (from_goals.is_cut_off_from(player)) {
            return true;
        }
        if (from_goals.has_reached(middle_cell(world_.data(), player))) {
            return false;
        }
        Flood from_start(world_, {player}, cancel_check_);
        return std::ranges::all_of(goals, [&](const Area& goal) { return from_start.is_cut_off_from(goal); });
    }

    void accept_finish() {
        if (search_.finish() && (!solution_.proof || solution_.tight)) {
            accept(search_.finish()->holds, search_.finish()->needed_finest);
        }
    }

    /// Makes these buttons the proof if, played from the start as `ledge play` would, they reach the goal.
    void accept(const std::vector<Hold>& holds, bool needed_finest) {
        Replay proof{.level = world_.parts().name,
                     .tick_rate = world_.movement().tick_rate,
                     .expect = Outcome::goal,
                     .holds = holds};
        if (world_.find_entity(entrances_.front()) != nullptr) {
            proof.start = player_place(world_, start_);
        }
        const State end = play_replay(world_, proof, [&](const State&) { cancel_check_.poll(); });
        if (end.outcome != Outcome::goal) {
            return;
        }
        std::int64_t surplus = proof.ticks() - end.tick;
        for (; surplus >= proof.holds.back().ticks; proof.holds.pop_back()) {
            surplus -= proof.holds.back().ticks;
        }
        proof.holds.back().ticks -= surplus;
        const auto is_brief = [&](const Hold& hold) { return hold.ticks < easy_hold_ticks(world_); };
        solution_.tight = needed_finest || std::any_of(proof.holds.begin(), proof.holds.end() - 1, is_brief);
        solution_.verdict = Verdict::completable;
        solution_.proof = std::move(proof);
        solution_.closest.reset();
    }

    void map() {
        std::vector<Area> starts{pixels_of(world_.data(), start_.player)};
        for (const std::uint64_t entrance : std::span(entrances_).subspan(1)) {
            const State start = start_at(world_, entrance);
            search_.add_entrance(start);
            starts.push_back(pixels_of(world_.data(), start.player));
        }
        search_.pursue({.resolutions = 1, .patience = patience(map_patience_divisor)});
        if (search_.is_spent()) {
            return;
        }
        solution_.mapped = true;
        list_suspicions();
        look_closer(starts);
    }

    void list_suspicions() {
        solution_.traps = search_.traps();
        solution_.unreached.clear();
        solution_.unreached_count = 0;
        for_each_thing(world_, {Flag::collectible, Flag::sign, Flag::door}, cancel_check_, [&](const Piece& piece) {
            if (search_.has_touched(piece.thing)) {
                return;
            }
            ++solution_.unreached_count;
            if (solution_.unreached.size() < max_listed_items) {
                solution_.unreached.push_back(
                    {kind_of(piece), piece.thing, piece.box, middle_cell(world_.data(), piece.box)});
            }
        });
    }

    /// Tries the finer resolutions on what the coarsest left in doubt.
    void look_closer(const std::vector<Area>& starts) {
        const Extent tile = world_.parts().cell_size;
        std::vector<Area> doubts;
        doubts.reserve(solution_.traps.size() + solution_.unreached.size());
        for (const GridPlace trap : solution_.traps) {
            doubts.push_back({trap.x * tile.width, trap.y * tile.height, tile.width, tile.height});
        }
        Flood from_starts(world_, starts, cancel_check_);
        std::vector<Thing> wanted;
        for (const Item& item : solution_.unreached) {
            if (item.thing.is_entity || !from_starts.is_cut_off_from(item.box)) {
                doubts.push_back(item.box);
                wanted.push_back(item.thing);
            }
        }
        if (doubts.empty()) {
            return;
        }
        const auto is_settled = [&] {
            while (!wanted.empty() && search_.has_touched(wanted.back())) {
                wanted.pop_back();
            }
            return wanted.empty() && solution_.traps.empty();
        };
        Flood guide(world_, doubts, cancel_check_);
        search_.pursue({&guide, resolution_count, patience(map_patience_divisor), is_settled});
        // What a finer resolution opened up may hold traps of its own.
        search_.pursue({.resolutions = 1, .patience = patience(map_patience_divisor)});
        list_suspicions();
    }

    const World& world_;
    const SolveOptions& options_;
    std::vector<std::uint64_t> entrances_;
    State start_;
    CancelCheck cancel_check_;
    Search search_;
    Solution solution_;
};

} // namespace
} // namespace ledge::detail

namespace ledge {

Solution solve(const World& world, const SolveOptions& options) {
    try {
        return detail::Solver(world, options).run();
    } catch (const detail::SearchCancelled&) {
        return {.cancelled = true};
    }
}

} // namespace ledge
