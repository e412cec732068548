#include "platform/files.hpp"
#include "runtime/exported_game.hpp"

namespace ledge::editor {
namespace {

using Opening = ExportedRooms;

TEST_F(Opening, TheIndexListsLevelsTypesAndThePlayer) {
    project.enums.add({.id = Id{80}, .name = "Element", .values = {"Fire", "Ice"}});
    const Runtime game = open();
    const Data& index = game.index();
    EXPECT_EQ(index["first_level"].text(), to_string(room_id(0)));
    EXPECT_EQ(index["levels"][1]["file"].text(), "Room 1.json");
    EXPECT_EQ(index["levels"][1]["place"][0].number(), 128);
    EXPECT_EQ(index["levels"][1]["joins"][0]["level"].text(), to_string(room_id(0)));
    EXPECT_EQ(index["variables"][0]["name"].text(), "Key");
    EXPECT_EQ(index["enums"][0]["values"][1].text(), "Ice");
    EXPECT_EQ(index["entity_types"][2]["name"].text(), "Boulder");
    EXPECT_EQ(index["player"]["id"].text(), to_string(DrawnProject::hero));
    EXPECT_TRUE(index["no such key"][3]["nor this"].is_null());
}

TEST_F(Opening, TheFirstLevelIsTheFirstWithAStart) {
    std::swap(project.levels.edit(room_id(0)).content, project.levels.edit(room_id(1)).content);
    EXPECT_EQ(open().level()["name"].text(), "Room 1");
}

TEST_F(Opening, AnyLevelStartsAGameByItsNameIdOrFileAndHasThePlayersArt) {
    Runtime game = open();
    for (const std::string& called : {std::string("Room 1"), to_string(room_id(1)), std::string("Room 1.json")}) {
        game.start();
        game.start(called);
        EXPECT_EQ(game.level()["name"].text(), "Room 1");
    }
    Runtime there = Runtime::open(folder.path / "Room 1.json");
    EXPECT_EQ(there.level()["name"].text(), "Room 1");
    EXPECT_EQ(there.draw({0, 0, 128, 48}).back().source, project.find_tile(letter_id('a')).type->region.rect);
    EXPECT_THAT([&] { game.start("Attic"); }, throws_with(R"(no level called "Attic")"));
}

TEST_F(Opening, ALevelWithNoIndexPlaysOnThroughItsJoins) {
    write();
    std::filesystem::remove(folder.path / index_file_name);
    Runtime game = Runtime::open(folder.path / "Hall.json");
    hold_for(game, {.right = true}, 80);
    EXPECT_EQ(game.level()["name"].text(), "Room 1");
    EXPECT_THAT([&] { static_cast<void>(Runtime::open(folder.path)); }, throws_with("ledge-game.json: cannot be read"));
}

TEST(OpeningAnOldExport, ALevelOfTheFirstReleasePlaysAndDraws) {
    Runtime game = Runtime::open(LEDGE_SOURCE "/tests/core/long_run.json");
    hold_for(game, {.right = true}, 30);
    EXPECT_EQ(game.entities().size(), 4);
    EXPECT_GT(std::ranges::count(game.draw(game.view()), 0, &Sprite::image), 20);
}

TEST_F(Opening, ALevelCalledLikeTheIndexGetsAnotherFile) {
    project.levels.edit(room_id(1)).name = "Ledge-Game";
    Runtime game = open();
    game.start("Ledge-Game");
    EXPECT_EQ(game.level()["id"].text(), to_string(room_id(1)));
}

TEST_F(Opening, AnExportOfOneLevelKeepsTheOthersImagesInTheIndex) {
    project.images.edit()["sky.png"] = Lazy(Image::blank({4, 4}));
    Level& room = project.edit_level(room_id(1));
    room.layers.add(make_layer(room, LayerKind::image, "Sky", Id{90})).image = "sky.png";
    const std::vector<std::string> all = open().images();
    export_levels(project, default_export_format, folder.path, room_id(0));
    EXPECT_EQ(all.size(), 2);
    EXPECT_EQ(Runtime::open(folder.path).images(), all);
}

TEST_F(Opening, ASheetThatNothingShowsIsNotExportedOrListedAfterAReload) {
    project.images.edit()["secret.png"] = Lazy(Image::blank({32, 32}));
    project.edit_tile(letter_id('o')).region = {.rect = {0, 0, 16, 16}, .image = "secret.png"};
    Runtime game = open();
    EXPECT_EQ(game.images().size(), 2);
    edit_tile_layer(project).cells.set({2, 1}, Cell());
    write();
    game.reload();
    EXPECT_THAT(game.images(), testing::ElementsAre(testing::StartsWith("sheet-")));
}

TEST_F(Opening, ATypeThatNoLevelShowsMayLackItsImage) {
    project.edit_tile(letter_id('G')).region.image = "gone.png";
    EXPECT_TRUE(open().index()["entity_types"][2]["clips"].members().empty());
}

TEST_F(Opening, AChangedExportIsTakenUpWhereThePlayerIs) {
    Runtime game = open();
    game.add_entity("Boulder", {24, 16});
    hold_for(game, {.right = true}, 25);
    const double before = left_of(game);
    write();
    EXPECT_FALSE(game.reload());

    edit_tile_layer(project).cells.set({5, 1}, letter_cell('#'));
    write();
    EXPECT_TRUE(game.reload());
    EXPECT_EQ(left_of(game), before);
    EXPECT_EQ(game.journey().collected_count(), 1);
    EXPECT_EQ(game.entities("Boulder").size(), 1);
    hold_for(game, {.right = true}, 60);
    EXPECT_EQ(game.journey().player_box(1).right(), 80);

    project.images.edit()["sheet.png"].edit().set({0, 0}, white);
    write();
    EXPECT_TRUE(game.reload()) << "Only a picture has changed.";
}

TEST_F(Opening, ADamagedExportIsNotTakenUp) {
    Runtime game = open();
    project.name = "Renamed";
    write();
    write_file(folder.path / "Hall.json", "{");
    EXPECT_THAT([&] { game.reload(); }, throws_with("Hall.json: is not valid JSON"));
    hold_for(game, {.right = true}, 80);
    EXPECT_EQ(game.index()["name"].text(), "Rooms");
    EXPECT_GT(left_of(game), 128);
}

TEST_F(Opening, ThePlayerLeavesALevelThatWasDeleted) {
    Runtime game = open();
    hold_for(game, {.right = true}, 80);
    project.levels.remove(room_id(1));
    write();
    EXPECT_TRUE(game.reload());
    EXPECT_EQ(game.level()["name"].text(), "Hall");
}

TEST_F(Opening, TheRunSoFarReplaysUntilTheGameChangesSomething) {
    Runtime game = open();
    hold_for(game, {.right = true}, 90);
    const Replay run = game.run().value();
    EXPECT_EQ(game.replay(parse_replay(format_replay(run), "run")), format_state(game.journey()));
    EXPECT_EQ(run.versions.at(room_id(1).value), level_version(compile_level(project, room_id(1))));
    game.set_variable("Key", 3);
    EXPECT_FALSE(game.run());
}

} // namespace
} // namespace ledge::editor
