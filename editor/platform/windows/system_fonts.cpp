#include "platform/system_fonts.hpp"

#include "platform/windows/calls.hpp"

#include <dwrite.h>

#include <vector>

namespace ledge::editor {
namespace {

/// Chinese, Japanese and Korean draw the same characters in different ways, so the user's language comes first.
std::vector<const wchar_t*> preferred_families() {
    const LANGID language = ::GetUserDefaultUILanguage();
    const bool is_traditional = PRIMARYLANGID(language) == LANG_CHINESE &&
                                SUBLANGID(language) != SUBLANG_CHINESE_SIMPLIFIED &&
                                SUBLANGID(language) != SUBLANG_CHINESE_SINGAPORE;
    const wchar_t* const own = PRIMARYLANGID(language) == LANG_JAPANESE ? L"Yu Gothic UI"
                               : PRIMARYLANGID(language) == LANG_KOREAN ? L"Malgun Gothic"
                               : is_traditional                         ? L"Microsoft JhengHei UI"
                                                                        : L"Microsoft YaHei UI";
    return {L"Segoe UI", own, L"Yu Gothic UI", L"Malgun Gothic", L"Leelawadee UI", L"Nirmala UI", L"Segoe UI Symbol"};
}

/// The regular font of each family.
std::vector<Owned<IDWriteFont>> fonts_by_preference() {
    const auto factory = owned_from<IDWriteFactory>([](IDWriteFactory** made) {
        return ::DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                     reinterpret_cast<IUnknown**>(made));
    });
    const auto installed = owned_from<IDWriteFontCollection>(
        [&](auto** made) { return factory ? factory->GetSystemFontCollection(made) : E_FAIL; });
    std::vector<Owned<IDWriteFont>> fonts;
    if (!installed) {
        return fonts;
    }
    const auto add = [&](UINT32 index) {
        const auto family =
            owned_from<IDWriteFontFamily>([&](auto** made) { return installed->GetFontFamily(index, made); });
        fonts.push_back(owned_from<IDWriteFont>([&](auto** made) {
            return family ? family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                                         DWRITE_FONT_STYLE_NORMAL, made)
                          : E_FAIL;
        }));
    };
    for (const wchar_t* const name : preferred_families()) {
        UINT32 index = 0;
        if (BOOL is_there = FALSE; SUCCEEDED(installed->FindFamilyName(name, &index, &is_there)) && is_there != FALSE) {
            add(index);
        }
    }
    for (UINT32 index = 0; index < installed->GetFontFamilyCount(); ++index) {
        add(index);
    }
    std::erase(fonts, nullptr);
    return fonts;
}

std::optional<SystemFont> plain_font(IDWriteFont& font) {
    const auto face = owned_from<IDWriteFontFace>([&](auto** made) { return font.CreateFontFace(made); });
    UINT32 count = 1;
    const auto file =
        owned_from<IDWriteFontFile>([&](auto** made) { return face ? face->GetFiles(&count, made) : E_FAIL; });
    const auto loader =
        owned_from<IDWriteFontFileLoader>([&](auto** made) { return file ? file->GetLoader(made) : E_FAIL; });
    const auto local = owned_from<IDWriteLocalFontFileLoader>(
        [&](auto** made) { return loader ? loader->QueryInterface(IID_PPV_ARGS(made)) : E_FAIL; });
    const void* key = nullptr;
    UINT32 key_size = 0;
    UINT32 length = 0;
    if (!local || face->GetType() > DWRITE_FONT_FACE_TYPE_TRUETYPE_COLLECTION ||
        FAILED(file->GetReferenceKey(&key, &key_size)) ||
        FAILED(local->GetFilePathLengthFromKey(key, key_size, &length))) {
        return std::nullopt;
    }
    std::wstring name(length, L'\0');
    local->GetFilePathFromKey(key, key_size, name.data(), length + 1);
    return SystemFont{narrow_text(name), static_cast<int>(face->GetIndex())};
}

} // namespace

std::optional<SystemFont> system_font_with(char32_t character) {
    // They are never let go, as DirectWrite may be gone before a static value.
    static const auto* const fonts = new std::vector(fonts_by_preference());
    for (const Owned<IDWriteFont>& font : *fonts) {
        BOOL has_it = FALSE;
        font->HasCharacter(character, &has_it);
        if (auto found = has_it != FALSE ? plain_font(*font) : std::nullopt) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace ledge::editor
