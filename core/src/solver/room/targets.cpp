#include "solver/room/targets.hpp"

namespace ledge::detail::search {
namespace {

constexpr std::int64_t errand_patience = 2000;
constexpr std::size_t most_targets = 65536;
constexpr std::size_t targets_compared = 64;
constexpr int opening_margin_tiles = 2;

bool would_change(const Scene& scene, const Effect& effect) {
    const GameProgress& progress = *scene.state->progress;
    switch (effect.kind) {
    case EffectKind::set:
        return progress.variables.get(effect.name) != amount_of(effect);
    case EffectKind::ability:
        return !progress.abilities->contains(effect.name) || progress.abilities->at(effect.name) != effect.value;
    default:
        return effect.changes_variable() || removes_for_good(effect);
    }
}

bool is_within_power(const World& played, Trigger trigger) {
    const bool needs_gravity = trigger == Trigger::stomp || trigger == Trigger::bump;
    return trigger == Trigger::dash ? played.movement().dash : !needs_gravity || played.data().is_platformer();
}

bool could_end_a_leg(const Atlas& atlas, const Scene& scene, const Feature& feature) {
    if (!is_present(scene.world, *scene.state, feature.thing.in_level(feature.level), *feature.behaviour)) {
        return false;
    }
    const bool is_kept = feature.kept == Kept::tracked || feature.kept == Kept::token;
    const bool leads_on = feature.flags.has(Flag::door) && feature.entity != nullptr &&
                          feature.entity->door_level != 0 && atlas.find_level(feature.entity->door_level) != nullptr;
    const auto acts = [&](const Reaction& reaction) {
        return (is_kept || atlas.is_telling(reaction)) && is_within_power(scene.world, reaction.on) &&
               reaction_to(scene, feature.logic(), reaction.on) == &reaction &&
               std::ranges::any_of(reaction.effects, [&](const Effect& effect) { return would_change(scene, effect); });
    };
    return atlas.is_goal(feature) || leads_on || (is_kept && feature.flags.has(Flag::collectible)) ||
           std::ranges::any_of(feature.logic().reactions, acts);
}

class Tour {
public:
    Tour(Trials& trials, Pursuit& pursuit, const Effort& effort)
        : trials_(trials),
          pursuit_(pursuit),
          effort_(effort),
          start_(trials.graph().nodes[pursuit.reached().front()]),
          state_(trials.graph().state_of(start_)),
          scene_(scene_of(played_in(trials.graph().history_of(start_)), state_)),
          map_(guide_map(trials.atlas(), trials.level(), scene_)) {}

    bool run() {
        choose_targets();
        for (note_arrivals(); !is_over() && found_ < targets_.size() && head_for_the_rest();) {
        }
        const auto is_done = [&] { return note_arrivals(), is_over() || !pursuit_.has_errands(); };
        if (!is_done()) {
            pursuit_.pursue({nullptr, coarse + 1, errand_patience, true, true, is_done});
        }
        return is_over() || found_ == targets_.size();
    }

private:
    [[nodiscard]] bool is_over() const { return has_finished_ && effort_.stops_at_goal; }

    void choose_targets() {
        targets_ = effort_.items;
        add_features();
        add_openings();
        drop_what_is_walled_off();
        is_found_.resize(targets_.size());
        for (std::size_t index = 0; index < targets_.size(); ++index) {
            for (const std::uint64_t thing : targets_[index].things) {
                by_thing_.emplace(thing, index);
            }
            if (targets_[index].things.empty()) {
                openings_.push_back(index);
            }
        }
    }

    void drop_what_is_walled_off() {
        const Area player = pixels_of(map_.data(), start_.player);
        // The usual level has only its goal, and then one flood both tells and guides.
        if (targets_.size() == 1 &&
            guide_.emplace(map_, std::vector{targets_.front().area}, trials_.work().cancel_check).may_touch(player)) {
            return;
        }
        guide_.reset();
        Flood from_start(map_, std::vector{player}, trials_.work().cancel_check);
        const int tile = map_.data().parts.cell_size.width;
        std::erase_if(targets_, [&](const Target& target) {
            return !from_start.may_touch(target.area) &&
                   (target.things.empty() || !from_start.may_enter(target.area.grown(tile / 2)));
        });
    }

    void add_features() {
        const Area at_hand = map_.data().bounds.grown(map_.data().parts.cell_size.width);
        std::vector<const Behaviour*> kinds(targets_.size());
        for (const auto& [feature, range] : trials_.level().nearby) {
            const bool is_at_hand = feature->level == trials_.level().id() || range.overlaps(at_hand);
            if (!is_at_hand || !could_end_a_leg(trials_.atlas(), scene_, *feature)) {
                continue;
            }
            // Tiles of one lock or switch are one target, but each pickup is its own.
            const bool joins_up = feature->is_physical() || !feature->may_go_for_good();
            std::size_t index = targets_.size() - (joins_up ? std::min(targets_.size(), targets_compared) : 0);
            while (index < targets_.size() &&
                   (kinds[index] != feature->behaviour || !makes_a_box(targets_[index].area, range))) {
                ++index;
            }
            if (index == targets_.size() && index < most_targets) {
                targets_.push_back({.is_goal = trials_.atlas().is_goal(*feature)});
                kinds.push_back(feature->behaviour);
            }
            Target& target = targets_[std::min(index, targets_.size() - 1)];
            target.area = target.area.joined(range);
            target.things.push_back(feature->key);
        }
    }

