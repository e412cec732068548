#include "ui/kit/widgets.hpp"

namespace ledge::editor {
namespace {

constexpr ImGuiWindowFlags fixed_window = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                          ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings |
                                          ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav;

float rounding() {
    return ImGui::GetStyle().FrameRounding;
}

Color lightened(Color color) {
    constexpr int share = 6;
    for (std::uint8_t* channel : {&color.red, &color.green, &color.blue}) {
        *channel = static_cast<std::uint8_t>(*channel + (white.red - *channel) / share);
    }
    return color;
}

Color button_color(ButtonKind kind) {
    const std::array all{colors().control, colors().accent, colors().good, colors().danger};
    return all[static_cast<std::size_t>(kind)];
}

ScreenRect cut_left(ScreenRect& area, float width) {
    const ScreenRect part{area.x, area.y, width, area.height};
    area = {area.x + width, area.y, area.width - width, area.height};
    return part;
}

void line_of_text(std::string_view text, Color color, Font font, float height) {
    const ScreenRect area = free_area();
    ImGui::Dummy({area.width, height});
    name_item(text);
    draw_text({area.x, area.y, area.width, height}, text, color, Align::left, font);
}

} // namespace

float control_height() {
    return ImGui::GetFrameHeight();
}

ScreenRect free_area() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = ImGui::GetContentRegionAvail();
    return {corner.x, corner.y, size.x, size.y};
}

ScreenRect last_item_area() {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    return {corner.x, corner.y, size.x, size.y};
}

void name_item(std::string_view name) {
    ui().probe.add_control(name, last_item_area().clipped(clip_area()));
}

Panel::Panel(const char* name, ScreenRect area, PanelStyle style) {
    ImGui::SetNextWindowPos(to_imgui(area.origin()));
    ImGui::SetNextWindowSize({std::max(area.width, 1.0F), std::max(area.height, 1.0F)});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(style.background.value_or(colors().panel)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, style.padded ? ImGui::GetStyle().WindowPadding : ImVec2());
    ImGui::Begin(name, nullptr, fixed_window | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ui().probe.set_scope(name);
    ui().probe.add_control("", area);
}

void visible_rows(std::size_t count, const std::function<void(std::size_t)>& row) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const IdScope scope(index);
            row(index);
        }
    }
}

bool scroll_to_row(std::size_t index) {
    const float top = static_cast<float>(index) * (control_height() + ImGui::GetStyle().ItemSpacing.y);
    const float wanted =
        std::min(std::max(ImGui::GetScrollY(), top + control_height() - ImGui::GetWindowHeight()), top);
    if (std::abs(wanted - ImGui::GetScrollY()) <= 1) {
        return true;
    }
    ImGui::SetScrollY(wanted);
    request_frame();
    return false;
}

