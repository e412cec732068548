#include "ui/dialogs/dialog.hpp"

#include "base/id.hpp"
#include "ui/kit/widgets.hpp"

namespace ledge::editor {

void Dialog::close(Outcome outcome) {
    closed_ = true;
    outcome_ = std::move(outcome);
}

void align_buttons_right(const std::vector<std::string_view>& labels) {
    vertical_space(6);
    float width = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string_view label : labels) {
        width += button_width(label) + ImGui::GetStyle().ItemSpacing.x;
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(free_area().width - width, 0.0F));
}

bool Dialog::confirm_buttons(std::string_view label, bool enabled) {
    align_buttons_right({"Cancel", label});
    if (button("Cancel")) {
        cancel();
    }
    ImGui::SameLine();
    const bool clicked = button(label, {.kind = ButtonKind::primary, .enabled = enabled});
    return clicked || (enabled && enter_pressed());
}

bool Dialog::enter_pressed() const {
    return key_pressed(Key::enter) && !list_was_open_;
}

void Dialogs::open(std::unique_ptr<Dialog> dialog) {
    dialog->serial_ = random_id().value;
    stack_.push_back(std::move(dialog));
}

Dialog::Outcome Dialogs::draw() {
    if (stack_.empty()) {
        return {};
    }
    Dialog& dialog = *stack_.back();
    const std::string popup = "Dialog " + std::to_string(dialog.serial_);
    if (!ImGui::IsPopupOpen(popup.c_str())) {
        ImGui::OpenPopup(popup.c_str());
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(scaled(dialog.width_), screen.x - scaled(16));
    ImGui::SetNextWindowPos({std::round(screen.x / 2), std::round(screen.y / 2)}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - scaled(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(20), scaled(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(10));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    constexpr ImGuiWindowFlags flags =
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize;
    const bool shown = ImGui::BeginPopupModal(popup.c_str(), nullptr, flags);
    ImGui::PopStyleVar(3);
    if (!shown) {
        return {};
    }
    ui().probe.set_scope("Dialog");
    ui().probe.add_fact("dialog", dialog.title_);
    heading(dialog.title_);
    vertical_space(2);
    dialog.draw();
    // ImGui fades the backdrop in over several frames.
    constexpr int frames_to_fade_in = 12;
    if (++dialog.frames_shown_ < frames_to_fade_in) {
        request_frame();
    }
    if (key_pressed(Key::escape) && !dialog.list_was_open_ && !dialog.closed_) {
        dialog.cancel();
    }
    dialog.list_was_open_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    Dialog::Outcome outcome;
    if (dialog.closed_) {
        ImGui::CloseCurrentPopup();
        outcome = std::move(dialog.outcome_);
        stack_.pop_back();
    }
    ImGui::EndPopup();
    return outcome;
}

} // namespace ledge::editor
