#include "formats/text_level.hpp"

#include "formats/block_art.hpp"
#include "formats/files.hpp"
#include "formats/templates.hpp"
#include "formats/text.hpp"
#include "formats/text_rows.hpp"
#include "model/compile.hpp"

#include <fmt/core.h>
#include <ledge/simulation.hpp>

namespace ledge::editor {
namespace {

/// Each gets an image file. A text with more is hardly a level.
constexpr std::size_t most_unknown_characters = 256;

struct CharacterUse {
    std::int64_t count = 0;
    CellPoint first;
    CellPoint last;
};

std::map<char32_t, CharacterUse> count_characters(const TextRows& text) {
    std::map<char32_t, CharacterUse> uses;
    for (int y = 0; y < std::ssize(text.rows); ++y) {
        for (int x = 0; x < std::ssize(text.rows[y]); ++x) {
            CharacterUse& use = uses[text.rows[y][x]];
            use.last = {x, y};
            use.first = use.count++ == 0 ? use.last : use.first;
        }
    }
    return uses;
}

/// A character has the same tile type in every level, so that it needs to be given a behaviour only once.
Id add_character_tile(Project& project, char32_t character) {
    const Id tileset = derived_id({}, "Characters");
    const Id tile = derived_id(tileset, to_utf8(character));
    if (project.find_tile(tile)) {
        return tile;
    }
    if (!project.tilesets.contains(tileset)) {
        add_tileset(project, "Characters", "", tileset);
    }
    Image art = draw_character_tile(character, project.tile_size);
    Region region{.rect = art.bounds()};
    region.image = add_image(project, "character.png", std::move(art));
    project.tilesets.edit(tileset).types.add({.id = tile, .name = to_utf8(character), .region = std::move(region)});
    return tile;
}

const EntityType& player_start_type(Project& project) {
    for (const EntityType& type : project.entity_types) {
        if (type.role == Role::player_start) {
            return type;
        }
    }
    add_standard_entity_type(project, StandardEntity::player_start);
    return project.entity_types.at(standard_entity_id(StandardEntity::player_start));
}

class TextImport {
public:
    TextImport(std::string_view text, const std::filesystem::path& file, const Legend& legend, Project& project)
        : file_(file),
          project_(project),
          symbols_(resolve_legend(legend, project)),
          text_(split_text_rows(text, file, symbols_)),
          uses_(count_characters(text_)) {}

    ImportReport run() {
        const std::optional<CellPoint> start = marked_start();
        add_empty_level();
        add_missing_tiles();
        note_short_rows();
        paint();
        add_start(start ? feet_in(*start) : find_place_to_stand());
        return {.levels = {level_}, .notes = std::move(notes_)};
    }

private:
    [[nodiscard]] std::string place_text(CellPoint cell) const {
        return fmt::format("line {}, column {}", text_.first_line + cell.y, cell.x + 1);
    }

    [[nodiscard]] std::optional<CellPoint> marked_start() const {
        std::vector<CellPoint> starts;
        for (const auto& [character, use] : uses_) {
            if (symbols_.contains(character) && symbols_.at(character).is_player) {
                starts.insert(starts.end(), {use.first, use.last});
            }
        }
        if (!starts.empty() && starts.front() != starts.back()) {
            throw file_error(file_, fmt::format("{}: a second player start, after the one at {}; a level has only one",
                                                place_text(starts.back()), place_text(starts.front())));
        }
        return starts.empty() ? std::nullopt : std::optional(starts.front());
    }

    /// The id depends on the cells too, so that two branches can each import a different "level.txt".
    void add_empty_level() {
        const std::string name = path_text(file_.stem());
        Id id = derived_id({}, name);
        for (const std::u32string& row : text_.rows) {
            for (int x = 0; x < std::ssize(row); ++x) {
                id.value = hash_place(id.value, x, static_cast<int>(row[x]));
            }
        }
        level_ = free_level_id(project_, derived_id(id, name));
        const Size size =
            add_level(project_, name, level_, Size{text_.width, static_cast<int>(text_.rows.size())}).size;
        notes_.push_back(fmt::format(R"(Added the level "{}", {} x {} tiles.)", project_.levels.at(level_).name,
                                     size.width, size.height));
    }

    void add_missing_tiles() {
        std::size_t unknown = 0;
        for (const auto& [character, use] : uses_) {
            if (symbols_.contains(character)) {
                if (const Id tile = symbols_.at(character).tile; tile && !project_.find_tile(tile)) {
                    add_blocks(project_);
                }
                continue;
            }
            if (++unknown > most_unknown_characters) {
                throw file_error(file_, fmt::format("has more than {} different characters that no legend explains",
                                                    most_unknown_characters));
            }
            const Id tile = symbols_[character].tile = add_character_tile(project_, character);
            const bool acts = !project_.find_tile(tile).type->behaviour.flags.empty();
            notes_.push_back(
                fmt::format("'{}' is not in the legend, so it has a tile type of its own{} ({} {}, from {}).",
                            to_utf8(character), acts ? "" : " that does not collide", use.count,
                            use.count == 1 ? "cell" : "cells", place_text(use.first)));
        }
    }

    void note_short_rows() {
        const auto is_short = [&](const std::u32string& row) { return std::ssize(row) < text_.width; };
        const auto first = std::find_if(text_.rows.begin(), text_.rows.end(), is_short);
        if (first != text_.rows.end()) {
            notes_.push_back(fmt::format("Lines shorter than the longest, such as line {}, end in empty cells.",
                                         text_.first_line + (first - text_.rows.begin())));
        }
    }

    void paint() {
        Grid& grid = project_.edit_layer(level_, default_layer_id(level_, DefaultLayer::ground)).cells;
        std::vector<Cell> cells;
        for (int y = 0; y < std::ssize(text_.rows); ++y) {
            cells.clear();
            for (const char32_t character : text_.rows[y]) {
                cells.emplace_back(symbols_.at(character).tile);
            }
            grid.write_row({0, y}, cells);
        }
    }

    [[nodiscard]] Point feet_in(CellPoint cell) const {
        const Size tile = project_.tile_size;
        return {cell.x * tile.width + tile.width / 2, (cell.y + 1) * tile.height};
    }

    Point find_place_to_stand() {
        const World world = compile_level(project_, level_);
        const Area body = Body{spawn(world).player.position, world.player_size()}.pixels();
        const Point feet{body.x + body.width / 2, body.bottom()};
        const CellPoint cell{feet.x / project_.tile_size.width, (feet.y - 1) / project_.tile_size.height};
        notes_.push_back(fmt::format("No player start is marked, so one was put at {}.", place_text(cell)));
        return feet;
    }

    void add_start(Point feet) {
        const EntityType& type = player_start_type(project_);
        const Entity start{.id = derived_id(level_, "Player start"),
                           .type = type.id,
                           .position = feet - Point{type.size.width / 2, type.size.height}};
        project_.edit_layer(level_, default_layer_id(level_, DefaultLayer::entities)).entities.add(start);
    }

    const std::filesystem::path& file_;
    Project& project_;
    Symbols symbols_;
    TextRows text_;
    std::map<char32_t, CharacterUse> uses_;
    Id level_;
    std::vector<std::string> notes_;
};

} // namespace

ImportReport import_text_level(std::string_view text, const std::filesystem::path& file, const Legend& legend,
                               Project& project) {
    return TextImport(text, file, legend, project).run();
}

} // namespace ledge::editor
