// The characters in use that the editor's own fonts are not loaded for, taken from the system's fonts. Only those seen
// so far are loaded, because all of CJK would not fit in one texture.
#pragma once

#include "platform/system_fonts.hpp"
#include "ui/kit/imgui_compat.hpp"

#include <array>
#include <map>
#include <set>
#include <string_view>
#include <utility>

namespace ledge::editor {

/// What the editor's own fonts are loaded for: Latin, Greek, Cyrillic, punctuation and arrows, as first and last.
inline constexpr std::array<ImWchar, 13> text_ranges{0x20,   0x24f,  0x370,  0x52f,  0x1e00, 0x1fff, 0x2010,
                                                     0x203a, 0x20ac, 0x20ac, 0x2190, 0x2193, 0};

class ExtraGlyphs {
public:
    /// Finds fonts for the new characters of a text. Returns whether it found any.
    bool note(std::string_view text);
    /// Whether the fonts must be loaded again. Asking resets it.
    bool take_changed() { return std::exchange(changed_, false); }

    /// Adds the characters to the font that ImGui was last given. It borrows from this object.
    void merge_into_last_font(float size);

private:
    struct Source {
        std::string bytes; ///< Empty if the file cannot be read.
        std::vector<ImWchar> ranges{0};
        std::vector<ImWchar> lent_ranges; ///< A copy that stays put while ImGui points at it.
    };

    bool add(ImWchar character);

    std::set<ImWchar> seen_;
    std::map<SystemFont, Source> sources_;
    bool changed_ = false;
};

} // namespace ledge::editor