Hit hit_area(std::string_view name, ScreenPoint size) {
    const IdScope scope(name);
    Hit hit;
    hit.clicked = ImGui::InvisibleButton("hit", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    hit.area = last_item_area();
    hit.hovered = ImGui::IsItemHovered();
    hit.held = ImGui::IsItemActive();
    hit.double_clicked = hit.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    hit.right_clicked = hit.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    name_item(name);
    return hit;
}

float button_width(std::string_view label, Icon icon) {
    return text_width(label, Font::bold) + scaled(icon == Icon::none ? 24 : 42);
}

bool button(std::string_view label, ButtonStyle style) {
    constexpr double disabled_opacity = 0.45;
    const float height = style.height > 0 ? style.height : control_height() + scaled(4);
    const Hit hit = hit_area(label, {style.width > 0 ? style.width : button_width(label, style.icon), height});
    const bool plain = style.kind == ButtonKind::plain || !style.enabled;
    const Color face = style.enabled ? button_color(style.kind) : colors().control.faded(disabled_opacity);
    const Color ink = !style.enabled ? colors().faint : plain ? colors().text : colors().on_accent;
    const Font font = plain ? Font::regular : Font::bold;
    fill_rect(hit.area, hit.hovered && !hit.held && style.enabled ? lightened(face) : face, rounding());

    const float icon_width = style.icon == Icon::none ? 0 : scaled(22);
    ScreenRect content = hit.area;
    cut_left(content,
             std::max(scaled(4), (content.width - text_width(label, font) - icon_width) / 2 - icon_width / 10));
    draw_icon(cut_left(content, icon_width).moved({-scaled(2), 0}), style.icon, ink);
    draw_text(content, label, ink, Align::left, font);
    return hit.clicked && style.enabled;
}

bool icon_button(std::string_view name, Icon icon, const IconButtonStyle& style) {
    constexpr double active_opacity = 0.2;
    constexpr double disabled_opacity = 0.55;
    const float side = style.side > 0 ? style.side : control_height();
    const Hit hit = hit_area(name, {side, side});
    const bool lit = hit.hovered && style.enabled;
    if (style.active || lit) {
        fill_rect(hit.area, style.active ? colors().accent.faded(active_opacity) : colors().control, rounding());
    }
    const Color resting = style.dim ? colors().faint : colors().muted;
    const Color ink = style.active ? colors().accent : lit ? colors().text : resting;
    draw_icon(hit.area, icon, style.enabled ? ink : colors().faint.faded(disabled_opacity));
    tooltip(name, style.shortcut);
    return hit.clicked && style.enabled;
}

bool segmented(std::span<const std::string_view> labels, std::size_t& chosen, float width) {
    const float height = control_height() + scaled(4);
    fill_rect({free_area().x, free_area().y, width, height}, colors().field, rounding() + scaled(1));
    float spare = width;
    for (const std::string_view label : labels) {
        spare -= text_width(label, Font::bold);
    }
    const std::size_t before = chosen;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (index > 0) {
            ImGui::SameLine(0, 0);
        }
        const float share = text_width(labels[index], Font::bold) + spare / static_cast<float>(labels.size());
        const Hit hit = hit_area(labels[index], {std::floor(share), height});
        const bool on = index == before;
        if (on) {
            fill_rect(hit.area.grown(-scaled(2)), colors().control, rounding());
        }
        draw_text(hit.area, labels[index], on || hit.hovered ? colors().text : colors().muted, Align::center,
                  on ? Font::bold : Font::regular);
        chosen = hit.clicked ? index : chosen;
    }
    return chosen != before;
}

bool chip(std::string_view label, bool on, Color color, float width) {
    constexpr double on_opacity = 0.22;
    const Hit hit = hit_area(label, {width, control_height()});
    fill_rect(hit.area, on ? color.faded(on_opacity) : hit.hovered ? colors().control : colors().field, rounding());
    if (on) {
        outline_rect(hit.area, color, scaled(1), rounding());
    }
    draw_text(hit.area.grown(-scaled(2)), label, on || hit.hovered ? colors().text : colors().muted, Align::center,
              Font::small);
    return hit.clicked;
}

Hit list_row(std::string_view text, const RowStyle& style) {
    constexpr double hover_opacity = 0.5;
    const float width = free_area().width;
    const Hit hit = hit_area(text, {width - style.reserved, style.height > 0 ? style.height : control_height()});
    const ScreenRect whole{hit.area.x, hit.area.y, width, hit.area.height};
    if (style.selected || hit.hovered) {
        fill_rect(whole, colors().control.faded(style.selected ? 1 : hover_opacity), rounding());
    }
    ScreenRect content = hit.area;
    cut_left(content, style.indent + scaled(style.icon == Icon::none ? 7 : 3));
    if (style.icon != Icon::none) {
        const Color resting = style.selected ? colors().accent : colors().faint;
        draw_icon(cut_left(content, scaled(22)), style.icon, style.icon_color.value_or(resting));
        cut_left(content, scaled(4));
    }
    content.width -= scaled(4);
    const float detail_width = std::min(text_width(style.detail, Font::small), content.width / 2);
    draw_text({content.right() - detail_width, content.y, detail_width, content.height}, style.detail, colors().faint,
              Align::right, Font::small);
    content.width -= detail_width > 0 ? detail_width + scaled(6) : 0;
    draw_text(content, text, style.dim ? colors().faint : colors().text);
    if (text_width(text) > content.width) {
        tooltip(text);
    }
    return hit;
}

