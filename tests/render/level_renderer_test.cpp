#include "render/level_renderer.hpp"

#include "model/drawn_grid.hpp"
#include "render/picture.hpp"

namespace ledge::editor {
namespace {

constexpr int tile_side = DrawnProject::side;

struct Stage {
    TileArt art;
    LevelRenderer renderer{art};

    DrawList draw(const Project& project, const View& view, RenderOptions options = {}) {
        options.background = false;
        return renderer.draw(project, project.level(DrawnProject::level), view, options);
    }

    Image picture(const Project& project, const View& view, const RenderOptions& options = {}) {
        Image image = Image::blank({static_cast<int>(view.screen.width), static_cast<int>(view.screen.height)});
        rasterize(draw(project, view, options), image);
        return image;
    }
};

TEST(LevelRenderer, TilesMeetWithoutSeamsOverlapOrBleedingAtAnyZoomAndPan) {
    Dice dice;
    Project project = DrawnProject::from(Grid({64, 64}));
    Layer& layer = edit_tile_layer(project);
    // A pixel drawn twice shows in its alpha.
    layer.tint = white.with_alpha(100);
    CellSet(layer.cells.bounds()).for_each([&](CellPoint place) {
        layer.cells.set(place, Cell(letter_id('o'), Orientation::from_bits(dice.between(0, orientation_count - 1))));
    });
    const Rect region = project.find_tile(letter_id('o')).type->region.rect;
    Stage stage;
    for (int round = 0; round < 60; ++round) {
        const View view{{0, 0, 61, 47},
                        {dice.between(30000, 70000) / 97.0, dice.between(30000, 70000) / 97.0},
                        dice.between(260, round % 2 == 0 ? 1000 : 6000) / 1000.0};
        for (const Color pixel : stage.picture(project, view).pixels) {
            ASSERT_EQ(pixel.alpha, 100) << "zoom " << view.zoom;
            ASSERT_TRUE(region.contains({pixel.red, pixel.green})) << "zoom " << view.zoom;
        }
    }
}

TEST(LevelRenderer, ASortedTileHidesAnActorWhoseFeetAreHigher) {
    Project project = project_from({"T..", "...", "..."});
    edit_tile_layer(project).sorted = true;
    project.entity_types.edit(DrawnProject::villager).clips = {letter_id('a')};
    project.edit_layer(DrawnProject::level, DrawnProject::actors)
        .entities.add({.id = Id{9}, .type = DrawnProject::villager});
    const View view{{0, 0, 3 * tile_side, 3 * tile_side}, {1.5 * tile_side, 1.5 * tile_side}};
    const auto shows_actor = [&](int top) {
        project.edit_entity(DrawnProject::level, Id{9}).position = {tile_side, top};
        // The actor's art is in the sheet's first row.
        return Stage().picture(project, view).at({tile_side + 4, tile_side + 8}).green < tile_side;
    };
    EXPECT_FALSE(shows_actor(tile_side - 1));
    EXPECT_TRUE(shows_actor(tile_side));
    edit_tile_layer(project).sorted = false;
    EXPECT_TRUE(shows_actor(tile_side - 1));
}

TEST(LevelRenderer, ALayerBlendsWithWhatIsUnderIt) {
    Project project = project_from({"b"});
    project.edit_level(DrawnProject::level).background = {200, 100, 50, white.alpha};
    const auto pixel = [&](Blend blend) {
        edit_tile_layer(project).blend = blend;
        return render_level(project, DrawnProject::level, {.background = true}).at({5, 10});
    };
    // The tile's pixel is 85, 10, 0.
    EXPECT_EQ(pixel(Blend::add), (Color{255, 110, 50, white.alpha}));
    EXPECT_EQ(pixel(Blend::multiply), (Color{67, 4, 0, white.alpha}));
    EXPECT_EQ(pixel(Blend::screen), (Color{218, 106, 50, white.alpha}));
}

TEST(LevelRenderer, SortingCostsWhatIsInView) {
    Project project = DrawnProject::from(Grid({300, 200}));
    Layer& layer = edit_tile_layer(project);
    layer.sorted = true;
    CellSet(CellRect{0, 0, 100, 100}).for_each([&](CellPoint place) {
        layer.cells.set({3 * place.x, 2 * place.y}, letter_cell('T'));
    });
    const DrawList list = Stage().renderer.draw(project, project.level(DrawnProject::level),
                                                {{0, 0, 160, 160}, {800, 800}}, {.background = false});
    ASSERT_EQ(list.batches().size(), 1);
    EXPECT_GE(list.batches().front().quads.size(), 20);
    EXPECT_LE(list.batches().front().quads.size(), 100);
}

TEST(LevelRenderer, WhatIsAbsentAtFirstIsFaintAndLiesUnderWhatIsPresent) {
    Project project = project_from({"o.."});
    const View view{{0, 0, 3 * tile_side, tile_side}, {1.5 * tile_side, 0.5 * tile_side}};
    const auto pixel = [&](int cell, const RenderOptions& options = {}) {
        return Stage()
            .picture(project, view, options)
            .pixels[tile_side / 2 * 3 * tile_side + cell * tile_side + tile_side / 2];
    };
    const std::vector<Condition> once_open{{"Open"}};
    project.variables.add({Id{50}, {"Open"}});
    project.edit_tile(letter_id('o')).behaviour.logic.present_while = once_open;
    project.entity_types.add({.id = Id{60}, .size = {tile_side, tile_side}, .clips = {letter_id('a')}});
    project.entity_types.add(
        {.id = Id{61}, .size = {tile_side, tile_side}, .behaviour = {.logic = {once_open}}, .clips = {letter_id('b')}});
    project.edit_level(DrawnProject::level).layers.add({.id = Id{62}, .kind = LayerKind::entities});
    const auto place = [&](Id type, int cell) {
        project.edit_layer(DrawnProject::level, Id{62})
            .entities.add({.id = random_id(), .type = type, .position = {cell * tile_side, 0}});
    };
    place(Id{60}, 1);
    const Color shut = pixel(1);
    place(Id{61}, 1);
    place(Id{61}, 2);
    EXPECT_EQ(pixel(1), shut);
    EXPECT_NEAR(pixel(2).alpha, 102, 1);
    EXPECT_NEAR(pixel(0).alpha, 102, 1);
    EXPECT_EQ(pixel(0, {.entities = false}).alpha, 255);
}

TEST(LevelRenderer, OnlyCellsNearTheViewAreDrawnInOneBatchPerSheet) {
    Project project = DrawnProject::from(Dice().grid_of({200, 200}, "ax"));
    project.images.edit()["other.png"] = Lazy(Image::blank({tile_side, tile_side}));
    project.tilesets.edit(DrawnProject::tileset).types.remove(letter_id('T'));
    project.tilesets.add({.id = {9}, .image = "other.png"})
        .types.add({.id = letter_id('x'), .region = {{0, 0, tile_side, tile_side}}});
    const DrawList list = Stage().draw(project, {{0, 0, 10 * tile_side, 6 * tile_side}, {1600, 1600}});
    ASSERT_EQ(list.batches().size(), 2U);
    const std::size_t quads = list.batches()[0].quads.size() + list.batches()[1].quads.size();
    EXPECT_GE(quads, 10U * 6);
    EXPECT_LE(quads, 12U * 8);
}

TEST(LevelRenderer, ALargeTileShowsWhileItsAnchorIsOutOfView) {
    const Image picture = Stage().picture(project_from({"T..", "..."}), {{0, 0, 2, 2}, {47, 31}});
    EXPECT_EQ(picture.at({1, 1}), DrawnProject::sheet_color({47, 47}));
}

TEST(LevelRenderer, FromAfarAPageIsOneQuadThatFollowsEdits) {
    Project project = project_from({"aa", "aa"});
    const View view{{0, 0, 2, 2}, {tile_side, tile_side}, 1.0 / tile_side};
    Stage stage;
    EXPECT_EQ(stage.draw(project, view).batches().at(0).quads.size(), 1U);
    edit_tile_layer(project).cells.set({1, 0}, letter_cell('b'));
    const Image picture = stage.picture(project, view);
    EXPECT_EQ(picture.at({0, 0}), stage.art.average_color(letter_id('a')));
    EXPECT_EQ(picture.at({1, 0}), stage.art.average_color(letter_id('b')));
}

TEST(LevelRenderer, FromAfarEditsLookAsIfAllWereDrawnAfresh) {
    constexpr int side = 1088;
    Dice dice;
    for (const int cells_per_pixel : {2, 8, 64}) {
        Project project = DrawnProject::from(Grid({side, side}));
        const float screen = static_cast<float>(side) / static_cast<float>(cells_per_pixel);
        const View view{{0, 0, screen, screen},
                        {side * tile_side / 2.0, side * tile_side / 2.0},
                        1.0 / cells_per_pixel / tile_side};
        Stage stage;
        for (int edit = 0; edit < 40; ++edit) {
            // About the corner where four pages meet.
            const CellRect area{dice.between(440, 530), dice.between(440, 530), dice.between(1, 70),
                                dice.between(1, 70)};
            edit_tile_layer(project).cells.fill(area, edit % 3 == 2 ? Cell{} : Cell(letter_id("aT"[edit % 3])));
            stage.draw(project, view);
        }
        edit_tile_layer(project).cells.set({512, 512}, Cell(letter_id('a')));
        const Image picture = stage.picture(project, view);
        EXPECT_EQ(picture, Stage().picture(project, view)) << cells_per_pixel;
        EXPECT_NE(picture, Image::blank(picture.size)) << cells_per_pixel;
    }
}

TEST(LevelRenderer, AHugeChangeFromAfarMayTakeSeveralFramesAndEndsTheSame) {
    constexpr int side = 4500;
    constexpr int cells_per_pixel = 8;
    Project project = DrawnProject::from(Grid({side, side}));
    edit_tile_layer(project).cells.fill({1, 1, side, side}, letter_cell('a'));
    constexpr float screen = static_cast<float>(side) / cells_per_pixel;
    const View view{
        {0, 0, screen, screen}, {side * tile_side / 2.0, side * tile_side / 2.0}, 1.0 / cells_per_pixel / tile_side};
    Stage stage;
    int frames = 0;
    do {
        stage.renderer.draw(project, project.level(DrawnProject::level), view, {.may_lag = true});
        ASSERT_LT(++frames, 10);
    } while (stage.renderer.lags());
    EXPECT_GT(frames, 1);
    EXPECT_EQ(stage.picture(project, view), Stage().picture(project, view));
}

TEST(LevelRenderer, FindsEntitiesByTheirBoxTheirPathAndWhatTheyPointAt) {
    Project project = DrawnProject::from(Grid({200, 200}));
    Level& level = project.edit_level(DrawnProject::level);
    IdList<Entity>& entities = level.layers.add(make_layer(level, LayerKind::entities, "Things", Id{77})).entities;
    entities.add({.id = {1}, .position = {1000, 1000}});
    entities.add({.id = {2}});
    entities.add({.id = {3}, .path = {.waypoints = {{0, 0}, {1000, 1000}}}});
    entities.add({.id = {4}, .properties = {{"friend", ValueType::entity, false, {Id{1}}}}});
    entities.add({.id = {5}, .properties = {{"spot", ValueType::point, false, {Point{1005, 1005}}}}});
    EntityFinder finder;
    const auto found = [&] {
        std::string ids;
        finder.use(project, project.level(DrawnProject::level));
        finder.for_each_near(Id{77}, {990, 990, 40, 40},
                             [&](const EntityFinder::Found& one) { ids += std::to_string(one.entity->id.value); });
        return ids;
    };
    EXPECT_EQ(found(), "1345");
    project.edit_entity(DrawnProject::level, {1}).position = {};
    EXPECT_EQ(found(), "35");
}

TEST(LevelRenderer, TheCollisionPictureShowsWhatCollidesOnHiddenLayers) {
    Project project = project_from({"#a.."});
    Layer& actors = project.edit_layer(DrawnProject::level, DrawnProject::actors);
    actors.entities.add(
        {.id = Id{9}, .type = DrawnProject::villager, .position = {32, 0}, .behaviour = turning_on({Flag::hazard})});
    actors.entities.add({.id = Id{10}, .type = DrawnProject::villager, .position = {48, 0}});
    actors.visible = false;
    edit_tile_layer(project).visible = false;
    const auto drawn_cells = [&](bool collision) {
        const Image picture = render_level(project, DrawnProject::level, {.entities = true, .collision = collision});
        std::string cells;
        for (int x = tile_side / 2; x < picture.size.width; x += tile_side) {
            cells += picture.at({x, tile_side / 2}).alpha > 0 ? 'x' : '.';
        }
        return cells;
    };
    EXPECT_EQ(drawn_cells(true), "x.x.");
    EXPECT_EQ(drawn_cells(false), "....");
}

TEST(LevelRenderer, OnlyTilesThatActHaveACollisionOverlay) {
    const Project project = project_from({"#a"});
    const Image plain = render_level(project, DrawnProject::level, {});
    const Image overlaid = render_level(project, DrawnProject::level, {.collision = true});
    EXPECT_NE(overlaid.at({8, 8}), plain.at({8, 8}));
    EXPECT_EQ(overlaid.at({24, 8}), plain.at({24, 8}));
}

TEST(Picture, ALargeTileFlipsAndTurnsAsOnePicture) {
    for (unsigned bits = 0; bits < orientation_count; ++bits) {
        const Orientation orientation = Orientation::from_bits(bits);
        Project project = DrawnProject::from(Grid({5, 5}));
        edit_tile_layer(project).cells.set({2, 2}, Cell(letter_id('T'), orientation));
        const TileType& type = *project.find_tile(letter_id('T')).type;
        const Rect source = type.region.rect;
        const Point corner = tile_layer(project).geometry().pixels_of(footprint(type, {2, 2}, orientation)).origin();
        const Image picture = render_level(project, DrawnProject::level, {});
        for (const Point pixel : {Point{0, 0}, {47, 0}, {5, 31}, {20, 9}}) {
            const Rect landed = oriented(spanning(pixel, pixel), {source.width, source.height}, orientation);
            EXPECT_EQ(picture.at(corner + landed.origin()), DrawnProject::sheet_color(source.origin() + pixel)) << bits;
        }
    }
}

TEST(Picture, TheColourKeyIsTransparentAndAnUnknownTileIsNot) {
    Project project = project_from({"#?"});
    project.tilesets.edit(DrawnProject::tileset).color_key = DrawnProject::sheet_color({3, 3});
    const Image picture = render_level(project, DrawnProject::level, {});
    EXPECT_EQ(picture.at({3, 3}), Color{});
    EXPECT_EQ(picture.at({4, 3}), DrawnProject::sheet_color({4, 3}));
    EXPECT_GT(picture.at({24, 8}).alpha, 0);
}

} // namespace
} // namespace ledge::editor
