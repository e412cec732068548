#include "render/run_renderer.hpp"

#include "play/joined_rooms.hpp"
#include "render/picture.hpp"

namespace ledge::editor {
namespace {

class RunPicture : public testing::Test {
protected:
    /// The first 16 by 2 cells of the world, at that many pixels to a cell.
    Image picture_of(const PlayTest& play, int cell, ShapesShown shapes = ShapesShown::none) {
        const WorldPoint corner = to_world(Point{} - play.world().parts().place);
        const View view{{0, 0, 16.0F * static_cast<float>(cell), 2.0F * static_cast<float>(cell)},
                        corner + WorldPoint{8 * DrawnProject::side, DrawnProject::side},
                        1.0 * cell / DrawnProject::side};
        Image picture = Image::blank({16 * cell, 2 * cell});
        rasterize(renderer.draw(play, view.visible(), view, shapes), picture);
        return picture;
    }

    /// A '#' for each cell of a row that shows anything.
    std::string row_of(const PlayTest& play, int row, int cell = DrawnProject::side) {
        const Image picture = picture_of(play, cell);
        std::string shown;
        for (int column = 0; column < 16; ++column) {
            shown += picture.at({column * cell + cell / 2, row * cell + cell / 2}) == Level{}.background ? '.' : '#';
        }
        return shown;
    }

