#include "solver/game/log.hpp"

#include "solver/game/soft_locks.hpp"

namespace ledge::detail::search {
namespace {

constexpr int effect_reach_tiles = 3;

std::int64_t gap_between(const Area& one, const Area& other) {
    return std::max({one.x - other.right(), other.x - one.right(), one.y - other.bottom(), other.y - one.bottom(), 0});
}

std::string words_for(const GameStep& step) {
    Holdings spent;
    for (const auto& [name, value] : step.spent.variables) {
        spent.variables[name] = 1;
    }
    const std::string gains = format_holdings(step.gained);
    return spent.empty() ? gains : (gains.empty() ? "spends " : gains + ", spends ") + format_holdings(spent);
}

class Logger {
public:
    explicit Logger(const Atlas& atlas) : atlas_(atlas), stay_{atlas.levels().front().id()} {
        add_milestone(start_journey(atlas.levels().front().world, {}, atlas.source()));
    }

    void note(const Journey& journey) {
        if (!journey.state().progress.same_as(progress_)) {
            note_changes(journey);
            progress_ = journey.state().progress;
        }
        if (const std::uint64_t level = journey.world().parts().id; level != stay_.level) {
            end_stay(journey, !atlas_.level(stay_.level).has_goal && level != came_from_ &&
                                  journey.arrival() != Arrival::respawn);
            add_milestone(journey);
            came_from_ = stay_.level;
            stay_ = {.level = level, .entered_at = journey.ticks(), .most = most_};
        }
    }

    Log finish(const Journey& journey) {
        log_.outcome = journey.state().outcome;
        log_.ticks = journey.ticks();
        add_milestone(journey);
        end_stay(journey, log_.outcome == Outcome::goal);
        return std::move(log_);
    }

private:
    void add_milestone(const Journey& journey) {
        log_.milestones.push_back({journey, atlas_.level(journey.world().parts().id).key});
    }

    void end_stay(const Journey& journey, bool is_through) {
        stay_.left_at = journey.ticks();
        stay_.is_through = is_through;
        if (const auto [known, is_new] = log_.stays.try_emplace(stay_.level, stay_);
            is_through && !known->second.is_through) {
            stay_.most = known->second.most;
            known->second = stay_;
        }
    }

    /// What the feature's effects could have done in the last tick.
    [[nodiscard]] GameStep step_by(const Feature& feature, const GameProgress& now) const {
        GameStep step;
        for_each_effect(feature.logic(), [&](const Effect& effect) {
            const int value = now.variables.get(effect.name);
            const int before = progress_->variables.get(effect.name);
            const bool may_lower = effect.kind == EffectKind::toggle || amount_of(effect) < before;
            if (effect.changes_variable() && (value > before || (value < before && may_lower))) {
                (value > before ? step.gained : step.spent).variables[effect.name] = value;
            }
            const auto has = [&](const MovementOverrides& abilities) {
                return abilities.contains(effect.name) && abilities.at(effect.name) == effect.value;
            };
            if (effect.kind == EffectKind::ability && has(*now.abilities) && !has(*progress_->abilities)) {
                step.gained.abilities[effect.name] = effect.value;
            }
        });
        return step;
    }

    void note_changes(const Journey& journey) {
        const GameProgress& now = *journey.state().progress;
        if (now.variables == progress_->variables && now.abilities == progress_->abilities) {
            return;
        }
        most_.abilities = *now.abilities;
        for (const auto& [key, counter] : atlas_.counters()) {
            if (const int value = now.variables.get(key); value > 0) {
                most_.variables[counter.name] = std::max(most_.variables[counter.name], std::min(value, counter.cap));
            }
        }
        const Level& level = atlas_.level(journey.world().parts().id);
        const Area player = pixels_of(level.plain.data(), journey.state().player);
        std::int64_t least = std::int64_t{effect_reach_tiles} * level.plain.parts().cell_size.width;
        std::optional<GameStep> nearest;
        for (const auto& [feature, range] : level.nearby) {
            const bool is_late =
                std::ranges::any_of(feature->logic().reactions, [](const auto& one) { return one.delay > 0; });
            const std::int64_t gap =
                is_late && !nearest ? std::min(least - 1, gap_between(range, player)) : gap_between(range, player);
            if (GameStep step = gap < least ? step_by(*feature, now) : GameStep();
                !step.gained.empty() || !step.spent.empty()) {
                step.at = landmark_of(atlas_, *feature);
                nearest = std::move(step);
                least = gap;
            }
        }
        if (nearest) {
            nearest->tick = journey.ticks();
            const auto counts_coins = [&](const Variable& variable) {
                return variable.counts_collectibles && nearest->gained.variables.contains(variable.name);
            };
            nearest->is_only_coins = nearest->gained.variables.size() == 1 && nearest->gained.abilities.empty() &&
                                     std::ranges::any_of(*level.plain.parts().variables, counts_coins);
            nearest->what = words_for(*nearest);
            log_.steps.push_back(*std::move(nearest));
        }
    }

    const Atlas& atlas_;
    Log log_;
    Shared<GameProgress> progress_;
    Holdings most_;
    Stay stay_;
    std::optional<std::uint64_t> came_from_;
};

bool are_alike(const Journey& one, const Journey& other) {
    return one.world().parts().id == other.world().parts().id && one.state() == other.state() &&
           one.ticks() == other.ticks();
}

Journey played_on(Journey journey, const Atlas& atlas, const Replay& replay, std::int64_t until,
                  CancelCheck& cancel_check) {
    journey.reload(atlas.source());
    std::int64_t end = 0;
    for (const Hold& hold : replay.holds) {
        end += hold.ticks;
        for (std::int64_t left = std::min(end, until) - journey.ticks(); left > 0; --left) {
            cancel_check.poll();
            journey.play(hold.input, atlas.source());
        }
    }
    return journey;
}

} // namespace

bool renew(Log& log, const Atlas& atlas, const Replay& replay, CancelCheck& cancel_check) {
    const auto is_in_place = [&](const GameStep& step) {
        const Feature* feature = atlas.find_feature(step.at.thing.in_level(step.at.level).key());
        return feature != nullptr && feature->box == step.at.box;
    };
    const auto has_its_level = [&](const Milestone& one) {
        return atlas.find_level(one.journey.world().parts().id) != nullptr;
    };
    const auto key_now = [&](const Milestone& one) { return atlas.level(one.journey.world().parts().id).key; };
    // A death leads to a level that the one it happens in knows nothing of.
    if (log.milestones.back().journey.deaths() > 0 || !std::ranges::all_of(log.steps, is_in_place) ||
        !std::ranges::all_of(log.milestones, has_its_level) ||
        !are_alike(log.milestones.front().journey, start_journey(atlas.levels().front().world, {}, atlas.source()))) {
        return false;
    }
    for (std::size_t index = 0; index + 1 < log.milestones.size(); ++index) {
        const Milestone& from = log.milestones[index];
        const Milestone& to = log.milestones[index + 1];
        if ((key_now(from) != from.level_key || key_now(to) != to.level_key) &&
            !are_alike(played_on(from.journey, atlas, replay, to.journey.ticks(), cancel_check), to.journey)) {
            return false;
        }
    }
    for (Milestone& milestone : log.milestones) {
        milestone.level_key = key_now(milestone);
    }
    return true;
}

Log log_of(const Atlas& atlas, const Replay& replay, CancelCheck& cancel_check) {
    Logger logger(atlas);
    return logger.finish(play_game(atlas.levels().front().world, replay, atlas.source(), [&](const Journey& journey) {
        cancel_check.poll();
        logger.note(journey);
    }));
}

} // namespace ledge::detail::search
