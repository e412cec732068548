// How the player moves, in a designer's units, and the table that describes each setting.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace ledge {

enum class MovementMode : std::uint8_t { platformer, top_down };
enum class WalkStyle : std::uint8_t { free, four_ways, grid };
enum class CameraJoin : std::uint8_t { slide, cut };

/// A tile is one cell of the level's grid. `movement_settings()` gives each field's range and a line of help.
struct Movement {
    MovementMode mode = MovementMode::platformer;
    int tick_rate = 60;           ///< Hz.
    double player_width = 0.75;   ///< Tiles, rounded to whole pixels.
    double player_height = 0.875; ///< Tiles, rounded to whole pixels.

    double run_speed = 9;                   ///< Tiles per second.
    double acceleration_time = 0.09;        ///< Seconds from rest to full speed.
    double stop_time_x = 0.07;              ///< Seconds that friction takes to stop a full run, across.
    double stop_time_y = 0.07;              ///< The same, up and down, seen from above.
    double air_control = 0.7;               ///< Share of acceleration and friction that is left in the air.
    double step_height = 0.125;             ///< Tiles. Ground that rises or drops this much in one pixel is a slope.
    double corner_correction = 0.25;        ///< Tiles that the player is slipped sideways to clear a corner.
    double climb_speed = 5;                 ///< Tiles per second.
    WalkStyle walk_style = WalkStyle::free; ///< Seen from above.

    double jump_height = 3.5;   ///< Tiles, with the button held.
    double jump_time = 0.38;    ///< Seconds to the apex. With the height, this sets gravity.
    double release_gravity = 3; ///< Multiple of gravity while rising with the button released.
    double fall_gravity = 1;    ///< Multiple of gravity while falling.
    double max_fall_speed = 20; ///< Tiles per second.
    double coyote_time = 0.1;   ///< Seconds after leaving a ledge in which a jump still works.
    double jump_buffer = 0.1;   ///< Seconds before landing in which a press is remembered.
    int air_jumps = 0;

    bool wall_slide = false;
    double wall_slide_speed = 4; ///< Tiles per second.
    bool wall_jump = false;
    bool dash = false;
    double dash_speed = 26;  ///< Tiles per second.
    double dash_time = 0.15; ///< Seconds.
    bool dash_eight_ways = false;
    double dash_cooldown = 0; ///< Seconds from the end of one dash to the next.
    bool swim = false;
    double swim_speed = 5; ///< Tiles per second.

    double sink_speed = 2;            ///< Tiles per second, in water.
    double push_strength = 1;         ///< Multiple of what conveyors and wind add.
    bool keep_platform_speed = false; ///< A jump keeps the speed of what was underfoot.
    bool turned_ledges = false;       ///< Seen from above, one-way tiles follow their turn.
    bool stop_to_talk = false;        ///< An NPC stands and faces the player while they talk.

    // For drawing only: a run never reads these.
    double camera_width = 25;                   ///< Tiles that the game shows.
    double camera_height = 14;                  ///< Likewise.
    double camera_dead_zone_x = 0.12;           ///< Share of the view's width.
    double camera_dead_zone_y = 0.25;           ///< Share of the view's height.
    double camera_smoothing = 0.12;             ///< Seconds.
    CameraJoin camera_join = CameraJoin::slide; ///< How the view goes from a room to its neighbour.

    bool operator==(const Movement&) const = default;
};

struct MovementPreset {
    std::string_view key; ///< "platformer", "tight", "floaty" or "top_down".
    std::string_view label;
    Movement movement;
};

[[nodiscard]] std::span<const MovementPreset> movement_presets();
/// Null if no preset has that key.
[[nodiscard]] const MovementPreset* find_preset(std::string_view key);

/// As a double, a toggle (an on-off switch) is 0 or 1 and a choice is an index into `choices`.
enum class SettingKind : std::uint8_t { number, integer, toggle, choice };

/// One field of Movement. Every text is a string literal, so `data()` is terminated.
struct Setting {
    std::string_view key; ///< As in files and `KEY=VALUE`; the field's name.
    std::string_view label;
    std::string_view unit; ///< May be empty.
    std::string_view help;
    std::string_view group; ///< Settings of one group are next to each other in the table.
    SettingKind kind = SettingKind::number;
    double minimum = 0;
    double maximum = 0;
    std::span<const std::string_view> choices;
    bool in_platformer = true;
    bool in_top_down = true;
    double (*get)(const Movement&) = nullptr;
    void (*set)(Movement&, double) = nullptr; ///< Unchecked: `set_setting` checks.

    [[nodiscard]] bool allows(double value) const;
    [[nodiscard]] bool applies_to(MovementMode mode) const {
        return mode == MovementMode::platformer ? in_platformer : in_top_down;
    }
};

[[nodiscard]] std::span<const Setting> movement_settings();
/// Null if no setting has that key.
[[nodiscard]] const Setting* find_setting(std::string_view key);

/// Throws InputError for an unknown key.
[[nodiscard]] double get_setting(const Movement& movement, std::string_view key);
/// Throws InputError for an unknown key or a value that the setting does not allow.
void set_setting(Movement& movement, std::string_view key, double value);

/// Values by key that replace some of a Movement's.
using MovementOverrides = std::map<std::string, double>;

/// Skips unknown keys, which files carry along. Throws InputError for a value that a setting does not allow.
[[nodiscard]] Movement with_overrides(Movement movement, const MovementOverrides& overrides);

/// Reads `KEY=VALUE`, such as `jump_height=4.4`, `dash=on` or `mode=top_down`. Throws InputError.
[[nodiscard]] std::pair<std::string, double> parse_setting(std::string_view assignment);

} // namespace ledge
