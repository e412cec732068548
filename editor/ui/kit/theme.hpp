// The editor's colours, fonts and sizes.
#pragma once

#include "model/image.hpp"
#include "ui/kit/extra_glyphs.hpp"

namespace ledge::editor {

struct ThemeColors {
    Color backdrop; ///< Behind the level, and the lines between panels.
    Color bar;
    Color panel;
    Color popup;
    Color control;
    Color control_hover;
    Color field;
    Color border;
    Color text;
    Color muted;
    Color faint;
    Color accent;
    Color on_accent;
    Color good;
    Color warning;
    Color danger;
    Color checker_dark;
    Color checker_light;
    Color veil; ///< Over the window, behind a dialog.
};

enum class Font : std::uint8_t { regular, bold, small, title, icons };

struct Theme {
    ThemeColors colors;
    float scale = 1;
    std::array<SizedFont, 5> fonts;

    [[nodiscard]] SizedFont font(Font which) const { return fonts[static_cast<std::size_t>(which)]; }
};

/// Sets ImGui's style and loads its fonts. Call it outside a frame; the back end must then upload the fonts again.
Theme install_theme(float scale, bool light, ExtraGlyphs& extra_glyphs);

ImU32 packed(Color color);

} // namespace ledge::editor
