#include "edit/sheets/characters.hpp"

#include "base/lists.hpp"
#include "edit/entity_boxes.hpp"
#include "edit/entity_types.hpp"
#include "edit/sheets/grid_guess.hpp"
#include "model/drawn_grid.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

using testing::ElementsAre;

/// A speckled figure in each frame, clear of its sides and with two spare rows under its feet.
Image figures(Size frame, Size count) {
    Dice dice;
    Image sheet = Image::blank({frame.width * count.width, frame.height * count.height});
    CellSet(CellRect{0, 0, sheet.size.width, sheet.size.height}).for_each([&](CellPoint place) {
        if (Rect{2, frame.height / 4, frame.width - 4, frame.height * 3 / 4 - 2}.contains(
                {place.x % frame.width, place.y % frame.height})) {
            sheet.set({place.x, place.y}, {static_cast<std::uint8_t>(dice.between(100, 140)), 60, 90, white.alpha});
        }
    });
    return sheet;
}

struct Characters : testing::Test {
    static constexpr Id made{77};
    Project project = project_from({"...."});

    Id add(const Image& sheet, const CharacterOptions& options) {
        project.images.edit()["hero.png"] = Lazy(sheet);
        return add_character(project, "hero.png", options, made);
    }

    [[nodiscard]] std::vector<Point> corners_of(Clip clip) const {
        return mapped(project.find_tile(project.entity_types.at(made).clip(clip)).type->frames,
                      [](const Frame& frame) { return frame.region.rect.origin(); });
    }
};

TEST(FrameGuess, FindsTallAndSquareFrames) {
    for (const Size frame : {Size{16, 32}, {16, 16}, {24, 32}, {32, 48}, {48, 48}, {16, 24}}) {
        for (const Size count : {Size{3, 4}, {4, 4}, {12, 8}, {6, 1}}) {
            const Image sheet = figures(frame, count);
            EXPECT_EQ(guess_frames(sheet), Slicing{frame}) << frame.width << " " << frame.height << " " << count.width;
        }
    }
    EXPECT_EQ(guess_slicing(figures({16, 32}, {4, 4})).tile, (Size{16, 32}));
}

TEST_F(Characters, AnRpgMakerSheetGivesTheChosenBlockAndStandsOnItsMiddleFrame) {
    const Image sheet = figures({16, 32}, {12, 8});
    CharacterOptions options = guess_character(sheet, "Baker", MovementMode::top_down);
    options.first = 5;
    add(sheet, options);
    EXPECT_THAT(corners_of(Clip::walk_west),
                ElementsAre(Point{64, 160}, Point{48, 160}, Point{64, 160}, Point{80, 160}));
    EXPECT_EQ(project.entity_types.at(made).role, Role::npc);
}

TEST_F(Characters, ARowEndsWithItsArtAndALayoutWithTheSheet) {
    Image sheet = figures({16, 16}, {4, 2});
    CellSet(CellRect{32, 0, 32, 16}).for_each([&](CellPoint place) { sheet.set({place.x, place.y}, {}); });
    add(sheet, guess_character(sheet, "Slime", MovementMode::platformer));
    EXPECT_EQ(corners_of(Clip::idle).size(), 2);
    EXPECT_EQ(corners_of(Clip::walk_east).size(), 4);
    EXPECT_FALSE(project.entity_types.at(made).clip(Clip::jump));
    EXPECT_THROW(add(sheet, {.name = "Nobody", .first = 2}), Error);
}

TEST_F(Characters, ThePlayerGetsTheBoxOfTheArtAndKeepsTheirFeetInPlace) {
    project.edit_layer(DrawnProject::level, DrawnProject::actors)
        .entities.add({.id = Id{9}, .type = DrawnProject::hero});
    EXPECT_EQ(add(figures({32, 32}, {4, 1}), {.name = "Hero", .frames = {{32, 32}}, .is_player = true}),
              DrawnProject::hero);
    const EntityType& hero = project.entity_types.at(DrawnProject::hero);
    EXPECT_EQ(box_over_art(project, hero), (Rect{2, 8, 28, 22}));
    EXPECT_EQ(hero.art_offset, (Point{0, 2}));
    EXPECT_EQ(project.movement.player_height * DrawnProject::side, 22);
    const Rect box = bounds_of(project.edit_entity(DrawnProject::level, Id{9}), hero);
    EXPECT_EQ((Point{box.center().x, box.bottom()}), (Point{8, 16}));
}

