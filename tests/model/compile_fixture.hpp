// A small playable project, for the tests of compiling and exporting.
#pragma once

#include "model/collision/compile.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {

/// A level of 80 by 12 tiles with a floor in its last row, and a player start on the floor at the left.
struct PlayableProject {
    static constexpr Id level{1};
    static constexpr Id ground{2};
    static constexpr Id actors{3};
    static constexpr Id tileset{4};
    static constexpr Id rock{10};
    static constexpr Id coin{11};
    static constexpr Id slope{12};
    static constexpr Id flower{13};
    static constexpr Id start{20};
    static constexpr Id hero_type{30};

    Project project;

    PlayableProject() {
        Image sheet = Image::blank({64, 16});
        std::fill(sheet.pixels.begin(), sheet.pixels.end(), white);
        project.images.edit()["images/sheet.png"] = Lazy(sheet);
        auto& types = project.tilesets.add({.id = tileset, .image = "images/sheet.png"}).types;
        types.add({.id = rock, .name = "Rock", .region = {{0, 0, 16, 16}}, .behaviour = {{Flag::solid}}});
        types.add({.id = coin, .region = {{16, 0, 16, 16}}, .behaviour = {{Flag::collectible}}});
        types.add(
            {.id = slope, .region = {{32, 0, 16, 16}}, .behaviour = {{Flag::solid}}, .shape = {ShapeKind::slope_up}});
        types.add({.id = flower, .region = {{48, 0, 16, 16}}});
        project.entity_types.add({.id = hero_type, .role = Role::player_start, .clips = {flower}});

        project.levels.add({.id = level, .name = "Caves", .content = Lazy(Level{.size = {80, 12}})});
        add_layer(LayerKind::visual, ground).cells.fill({0, 11, 80, 1}, Cell(rock));
        add_layer(LayerKind::entities, actors).entities.add({.id = start, .type = hero_type, .position = {16, 160}});
    }

    Layer& add_layer(LayerKind kind, Id id) {
        Level& content = project.edit_level(level);
        return content.layers.add(make_layer(content, kind, "Layer", id));
    }

    /// A collision layer on a grid of its own.
    Layer& add_fine_layer(Id id, Size cell_size, Point offset) {
        Layer& layer = add_layer(LayerKind::collision, id);
        layer.cell_size = cell_size;
        layer.offset = offset;
        layer.cells = Grid(project.level(level).grid_size(cell_size));
        return layer;
    }

    void paint(CellPoint place, Cell cell) { project.edit_layer(level, ground).cells.set(place, cell); }
};

} // namespace ledge::editor
