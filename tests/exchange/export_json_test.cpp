#include "exchange/export/export.hpp"

#include "core/long_run.hpp"
#include "model/compile_fixture.hpp"
#include "platform/scratch_folder.hpp"
#include "storage/image_file.hpp"

#include <ledge/journey.hpp>
#include <ledge/replay.hpp>

#include <nlohmann/json.hpp>

namespace ledge::editor {
namespace {

using testing::HasSubstr;

std::map<std::string, std::string> shown_files(const ScratchFolder& scratch) {
    std::map<std::string, std::string> files = scratch.contents();
    files.erase(".ledge-exports");
    return files;
}

class ExportJson : public testing::Test, public PlayableProject {
protected:
    nlohmann::json exported_level() {
        return nlohmann::json::parse(read_file(export_levels(project, "json", folder.path).at(0)));
    }

    std::string export_error() {
        return error_of([&] { export_levels(project, "json", folder.path); });
    }

    /// Gives the level one of everything that the simulation reads.
    void furnish() {
        project.movement = {.run_speed = 25.0 / 3, .air_jumps = 1, .dash = true};
        project.edit_level(level).movement["jump_height"] = 4.4;
        project.edit_level(level).edges.right = Edge::open;
        project.edit_tile(rock).behaviour.friction = 0.3;
        project.edit_tile(rock).variants = {{{{16, 0, 16, 16}}, turn_clockwise}};
        project.edit_tile(slope).variants = {{{{32, 0, 16, 16}}, mirror_y, 5}};
        project.edit_tile(slope).span = {2, 1};
        project.edit_tile(slope).anchor = {1, 0};
        for (int x = 4; x < 80; x += 5) {
            paint({x, 10}, Cell(slope, Orientation::from_bits(x)));
            paint({x + 2, 9}, Cell(x % 2 == 0 ? coin : flower));
        }
        add_fine_layer(Id{50}, {6, 10}, {3, -2}).cells.fill({20, 14, 100, 1}, Cell(coin));
        project.entity_types.add({.id = Id{31}, .role = Role::platform, .size = {40, 6}});
        auto& entities = project.edit_layer(level, actors).entities;
        entities.add({.id = Id{21},
                      .type = Id{31},
                      .position = {60, 140},
                      .path = {{{.wait = 0.3}, {90, -20, 0, 7.7}, {150, 0}}, PathMode::loop, 1.1}});
        entities.add({.id = Id{22},
                      .position = {200, 100},
                      .behaviour = {{{Flag::door, Flag::sign}}, {{"spring_height", 2.5}, {"text", "\"Hé\"\n"}}},
                      .destination = {level, start}});
        entities.add({.id = Id{23}, .position = {1200, 0}, .behaviour = turning_on({Flag::goal})});
    }

