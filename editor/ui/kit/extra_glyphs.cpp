#include "ui/kit/extra_glyphs.hpp"

#include "base/error.hpp"
#include "base/file_names.hpp"
#include "base/utf8.hpp"
#include "platform/files.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <limits>
#include <optional>

namespace ledge::editor {
namespace {

bool is_built_in(FcChar32 character) {
    for (std::size_t first = 0; first + 1 < text_ranges.size(); first += 2) {
        if (character >= text_ranges[first] && character <= text_ranges[first + 1]) {
            return true;
        }
    }
    return character < ' ';
}

std::string font_text(const FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text) : "";
}

bool font_flag(const FcPattern* font, const char* property) {
    FcBool flag = FcFalse;
    return FcPatternGetBool(font, property, 0, &flag) == FcResultMatch && flag != FcFalse;
}

/// The file and the font's place in it, if ImGui can draw it: plain TrueType or CFF outlines, in an unpacked file.
std::optional<std::pair<std::string, int>> drawable_source(const FcPattern* font) {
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
        return std::pair(file, index % instance_unit);
    }
    return std::nullopt;
}

} // namespace

/// The installed fonts, in the order in which the user's language and settings prefer them.
class ExtraGlyphs::SystemFonts {
public:
    SystemFonts() {
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
            FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
        FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result = FcResultMatch;
        fonts_.reset(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
    }

    [[nodiscard]] std::optional<std::pair<std::string, int>> source_of(FcChar32 character) const {
        for (int index = 0; fonts_ && index < fonts_->nfont; ++index) {
            const FcPattern* font = fonts_->fonts[index];
            FcCharSet* characters = nullptr;
            const bool has_it = FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
                                FcCharSetHasChar(characters, character) != FcFalse;
            if (auto source = has_it ? drawable_source(font) : std::nullopt) {
                return source;
            }
        }
        return std::nullopt;
    }

private:
    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts_{nullptr, FcFontSetDestroy};
};

ExtraGlyphs::ExtraGlyphs() = default;
ExtraGlyphs::~ExtraGlyphs() = default;

bool ExtraGlyphs::add(ImWchar character) {
    if (!system_) {
        system_ = std::make_unique<SystemFonts>();
    }
    const auto found = system_->source_of(character);
    if (!found) {
        return false;
    }
    const auto [entry, is_new] = sources_.try_emplace(*found);
    Source& source = entry->second;
    try {
        if (is_new) {
            source.bytes = read_file(path_from_text(found->first));
        }
    } catch (const Error&) {
        return false;
    }
    source.ranges.insert(source.ranges.end() - 1, {character, character});
    return !source.bytes.empty();
}

bool ExtraGlyphs::note(std::string_view text) {
    bool found = false;
    while (!text.empty()) {
        const DecodedText part = decode_utf8(text);
        text.remove_prefix(std::min(part.byte_count + 1, text.size()));
        for (const char32_t character : part.characters) {
            const bool wanted = !is_built_in(character) && character <= std::numeric_limits<ImWchar>::max();
            if (wanted && seen_.insert(static_cast<ImWchar>(character)).second) {
                found = add(static_cast<ImWchar>(character)) || found;
            }
        }
    }
    changed_ = changed_ || found;
    return found;
}

void ExtraGlyphs::merge_into_last_font(float size) {
    for (auto& [place, source] : sources_) {
        if (source.bytes.empty()) {
            continue;
        }
        if (source.lent_ranges != source.ranges) {
            source.lent_ranges = source.ranges;
        }
        ImFontConfig config;
        config.MergeMode = true;
        config.FontDataOwnedByAtlas = false;
        config.FontNo = place.second;
        ImGui::GetIO().Fonts->AddFontFromMemoryTTF(source.bytes.data(), static_cast<int>(source.bytes.size()), size,
                                                   &config, source.lent_ranges.data());
    }
}

} // namespace ledge::editor
