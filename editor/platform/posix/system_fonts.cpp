#include "platform/system_fonts.hpp"

#include "base/file_names.hpp"
#include "platform/files.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace ledge::editor {
namespace {

std::string font_text(const FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text) : "";
}

bool font_flag(const FcPattern* font, const char* property) {
    FcBool flag = FcFalse;
    return FcPatternGetBool(font, property, 0, &flag) == FcResultMatch && flag != FcFalse;
}

std::optional<SystemFont> plain_font(const FcPattern* font) {
    constexpr int instance_unit = 1 << 16; // Above this, an index numbers the instances of a variable font.
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    const std::string file = font_text(font, FC_FILE);
    const std::string extension = slug_of(path_text(path_from_text(file).extension()));
    const std::string format = font_text(font, FC_FONTFORMAT);
    const bool varies = index >= instance_unit || font_flag(font, FC_VARIABLE);
    const bool unpacked = extension == "ttf" || extension == "otf" || extension == "ttc" || extension == "otc";
    const bool outlines = font_flag(font, FC_OUTLINE) && !font_flag(font, FC_COLOR);
    if (unpacked && outlines && (format == "TrueType" || (format == "CFF" && !varies))) {
        return SystemFont{file, index % instance_unit};
    }
    return std::nullopt;
}

std::shared_ptr<FcFontSet> fonts_by_preference() {
    const std::shared_ptr<FcPattern> wanted(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")),
                                            FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultMatch;
    FcFontSet* fonts = FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result);
    return fonts != nullptr ? std::shared_ptr<FcFontSet>(fonts, FcFontSetDestroy) : nullptr;
}

} // namespace

std::optional<SystemFont> system_font_with(char32_t character) {
    static const std::shared_ptr<FcFontSet> fonts = fonts_by_preference();
    for (int index = 0; fonts && index < fonts->nfont; ++index) {
        const FcPattern* font = fonts->fonts[index];
        FcCharSet* characters = nullptr;
        const bool has_it = FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
                            FcCharSetHasChar(characters, character) != FcFalse;
        if (auto found = has_it ? plain_font(font) : std::nullopt) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace ledge::editor
