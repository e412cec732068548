#include "exchange/grids/legend.hpp"

#include "edit/logic/preset_edits.hpp"
#include "edit/templates/blocks.hpp"
#include "exchange/grids/legend_presets.hpp"
#include "platform/files.hpp"
#include "storage/json_reader.hpp"
#include "storage/text.hpp"

#include <ledge/behaviours.hpp>

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Everything for which matches(name) holds: the standard meanings first, and failing those the tile types.
template <class Matches>
std::vector<Symbol> symbols_named(const Project& project, Matches matches) {
    for (const StandardMeaning& meaning : standard_meanings()) {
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

std::optional<Symbol> symbol_of_id(std::string_view text, const Project& project) {
    const std::optional<Id> id = parse_id(text.substr(0, text.find_first_of("sxy")));
    if (!id || !project.find_tile(*id)) {
        return std::nullopt;
    }
    const auto has = [&](char letter) { return text.find(letter) != std::string_view::npos; };
    return Symbol{.tile = *id, .orientation = {has('x'), has('y'), has('s')}};
}

/// None or one. The spring is one of the Blocks.
std::vector<Symbol> symbols_of_preset(std::string_view word, const Project& project) {
    if (const std::optional<PresetChoice> choice = parse_preset_word(word)) {
        return {{.tile = preset_tile_id(project, *choice), .preset = choice}};
    }
    return word == "spring" ? std::vector<Symbol>{{block_id(Block::spring)}} : std::vector<Symbol>{};
}

Symbol resolve_meaning(const std::string& wanted, const Project& project) {
    if (const std::optional<Symbol> symbol = symbol_of_id(wanted, project)) {
        return *symbol;
    }
    std::vector<Symbol> found = symbols_named(project, [&](std::string_view name) { return name == wanted; });
    const bool has_colon = wanted.find(':') != std::string::npos;
    if (found.empty() && has_colon) {
        found = symbols_of_preset(wanted, project);
    }
    const std::string slug = slug_of(wanted);
    if (found.empty() && !slug.empty()) {
        found = symbols_named(project, [&](std::string_view name) { return slug_of(name) == slug; });
    }
    // A plain word, such as "water", gives way to a tile type of that name.
    if (found.empty()) {
        found = symbols_of_preset(wanted, project);
    }
    if (found.size() > 1) {
        throw Error(fmt::format(R"({} tile types are called "{}"; rename all but one)", found.size(), wanted));
    }
    if (found.empty()) {
        std::string words;
        for (const StandardMeaning& meaning : standard_meanings()) {
            words += fmt::format(" {}", meaning.word);
        }
        throw Error(fmt::format(R"("{}" is neither the name of a tile type nor one of:{}{} spring)", wanted, words,
                                preset_word_forms()));
    }
    return found.front();
}

/// "player" before another meaning puts the start on that tile.
Symbol resolve_choices(std::span<const std::string> choices, const Project& project) {
    const bool has_player = choices.size() > 1 && choices.front() == "player";
    for (std::size_t index = has_player ? 1 : 0; index < choices.size(); ++index) {
        try {
            Symbol symbol = resolve_meaning(choices[index], project);
            symbol.is_player = symbol.is_player || has_player;
            return symbol;
        } catch (const Error&) {
            if (index + 1 == choices.size()) {
                throw;
            }
        }
    }
    return {};
}

} // namespace

std::vector<StandardMeaning> standard_meanings() {
    std::vector<StandardMeaning> meanings{{"empty", U".- \u00a0"},
                                          {"player", U"P", {.is_player = true}},
                                          {"slope-up", U"/", {block_id(Block::slope_up)}},
                                          {"slope-down", U"\\", {block_id(Block::slope_down)}}};
    for (const BehaviourKind& kind : behaviour_kinds()) {
        if (const std::optional<Block> block = block_for({kind.flag}); block && !kind.legend_word.empty()) {
            meanings.push_back({kind.legend_word, kind.legend_characters, {block_id(*block)}});
        }
    }
    return meanings;
}

Legend read_legend(const std::filesystem::path& file) {
    Legend legend{.file = file};
    const JsonDocument document(read_file(file), file);
    for (const auto& [key, value] : document.root().members()) {
        std::u32string characters = decode_text(key, file);
        std::erase_if(characters, is_invisible);
        std::string symbol = to_utf8(characters);
        constexpr std::size_t color_length = std::string_view("#rrggbb").size();
        if (symbol.size() == color_length && symbol.front() == '#' &&
            symbol.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos) {
            symbol = "#" + slug_of(symbol);
        }
        std::vector<std::string>& choices = legend.meanings[symbol];
        for (const JsonNode& choice : value.dump().starts_with('[') ? value.items() : std::vector{value}) {
            choices.push_back(choice.text());
        }
    }
    return legend;
}

std::filesystem::path legend_beside(const std::filesystem::path& level_file) {
    return std::filesystem::path(level_file) += ".legend.json";
}

Legend legend_for(const std::filesystem::path& level_file, const std::optional<std::filesystem::path>& chosen) {
    const std::filesystem::path file = chosen.value_or(legend_beside(level_file));
    return chosen || is_file(file) ? read_legend(file) : Legend{};
}

Symbols resolve_legend(const Legend& legend, const Project& project) {
    Symbols symbols;
    for (const StandardMeaning& meaning : standard_meanings()) {
        for (const char32_t character : meaning.characters) {
            symbols[to_utf8(character)] = meaning.symbol;
        }
    }
    for (const auto& [symbol, choices] : legend.meanings) {
        try {
            symbols[symbol] = resolve_choices(choices, project);
        } catch (const Error& failure) {
            throw file_error(legend.file, fmt::format("{}: {}", symbol, failure.what()));
        }
    }
    return symbols;
}

Id tile_named(const Project& project, std::string_view name) {
    const std::vector<Symbol> found = symbols_named(project, [&](std::string_view other) { return other == name; });
    return found.size() == 1 ? found.front().tile : Id{};
}

std::string legend_text_of(Cell cell) {
    const Orientation laid = cell.orientation();
    return to_string(cell.tile()) + (laid.swap_axes ? "s" : "") + (laid.flip_x ? "x" : "") + (laid.flip_y ? "y" : "");
}

bool is_invisible(char32_t character) {
    return std::u32string_view(U"\u200b\ufe0e\ufe0f\ufeff").find(character) != std::u32string_view::npos;
}

} // namespace ledge::editor
