#include "ui/key_bindings.hpp"

#include <algorithm>

namespace ledge::editor {
namespace {

void give_shortcut(Actions& actions, const Action& action, const std::string& shortcut) {
    for (const Action* holder : holders_of(actions, shortcut, action.id)) {
        std::erase(actions.at(holder->id).shortcuts, shortcut);
    }
    actions.at(action.id).shortcuts.push_back(shortcut);
}

void lay_bindings_over(Actions& actions, const KeyBindings& bindings) {
    for (const Action& action : actions.all()) {
        const auto found = bindings.find(action.id);
        if (found == bindings.end()) {
            continue;
        }
        actions.at(action.id).shortcuts = {};
        for (const std::string& text : found->second) {
            if (const std::string shortcut = to_string(parse_shortcut(text)); !shortcut.empty()) {
                give_shortcut(actions, action, shortcut);
            }
        }
    }
}

} // namespace

std::span<const KeyPreset> key_presets() {
    static const std::array<KeyPreset, 2> presets{{
        {"tiled", "Tiled"},
        {"ldtk",
         "LDtk",
         {
             {"edit.redo", {"Ctrl+Y", "Ctrl+Shift+Z"}},
             {"brush.flip_x", {"X", "Shift+H"}},
             {"brush.flip_y", {"Y", "Shift+V"}},
             {"brush.random", {"R"}},
             {"view.tileset", {"T", "Ctrl+2"}},
             {"view.world", {"Shift+W", "`", "Ctrl+3"}},
             {"view.palette", {"Ctrl+K", "Ctrl+F", "Ctrl+Shift+P"}},
             {"view.grid", {"G"}},
             {"view.dim", {"Shift+A", "A"}},
             {"help.shortcuts", {"H", "F1"}},
             // These make way for the above.
             {"tool.marquee", {"Alt+R"}},
             {"tool.same_tile", {"Alt+W"}},
             {"layer.solo", {"Ctrl+Shift+H"}},
             {"terrain.tool", {"Shift+T"}},
             {"sheet.region", {"Shift+G"}},
         },
         true},
    }};
    return presets;
}

const KeyPreset& key_preset(const KeySettings& settings) {
    const std::span<const KeyPreset> presets = key_presets();
    const auto found = std::ranges::find(presets, std::string_view(settings.preset), &KeyPreset::key);
    return found != presets.end() ? *found : presets.front();
}

void bind_keys(Actions& actions, const KeySettings& settings) {
    for (const Action& action : actions.all()) {
        actions.at(action.id).shortcuts = action.default_shortcuts;
    }
    lay_bindings_over(actions, key_preset(settings).bindings);
    lay_bindings_over(actions, settings.own);
}

std::vector<const Action*> holders_of(const Actions& actions, std::string_view shortcut, std::string_view id) {
    std::vector<const Action*> holders;
    for (const Action& action : actions.all()) {
        if (action.id != id && action.has_shortcut(shortcut)) {
            holders.push_back(&action);
        }
    }
    return holders;
}

void rebind(KeySettings& settings, const std::string& id, const std::vector<std::string>& shortcuts) {
    for (auto& [other, theirs] : settings.own) {
        for (const std::string& shortcut : shortcuts) {
            std::erase(theirs, shortcut);
        }
    }
    settings.own[id] = shortcuts;
}

} // namespace ledge::editor
