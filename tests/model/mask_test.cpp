#include "model/collision/mask.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {
namespace {

/// The pixels from (0, 0) to (4, 4), with a bar between rows.
std::string picture_of(const PixelMask& mask) {
    std::string text;
    for (int y = 0; y < 4; ++y) {
        text += y > 0 ? "|" : "";
        for (int x = 0; x < 4; ++x) {
            text += mask.test(x, y) ? '#' : '.';
        }
    }
    return text;
}

TEST(BakeMask, PresetsHaveTheirShapes) {
    const std::vector<std::pair<ShapeKind, std::string>> shapes{{ShapeKind::none, "....|....|....|...."},
                                                                {ShapeKind::box, "####|####|####|####"},
                                                                {ShapeKind::half_bottom, "....|....|####|####"},
                                                                {ShapeKind::half_top, "####|####|....|...."},
                                                                {ShapeKind::slope_up, "...#|..##|.###|####"},
                                                                {ShapeKind::slope_down, "#...|##..|###.|####"},
                                                                {ShapeKind::slope_up_low, "....|....|..##|####"},
                                                                {ShapeKind::slope_up_high, "..##|####|####|####"},
                                                                {ShapeKind::slope_down_high, "##..|####|####|####"},
                                                                {ShapeKind::slope_down_low, "....|....|##..|####"}};
    for (const auto& [kind, picture] : shapes) {
        EXPECT_EQ(picture_of(bake_mask({}, {}, {.shape = {.kind = kind}}, {4, 4})), picture);
        EXPECT_EQ(picture_of(bake_mask({}, {}, {.span = {2, 4}, .shape = {.kind = kind}}, {2, 1})), picture);
    }
}

TEST(BakeMask, RectangleAndPaintedShapesMayReachOutsideTheTile) {
    TileType type{.shape = {.kind = ShapeKind::rectangle, .area = {-1, 1, 3, 2}, .pixels = {1, 0, 1, 0, 1, 0}}};
    EXPECT_EQ(bake_mask({}, {}, type, {4, 4}), PixelMask({-1, 1, 3, 2}));
    type.shape.kind = ShapeKind::painted;
    EXPECT_EQ(picture_of(bake_mask({}, {}, type, {4, 4})), "....|.#..|#...|....");
    EXPECT_TRUE(bake_mask({}, {}, type, {4, 4}).test(-1, 1));
}

TEST(BakeMask, AlphaLiesWhereTheArtIsDrawnAndHonoursThresholdAndColourKey) {
    const Color key = Color::rgb(0xff00ff);
    Project project;
    project.images.edit()["art"] =
        Lazy(Image{{5, 1}, {white, white, white.with_alpha(127), key, white.with_alpha(128)}});
    project.images.edit()["solid"] = Lazy(Image{{5, 1}, {{}, {}, white, white, {}}});
    const Tileset tileset{.image = "art", .collision_image = "solid", .color_key = key};
    TileType type{.region = {.rect = {1, 0, 4, 1}, .offset = {0, -1}}, .shape = {.kind = ShapeKind::alpha}};
    EXPECT_EQ(picture_of(bake_mask(project, tileset, type, {4, 4})), "....|....|#..#|....");
    type.shape.kind = ShapeKind::sheet;
    EXPECT_EQ(picture_of(bake_mask(project, tileset, type, {4, 4})), "....|....|.##.|....");
    EXPECT_EQ(bake_mask({}, tileset, type, {4, 4}), PixelMask({0, 0, 4, 4}));
}

TEST(BakeMask, HugeSlopeIsRefused) {
    EXPECT_THROW(bake_mask({}, {}, {.span = {64, 64}, .shape = {.kind = ShapeKind::slope_up}}, {1024, 1024}), Error);
}

} // namespace
} // namespace ledge::editor