    TileArt art;
    RunRenderer renderer{art};
};

TEST_F(RunPicture, ThePlayerIsBehindASortedTileThatStandsLower) {
    Project project = joined_rooms({{"........", "########"}});
    Layer& props = project.edit_level(room_id(0))
                       .layers.add(make_layer(project.level(room_id(0)), LayerKind::visual, "Props", Id{99}));
    props.cells.set({0, 0}, letter_cell('T'));
    const auto over_the_player = [&](bool sorted) {
        project.edit_layer(room_id(0), Id{99}).sorted = sorted;
        return picture_of(PlayTest(project, room_id(0)), DrawnProject::side).at({8, 12});
    };
    const Color tree = DrawnProject::sheet_color({8, DrawnProject::side + 12});
    EXPECT_NE(over_the_player(false), tree);
    EXPECT_EQ(over_the_player(true), tree);
}

TEST_F(RunPicture, AnUndressedBlockShowsItsOwnArtAndLeavesOtherArtInSight) {
    Project project = joined_rooms({{"........", "########"}});
    Layer& blocks = project.edit_level(room_id(0))
                        .layers.add(make_layer(project.level(room_id(0)), LayerKind::collision, "Blocks", Id{99}));
    blocks.cells.set({4, 0}, letter_cell('T'));
    const PlayTest play(project, room_id(0));
    const Image picture = picture_of(play, DrawnProject::side, ShapesShown::collision_layers);
    const Color own = DrawnProject::sheet_color({8, DrawnProject::side + 12});
    EXPECT_EQ(picture.at({72, 12}), own);
    EXPECT_NE(picture_of(play, DrawnProject::side, ShapesShown::all).at({72, 12}), own);

    project.edit_layer(room_id(0), Id{99}).cells.set({4, 0}, Cell{});
    project.edit_layer(room_id(0), Id{99}).cells.set({4, 1}, letter_cell('o'));
    const PlayTest dressed(project, room_id(0));
    const Point slot = project.find_tile(letter_id('o')).type->region.rect.origin();
    EXPECT_NE(picture_of(dressed, DrawnProject::side, ShapesShown::collision_layers).at({72, 28}),
              DrawnProject::sheet_color(slot + Point{8, 12}));
}

TEST_F(RunPicture, TilesComeAndGoInBothRoomsFromNearAndFromAfar) {
    PlayTest play(joined_rooms({{"..o.s..g", "########"}, {"..g.b.k.", "########"}}), room_id(0));
    for (const int cell : {16, 2}) {
        play.restart();
        EXPECT_EQ(row_of(play, 0, cell), "#.#.#..#..#...#.") << cell;
        hold_for(play, {.right = true}, 26);
        hold_for(play, {}, 20);
        EXPECT_EQ(row_of(play, 0, cell), "....#.......#.#.") << cell;
    }
}

TEST_F(RunPicture, AFollowingLayersArtGoesWithItsSolid) {
    Project project = joined_rooms({{"...g...#", "########"}, {"........", "########"}});
    edit_tile_layer(project).kind = LayerKind::collision;
    Level& level = project.edit_level(room_id(0));
    Layer& dressing = level.layers.add(make_layer(level, LayerKind::visual, "Art", Id{40}));
    dressing.follows.layer = DrawnProject::tiles;
    for (const int column : {3, 7}) {
        dressing.cells.set({column, 0}, Cell(letter_id('a'), {}, true));
    }
    for (const int cell : {16, 2}) {
        EXPECT_EQ(row_of(PlayTest(project, room_id(0)), 0, cell), "#..#...#........");
        EXPECT_EQ(row_of(PlayTest(project, room_id(0), {}, {{{"Open", 1}}}), 0, cell), "#......#........");
    }
}

TEST_F(RunPicture, ABackdropThatRulesPaintEverywhereHidesNoBlock) {
    Project project = joined_rooms({{"........", "########"}});
    edit_tile_layer(project).kind = LayerKind::collision;
    Level& level = project.edit_level(room_id(0));
    for (const Id id : {Id{40}, Id{41}}) {
        level.layers.add(make_layer(level, LayerKind::visual, "Art", id)).follows.layer = DrawnProject::tiles;
        level.layers.edit(id).collides = false;
    }
    level.layers.edit(Id{40}).cells.fill({0, 0, 8, 2}, Cell(letter_id('a'), {}, true));
    const auto pixel = [&] {
        return picture_of(PlayTest(project, room_id(0)), DrawnProject::side, ShapesShown::collision_layers).at({72, 8});
    };
    const auto on_the_canvas = [&] {
        const View view{{0, 0, 128, 32}, {64, 16}};
        Image picture = Image::blank({128, 32});
        rasterize(LevelRenderer(art).draw(project, project.level(room_id(0)), view,
                                          {.shapes = ShapesShown::collision_layers}),
                  picture);
        return picture.at({72, 8});
    };
    const Color without_block = pixel();
    EXPECT_EQ(on_the_canvas(), without_block);
    edit_tile_layer(project).cells.set({4, 0}, letter_cell('#'));
    EXPECT_NE(pixel(), without_block);
    EXPECT_NE(on_the_canvas(), without_block);
}

TEST_F(RunPicture, CrumblingGroundFadesBeforeItGoes) {
    const Project project = joined_rooms({{"........", "c#######"}, {"........", "########"}});
    PlayTest play(project, room_id(0), WorldPoint{8, 16});
    const Point corner{8, 31};
    const int whole = picture_of(play, 16).at(corner).blue;
    hold_for(play, {}, 20);
    const int fading = picture_of(play, 16).at(corner).blue;
    EXPECT_GT(fading, whole);
    EXPECT_LT(fading, Level{}.background.blue);
    hold_for(play, {}, 35);
    EXPECT_EQ(picture_of(play, 16).at(corner), Level{}.background);
}

TEST_F(RunPicture, ANeighboursActorsShowButNotTheEditorsMarks) {
    Project project = joined_rooms({{"........", "########"}, {"........", "########"}});
    const Reaction pick_up{.effects = {{.kind = EffectKind::add, .name = "Key"}}};
    const std::vector<Entity> row{
        {.type = DrawnProject::hero},
        {.type = DrawnProject::villager},
        {.behaviour = turning_on({Flag::door})},
        {.behaviour = turning_on({Flag::camera_zone})},
        {.behaviour = {.reactions = std::vector{pick_up}}},
        {.behaviour = turning_on({Flag::goal})},
        {.type = DrawnProject::villager, .behaviour = {.present_while = std::vector{parse_condition("Key > 0")}}}};
    IdList<Entity>& entities = project.edit_layer(room_id(1), DrawnProject::actors).entities;
    for (Entity entity : row) {
        entity.id = Id{100 + entities.size()};
        entity.position = {static_cast<int>(entities.size()) * DrawnProject::side, 0};
        entities.add(entity);
    }
    EXPECT_EQ(row_of(PlayTest(project, room_id(0)), 0), "#........#..##..");

    const Image rendered = render_level(project, room_id(1), {});
    std::string shown;
    for (int x = DrawnProject::side / 2; x < rendered.size.width; x += DrawnProject::side) {
        shown += rendered.at({x, 8}).alpha == 0 ? '.' : '#';
    }
    EXPECT_EQ(shown, "##..##..");
    EXPECT_EQ(rendered.at({0, 0}).alpha, 0) << "The player is smaller than the mark of the start.";
}

TEST(Picture, ItShowsTilesAsWhenAGameBegins) {
    Project project = joined_rooms({{"gb.."}});
    edit_tile_layer(project).placed.edit() = {{letter_cell('b'), {32, 0}}, {letter_cell('a'), {48, 0}}};
    const Image picture = render_level(project, room_id(0), {});
    EXPECT_GT(picture.at({8, 8}).alpha, 0);
    EXPECT_EQ(picture.at({24, 8}).alpha, 0);
    EXPECT_EQ(picture.at({40, 8}).alpha, 0);
    EXPECT_GT(picture.at({56, 8}).alpha, 0);
}

} // namespace
} // namespace ledge::editor
