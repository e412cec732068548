#include "formats/legend.hpp"

#include "formats/blocks.hpp"
#include "formats/files.hpp"
#include "formats/json_reader.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

struct Meaning {
    std::string_view word;
    std::u32string_view default_characters;
    Symbol symbol;
};

std::vector<Meaning> standard_meanings() {
    return {
        {"solid", U"#", {block_id(Block::solid)}},       {"empty", U".- \u00a0"},
        {"coin", U"o", {block_id(Block::coin)}},         {"one-way", U"=", {block_id(Block::one_way)}},
        {"hazard", U"^", {block_id(Block::hazard)}},     {"ladder", U"H", {block_id(Block::ladder)}},
        {"slope-up", U"/", {block_id(Block::slope_up)}}, {"slope-down", U"\\", {block_id(Block::slope_down)}},
        {"player", U"P", {.is_player = true}},           {"goal", U"G", {block_id(Block::goal)}},
    };
}

/// Everything for which matches(name) holds: the standard meanings first, and failing those the tile types.
template <class Matches>
std::vector<Symbol> symbols_named(const Project& project, Matches matches) {
    for (const Meaning& meaning : standard_meanings()) {
        if (matches(meaning.word)) {
            return {meaning.symbol};
        }
    }
    std::vector<Symbol> found;
    for (const Tileset& tileset : project.tilesets) {
        for (const TileType& type : tileset.types) {
            if (!type.name.empty() && matches(type.name)) {
                found.push_back({type.id});
            }
        }
    }
    return found;
}

Symbol resolve_meaning(const std::string& wanted, const Project& project) {
    std::vector<Symbol> found = symbols_named(project, [&](std::string_view name) { return name == wanted; });
    const std::string slug = slug_of(wanted);
    if (found.empty() && !slug.empty()) {
        found = symbols_named(project, [&](std::string_view name) { return slug_of(name) == slug; });
    }
    if (found.size() > 1) {
        throw Error(fmt::format(R"({} tile types are called "{}"; rename all but one)", found.size(), wanted));
    }
    if (found.empty()) {
        std::string words;
        for (const Meaning& meaning : standard_meanings()) {
            words += fmt::format(" {}", meaning.word);
        }
        throw Error(fmt::format(R"("{}" is neither the name of a tile type nor one of:{})", wanted, words));
    }
    return found.front();
}

} // namespace

Legend read_legend(const std::filesystem::path& file) {
    Legend legend{.file = file};
    const JsonDocument document(read_file(file), file);
    for (const auto& [key, value] : document.root().members()) {
        std::u32string characters = decode_text(key, file);
        std::erase_if(characters, is_invisible);
        if (characters.size() != 1) {
            value.fail(R"(each key of a legend must be one character, as in {"X": "solid", "E": "hazard"})");
        }
        legend.meanings[characters.front()] = value.text();
    }
    return legend;
}

Symbols resolve_legend(const Legend& legend, const Project& project) {
    Symbols symbols;
    for (const Meaning& meaning : standard_meanings()) {
        for (const char32_t character : meaning.default_characters) {
            symbols[character] = meaning.symbol;
        }
    }
    for (const auto& [character, meaning] : legend.meanings) {
        try {
            symbols[character] = resolve_meaning(meaning, project);
        } catch (const Error& failure) {
            throw file_error(legend.file, fmt::format("{}: {}", to_utf8(character), failure.what()));
        }
    }
    return symbols;
}

bool is_invisible(char32_t character) {
    return std::u32string_view(U"\u200b\ufe0e\ufe0f\ufeff").find(character) != std::u32string_view::npos;
}

} // namespace ledge::editor
