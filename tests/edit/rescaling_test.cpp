#include "edit/sheets/rescaling.hpp"

#include "base/lists.hpp"
#include "model/cell_set.hpp"
#include "model/collision/compile.hpp"
#include "storage/project_files.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {
namespace {

Project platformer_sample() {
    return load_project(LEDGE_SOURCE "/assets/samples/platformer");
}

/// The sheet with each slot drawn at another size, and other gaps.
Image redrawn(const Image& sheet, const Slicing& from, const Slicing& to) {
    const Size count = from.count_in(sheet.size);
    const Rect last = to.rect_of({count.width - 1, count.height - 1});
    Image result = Image::blank({last.right() + to.margin, last.bottom() + to.margin});
    CellSet(CellRect{0, 0, count.width, count.height}).for_each([&](CellPoint slot) {
        const Image tile = resampled(sheet, to_world(from.rect_of(slot)), to.tile);
        for (int y = 0; y < to.tile.height; ++y) {
            for (int x = 0; x < to.tile.width; ++x) {
                result.set(to.rect_of(slot).origin() + Point{x, y}, tile.at({x, y}));
            }
        }
    });
    return result;
}

TEST(Rescaling, ARedrawnSheetIsToldFromOneThatGrew) {
    const Project project = platformer_sample();
    const Slicing slicing = project.tilesets[0].slicing;
    const Image& sheet = *project.find_image(project.tilesets[0].image);
    for (const int side : {8, 24, 32, 48}) {
        EXPECT_EQ(redrawn_slicing(slicing, sheet, redrawn(sheet, slicing, {{side, side}})), (Slicing{{side, side}}))
            << side;
    }
    const Slicing spaced{{16, 16}, 1, 2};
    const Slicing larger{{32, 32}, 1, 2};
    EXPECT_EQ(redrawn_slicing(spaced, redrawn(sheet, slicing, spaced), redrawn(sheet, slicing, larger)), larger);
    const Rect doubled{0, 0, 2 * sheet.size.width, 2 * sheet.size.height};
    EXPECT_EQ(redrawn_slicing(slicing, sheet, resampled(sheet, to_world(doubled), doubled.size())), std::nullopt);
}

TEST(Rescaling, EveryCellKeepsItsTileAndTheLevelsScaleWithTheProject) {
    const Project before = platformer_sample();
    Project project = before;
    const Tileset& tileset = before.tilesets[0];
    const Image& sheet = *before.find_image(tileset.image);
    project.images.edit()[tileset.image] = Lazy(redrawn(sheet, tileset.slicing, {{32, 32}}));
    ASSERT_TRUE(follow_redrawn_sheet(project, tileset.image, sheet));
    std::vector<Id> others = mapped(before.tilesets, &Tileset::id);
    std::erase(others, tileset.id);
    change_tile_size(project, {32, 32}, others);
    for (const Tileset& former : before.tilesets) {
        for (const TileType& type : former.types) {
            const Rect rect = type.region.rect;
            EXPECT_EQ(project.find_tile(type.id).type->region.rect,
                      (Rect{2 * rect.x, 2 * rect.y, 2 * rect.width, 2 * rect.height}));
        }
    }
    const Id level = before.levels[1].id;
    EXPECT_EQ(mapped(project.level(level).layers, &Layer::cells), mapped(before.level(level).layers, &Layer::cells));
    const auto start_in = [&](const Project& one) {
        const World world = compile_level(one, level);
        return player_box(world, spawn(world)).bottom();
    };
    EXPECT_EQ(start_in(project), 2 * start_in(before));
    change_tile_size(project, {16, 16}, {});
    EXPECT_EQ(project.entity_types, before.entity_types);
    EXPECT_EQ(mapped(project.level(level).layers, &Layer::entities),
              mapped(before.level(level).layers, &Layer::entities));
}

} // namespace
} // namespace ledge::editor
