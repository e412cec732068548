#include "ui/kit/theme.hpp"

extern "C" {
extern const unsigned char ledge_font_regular[];
extern const unsigned char ledge_font_bold[];
extern const unsigned char ledge_font_icons[];
extern const int ledge_font_regular_size;
extern const int ledge_font_bold_size;
extern const int ledge_font_icons_size;
}

namespace ledge::editor {
namespace {

constexpr ThemeColors dark_colors{.backdrop = Color::rgb(0x14161d),
                                  .bar = Color::rgb(0x1b1e27),
                                  .panel = Color::rgb(0x21252f),
                                  .popup = Color::rgb(0x282d39),
                                  .control = Color::rgb(0x343a49),
                                  .control_hover = Color::rgb(0x424a5d),
                                  .field = Color::rgb(0x171a22),
                                  .border = Color::rgb(0x3a4152),
                                  .text = Color::rgb(0xe6e9f0),
                                  .muted = Color::rgb(0xa3abbd),
                                  .faint = Color::rgb(0x687187),
                                  .accent = Color::rgb(0xffb85c),
                                  .on_accent = Color::rgb(0x1d1608),
                                  .good = Color::rgb(0x62d693),
                                  .warning = Color::rgb(0xffd166),
                                  .danger = Color::rgb(0xff6b7a),
                                  .checker_dark = Color::rgb(0x2c303c),
                                  .checker_light = Color::rgb(0x353a48),
                                  .veil = Color::rgb(0x08090d, 160)};

constexpr ThemeColors light_colors{.backdrop = Color::rgb(0xd0d4dd),
                                   .bar = Color::rgb(0xeaecf1),
                                   .panel = Color::rgb(0xf5f6f9),
                                   .popup = Color::rgb(0xfcfcfe),
                                   .control = Color::rgb(0xd3d8e3),
                                   .control_hover = Color::rgb(0xc4cad8),
                                   .field = Color::rgb(0xe5e8ee),
                                   .border = Color::rgb(0xb9c0ce),
                                   .text = Color::rgb(0x1b1f2a),
                                   .muted = Color::rgb(0x474f62),
                                   .faint = Color::rgb(0x727b90),
                                   .accent = Color::rgb(0xc25a00),
                                   .on_accent = Color::rgb(0xffffff),
                                   .good = Color::rgb(0x168046),
                                   .warning = Color::rgb(0x946200),
                                   .danger = Color::rgb(0xcc2940),
                                   .checker_dark = Color::rgb(0xc3c8d3),
                                   .checker_light = Color::rgb(0xd9dde5),
                                   .veil = Color::rgb(0x2a2f3c, 110)};

constexpr std::array<ImWchar, 3> icon_ranges{0xe000, 0xf8ff, 0};

SizedFont add_font(const unsigned char* bytes, int length, float size, const ImWchar* ranges) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = ranges == icon_ranges.data() ? 1 : 2;
    config.OversampleV = 1;
    // ImGui only reads the bytes of a font that it does not own.
    void* const data = const_cast<unsigned char*>(bytes);
    const float whole_size = std::round(size);
    return {ImGui::GetIO().Fonts->AddFontFromMemoryTTF(data, length, whole_size, &config, ranges), whole_size};
}

std::array<SizedFont, 5> load_fonts(float scale, ExtraGlyphs& extra_glyphs) {
    ImGui::GetIO().Fonts->Clear();
    const auto text_font = [&](const unsigned char* bytes, int length, float size) {
        const SizedFont font = add_font(bytes, length, size * scale, text_ranges.data());
        extra_glyphs.merge_into_last_font(font.size);
        return font;
    };
    return {text_font(ledge_font_regular, ledge_font_regular_size, 16),
            text_font(ledge_font_bold, ledge_font_bold_size, 16),
            text_font(ledge_font_regular, ledge_font_regular_size, 14),
            text_font(ledge_font_bold, ledge_font_bold_size, 24),
            add_font(ledge_font_icons, ledge_font_icons_size, 18 * scale, icon_ranges.data())};
}

void set_sizes(ImGuiStyle& style, float scale) {
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {4, 4};
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 10;
    style.FrameRounding = 4;
    style.GrabRounding = 3;
    style.PopupRounding = 6;
    style.ScrollbarRounding = 5;
    style.ScaleAllSizes(scale);
    style.WindowBorderSize = 0;
    style.ChildBorderSize = 0;
    style.PopupBorderSize = 1;
}

void set_colors(ImGuiStyle& style, const ThemeColors& colors) {
    const auto set = [&](std::initializer_list<ImGuiCol> slots, Color color) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(color));
        }
    };
    set({ImGuiCol_Text}, colors.text);
    set({ImGuiCol_TextDisabled}, colors.faint);
    set({ImGuiCol_WindowBg}, colors.panel);
    set({ImGuiCol_PopupBg}, colors.popup);
    set({ImGuiCol_MenuBarBg}, colors.bar);
    set({ImGuiCol_Border, ImGuiCol_Separator}, colors.border);
    set({ImGuiCol_FrameBg, ImGuiCol_FrameBgActive}, colors.field);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_Button, ImGuiCol_ScrollbarGrab, ImGuiCol_Header}, colors.control);
    set({ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive,
         ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive},
        colors.control_hover);
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget}, colors.accent);
    set({ImGuiCol_TextSelectedBg}, colors.accent.faded(0.35));
    set({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg}, {});
    set({ImGuiCol_ModalWindowDimBg}, colors.veil);
}

} // namespace

ImU32 packed(Color color) {
    return IM_COL32(color.red, color.green, color.blue, color.alpha);
}

Theme install_theme(float scale, bool light, ExtraGlyphs& extra_glyphs) {
    Theme theme{light ? light_colors : dark_colors, scale, load_fonts(scale, extra_glyphs)};
    ImGuiStyle style;
    set_sizes(style, scale);
    set_colors(style, theme.colors);
    ImGui::GetStyle() = style;
    return theme;
}

} // namespace ledge::editor
