// Playing, and keeping what was played.
#include "handles.hpp"

#include "io/text.hpp"

#include <ledge/prompt.hpp>

using namespace ledge;
using namespace ledge::c_api;

namespace {

constexpr auto event_kind_names =
    std::to_array<std::string_view>({"jumped", "landed", "dashed", "sprung", "collected", "checkpoint", "used", "door",
                                     "goal", "died", "reacted", "crossed"});
static_assert(event_kind_names.size() == static_cast<std::size_t>(EventKind::crossed) + 1);

Input input_of(std::int32_t buttons) {
    const auto has = [buttons](LedgeButton button) { return (buttons & button) != 0; };
    return {has(LEDGE_LEFT), has(LEDGE_RIGHT), has(LEDGE_UP), has(LEDGE_DOWN),
            has(LEDGE_JUMP), has(LEDGE_DASH),  has(LEDGE_USE)};
}

Data event_data(const Runtime& runtime, const Event& event) {
    return box_data(to_box(event.box))
        .with({{"kind", event_kind_names[static_cast<std::size_t>(event.kind)]},
               {"thing", event.thing ? Data(thing_text(runtime.journey().world(), *event.thing)) : Data()}});
}

} // namespace

int32_t ledge_start(LedgeGame* game, const char* level) {
    return on_game(game, [&](Runtime& runtime) { runtime.start(optional_text(level)); });
}

int32_t ledge_advance(LedgeGame* game, double seconds) {
    return on_game(game, [&](Runtime& runtime) { return runtime.advance(seconds); });
}

const LedgeValue* ledge_tick(LedgeGame* game, int32_t buttons) {
    return on_game(game, [&](Runtime& runtime) {
        static const Data no_events = Data::Items();
        Data::Items events;
        for (const Event& event : runtime.tick(input_of(buttons))) {
            events.push_back(event_data(runtime, event));
        }
        return events.empty() ? no_events : Data(std::move(events));
    });
}

int32_t ledge_set_time_scale(LedgeGame* game, double scale) {
    return on_game(game, [&](Runtime& runtime) {
        constexpr double fastest = 1000;
        if (std::isnan(scale) || scale < 0 || scale > fastest) {
            throw InputError("a time scale is from 0 to " + detail::number_text(fastest));
        }
        runtime.clock().set_time_scale(scale);
    });
}

const LedgeValue* ledge_state(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) { return parsed_json(format_state(runtime.journey())); });
}

const LedgeValue* ledge_player(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) {
        const World& world = runtime.journey().world();
        const State& state = runtime.journey().state();
        const Box box = player_box(world, state);
        const int rate = world.movement().tick_rate;
        return Data(Data::Members{{"x", box.x},
                                  {"y", box.y},
                                  {"width", box.width},
                                  {"height", box.height},
                                  {"velocity_x", to_pixels(state.player.velocity.x) * rate},
                                  {"velocity_y", to_pixels(state.player.velocity.y) * rate},
                                  {"facing", facing_names[static_cast<std::size_t>(state.player.facing)]},
                                  {"on_ground", state.player.on_ground},
                                  {"clip", clip_names[static_cast<std::size_t>(player_clip(world, state))]},
                                  {"outcome", outcome_names[static_cast<std::size_t>(state.outcome)]},
                                  {"level", detail::id_text(world.parts().id)}});
    });
}

const LedgeValue* ledge_message(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) {
        const std::optional<Message> message = message_at(runtime.journey().world(), runtime.journey().state());
        return !message ? Data()
                        : box_data(to_box(message->box))
                              .with({{"text", message->text},
                                     {"page", static_cast<double>(message->page)},
                                     {"pages", static_cast<double>(message->pages)},
                                     {"thing", thing_text(runtime.journey().world(), message->thing)}});
    });
}

const LedgeValue* ledge_prompt(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) {
        const std::optional<Area> box = usable_at(runtime.journey().world(), runtime.journey().state());
        return box ? box_data(to_box(*box)) : Data();
    });
}

int32_t ledge_variable(LedgeGame* game, const char* name) {
    return on_game(game, [&](Runtime& runtime) {
        return runtime.journey().state().progress->variables.get(required_text(name, "the name"));
    });
}

int32_t ledge_set_variable(LedgeGame* game, const char* name, int32_t value) {
    return on_game(game, [&](Runtime& runtime) { runtime.set_variable(required_text(name, "the name"), value); });
}

int32_t ledge_grant_ability(LedgeGame* game, const char* key, double value) {
    return on_game(game, [&](Runtime& runtime) { runtime.grant_ability(required_text(key, "the key"), value); });
}

int32_t ledge_push_player(LedgeGame* game, double x, double y) {
    return on_game(game, [&](Runtime& runtime) { runtime.push_player({x, y}); });
}

int32_t ledge_hurt_player(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) { return runtime.hurt_player(); });
}

int32_t ledge_move_player(LedgeGame* game, double x, double y, const char* level) {
    return on_game(game, [&](Runtime& runtime) {
        runtime.move_player(Box::Corner{checked_pixels(x), checked_pixels(y)}, optional_text(level));
    });
}

int32_t ledge_enter(LedgeGame* game, const char* level) {
    return on_game(game, [&](Runtime& runtime) { runtime.move_player({}, optional_text(level)); });
}

const LedgeValue* ledge_save(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) { return Data(runtime.save()); });
}

int32_t ledge_restore(LedgeGame* game, const char* bytes, int32_t size) {
    return on_game(game, [&](Runtime& runtime) { runtime.restore(required_bytes(bytes, size)); });
}

int32_t ledge_reload(LedgeGame* game, const LedgeFiles* files) {
    return on_game(
        game, [&](Runtime& runtime) { return files != nullptr ? runtime.reload(files->reader()) : runtime.reload(); });
}

const LedgeValue* ledge_run(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) {
        const std::optional<Replay> run = runtime.run();
        return run ? Data(format_replay(*run)) : Data();
    });
}

const LedgeValue* ledge_replay(LedgeGame* game, const char* inputs) {
    return on_game(game, [&](Runtime& runtime) {
        return parsed_json(runtime.replay(parse_replay(required_text(inputs, "the inputs' text"), "the inputs")));
    });
}