void panel_title(std::string_view title, int buttons) {
    const ScreenRect area = free_area();
    const float width = area.width - static_cast<float>(buttons) * control_height();
    ImGui::Dummy({width, control_height()});
    draw_text(last_item_area(), title, colors().muted, Align::left, Font::bold);
    if (buttons > 0) {
        ImGui::SameLine(0, 0);
    }
}

void section_title(std::string_view title) {
    vertical_space(2);
    line_of_text(title, colors().text, Font::bold, scaled(20));
    const ScreenRect area = last_item_area();
    const float start = text_width(title, Font::bold) + scaled(8);
    fill_rect({area.x + start, std::round(area.center().y), std::max(area.width - start, 0.0F), 1}, colors().border);
}

void heading(std::string_view text) {
    line_of_text(text, colors().text, Font::title, scaled(30));
}

void paragraph(std::string_view text, std::optional<Color> color) {
    need_glyphs(text);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color.value_or(colors().muted)));
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    name_item(text);
}

void vertical_space(float length) {
    ImGui::Dummy({0, scaled(length)});
}

void tooltip(std::string_view text, std::string_view shortcut) {
    constexpr double delay = 0.4;
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyMouseDown()) {
        return;
    }
    UiContext& context = ui();
    context.hover_seen = true;
    if (const ImGuiID item = ImGui::GetID(text.data(), text.data() + text.size()); item != context.hovered_item) {
        context.hovered_item = item;
        context.hovered_since = context.now;
    }
    if (context.now < context.hovered_since + delay) {
        request_frame(context.hovered_since + delay - context.now);
        return;
    }
    need_glyphs(text);
    ImGui::BeginTooltip();
    if (ImGui::IsWindowAppearing()) {
        request_frame();
    }
    ImGui::PushTextWrapPos(scaled(320));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    if (!shortcut.empty()) {
        ImGui::SameLine(0, scaled(12));
        ImGui::PushStyleColor(ImGuiCol_Text, packed(colors().accent));
        ImGui::TextUnformatted(shortcut.data(), shortcut.data() + shortcut.size());
        ImGui::PopStyleColor();
    }
    ImGui::EndTooltip();
}

std::optional<std::size_t> reorder_target(const char* kind, std::size_t index) {
    const ScreenRect row = last_item_area();
    if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) {
        ImGui::SetDragDropPayload(kind, &index, sizeof index);
        ImGui::EndDragDropSource();
        outline_rect(row, colors().accent, scaled(1), rounding());
    }
    if (!ImGui::BeginDragDropTarget()) {
        return std::nullopt;
    }
    const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kind, ImGuiDragDropFlags_AcceptPeekOnly);
    std::optional<std::size_t> dropped;
    if (payload != nullptr) {
        const std::size_t from = *static_cast<const std::size_t*>(payload->Data);
        const float width = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - row.x;
        fill_rect({row.x, (from > index ? row.y : row.bottom()) - scaled(1), width, scaled(2)}, colors().accent);
        dropped = payload->IsDelivery() ? std::optional(from) : std::nullopt;
    }
    ImGui::EndDragDropTarget();
    return dropped;
}

float splitter(const char* name, ScreenRect line, ScreenPoint direction) {
    const float reach = scaled(3);
    const ScreenRect grip{line.x - direction.x * reach, line.y - direction.y * reach,
                          line.width + direction.x * 2 * reach, line.height + direction.y * 2 * reach};
    ImGui::SetNextWindowPos(to_imgui(grip.origin()));
    ImGui::SetNextWindowSize({grip.width, grip.height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
    ImGui::Begin(name, nullptr, fixed_window | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    ui().probe.set_scope("Splitter");
    const Hit hit = hit_area(name, {grip.width, grip.height});
    if (hit.hovered || hit.held) {
        ImGui::SetMouseCursor(direction.x > 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        fill_rect(line.grown(scaled(1)), colors().accent);
    }
    ImGui::End();
    const ScreenPoint offset = ui().pointer - line.origin();
    const bool dragged = hit.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left);
    return dragged ? offset.x * direction.x + offset.y * direction.y : 0;
}

} // namespace ledge::editor
