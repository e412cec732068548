#include "play/testers/playback.hpp"

#include "base/lists.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// A level may have been renamed since, or its name given to another. A game starts in its first level with a start.
Id start_of_tester(const Project& project, const Replay& replay) {
    const auto was_entered = [&](const LevelEntry& entry) {
        return replay.versions.empty() || replay.versions.contains(entry.id.value);
    };
    const auto is_named = [&](const LevelEntry& entry) { return entry.name == replay.level && was_entered(entry); };
    const auto could_start = [&](const LevelEntry& entry) {
        const Level* level = was_entered(entry) ? entry.content.get() : nullptr;
        return level != nullptr && (replay.versions.size() == 1 || find_player_start(project, *level) != nullptr);
    };
    if (const LevelEntry* named = first_where(project.levels, is_named)) {
        return named->id;
    }
    if (replay.versions.empty() && !replay.level.empty()) {
        throw Error(fmt::format(R"(starts in "{}", and this project has no level of that name)", replay.level));
    }
    if (const LevelEntry* first = first_where(project.levels, could_start)) {
        return first->id;
    }
    throw Error(first_where(project.levels, was_entered) != nullptr
                    ? "starts in a level that this project no longer has"
                    : "is a run of another game: this project has none of its levels");
}

Spot spot_of(const Journey& journey) {
    const WorldPoint middle = player_box(journey.world(), journey.state()).center();
    const Size tile = journey.world().parts().cell_size;
    const Point spot = pixel_at({middle.x * spots_per_tile / tile.width, middle.y * spots_per_tile / tile.height});
    return {spot.x, spot.y};
}

class Tracer {
public:
    Tracer(const VersionedGame& game, const Replay& replay)
        : game_(game), replay_(replay), differing_(game.differing(replay.versions)) {
        playback_.project = game.project();
        playback_.start = start_of_tester(*game.project(), replay);
        journey_ = game.start({playback_.start, replay.start, {}, {replay.variables, replay.abilities}});
    }

    Playback trace(const Progress& progress) {
        std::int64_t ticks = 0;
        bool goes_on = note(Happening::door);
        for (const Hold& hold : replay_.holds) {
            for (std::int64_t tick = 0; goes_on && tick < hold.ticks; ++tick, ++ticks) {
                if (progress.cancelled()) {
                    throw Cancelled();
                }
                playback_.known_seconds += 1.0 / tick_rate();
                goes_on = note(play_tick(journey_, hold.input, levels_));
            }
        }
        finish(replay_.ticks() - ticks);
        return std::move(playback_);
    }

private:
    /// A part of the level where another, which is not as it was played, bears on the player.
    struct Threshold {
        Id level;
        WorldRect area;
    };

    [[nodiscard]] int tick_rate() const { return replay_.tick_rate.value_or(journey_.world().movement().tick_rate); }
    [[nodiscard]] bool differs(Id level) const { return std::ranges::count(differing_, level) > 0; }

    [[nodiscard]] bool is_as_played(Id level) const {
        const bool is_listed = replay_.versions.empty() || replay_.versions.contains(level.value);
        return is_listed && !differs(level) && tick_rate() == journey_.world().movement().tick_rate;
    }

    /// A neighbour's new wall, or a door whose level is gone, keeps the player out of where the tester went.
    void find_thresholds() {
        constexpr int touching = 1; // Pixels.
        const WorldParts& parts = journey_.world().parts();
        thresholds_.clear();
        for (const Join& join : parts.joins) {
            if (differs({join.level})) {
                thresholds_.push_back({{join.level}, to_world(join.area.grown(touching))});
            }
        }
        for (const WorldEntity& entity : *parts.entities) {
            if (const Id behind{entity.door_level}; differs(behind) && !game_.version_of(behind)) {
                thresholds_.push_back({behind, to_world(entity.box)});
            }
        }
    }

    bool stop_at(Id level) {
        playback_.ending = RunEnding::other_version;
        playback_.last_level = level;
        return false;
    }

    /// Returns whether there is more to know.
    bool note(Happening happened) {
        const Id level = level_of(journey_);
        if (level != playback_.last_level) {
            if (!is_as_played(level)) {
                return stop_at(level);
            }
            find_thresholds();
        }
        const WorldRect box = player_box(journey_.world(), journey_.state());
        if (const Threshold* met = first_where(thresholds_, [&](const auto& one) { return one.area.overlaps(box); })) {
            return stop_at(met->level);
        }
        if (level != playback_.last_level || happened == Happening::door || happened == Happening::respawn) {
            begin_stretch(level);
        }
        follow_to(spot_of(journey_), happened);
        return happened != Happening::goal;
    }

    void begin_stretch(Id level) {
        end_stretch();
        playback_.last_level = level;
        trace_ = &playback_.levels[level];
        trace_->version = game_.version_of(level).value_or(0);
        trace_->stretches.push_back({spot_of(journey_)});
    }

    void end_stretch() {
        if (trace_ != nullptr) {
            trace_->stretches.back().push_back(playback_.last_spot);
        }
    }

    void follow_to(Spot spot, Happening happened) {
        constexpr int shortest_step = 5; // Spots: a curve still looks round, and an hour takes about a megabyte.
        std::vector<Spot>& stretch = trace_->stretches.back();
        const Spot step = spot - stretch.back();
        if (std::max(std::abs(step.x), std::abs(step.y)) >= shortest_step || happened == Happening::jump) {
            stretch.push_back(spot);
        }
        if (happened == Happening::death) {
            trace_->deaths.push_back(spot);
        }
        playback_.last_spot = spot;
    }

    void finish(std::int64_t ticks_left) {
        end_stretch();
        playback_.outcome = journey_.state().outcome;
        const bool finished = playback_.outcome == Outcome::goal;
        playback_.seconds = playback_.known_seconds;
        if (playback_.ending == RunEnding::other_version) {
            playback_.seconds += static_cast<double>(ticks_left) / tick_rate();
        } else if (replay_.expect && (replay_.expect == Outcome::goal) != finished) {
            playback_.ending = RunEnding::contradicted;
        } else if (finished) {
            playback_.ending = RunEnding::finished;
        }
        // Without versions there is no telling where it went wrong.
        if (playback_.ending == RunEnding::contradicted && replay_.versions.empty()) {
            playback_.levels.clear();
        }
    }

    const VersionedGame& game_;
    const Replay& replay_;
    std::vector<Id> differing_;
    LevelSource levels_ = game_.source();
    Journey journey_;
    Playback playback_;
    LevelTrace* trace_ = nullptr; ///< Of the level that the player is in.
    std::vector<Threshold> thresholds_;
};

} // namespace

std::size_t Playback::deaths() const {
    std::size_t count = 0;
    for (const auto& [level, trace] : levels) {
        count += trace.deaths.size();
    }
    return count;
}

Playback play_back(const VersionedGame& game, const Replay& replay, const Progress& progress) {
    return Tracer(game, replay).trace(progress);
}

} // namespace ledge::editor
