#include <ledge/movement.hpp>

#include "io/text.hpp"

#include <ledge/error.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>

namespace ledge {
namespace {

constexpr std::array<std::string_view, 2> mode_names{"platformer", "top_down"};
constexpr std::array<std::string_view, 3> walk_style_names{"free", "four_ways", "grid"};
constexpr std::array<std::string_view, 2> camera_join_names{"slide", "cut"};
constexpr std::array<std::string_view, 6> toggle_words{"off", "on", "false", "true", "no", "yes"};
constexpr double top_speed = 2000;

enum class Modes : std::uint8_t { both, platformer, top_down };

/// Completes a row of the table from the type of its field.
template <auto Field>
constexpr Setting row(Modes modes, Setting setting, double minimum = 0, double maximum = 1) {
    using Value = std::remove_cvref_t<decltype(Movement{}.*Field)>;
    if constexpr (std::is_same_v<Value, bool>) {
        setting.kind = SettingKind::toggle;
    } else if constexpr (std::is_integral_v<Value>) {
        setting.kind = SettingKind::integer;
    }
    setting.minimum = minimum;
    setting.maximum = maximum;
    setting.in_platformer = modes != Modes::top_down;
    setting.in_top_down = modes != Modes::platformer;
    setting.get = [](const Movement& movement) { return static_cast<double>(movement.*Field); };
    setting.set = [](Movement& movement, double value) {
        using Plain = std::conditional_t<std::is_floating_point_v<Value>, double, int>;
        movement.*Field = static_cast<Value>(static_cast<Plain>(value));
    };
    return setting;
}

/// `names` are those of the field's enumerators, in order.
template <auto Field>
constexpr Setting choice_row(Modes modes, Setting setting, std::span<const std::string_view> names) {
    setting.kind = SettingKind::choice;
    setting.choices = names;
    return row<Field>(modes, setting, 0, static_cast<double>(names.size() - 1));
}

/// A plain Movement has these off, as files that do not name them are to play as they always did.
constexpr Movement for_new_games(Movement movement) {
    movement.swim = true;
    movement.turned_ledges = true;
    movement.stop_to_talk = true;
    return movement;
}

// clang-format off
constexpr std::array setting_table{
    choice_row<&Movement::mode>(Modes::both, {"mode", "Mode", "",
        "Seen from the side with gravity, or from above.", "General"}, mode_names),
    row<&Movement::tick_rate>(Modes::both, {"tick_rate", "Tick rate", "Hz",
        "Steps of the simulation in one second.", "General"}, 10, 480),
    row<&Movement::player_width>(Modes::both, {"player_width", "Player width", "tiles",
        "Width of the box that collides, rounded to whole pixels.", "General"}, 0.05, 16),
    row<&Movement::player_height>(Modes::both, {"player_height", "Player height", "tiles",
        "Height of the box that collides, rounded to whole pixels.", "General"}, 0.05, 16),

    row<&Movement::run_speed>(Modes::both, {"run_speed", "Run speed", "tiles/s",
        "Top speed with a direction held.", "Running"}, 0.1, top_speed),
    row<&Movement::acceleration_time>(Modes::both, {"acceleration_time", "Speed-up time", "s",
        "Time from rest to top speed.", "Running"}, 0, 5),
    row<&Movement::stop_time_x>(Modes::both, {"stop_time_x", "Stop time X", "s",
        "Time that friction takes to stop a run to the left or right.", "Running"}, 0, 10),
    row<&Movement::stop_time_y>(Modes::top_down, {"stop_time_y", "Stop time Y", "s",
        "Time that friction takes to stop a run up or down.", "Running"}, 0, 10),
    row<&Movement::air_control>(Modes::platformer, {"air_control", "Air control", "",
        "Share of acceleration and friction that is left in the air.", "Running"}, 0, 1),
    row<&Movement::step_height>(Modes::platformer, {"step_height", "Step height", "tiles",
        "The highest bump that is walked over, and never less than a pixel.", "Running"}, 0, 0.75),
    row<&Movement::corner_correction>(Modes::both, {"corner_correction", "Corner slip", "tiles",
        "How far the player is slipped sideways to clear a corner.", "Running"}, 0, 1),
    row<&Movement::climb_speed>(Modes::platformer, {"climb_speed", "Climb speed", "tiles/s",
        "Speed on a ladder.", "Running"}, 0.1, top_speed),
    choice_row<&Movement::walk_style>(Modes::top_down, {"walk_style", "Walk style", "",
        "In any of eight directions, in four, or in whole steps from cell to cell.", "Running"}, walk_style_names),

    row<&Movement::jump_height>(Modes::platformer, {"jump_height", "Jump height", "tiles",
        "Height of a jump with the button held.", "Jumping"}, 0.1, 200),
    row<&Movement::jump_time>(Modes::platformer, {"jump_time", "Jump time", "s",
        "Time to the top of that jump. With the height, it sets gravity.", "Jumping"}, 0.05, 5),
    row<&Movement::release_gravity>(Modes::platformer, {"release_gravity", "Release gravity", "times",
        "Gravity while rising with the button released. At 1, every jump is full.", "Jumping"}, 1, 20),
    row<&Movement::fall_gravity>(Modes::platformer, {"fall_gravity", "Fall gravity", "times",
        "Gravity on the way down.", "Jumping"}, 0.1, 10),
    row<&Movement::max_fall_speed>(Modes::platformer, {"max_fall_speed", "Max fall speed", "tiles/s",
        "The fastest that the player falls.", "Jumping"}, 0.1, top_speed),
    row<&Movement::coyote_time>(Modes::platformer, {"coyote_time", "Coyote time", "s",
        "How long after leaving a ledge a jump still works.", "Jumping"}, 0, 1),
    row<&Movement::jump_buffer>(Modes::platformer, {"jump_buffer", "Jump buffer", "s",
        "How long before landing a press is remembered.", "Jumping"}, 0, 1),
    row<&Movement::air_jumps>(Modes::platformer, {"air_jumps", "Air jumps", "",
        "Further jumps before landing. 1 is a double jump.", "Jumping"}, 0, 100),

    row<&Movement::wall_slide>(Modes::platformer, {"wall_slide", "Wall slide", "",
        "Pushing against a wall slows a fall.", "Abilities"}),
    row<&Movement::wall_slide_speed>(Modes::platformer, {"wall_slide_speed", "Slide speed", "tiles/s",
        "The fastest that the player slides down a wall.", "Abilities"}, 0, top_speed),
    row<&Movement::wall_jump>(Modes::platformer, {"wall_jump", "Wall jump", "",
        "Jumping beside a wall kicks off it.", "Abilities"}),
    row<&Movement::dash>(Modes::both, {"dash", "Dash", "",
        "The dash button gives a burst of speed, once between landings.", "Abilities"}),
    row<&Movement::dash_speed>(Modes::both, {"dash_speed", "Dash speed", "tiles/s",
        "Speed during a dash.", "Abilities"}, 0.1, top_speed),
    row<&Movement::dash_time>(Modes::both, {"dash_time", "Dash time", "s",
        "How long a dash lasts.", "Abilities"}, 0.01, 2),
    row<&Movement::dash_eight_ways>(Modes::platformer, {"dash_eight_ways", "Eight-way dash", "",
        "A dash goes the way that is held, also up, down and diagonally.", "Abilities"}),
    row<&Movement::dash_cooldown>(Modes::both, {"dash_cooldown", "Dash cooldown", "s",
        "Time from the end of one dash until the next can begin.", "Abilities"}, 0, 60),

    row<&Movement::swim>(Modes::both, {"swim", "Swim", "",
        "Without it the player sinks in water or, seen from above, cannot enter it.", "Surroundings"}),
    row<&Movement::swim_speed>(Modes::both, {"swim_speed", "Swim speed", "tiles/s",
        "Top speed in water.", "Surroundings"}, 0.1, top_speed),
    row<&Movement::sink_speed>(Modes::platformer, {"sink_speed", "Sink speed", "tiles/s",
        "How fast the player sinks in water. At 0 they float.", "Surroundings"}, 0, top_speed),
    row<&Movement::push_strength>(Modes::both, {"push_strength", "Push strength", "times",
        "How strongly conveyors and wind move the player. At 0 they do not.", "Surroundings"}, 0, 10),
    row<&Movement::keep_platform_speed>(Modes::platformer, {"keep_platform_speed", "Momentum", "",
        "A jump keeps the speed of the platform or conveyor that it left.", "Surroundings"}),
    row<&Movement::turned_ledges>(Modes::top_down, {"turned_ledges", "Turned ledges", "",
        "One-way tiles are crossed the way that they are turned, and not only northward.", "Surroundings"}),
    row<&Movement::stop_to_talk>(Modes::both, {"stop_to_talk", "Stop to talk", "",
        "An NPC stands and faces the player while they talk.", "Surroundings"}),

    row<&Movement::camera_width>(Modes::both, {"camera_width", "View width", "tiles",
        "How much of a level the game shows from side to side.", "Camera"}, 1, 1000),
    row<&Movement::camera_height>(Modes::both, {"camera_height", "View height", "tiles",
        "How much of a level the game shows from top to bottom.", "Camera"}, 1, 1000),
    row<&Movement::camera_dead_zone_x>(Modes::both, {"camera_dead_zone_x", "Dead zone X", "",
        "Share of the view's width in which the player moves without the camera.", "Camera"}, 0, 1),
    row<&Movement::camera_dead_zone_y>(Modes::both, {"camera_dead_zone_y", "Dead zone Y", "",
        "Share of the view's height in which the player moves without the camera.", "Camera"}, 0, 1),
    row<&Movement::camera_smoothing>(Modes::both, {"camera_smoothing", "Smoothing", "s",
        "Time in which the camera closes two thirds of the distance. At 0 it is rigid.", "Camera"}, 0, 2),
    choice_row<&Movement::camera_join>(Modes::both, {"camera_join", "At a join", "",
        "How the view goes from a room to its neighbour.", "Camera"}, camera_join_names),
};

constexpr std::array preset_table{
    MovementPreset{"platformer", "Platformer", for_new_games({})},
    MovementPreset{"tight", "Tight", for_new_games({.run_speed = 11.25, .acceleration_time = 0.06, .stop_time_x = 0.05,
        .air_control = 0.8, .corner_correction = 0.5, .jump_height = 3.4, .jump_time = 0.32, .release_gravity = 3.5,
        .fall_gravity = 1.2})},
    MovementPreset{"floaty", "Floaty", for_new_games({.run_speed = 10, .acceleration_time = 0.45, .stop_time_x = 0.5,
        .air_control = 0.55, .jump_height = 4.4, .jump_time = 0.58, .release_gravity = 2.2, .max_fall_speed = 14})},
    MovementPreset{"top_down", "Top-down", for_new_games({.mode = MovementMode::top_down, .player_width = 0.625,
        .player_height = 0.625, .run_speed = 6, .corner_correction = 0.375, .dash_speed = 18, .swim_speed = 3})},
};
// clang-format on

const Setting& known_setting(std::string_view key) {
    if (const Setting* setting = find_setting(key)) {
        return *setting;
    }
    std::array<std::string_view, setting_table.size()> keys;
    std::ranges::transform(setting_table, keys.begin(), &Setting::key);
    throw InputError("there is no setting " + detail::in_quotes(key) + "; use " + detail::list_of(keys));
}

[[noreturn]] void refuse_value(const Setting& setting, std::string_view value) {
    std::string allowed = setting.kind == SettingKind::integer ? "a whole number" : "a number";
    allowed += " from " + detail::number_text(setting.minimum) + " to " + detail::number_text(setting.maximum);
    if (setting.kind == SettingKind::toggle) {
        allowed = "on or off";
    } else if (setting.kind == SettingKind::choice) {
        allowed = detail::list_of(setting.choices);
    }
    throw InputError(std::string(setting.key) + " must be " + allowed + ", not " + detail::in_quotes(value));
}

/// Lower case, with hyphens read as underscores.
std::string plain_word(std::string_view text) {
    std::string word = detail::lower_case(detail::trimmed(text));
    std::replace(word.begin(), word.end(), '-', '_');
    return word;
}

std::optional<double> read_setting_value(const Setting& setting, std::string_view text) {
    const std::string word = plain_word(text);
    if (const auto choice = detail::index_of(setting.choices, word == "topdown" ? "top_down" : word)) {
        return static_cast<double>(*choice);
    }
    if (const auto toggle = detail::index_of(toggle_words, word); toggle && setting.kind == SettingKind::toggle) {
        return static_cast<double>(*toggle % 2);
    }
    return detail::read_number(detail::trimmed(text));
}

} // namespace

bool Setting::allows(double value) const {
    return value >= minimum && value <= maximum && (kind == SettingKind::number || value == std::floor(value));
}

std::span<const MovementPreset> movement_presets() {
    return preset_table;
}

const MovementPreset* find_preset(std::string_view key) {
    const auto found = std::ranges::find(movement_presets(), key, &MovementPreset::key);
    return found == movement_presets().end() ? nullptr : &*found;
}

std::span<const Setting> movement_settings() {
    return setting_table;
}

const Setting* find_setting(std::string_view key) {
    const auto found = std::ranges::find(movement_settings(), key, &Setting::key);
    return found == movement_settings().end() ? nullptr : &*found;
}

double get_setting(const Movement& movement, std::string_view key) {
    return known_setting(key).get(movement);
}

void set_setting(Movement& movement, std::string_view key, double value) {
    const Setting& setting = known_setting(key);
    if (!setting.allows(value)) {
        refuse_value(setting, detail::number_text(value));
    }
    setting.set(movement, value);
}

Movement with_overrides(Movement movement, const MovementOverrides& overrides) {
    for (const auto& [key, value] : overrides) {
        if (find_setting(key) != nullptr) {
            set_setting(movement, key, value);
        }
    }
    return movement;
}

std::pair<std::string, double> parse_setting(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError("expected KEY=VALUE, such as jump_height=4.5, not " + detail::in_quotes(assignment));
    }
    const Setting& setting = known_setting(plain_word(assignment.substr(0, equals)));
    const std::string_view text = assignment.substr(equals + 1);
    const std::optional<double> value = read_setting_value(setting, text);
    if (!value || !setting.allows(*value)) {
        refuse_value(setting, text);
    }
    return {std::string(setting.key), *value};
}

} // namespace ledge
