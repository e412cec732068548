#include "ui/inspector/dialogue_input.hpp"

#include "ui/kit/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>
#include <ledge/logic.hpp>

namespace ledge::editor {
namespace {

constexpr const char* writing_box = "writing";

/// Returns whether it was clicked.
bool draw_wrapped_words(std::string_view name, const std::string& text, float width) {
    constexpr float most_lines = 4;
    const std::string_view shown = text.empty() ? std::string_view("Click to write") : text;
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float room = width - 2 * padding.x;
    need_glyphs(shown);
    const float height = std::min(ImGui::CalcTextSize(shown.data(), shown.data() + shown.size(), false, room).y,
                                  most_lines * ImGui::GetTextLineHeight());
    const Hit hit = hit_area(name, {width, height + 2 * padding.y});
    fill_rect(hit.area, hit.hovered ? colors().control : colors().field, ImGui::GetStyle().FrameRounding);
    const ClipScope clip(hit.area.grown(-padding.y));
    ImGui::GetWindowDrawList()->AddText(
        ImGui::GetFont(), ImGui::GetFontSize(), {hit.area.x + padding.x, hit.area.y + padding.y},
        packed(text.empty() ? colors().faint : colors().text), shown.data(), shown.data() + shown.size(), room);
    return hit.clicked;
}

void draw_page_previews(const std::string& text, float height) {
    ImGui::BeginChild("pages", {0, height});
    const std::vector<std::string_view> pages = pages_of(text);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        paragraph(fmt::format("Page {}", index + 1), colors().faint);
        ImGui::SameLine(scaled(60));
        paragraph(pages[index], colors().text);
    }
    ImGui::EndChild();
}

bool draw_writing_box(std::string& text) {
    constexpr float lines = 8;
    const float height = lines * ImGui::GetTextLineHeightWithSpacing();
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    // Escape only closes the box, where Dear ImGui would take back all that was written.
    std::string typed = text;
    const bool changed =
        ImGui::InputTextMultiline("##words", &typed, {free_area().width, height}) && !key_pressed(Key::escape);
    name_item("Writing box");
    need_glyphs(typed);
    if (changed) {
        text = typed;
    }
    draw_page_previews(text, height);
    if (button("Done", {.kind = ButtonKind::primary})) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    paragraph("A line of --- ends a page, and the use button turns it.", colors().faint);
    return changed;
}

} // namespace

bool dialogue_input(std::string_view name, std::string& text, float width) {
    const IdScope scope(name);
    if (draw_wrapped_words(name, text, width)) {
        ImGui::OpenPopup(writing_box);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(scaled(720), screen.x), 0});
    if (!ImGui::BeginPopup(writing_box, ImGuiWindowFlags_NoMove)) {
        return false;
    }
    const bool changed = draw_writing_box(text);
    ImGui::EndPopup();
    return changed;
}

} // namespace ledge::editor
