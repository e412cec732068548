#include "render/picture.hpp"
#include "render/run_renderer.hpp"
#include "runtime/exported_game.hpp"
#include "storage/image_file.hpp"

namespace ledge::editor {
namespace {

/// Draws as an engine would: from the exported images, by mirroring and turning.
class Engine {
public:
    Engine(const Runtime& game, const std::filesystem::path& folder) {
        for (const std::string& file : game.images()) {
            textures_.push_back({Shared(read_image(folder / file))});
        }
    }

    Image picture(Runtime& game, Rect area, const DrawOptions& options) const {
        DrawList list;
        for (const Sprite& sprite : game.draw(to_world(area), options)) {
            const auto [box, angle, mirrored] = sprite.on_screen(to_world(area), 1);
            const ScreenRect target{static_cast<float>(box.x), static_cast<float>(box.y), static_cast<float>(box.width),
                                    static_cast<float>(box.height)};
            if (sprite.image == no_image) {
                list.fill(target, sprite.tint);
            } else {
                list.add(textures_.at(sprite.image),
                         {target, sprite.source, {.flip_x = mirrored}, sprite.tint, static_cast<float>(angle)},
                         sprite.blend);
            }
        }
        Image image = Image::blank(area.size());
        rasterize(list, image);
        return image;
    }

private:
    std::vector<Texture> textures_;
};

int pixels_that_differ(const Image& one, const Image& other) {
    int count = 0;
    for (std::size_t place = 0; place < one.pixels.size(); ++place) {
        count += one.pixels[place] != other.pixels.at(place) ? 1 : 0;
    }
    return count;
}

Image play_view(const PlayTest& play, Rect area, ShapesShown shapes) {
    const View view{{0, 0, static_cast<float>(area.width), static_cast<float>(area.height)}, to_world(area).center()};
    TileArt art;
    Image picture = Image::blank(area.size());
    rasterize(RunRenderer(art).draw(play, view.visible(), view, shapes), picture);
    return picture;
}

TEST(DrawingASample, AGameShowsWhatThePlayViewShowsAllAlongARun) {
    constexpr int frames_of_a_run = 12;
    for (const char* sample : {"lighthouse", "village", "platformer", "ruins"}) {
        const Project project = sample_called(sample);
        const ScratchFolder folder;
        export_levels(project, default_export_format, folder.path);
        Runtime game = Runtime::open(folder.path);
        const Engine engine(game, folder.path);
        const SavedRun& saved = project.runs[0];
        game.start(saved.replay.level);
        PlayTest play(project, run_of(saved.level, saved.replay));
        const std::size_t ticks = play.run().inputs.size();
        for (std::size_t tick = 0; tick < ticks; ++tick) {
            if (tick % (ticks / frames_of_a_run) == 0) {
                play.seek(tick);
                const Point player = pixel_at(game.journey().player_box(1).origin());
                const Rect area{player.x - 200, player.y - 120, 400, 240};
                EXPECT_EQ(pixels_that_differ(engine.picture(game, area, {.blocks = false}),
                                             play_view(play, area, ShapesShown::none)),
                          0)
                    << sample << " at tick " << tick;
            }
            game.tick(play.run().inputs[tick]);
        }
    }
}

using DrawingRooms = ExportedRooms;

TEST_F(DrawingRooms, EveryOrientationOfALargeTileIsAMirrorAndATurn) {
    project = DrawnProject::from(Grid({32, 4}));
    for (unsigned bits = 0; bits < orientation_count; ++bits) {
        const Cell cell(letter_id('T'), Orientation::from_bits(bits));
        const CellRect area = footprint(*project.find_tile(cell.tile()).type, {}, cell.orientation());
        edit_tile_layer(project).cells.set({static_cast<int>(bits) * 4 - area.x, -area.y}, cell);
    }
    Runtime game = open();
    const Image drawn =
        Engine(game, folder.path).picture(game, {0, 0, 512, 64}, {.background = false, .stand_ins = false});
    EXPECT_EQ(pixels_that_differ(drawn, render_level(project, DrawnProject::level, {})), 0);
    EXPECT_GT(pixels_that_differ(drawn, Image::blank(drawn.size)), 8 * 48 * 31);
}

TEST_F(DrawingRooms, ALayerScrollsByItsParallaxFromTheMiddleOfItsLevel) {
    edit_tile_layer(project).parallax = {0.25, 1};
    Runtime game = open();
    const auto coin_at = [&](double view_x) {
        const Rect coin = project.find_tile(letter_id('o')).type->region.rect;
        return std::ranges::find(game.draw({view_x, 0, 128, 48}), coin, &Sprite::source)->target.x;
    };
    EXPECT_EQ(coin_at(0), 32);
    EXPECT_EQ(coin_at(-20), 32 - 20 * 0.75);
}

TEST_F(DrawingRooms, AScrolledPictureCoversItsRoomAndNoPartOfTheNext) {
    Level& hall = project.edit_level(room_id(0));
    Layer& sky = hall.layers.add(make_layer(hall, LayerKind::image, "Sky", Id{90}));
    sky.image = "sheet.png";
    sky.repeat_x = sky.repeat_y = true;
    sky.parallax = {0.3, 0.3};
    sky.blend = Blend::add;
    Runtime game = open();
    double covered = 0;
    for (const Sprite& sprite : game.draw({-7.3, -3.1, 300, 100})) {
        if (sprite.blend == Blend::add) {
            EXPECT_EQ(sprite.target.clipped({0, 0, 128, 48}), sprite.target);
            covered += sprite.target.width * sprite.target.height;
        }
    }
    EXPECT_EQ(covered, 128 * 48);
}

TEST_F(DrawingRooms, TilesThatTouchStillDoAtAnyZoom) {
    Runtime game = open();
    const Box view{0.37, 33, 200, 8};
    double edge = 0;
    std::vector<Placement> row;
    for (const Sprite& sprite : game.draw(view, {.background = false})) {
        row.push_back(sprite.on_screen(view, 1.3));
    }
    std::ranges::sort(row, {}, [](const Placement& one) { return one.box.x; });
    ASSERT_EQ(row.size(), 13);
    for (const Placement& placed : row) {
        EXPECT_EQ(placed.box.x, std::exchange(edge, placed.box.right()));
    }
}

TEST_F(DrawingRooms, BlocksAndActorsWithNoArtShowUnlessTheGameDeclines) {
    edit_tile_layer(project).kind = LayerKind::collision;
    Runtime game = open();
    const Box by_ann{98, 18, 4, 20};
    EXPECT_EQ(game.draw(by_ann, {.background = false, .stand_ins = false}).size(), 1);
    EXPECT_EQ(game.draw(by_ann, {.background = false, .blocks = false}).front().target, (Box{96, 16, 16, 16}));
    EXPECT_EQ(game.draw(by_ann, {.background = false, .blocks = false, .stand_ins = false}).size(), 0);
}

TEST_F(DrawingRooms, AGamesOwnActorIsDrawnOnceAtItsDepth) {
    project.movement.mode = MovementMode::top_down;
    Runtime game = open();
    const Rect art = project.find_tile(letter_id('G')).type->region.rect;
    const Box view{0, 0, 30, 30};
    game.show("Boulder", {4, 20, 16, 16}, "idle", Facing::west);
    const Sprite in_front = game.draw(view).back();
    EXPECT_EQ(in_front.source, art);
    EXPECT_TRUE(in_front.orientation.flip_x);
    game.show("Boulder", {4, 4, 16, 16});
    const std::span<const Sprite> sprites = game.draw(view);
    EXPECT_EQ(sprites[sprites.size() - 2].source, art);
    EXPECT_EQ(std::ranges::count(game.draw(view), art, &Sprite::source), 0);
    EXPECT_THAT([&] { game.show("Boulder", {}, "roll"); }, throws_with(R"(no clip called "roll")"));
}

} // namespace
} // namespace ledge::editor
