#include "play/run.hpp"

namespace ledge::editor {
namespace {

constexpr double seconds_dead = 0.6;
constexpr std::int64_t longest_run_in_ticks = 10'000'000;

} // namespace

const Entity* find_player_start(const Project& project, const Level& level) {
    for (const Layer& layer : level.layers) {
        for (const Entity& entity : layer.entities) {
            if (project.type_of(entity).role == Role::player_start) {
                return &entity;
            }
        }
    }
    return nullptr;
}

Run run_of(Id level, const Replay& replay) {
    if (replay.ticks() > longest_run_in_ticks) {
        throw Error("This run is too long to show in the window.");
    }
    Run run{level, replay.start};
    for (const Hold& hold : replay.holds) {
        run.inputs.insert(run.inputs.end(), hold.ticks, hold.input);
    }
    return run;
}

Replay replay_of(const World& world, const Run& run) {
    Replay whole{.start = run.start, .tick_rate = world.movement().tick_rate};
    Replay played = whole;
    for (const Input input : run.inputs) {
        whole.append(input);
    }
    const State end = play_replay(world, whole);
    for (std::int64_t tick = 0; tick < end.tick; ++tick) {
        played.append(run.inputs[tick]);
    }
    played.expect = end.outcome;
    return played;
}

void Worlds::use(const Project& project) {
    if (project != project_) {
        project_ = project;
        for (auto& [id, compiled] : levels_) {
            compiled.world.reset();
        }
    }
}

const World& Worlds::of(Id level) {
    Compiled& compiled = levels_[level];
    if (!compiled.world) {
        compiled.world = compiled.compiler.compile(project_, level);
    }
    return *compiled.world;
}

Moment Moment::first(Worlds& worlds, const Run& run) {
    const World& world = worlds.of(run.level);
    return {Journey(world, play_replay(world, {.start = run.start})), Happening::arrival};
}

void Moment::advance(Worlds& worlds, Input input) {
    happened = Happening::nothing;
    if (journey.state().outcome == Outcome::dead &&
        ++ticks_dead >= seconds_dead * journey.world().movement().tick_rate) {
        journey.respawn();
        ticks_dead = 0;
        happened = Happening::arrival;
    }
    if (journey.state().outcome != Outcome::running) {
        return;
    }
    const LevelSource levels = [&worlds](std::uint64_t id) {
        return worlds.project().find_level({id}) != nullptr ? std::optional(worlds.of({id})) : std::nullopt;
    };
    std::vector<Event> events;
    const bool arrived = journey.step(input, levels, &events);
    ++ticks_alive;
    if (journey.state().outcome != Outcome::running) {
        happened = journey.state().outcome == Outcome::dead ? Happening::death : Happening::goal;
        deaths += happened == Happening::death ? 1 : 0;
    } else if (arrived) {
        happened = Happening::arrival;
    } else if (happened == Happening::nothing && std::ranges::count(events, EventKind::jumped, &Event::kind) > 0) {
        happened = Happening::jump;
    }
}

Trail trail_of(Worlds& worlds, const Run& run) {
    Moment moment = Moment::first(worlds, run);
    Trail trail{{moment.level(), moment.journey.player_box(1), moment.happened}};
    for (const Input input : run.inputs) {
        moment.advance(worlds, input);
        const TrailPoint point{moment.level(), moment.journey.player_box(1), moment.happened};
        if (point.happened != Happening::nothing || point.box != trail.back().box) {
            trail.push_back(point);
        }
    }
    return trail;
}

} // namespace ledge::editor
