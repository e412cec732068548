#include "ui/actions.hpp"

#include "platform/system.hpp"

#include <stdexcept>

namespace ledge::editor {
namespace {

constexpr std::array<std::pair<Key, std::string_view>, 15> key_names{{{Key::space, "Space"},
                                                                      {Key::escape, "Esc"},
                                                                      {Key::enter, "Enter"},
                                                                      {Key::tab, "Tab"},
                                                                      {Key::backspace, "Backspace"},
                                                                      {Key::insert, "Insert"},
                                                                      {Key::del, "Delete"},
                                                                      {Key::right, "Right"},
                                                                      {Key::left, "Left"},
                                                                      {Key::down, "Down"},
                                                                      {Key::up, "Up"},
                                                                      {Key::page_up, "PageUp"},
                                                                      {Key::page_down, "PageDown"},
                                                                      {Key::home, "Home"},
                                                                      {Key::end, "End"}}};

constexpr std::array<std::pair<bool Modifiers::*, std::string_view>, 3> modifier_names{
    {{&Modifiers::control, "Ctrl+"}, {&Modifiers::alt, "Alt+"}, {&Modifiers::shift, "Shift+"}}};

std::string key_name(Key key) {
    for (const auto& [named, name] : key_names) {
        if (named == key) {
            return std::string(name);
        }
    }
    if (key >= Key::f1 && key <= Key::f12) {
        return "F" + std::to_string(static_cast<int>(key) - static_cast<int>(Key::f1) + 1);
    }
    return key > Key::space && key <= key_of('~') ? std::string(1, static_cast<char>(key)) : std::string();
}

bool passes_text_field(const Action& action, const InputEvent& event) {
    constexpr std::string_view editing_letters = "ACVXYZ";
    const bool edits_text =
        event.key >= Key::escape || editing_letters.find(static_cast<char>(event.key)) != std::string_view::npos;
    const bool leaves_project_alone = action.menu.starts_with("File") || action.menu.starts_with("View");
    return (event.key >= Key::f1 && event.key <= Key::f12) ||
           (event.modifiers.control && !event.modifiers.alt && !edits_text && leaves_project_alone);
}

} // namespace

std::string with_own_key_names(std::string text) {
    constexpr std::string_view control = "Ctrl";
    for (std::size_t place = 0; command_key_is_control && (place = text.find(control, place)) != std::string::npos;) {
        text.replace(place, control.size(), "Cmd");
    }
    return text;
}

std::string to_string(Shortcut shortcut) {
    std::string text;
    for (const auto& [modifier, name] : modifier_names) {
        text += shortcut.modifiers.*modifier ? name : "";
    }
    const std::string key = key_name(shortcut.key);
    return key.empty() ? key : text + key;
}

Shortcut parse_shortcut(std::string_view text) {
    Shortcut shortcut;
    for (const auto& [modifier, name] : modifier_names) {
        shortcut.modifiers.*modifier = text.starts_with(name);
        text.remove_prefix(shortcut.modifiers.*modifier ? name.size() : 0);
    }
    for (auto code = static_cast<int>(Key::space); code <= static_cast<int>(Key::f12) && !text.empty(); ++code) {
        shortcut.key = key_name(static_cast<Key>(code)) == text ? static_cast<Key>(code) : shortcut.key;
    }
    return shortcut;
}

bool Action::has_shortcut(std::string_view shortcut) const {
    return std::find(shortcuts.begin(), shortcuts.end(), shortcut) != shortcuts.end();
}

std::string Action::title() const {
    const std::size_t slash = menu.rfind('/');
    return (slash == std::string::npos ? "" : menu.substr(slash + 1) + ": ") + plain_label();
}

void Actions::start_group(std::string menu) {
    menu_ = std::move(menu);
    group_is_new_ = true;
}

void Actions::add(Action action) {
    action.menu = menu_;
    std::erase(action.shortcuts, "");
    action.default_shortcuts = action.shortcuts;
    action.starts_group = std::exchange(group_is_new_, false);
    actions_.push_back(std::move(action));
}

void Actions::remove_starting_with(std::string_view prefix) {
    std::erase_if(actions_, [prefix](const Action& one) { return one.id.starts_with(prefix); });
}

std::size_t Actions::position_of(std::string_view id) const {
    const auto found = std::ranges::find_if(actions_, [id](const Action& one) { return one.id == id; });
    if (found == actions_.end()) {
        throw std::out_of_range("there is no action " + std::string(id));
    }
    return found - actions_.begin();
}

void Actions::request(std::string_view id) {
    request([&action = at(id)] {
        if (action.is_enabled()) {
            action.run();
        }
    });
}

bool Actions::request_for(const InputEvent& event, bool typing) {
    if (event.kind != InputEvent::Kind::key || !event.down) {
        return false;
    }
    const std::string pressed = to_string(Shortcut{event.key, event.modifiers});
    for (const Action& action : actions_) {
        const bool matches = action.has_shortcut(pressed) && (!typing || passes_text_field(action, event));
        if (matches && (action.repeats || !event.repeat) && action.is_enabled()) {
            request(action.id);
            return true;
        }
    }
    // Shift is the dash button, so it may well be down while a run is stepped.
    const std::string unshifted = to_string(Shortcut{event.key, {}});
    const auto stepping = std::ranges::find_if(actions_, [&](const Action& action) {
        return action.id.starts_with("play.") && action.repeats && action.has_shortcut(unshifted) &&
               action.is_enabled();
    });
    const bool steps = !typing && !event.modifiers.control && !event.modifiers.alt && stepping != actions_.end();
    if (steps) {
        request(stepping->id);
    }
    return steps;
}

} // namespace ledge::editor
