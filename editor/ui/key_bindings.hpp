// Which keys the actions have: their own, then a preset's, then the user's.
#pragma once

#include "ui/actions.hpp"
#include "ui/preferences.hpp"

#include <span>

namespace ledge::editor {

struct KeyPreset {
    std::string_view key; ///< As in the settings.
    std::string_view label;
    KeyBindings bindings; ///< Where it differs from the keys that the actions are added with.
    bool right_button_erases = false;
};

std::span<const KeyPreset> key_presets();
/// The first preset, if the settings name none that exists.
const KeyPreset& key_preset(const KeySettings& settings);

/// A key that the preset or the user gives to an action is taken from every other, so no settings can make a clash.
void bind_keys(Actions& actions, const KeySettings& settings);

/// The actions other than `id` that would lose the shortcut if it were given to that one.
std::vector<const Action*> holders_of(const Actions& actions, std::string_view shortcut, std::string_view id);

/// Makes these the user's shortcuts for the action, and takes them from the user's other choices.
void rebind(KeySettings& settings, const std::string& id, const std::vector<std::string>& shortcuts);

} // namespace ledge::editor