TEST_F(Characters, APlankIsFittedToItsSurfaceAndKeepsItsLength) {
    Image plank = Image::blank({16, 16});
    CellSet(CellRect{0, 0, 16, 8}).for_each([&](CellPoint place) { plank.set({place.x, place.y}, white); });
    add(plank, {.name = "Plank"});
    EntityType& type = project.entity_types.edit(made);
    type.role = Role::platform;
    type.size = {48, 16};
    fit_to_sprite(project, made, Fit::whole);
    EXPECT_EQ(project.entity_types.at(made).size, (Size{48, 8}));
    EXPECT_EQ(project.entity_types.at(made).art_offset, (Point{0, 8}));
}

TEST_F(Characters, ColumnsCanBeTheDirections) {
    const auto by_columns = std::ranges::find(sheet_layouts(), true, &SheetLayout::is_by_columns);
    add(figures({16, 16}, {4, 7}),
        {.name = "Ninja", .layout = static_cast<std::size_t>(by_columns - sheet_layouts().begin()), .most_frames = 2});
    EXPECT_THAT(corners_of(Clip::walk_north), ElementsAre(Point{16, 0}, Point{16, 16}));
}

TEST_F(Characters, NumberedFramesBecomeOneClipInTheOrderOfTheirNumbers) {
    for (const int number : {10, 2, 1}) {
        project.tilesets.edit(DrawnProject::tileset)
            .types.add({.id = Id{200U + number},
                        .name = "hero-left-walk." + std::to_string(number) + ".png",
                        .region = {{number, 0, 16, 16}}});
    }
    add_tagged_character(project, DrawnProject::tileset, {"Hero"}, made);
    EXPECT_THAT(corners_of(Clip::walk_west), ElementsAre(Point{1, 0}, Point{2, 0}, Point{10, 0}));
}

TEST_F(Characters, AStillFrameThatFacesTheViewerIsTheIdleClip) {
    std::uint64_t id = 200;
    for (const char* name : {"hero-back", "hero-front-walk.0", "hero-front-walk.1", "hero-front"}) {
        project.tilesets.edit(DrawnProject::tileset)
            .types.add({.id = Id{id++}, .name = name, .region = {{0, 0, 16, 16}}});
    }
    add_tagged_character(project, DrawnProject::tileset, {"Hero"}, made);
    EXPECT_EQ(project.entity_types.at(made).clip(Clip::idle), Id{203});
}

TEST_F(Characters, APixelOfTheSheetNamesItsBlockOrItsRow) {
    CharacterOptions options{.frames = {{16, 32}}};
    EXPECT_EQ(first_at(options, {192, 256}, {100, 130}), 4);
    options.layout = std::ranges::find(sheet_layouts(), true, &SheetLayout::has_blocks) - sheet_layouts().begin();
    EXPECT_EQ(first_at(options, {192, 256}, {100, 130}), 6);
}

TEST_F(Characters, TagsBecomeClipsByTheirNamesAndTheRestKeepThem) {
    IdList<TileType>& tiles = project.tilesets.edit(DrawnProject::tileset).types;
    std::uint64_t id = 200;
    for (const char* name : {"Idle", "RunLeft", "walk_up", "Run", "attack up", "Hurt", "jump", "Walk"}) {
        tiles.add({.id = Id{id++}, .name = name, .region = {{0, 0, 16, 16}}, .frames = {{{{0, 0, 16, 16}}}}});
    }
    const EntityType type =
        project.entity_types.at(add_tagged_character(project, DrawnProject::tileset, {"Knight"}, made));
    EXPECT_THAT(type.clips, ElementsAre(Id{200}, Id{202}, Id{203}, Id{}, Id{201}, Id{206}, Id{}, Id{}));
    EXPECT_THAT(mapped(type.other_clips, &NamedClip::name), ElementsAre("attack up", "Hurt", "Walk"));
    EXPECT_THROW(store_clip(project.entity_types.edit(made), {Id{1}, "idle"}), Error);
}

} // namespace
} // namespace ledge::editor
