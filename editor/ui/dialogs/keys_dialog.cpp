// The list of every command with its keys, in which a preset is chosen and keys are changed.
#include "base/text_search.hpp"
#include "ui/dialogs/editor_dialogs.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

constexpr const char* capture_popup = "capture";

/// Empty if no key that can be a shortcut was pressed in this frame.
std::string pressed_shortcut() {
    for (const InputEvent& event : ui().events) {
        if (event.kind == InputEvent::Kind::key && event.down && event.key != Key::escape) {
            return to_string(Shortcut{event.key, event.modifiers});
        }
    }
    return {};
}

class KeysDialog final : public Dialog {
public:
    KeysDialog(const Actions& actions, KeySettings& settings)
        : Dialog("Keyboard shortcuts", 560), actions_(actions), settings_(settings) {}

private:
    void draw() override {
        const KeySettings before = settings_;
        draw_presets();
        text_input("Search commands", query_, "Search by command or key", just_opened());
        if (const Action* clicked = draw_commands()) {
            changing_ = clicked;
            refused_.clear();
            ImGui::OpenPopup(capture_popup);
        }
        draw_capture();
        align_buttons_right({"Reset my keys", "Close"});
        if (button("Reset my keys", {.enabled = !settings_.own.empty()})) {
            settings_.own.clear();
        }
        ImGui::SameLine();
        if (button("Close", {.kind = ButtonKind::primary})) {
            close();
        }
        if (settings_ != before) {
            request_frame();
        }
    }

    void draw_presets() {
        std::vector<std::string_view> labels;
        for (const KeyPreset& preset : key_presets()) {
            labels.push_back(preset.label);
        }
        auto chosen = static_cast<std::size_t>(&key_preset(settings_) - key_presets().data());
        if (segmented(labels, chosen, free_area().width)) {
            settings_.preset = key_presets()[chosen].key;
        }
        paragraph(fmt::format("The right button {}. Click a command to change its key.",
                              key_preset(settings_).right_button_erases ? "erases" : "picks tiles from the level"));
    }

    /// Returns the one that was clicked.
    const Action* draw_commands() {
        const float room = ImGui::GetIO().DisplaySize.y - scaled(250);
        ImGui::BeginChild("commands", {0, std::clamp(room, scaled(60), scaled(460))});
        const std::vector<std::string> words = split_text(query_, ' ');
        const Action* clicked = nullptr;
        std::string menu;
        for (const Action& action : actions_.all()) {
            const std::string keys = with_own_key_names(fmt::to_string(fmt::join(action.shortcuts, "   ")));
            if (!contains_words(fmt::format("{} {} {}", action.menu, action.label, keys), words)) {
                continue;
            }
            const TightRows rows;
            if (const std::string top = action.menu.substr(0, action.menu.find('/')); top != menu) {
                menu = top;
                section_title(menu);
            }
            const IdScope scope(action.id);
            const Hit hit = list_row(action.title(), {.detail = settings_.own.contains(action.id) ? "changed" : "",
                                                      .reserved = text_width(keys) + scaled(16)});
            draw_text({hit.area.right(), hit.area.y, text_width(keys) + scaled(8), hit.area.height}, keys,
                      colors().accent, Align::right);
            clicked = hit.clicked ? &action : clicked;
        }
        if (menu.empty()) {
            paragraph("No command has that name or key.");
        }
        ImGui::EndChild();
        return clicked;
    }

    void draw_capture() {
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        ImGui::SetNextWindowPos({std::round(screen.x / 2), std::round(screen.y / 2)}, ImGuiCond_Always, {0.5F, 0.5F});
        ImGui::SetNextWindowSize({scaled(400), 0});
        if (!ImGui::BeginPopup(capture_popup)) {
            return;
        }
        ui().probe.set_scope("Key");
        section_title(changing_->title());
        if (draw_capture_choices()) {
            ImGui::CloseCurrentPopup();
            request_frame();
        }
        ui().probe.set_scope("Dialog");
        ImGui::EndPopup();
    }

    /// Returns true when the question is settled.
    bool draw_capture_choices() {
        if (const std::string pressed = pressed_shortcut(); !pressed.empty()) {
            if (pressed != "Space" && holders_of(actions_, pressed, changing_->id).empty()) {
                rebind(settings_, changing_->id, {pressed});
                return true;
            }
            refused_ = pressed;
            request_frame();
        }
        std::string holders;
        for (const Action* holder : holders_of(actions_, refused_, changing_->id)) {
            holders += fmt::format(R"({}"{}")", holders.empty() ? "" : " and ", holder->title());
        }
        if (refused_.empty()) {
            paragraph("Press its new key.");
        } else if (holders.empty()) {
            paragraph("Space pans the canvas. Press another key.", colors().warning);
        } else {
            paragraph(fmt::format("{} belongs to {}. Take it, or press another key.", refused_, holders),
                      colors().warning);
        }
        return draw_capture_buttons(!holders.empty());
    }

    bool draw_capture_buttons(bool can_take) {
        align_buttons_right({"No key", "Default", "Cancel", "Take it"});
        const bool removed = button("No key");
        ImGui::SameLine();
        const bool reset = button("Default", {.enabled = settings_.own.contains(changing_->id)});
        ImGui::SameLine();
        const bool cancelled = button("Cancel");
        ImGui::SameLine();
        const bool taken = button("Take it", {.kind = ButtonKind::primary, .enabled = can_take});
        if (reset) {
            settings_.own.erase(changing_->id);
        } else if (removed || taken) {
            rebind(settings_, changing_->id, taken ? std::vector{refused_} : std::vector<std::string>());
        }
        return removed || reset || cancelled || taken;
    }

    const Actions& actions_;
    KeySettings& settings_;
    std::string query_;
    const Action* changing_ = nullptr;
    std::string refused_; ///< The key that was last pressed for it, but is not free.
};

} // namespace

std::unique_ptr<Dialog> keys_dialog(const Actions& actions, KeySettings& settings) {
    return std::make_unique<KeysDialog>(actions, settings);
}

} // namespace ledge::editor
