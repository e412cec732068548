// Grids drawn as text, a project whose tiles are named by letters, and seeded dice, for the tests of editing.
#pragma once

#include "model/footprints.hpp"

#include <gtest/gtest.h>

#include <random>

namespace ledge::editor {

/// A character is the tile whose id is its code, and '.' is an empty cell.
using Drawing = std::vector<std::string>;

constexpr Id letter_id(char letter) {
    return {static_cast<unsigned char>(letter)};
}

inline Cell letter_cell(char letter) {
    return letter == '.' ? Cell{} : Cell(letter_id(letter));
}

inline Grid grid_from(const Drawing& rows) {
    Grid grid({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    CellSet(grid.bounds()).for_each([&](CellPoint place) { grid.set(place, letter_cell(rows[place.y][place.x])); });
    return grid;
}

/// A cell that a large tile covers, apart from its anchor, is drawn as '+'.
inline Drawing drawing_of(const Grid& grid, const Project& project = {}) {
    const Footprints footprints(project);
    Drawing rows(grid.size().height, std::string(grid.size().width, '.'));
    CellSet(grid.bounds()).for_each([&](CellPoint place) {
        if (const std::optional<LaidTile> tile = footprints.covering(grid, place)) {
            rows[place.y][place.x] = tile->place == place ? static_cast<char>(tile->cell.tile().value) : '+';
        }
    });
    return rows;
}

/// One level with a visual and an entity layer. The tiles are '#' (solid), 'o' (coin), '^' (hazard), 'G' (goal), 'a'
/// and 'b' in the sheet's first row, and below them 'T', which covers 3 by 2 cells from its top left.
struct DrawnProject {
    static constexpr Id level{1};
    static constexpr Id tiles{2};
    static constexpr Id actors{3};
    static constexpr Id tileset{4};
    static constexpr Id hero{5};
    static constexpr Id villager{6};
    static constexpr int side = 16; ///< Pixels.

    /// Each pixel of the sheet holds its own place, so that a picture shows where it was read from.
    static Color sheet_color(Point pixel) {
        return {static_cast<std::uint8_t>(pixel.x), static_cast<std::uint8_t>(pixel.y), 0, white.alpha};
    }

    static Project from(Grid grid) {
        Project project;
        Image sheet = Image::blank({6 * side, 3 * side});
        for (int y = 0; y < sheet.size.height; ++y) {
            for (int x = 0; x < sheet.size.width; ++x) {
                sheet.set({x, y}, sheet_color({x, y}));
            }
        }
        project.images.edit()["sheet.png"] = Lazy(std::move(sheet));
        IdList<TileType>& types = project.tilesets.add({.id = tileset, .image = "sheet.png"}).types;
        for (const char letter : std::string_view("#o^Gab")) {
            types.add({.id = letter_id(letter), .region = {{static_cast<int>(types.size()) * side, 0, side, side}}});
        }
        types.add({.id = letter_id('T'), .region = {{0, side, 3 * side, 2 * side}}, .span = {3, 2}});
        types.edit(letter_id('#')).behaviour.flags = {Flag::solid};
        types.edit(letter_id('o')).behaviour.flags = {Flag::collectible};
        types.edit(letter_id('^')).behaviour.flags = {Flag::hazard};
        types.edit(letter_id('G')).behaviour.flags = {Flag::goal};
        project.entity_types.add({.id = hero, .role = Role::player_start});
        project.entity_types.add({.id = villager, .role = Role::npc});

        Level content{.size = grid.size()};
        content.layers.add(make_layer(content, LayerKind::visual, "Tiles", tiles)).cells = std::move(grid);
        content.layers.add(make_layer(content, LayerKind::entities, "Entities", actors));
        project.levels.add({.id = level, .content = Lazy(std::move(content))});
        return project;
    }
};

inline Project project_from(const Drawing& rows) {
    return DrawnProject::from(grid_from(rows));
}

inline const Layer& tile_layer(const Project& project) {
    return project.level(DrawnProject::level).layers.at(DrawnProject::tiles);
}

inline Layer& edit_tile_layer(Project& project) {
    return project.edit_layer(DrawnProject::level, DrawnProject::tiles);
}

/// The same throws on every run and with every standard library.
class Dice {
public:
    /// Both ends are included.
    int between(int low, int high) { return low + static_cast<int>(generator_() % (high - low + 1U)); }
    char one_of(std::string_view letters) { return letters[generator_() % letters.size()]; }
    CellPoint place_in(CellRect area) {
        return {between(area.x, area.right() - 1), between(area.y, area.bottom() - 1)};
    }
    CellRect rect_in(CellRect area) {
        const CellPoint first = place_in(area);
        return spanning(first, place_in(area));
    }

    Grid grid_of(Size size, std::string_view letters) {
        Grid grid(size);
        CellSet(grid.bounds()).for_each([&](CellPoint place) { grid.set(place, letter_cell(one_of(letters))); });
        return grid;
    }

private:
    std::mt19937 generator_;
};

inline constexpr unsigned orientation_count = 8;

} // namespace ledge::editor