    static bool makes_a_box(const Area& one, const Area& other) {
        return one.grown(1).overlaps(other) &&
               ((one.x == other.x && one.width == other.width) || (one.y == other.y && one.height == other.height));
    }

    void add_openings() {
        const Area& grid = map_.grid();
        for (const WorldData::Neighbour& neighbour : map_.data().neighbours) {
            const Area cells = cells_under(map_.data(), neighbour.bounds);
            const Area inner = grid.grown(-1);
            for (const GridPlace outward : {GridPlace{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                const Area side = outward.x != 0 ? Area{outward.x < 0 ? -1 : inner.right(), 0, 1, inner.height}
                                                 : Area{0, outward.y < 0 ? -1 : inner.bottom(), inner.width, 1};
                add_openings_along(side.clipped(cells), outward);
            }
        }
    }

    void add_openings_along(const Area& cells, GridPlace outward) {
        bool was_open = false;
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                const bool is_open =
                    map_.at({x, y}) != Ground::wall && map_.at({x - outward.x, y - outward.y}) != Ground::wall;
                if (is_open && !was_open) {
                    targets_.emplace_back();
                }
                if (is_open) {
                    targets_.back().area = targets_.back().area.joined(pixels_in(map_.data(), {x, y, 1, 1}));
                }
                was_open = is_open;
            }
        }
    }

    /// Returns whether it found any.
    bool head_for_the_rest() {
        std::vector<Area> areas;
        for (std::size_t index = 0; index < targets_.size(); ++index) {
            if (!is_found_[index]) {
                areas.push_back(targets_[index].area);
            }
        }
        Work& work = trials_.work();
        Flood& guide = guide_ && targets_.size() == 1 ? *guide_ : guide_.emplace(map_, areas, work.cancel_check);
        const std::size_t before = found_;
        // A new guide sorts all the nodes again, so it is made only once that much work has been done.
        const std::int64_t stale_at = work.ticks + std::ssize(pursuit_.reached()) / 4;
        const auto is_met = [&] {
            note_arrivals();
            return is_over() || found_ == targets_.size() || (found_ > before && work.ticks >= stale_at);
        };
        pursuit_.pursue(
            {&guide, std::max(coarse, effort_.depth) + 1, effort_.patience, effort_.depth == 0, true, is_met});
        note_arrivals();
        return found_ > before;
    }

    void note_arrivals() {
        for (; touches_seen_ < pursuit_.touches().size(); ++touches_seen_) {
            if (const auto target = by_thing_.find(pursuit_.touches()[touches_seen_].first);
                target != by_thing_.end()) {
                note_found(target->second);
            }
        }
        for (; nodes_seen_ < pursuit_.reached().size(); ++nodes_seen_) {
            const Node& node = trials_.graph().nodes[pursuit_.reached()[nodes_seen_]];
            if (node.ending == Ending::goal) {
                note_finish();
            } else if (node.ending <= Ending::onward && !map_.grid().grown(-1).contains({node.cell.x, node.cell.y})) {
                note_crossing(node.cell);
            }
        }
    }

    void note_finish() {
        has_finished_ = true;
        for (std::size_t index = 0; index < targets_.size(); ++index) {
            if (targets_[index].is_goal) {
                note_found(index);
            }
        }
    }

    void note_crossing(GridPlace cell) {
        const Area near = pixels_in(map_.data(), Area{cell.x, cell.y, 1, 1}.grown(opening_margin_tiles));
        for (const std::size_t index : openings_) {
            if (targets_[index].area.overlaps(near)) {
                note_found(index);
            }
        }
    }

    void note_found(std::size_t index) {
        found_ += is_found_[index] ? 0 : 1;
        is_found_[index] = true;
    }

    Trials& trials_;
    Pursuit& pursuit_;
    const Effort& effort_;
    const Node& start_;
    State state_;
    Scene scene_;
    CellMap map_;
    std::optional<Flood> guide_;
    std::vector<Target> targets_;
    std::vector<bool> is_found_;
    std::unordered_map<std::uint64_t, std::size_t> by_thing_;
    std::vector<std::size_t> openings_;
    std::size_t found_ = 0;
    std::size_t touches_seen_ = 0;
    std::size_t nodes_seen_ = 0;
    bool has_finished_ = false;
};

} // namespace

bool visit_targets(Trials& trials, Pursuit& pursuit, const Effort& effort) {
    return Tour(trials, pursuit, effort).run();
}

} // namespace ledge::detail::search
