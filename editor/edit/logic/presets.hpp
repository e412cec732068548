// The one table of logic presets, from which the menus, the inspector and the words of a legend follow.
#pragma once

#include "edit/templates/preset_art.hpp"

#include <span>

namespace ledge::editor {

struct LogicPreset;

/// A preset with what it is about.
struct PresetChoice {
    const LogicPreset* preset = nullptr;
    std::string name; ///< Of its variable, or the key of the setting that it changes.
    double value = 1; ///< The setting's, or a number of coins or seconds.

    [[nodiscard]] Logic logic() const;
    [[nodiscard]] Color color() const;
    /// For a new type, such as "Red lock" for the variable "Red key".
    [[nodiscard]] std::string type_name() const;

    bool operator==(const PresetChoice&) const = default;
};

/// What a preset's `name` is.
enum class PresetSubject : std::uint8_t { none, key, control, coins, setting };

enum class PresetGroup : std::uint8_t { switches, ground, abilities, encounters, currents };
inline constexpr std::array<std::string_view, 5> preset_group_titles{
    "Keys and switches", "Ground and blocks", "Abilities", "People and rewards", "Water and wind"};

/// Whether the menu that adds types has a row for a preset. If not, it comes as a partner, by a legend or under Logic.
enum class Offered : std::uint8_t { in_menu, elsewhere };

struct LogicPreset {
    std::string_view key; ///< The ids of its types are derived from this, so it must not change.
    std::string_view label;
    std::string_view help;
    PresetGroup group = PresetGroup::switches;
    Offered offered = Offered::in_menu;
    std::string_view partner; ///< The key of a preset that is added with it.
    bool in_legend = false;   ///< Then `key` is its word.

    PresetSubject subject = PresetSubject::none;
    std::string_view setting;
    double value = 1;
    Flags flags;
    Flags or_keeps; ///< A thing with one of these keeps its own flags.
    Logic (*logic)(const PresetChoice&) = nullptr;

    PresetArt art = PresetArt::star;
    std::uint32_t color = 0; ///< 0xRRGGBB. At 0 it is its variable's.
    Role role = Role::object;
    Size half_tiles{2, 2}; ///< Of a new entity type.

    /// With its own setting and value, and no variable yet.
    [[nodiscard]] PresetChoice standard() const { return {this, std::string(setting), value}; }
    /// Its label, with its partner's: "Key and lock".
    [[nodiscard]] std::string menu_label() const;
    /// A tile has no path to travel.
    [[nodiscard]] bool suits_tiles() const { return role != Role::platform; }
};

std::span<const LogicPreset> logic_presets();

/// Null if there is none.
const LogicPreset* find_logic_preset(std::string_view key);

/// The first preset that gives exactly this logic and suits these flags, if any does.
std::optional<PresetChoice> preset_of(const Behaviour& behaviour);

void apply_preset(Behaviour& behaviour, const PresetChoice& choice);

/// "key" or "switch": the word in the names of such variables. Empty for other subjects.
std::string_view variable_noun(PresetSubject subject);

} // namespace ledge::editor