    ScratchFolder folder;
};

TEST_F(ExportJson, LoadedWorldReplaysToTheSameHashesAsTheCompiledOne) {
    furnish();
    const World loaded = load_world(export_levels(project, "json", folder.path).at(0));
    const World compiled = compile_level(project, level);
    EXPECT_EQ(*loaded.parts().entities, *compiled.parts().entities);
    EXPECT_EQ(loaded.movement(), compiled.movement());
    EXPECT_EQ(loaded.parts().edges, compiled.parts().edges);

    std::string inputs;
    for (int round = 0; round < 40; ++round) {
        inputs += "23 right\n9 right jump\n4 dash\n13 jump\n17 left\n";
    }
    const auto hashes = [&](const World& world) {
        std::vector<std::uint64_t> all;
        const State last =
            play_replay(world, parse_replay(inputs, "run"), [&](const State& state) { all.push_back(hash(state)); });
        EXPECT_GT(last.collected.size(), 20);
        EXPECT_GT(last.tick, 500);
        return all;
    };
    EXPECT_EQ(hashes(loaded), hashes(compiled));
}

TEST_F(ExportJson, CompiledAndLoadedWorldGiveThePinnedHash) {
    furnish();
    const std::filesystem::path file = export_levels(project, "json", folder.path).at(0);
    EXPECT_EQ(test::long_run_hash(compile_level(project, level)), test::pinned_long_run_hash);
    EXPECT_EQ(test::long_run_hash(load_world(file)), test::pinned_long_run_hash);
    if (HasFailure()) {
        write_file("long_run.json", read_file(file));
        ADD_FAILURE() << "If the level was meant to change, move the new long_run.json to tests/core.";
    }
}

TEST_F(ExportJson, GameFindsTheFileThatADoorLeadsToAndNamesAWrongOrMissingOne) {
    const Id attic{70};
    project.levels.add({.id = attic, .name = "Grenier d'été/2", .content = project.levels[0].content});
    project.edit_layer(level, actors).entities.add({.id = Id{22}, .destination = {attic}});
    const std::vector<std::filesystem::path> files = export_levels(project, "json", folder.path);
    EXPECT_EQ(load_game(files[0]).levels(attic.value).value().parts().name, "Grenier d'été/2");
    EXPECT_FALSE(load_game(files[0]).levels(99));

    const auto follow = [&] { return load_game(files[0]).levels(attic.value); };
    write_file(files[1], read_file(files[0]));
    EXPECT_THAT(follow,
                testing::ThrowsMessage<InputError>(HasSubstr("is not the level that a door or a join leads to")));
    std::filesystem::remove(files[1]);
    EXPECT_THAT(follow, testing::ThrowsMessage<InputError>(HasSubstr("cannot be read")));
}

TEST_F(ExportJson, AnExportThatLacksTheNewerKeysTakesTheirDefaults) {
    nlohmann::json file = exported_level();
    for (const char* key : {"place", "depth", "joins", "variables"}) {
        EXPECT_EQ(file.erase(key), 1);
    }
    file["movement"] = {{"run_speed", 3}};
    EXPECT_EQ(parse_world(file.dump(), "old.json").movement(), Movement{.run_speed = 3});
}

TEST_F(ExportJson, AJoinedGameWithLogicPlaysToTheSameHashesWhenItIsLoaded) {
    const Id hall{70};
    const Id gate{71};
    project.world.joined = true;
    project.variables.add({Id{1}, {"Coins", Lifetime::game, true}});
    project.variables.add({Id{2}, {"Lit", Lifetime::visit}});
    const Logic shut{{parse_condition("Coins < 2")}};
    project.tilesets.edit(tileset).types.add({.id = gate, .behaviour = {.flags = {Flag::solid}, .logic = shut}});
    paint({5, 10}, Cell(coin));
    paint({6, 10}, Cell(coin));
    project.levels.edit(level).place = {-64, 32};
    project.levels.add({.id = hall, .name = "Hall", .place = {1216, 32}, .content = project.levels[0].content});
    project.edit_layer(hall, ground).cells.fill({3, 0, 1, 11}, Cell(gate));
    const Reaction boots{.delay = 0.25,
                         .conditions = {parse_condition("Lit = 0")},
                         .effects = {{EffectKind::ability, "run_speed", 14}, {.name = "Lit", .seconds = 2}}};
    project.edit_layer(hall, actors).entities = {};
    project.edit_layer(hall, actors)
        .entities.add({.id = Id{22},
                       .position = {300, 160},
                       .behaviour = {.reactions = {{boots}}},
                       .path = {.waypoints = {{}, {30, 0}, {30, -4}}, .curved = true},
                       .door = {true, true}});

    const ExportedGame game = load_game(export_levels(project, "json", folder.path).at(0));
    const LevelSource compiled = [&](std::uint64_t id) { return compile_level(project, Id{id}); };
    const WorldParts loaded_hall = game.levels(hall.value).value().parts();
    const WorldParts compiled_hall = compile_level(project, hall).parts();
    EXPECT_EQ(*loaded_hall.entities, *compiled_hall.entities);
    EXPECT_EQ(loaded_hall.joins, compiled_hall.joins);
    EXPECT_EQ(loaded_hall.place, compiled_hall.place);
    EXPECT_EQ(*loaded_hall.variables, *compiled_hall.variables);

    Journey theirs(game.first);
    Journey ours(compile_level(project, level));
    for (int tick = 0; tick < 800; ++tick) {
        theirs.play({.right = true}, game.levels);
        ours.play({.right = true}, compiled);
        ASSERT_EQ(hash(theirs.state()), hash(ours.state())) << "tick " << tick;
    }
    EXPECT_EQ(theirs.world().parts().name, "Hall");
    EXPECT_EQ(theirs.state().progress->variables.get("Coins"), 4);
    EXPECT_EQ(theirs.state().progress->abilities->at("run_speed"), 14);
}

TEST_F(ExportJson, AGameRefusesAJoinToALevelThatHasMovedUntilBothAreExportedAgain) {
    const Id hall{70};
    project.world.joined = true;
    project.levels.add({.id = hall, .name = "Hall", .place = {1280, 0}, .content = project.levels[0].content});
    const std::filesystem::path first = export_levels(project, "json", folder.path).at(0);
    project.levels.edit(hall).place.y = 32;
    export_levels(project, "json", folder.path, hall);
    const auto follow = [&] { return load_game(first).levels(hall.value); };
    EXPECT_THAT(follow, testing::ThrowsMessage<InputError>(HasSubstr("Hall.json: was moved or resized")));

    export_levels(project, "json", folder.path, level);
    EXPECT_EQ(load_world(first).parts().joins.at(0).area, (Area{1280, 32, 1280, 192}));
    EXPECT_TRUE(follow());
}

TEST_F(ExportJson, CellsAreAFlatArrayWithTheirVariantsChosen) {
    project.edit_tile(rock).variants = {{{{16, 0, 16, 16}}, mirror_x}};
    paint({2, 0}, Cell(coin, turn_clockwise));
    const nlohmann::json file = exported_level();
    const std::vector<int> cells = file["layers"][0]["cells"];
    ASSERT_EQ(cells.size(), 80U * 12);
    EXPECT_EQ(cells[1], 0);
    EXPECT_EQ(cells[2], 8 + 5);
    const Layer& layer = project.level(level).layers.at(ground);
    for (int x = 0; x < 80; ++x) {
        const bool varied = pick_variant(*project.find_tile(rock).type, layer.roll_at({x, 11})) != nullptr;
        const nlohmann::json& tile = file["tiles"][cells[11 * 80 + x] / 8 - 1];
        EXPECT_EQ(tile["frames"][0]["source"][0], varied ? 16 : 0);
        EXPECT_EQ(tile["art_orientation"], varied ? 1 : 0);
    }
}

TEST_F(ExportJson, FramesPropertiesPlacedTilesAndImageLayersAreWritten) {
    project.edit_tile(rock).frames = {{{{0, 0, 16, 8}}, 70}, {{{-4, 0, 16, 16}}, 90}};
    project.edit_tile(rock).properties = {{"hits", ValueType::integer, true, {std::int64_t{3}}}};
    project.edit_layer(level, ground).placed.edit().push_back({Cell(rock, mirror_y), {5, 6}, 0.5});
    add_layer(LayerKind::image, Id{60}).image = "images/sheet.png";
    const nlohmann::json file = exported_level();
    EXPECT_EQ(file["tiles"][0]["frames"],
              R"([{"image": 0, "source": [0, 0, 16, 8], "offset": [0, 8], "milliseconds": 70},
        {"image": 0, "source": [0, 0, 12, 16], "offset": [4, 0], "milliseconds": 90}])"_json);
    EXPECT_EQ(file["tiles"][0]["properties"], R"({"hits": [3]})"_json);
    EXPECT_EQ(file["layers"][0]["placed"], R"([{"cell": 10, "position": [5, 6], "opacity": 0.5}])"_json);
    EXPECT_EQ(file["layers"][1]["entities"][0]["clips"], R"({"idle": 1})"_json);
    EXPECT_EQ(file["layers"][2]["image"], 0);
}

TEST_F(ExportJson, ImageIsBesideTheLevelWithItsColourKeyApplied) {
    project.images.edit()["images/sheet.png"].edit().set({1, 0}, Color::rgb(0xff00ff));
    project.tilesets.edit(tileset).color_key = Color::rgb(0xff00ff);
    const Image image = read_image(folder.path / exported_level()["images"][0]["file"].get<std::string>());
    EXPECT_EQ(image.at({0, 0}), white);
    EXPECT_EQ(image.at({1, 0}).alpha, 0);
}

TEST_F(ExportJson, LevelsGetSafeDistinctFilesThatAreTheSameAloneOrTogether) {
    for (const auto& [id, name] : {std::pair(Id{70}, "caves"), {Id{71}, "../up"}}) {
        project.levels.add({.id = id, .name = name, .content = project.levels[0].content});
    }
    EXPECT_THAT(
        export_levels(project, "json", folder.path),
        testing::ElementsAre(folder.path / "Caves.json", folder.path / "caves-2.json", folder.path / "_._up.json"));
    const ScratchFolder alone;
    export_levels(project, "json", alone.path, Id{70});
    auto files = shown_files(alone);
    EXPECT_EQ(files.erase("ledge-game.json"), 1U) << "Its revision is of what was written.";
    EXPECT_EQ(files.size(), 2U);
    EXPECT_THAT(folder.contents(), testing::IsSupersetOf(files));
}

TEST_F(ExportJson, ReplacesAnEarlierExportButNoOtherFile) {
    EXPECT_EQ(export_error(), "no error");
    EXPECT_EQ(export_error(), "no error");
    write_file(folder.path / "Caves.json", R"({"kind": "ledge-level"})");
    EXPECT_THAT(export_error(), HasSubstr("Caves.json: is not an export"));
    EXPECT_EQ(read_file(folder.path / "Caves.json"), R"({"kind": "ledge-level"})");
}

TEST_F(ExportJson, AMissingTileOrImageIsNamedAndStopsOnlyItsLevel) {
    project.levels.insert(0, {.id = Id{70}, .name = "Fine", .content = Lazy(Level{})});
    paint({7, 2}, Cell(Id{99}));
    EXPECT_THAT(export_error(), HasSubstr("\"Caves\" cannot be exported: cell 7, 2 of the layer"));
    paint({7, 2}, Cell());
    project.images.edit().clear();
    EXPECT_THAT(export_error(), HasSubstr("images/sheet.png"));
    EXPECT_TRUE(shown_files(folder).contains("Fine.json"));
    EXPECT_FALSE(shown_files(folder).contains("Caves.json"));
}

TEST_F(ExportJson, LoaderTakesAByteOrderMarkKeysInAnyOrderAndWholeNumbersWithAPoint) {
    nlohmann::json file = exported_level();
    file["layers"][0]["cells"] = file["layers"][0]["cells"].get<std::vector<double>>();
    const World world = parse_world("\xef\xbb\xbf" + file.dump(1), "sorted.json");
    EXPECT_TRUE(spawn(world).player.on_ground);
}

TEST_F(ExportJson, LoaderNamesTheFileThePlaceAndTheCause) {
    furnish();
    const nlohmann::json good = exported_level();
    const std::vector<std::tuple<std::string, nlohmann::json, std::string>> cases{
        {"/kind", "ledge-level", "is not an exported level"},
        {"/format", 2, "is in format 2"},
        {"/size/0", 4'000'000'000, "size[0]: expected a number from 1 to 65536"},
        {"/movement/tick_rate", 0, "movement.tick_rate: expected a number from 10"},
        {"/edges", nlohmann::json::object(), "edges: \"left\" is missing"},
        {"/layers/0/size", {65536, 65536}, "layers[0].cells: expected 65536 by 65536 numbers, but there are 960"},
        {"/layers/0/cells/3", -1, "layers[0].cells[3]: expected a whole number"},
        {"/layers/0/cells/3", 4'294'967'304, "layers[0].cells[3]: expected a whole number"},
        {"/layers/0/cells/3", 5, "layers[0].cells: cell 3 is 5, which names none"},
        {"/layers/1/entities/0/role", "boss", "layers[1].entities[0].role: expected object,"},
        {"/layers/1/entities/0/id", "15", "two entities have the id"},
        {"/layers/1/entities/2/destination/file", "../a.json", "layers[1].entities[2].destination.file: expected the"},
        {"/tiles/0/mask", {{"area", {0, 0, 2, 1}}, {"rows", {"1"}}}, "tiles[0].mask.rows[0]: expected 2 digits"}};
    for (const auto& [place, value, message] : cases) {
        nlohmann::json bad = good;
        bad[nlohmann::json::json_pointer(place)] = value;
        EXPECT_THAT([&] { return parse_world(bad.dump(), "a.json"); },
                    testing::ThrowsMessage<InputError>(HasSubstr("a.json: " + message)));
    }
}

TEST_F(ExportJson, LoaderRefusesWhatIsNotAWholeJsonFile) {
    write_file(folder.path / "cut.json", "{\n\"kind\": ");
    write_file(folder.path / "deep.json", std::string(100'000, '['));
    const std::vector<std::pair<std::string, std::string>> cases{{"cut.json", "line 2"},
                                                                 {"deep.json", "nested more than"},
                                                                 {"absent.json", "cannot be read"},
                                                                 {".", "cannot be read"}};
    for (const auto& bad : cases) {
        EXPECT_THAT([&] { return load_world(folder.path / bad.first); },
                    testing::ThrowsMessage<InputError>(testing::AllOf(HasSubstr(bad.first), HasSubstr(bad.second))));
    }
}

} // namespace
} // namespace ledge::editor
