#include "ui/kit/extra_glyphs.hpp"

#include "base/error.hpp"
#include "base/utf8.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace ledge::editor {
namespace {

bool is_built_in(char32_t character) {
    for (std::size_t first = 0; first + 1 < text_ranges.size(); first += 2) {
        if (character >= text_ranges[first] && character <= text_ranges[first + 1]) {
            return true;
        }
    }
    return character < ' ';
}

} // namespace

bool ExtraGlyphs::add(ImWchar character) {
    const std::optional<SystemFont> found = system_font_with(character);
    if (!found) {
        return false;
    }
    const auto [entry, is_new] = sources_.try_emplace(*found);
    Source& source = entry->second;
    try {
        if (is_new) {
            source.bytes = read_file(path_from_text(found->file));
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
    for (auto& [font, source] : sources_) {
        if (source.bytes.empty()) {
            continue;
        }
        if (source.lent_ranges != source.ranges) {
            source.lent_ranges = source.ranges;
        }
        ImFontConfig config;
        config.MergeMode = true;
        config.FontDataOwnedByAtlas = false;
        config.FontNo = font.index;
        ImGui::GetIO().Fonts->AddFontFromMemoryTTF(source.bytes.data(), static_cast<int>(source.bytes.size()), size,
                                                   &config, source.lent_ranges.data());
    }
}

} // namespace ledge::editor
