#include "storage/frozen_project.hpp"
#include "storage/native/migration.hpp"
#include "storage/native/migration_steps.hpp"

#include <regex>

namespace ledge::editor {

using testing::HasSubstr;

namespace {

/// A key that Ledge has forgotten would be carried along as an unknown one.
template <class Items>
std::string unknown_keys_in(const Items& items) {
    std::string keys;
    for (const auto& item : items) {
        keys += item.unknown_keys;
    }
    return keys;
}

std::string unknown_keys_in(const Level& level) {
    std::string keys = level.unknown_keys + unknown_keys_in(level.layers) + unknown_keys_in(level.conflicts);
    for (const Layer& layer : level.layers) {
        for (const Entity& entity : layer.entities) {
            keys += entity.unknown_keys + unknown_keys_in(entity.overrides);
        }
    }
    return keys;
}

void add_key_to_each_object(nlohmann::json& value) {
    for (const auto& [key, part] : value.items()) {
        // A level's table of tiles has numbers for keys.
        if (part.is_structured() && (key != "tiles" || part.is_array())) {
            add_key_to_each_object(part);
        }
    }
    if (value.is_object()) {
        value["studio"] = {{"notes", {1, "two", nullptr}}};
    }
}

/// The one entity that overrides its behaviour there has every flag.
std::string in_format_2(const std::string& text) {
    const std::string flags = R"($1{"solid": true, "one_way": true, "ladder": true, "hazard": true, )"
                              R"("collectible": true, "sign": true, "spring": true, "checkpoint": true, )"
                              R"("goal": true, "door": true})";
    return std::regex_replace(std::regex_replace(text, std::regex(R"("format": 1)"), R"("format": 2)"),
                              std::regex(R"((\[20, 24\], "behaviour": \{"flags": )\[[^\]]*\])"), flags);
}

void rename_title(nlohmann::json& root, std::string_view kind) {
    root["name"] = root.at("title").get<std::string>() + " of " + std::string(kind);
}

void add_mark(nlohmann::json& root, std::string_view /*kind*/) {
    root["name"] = root.at("name").get<std::string>() + "!";
}

} // namespace

TEST_F(FrozenProject, OpensWithEveryKeyUnderstood) {
    const Project project = load_project(folder.path);
    const Tileset& tileset = project.tilesets[0];
    ASSERT_EQ(tileset.read_error, "");
    EXPECT_EQ(project.unknown_keys + unknown_keys_in(project.entity_types) + unknown_keys_in(project.levels) +
                  unknown_keys_in(project.entity_types[1].fields) + unknown_keys_in(project.stamps) +
                  unknown_keys_in(project.stamps[0].content) + unknown_keys_in(project.conflicts),
              "");
    EXPECT_EQ(tileset.unknown_keys + unknown_keys_in(tileset.types) + unknown_keys_in(tileset.terrain_sets) +
                  unknown_keys_in(tileset.terrain_sets[0].terrains) + unknown_keys_in(tileset.terrain_sets[0].tiles),
              "");
    for (const LevelEntry& entry : project.levels) {
        EXPECT_EQ(unknown_keys_in(entry.content.value()), "");
    }
    for (const auto& [file, image] : *project.images) {
        EXPECT_EQ(image.error(), "");
    }
}

TEST_F(FrozenProject, OpensWithItsValues) {
    const Project project = load_project(folder.path);
    const Level& level = project.levels[0].content.value();
    const TileType& gate = project.tilesets[0].types[1];
    const Entity& ferryman = level.layers[4].entities[1];
    EXPECT_EQ(project.movement.mode, MovementMode::top_down);
    EXPECT_EQ(level.movement.at("jump_height"), 5);
    EXPECT_EQ(level.layers[2].cells.at({7, 1}), Cell(gate.id));
    EXPECT_TRUE(level.layers[2].cells.at({7, 3}).derived());
    EXPECT_EQ(level.layers[3].cells.at({0, 0}).orientation(), turn_clockwise);
    EXPECT_EQ(gate.shape, (Shape{ShapeKind::painted, 128, {-1, 2, 3, 2}, {1, 0, 1, 0, 1, 1}}));
    EXPECT_EQ(gate.frames[0].milliseconds, 250);
    EXPECT_EQ(ferryman.path.waypoints[1], (Waypoint{32, -16, 0.5, 1.5}));
    EXPECT_EQ(ferryman.destination.level, project.levels[1].id);
    EXPECT_EQ(project.runs[0].level, project.levels[0].id);
    EXPECT_EQ(project.runs[0].replay.ticks(), 10);
}

TEST_F(FrozenProject, IsSavedAgainByteForByteButForWhatFormat2Changed) {
    const ScratchFolder copy;
    save_project(load_project(folder.path), copy.path, nullptr, progress);
    auto expected = folder.contents();
    for (auto& [file, bytes] : expected) {
        bytes = std::string(file).ends_with(".json") ? in_format_2(bytes) : bytes;
    }
    EXPECT_EQ(copy.contents(), expected);
}

TEST_F(FrozenProject, AFileThatIsNotEditedStaysInItsFormat) {
    const Project previous = load_project(folder.path);
    Project project = previous;
    project.edit_level(project.levels[0].id).background = white;
    EXPECT_THAT(save_project(project, folder.path, &previous, progress), testing::ElementsAre("levels/entrance.json"));
    EXPECT_EQ(read_json("levels/entrance.json")["format"], 2);
    EXPECT_EQ(read_json("ledge.json")["format"], 1);
    EXPECT_EQ(load_project(folder.path).level(project.levels[0].id), project.level(project.levels[0].id));
}

TEST_F(FrozenProject, KeepsAnUnknownKeyInEveryObject) {
    for (const std::string& file : frozen_documents) {
        nlohmann::json root = read_json(file);
        add_key_to_each_object(root);
        write_file(folder.path / file, root.dump());
    }
    const ScratchFolder copy;
    save_project(load_project(folder.path), copy.path, nullptr, progress);
    for (const std::string& file : frozen_documents) {
        nlohmann::json expected = read_json(file);
        native::override_each_behaviour_value(expected, "");
        expected["format"] = 2;
        EXPECT_EQ(nlohmann::json::diff(expected, nlohmann::json::parse(read_file(copy.path / file))).dump(), "[]");
    }
}

TEST_F(FrozenProject, KeepsTheCellsAndTheNameOfAMissingTileset) {
    std::filesystem::remove(folder.path / "tilesets/rock.json");
    nlohmann::json level = nlohmann::json::parse(in_format_2(read_file(folder.path / "levels/entrance.json")));
    const Project previous = load_project(folder.path);
    Project project = previous;
    project.name = "Edited";
    project.edit_level(project.levels[0].id).background = white;
    save_project(project, folder.path, &previous, progress);
    level["background"] = "#ffffff";
    EXPECT_EQ(read_json("levels/entrance.json"), level);
    EXPECT_EQ(read_json("ledge.json")["tilesets"][0], "tilesets/rock.json");
    EXPECT_FALSE(std::filesystem::exists(folder.path / "tilesets/rock.json"));
}

TEST(Migration, AFileGoesThroughEachStepAfterItsOwnFormat) {
    const std::array<native::MigrationStep, 2> steps{rename_title, add_mark};
    const auto open = [&](int format, const std::string& members) {
        const std::string text = R"({"kind": "thing", "format": )" + std::to_string(format) + members + "}";
        const auto document = native::open_document(text, "a.json", "thing", steps);
        return document->root().at("name").text() + document->root().at("format").dump();
    };
    EXPECT_EQ(open(1, R"(, "title": "A")"), "A of thing!3");
    EXPECT_EQ(open(2, R"(, "name": "A")"), "A!3");
    EXPECT_EQ(open(3, R"(, "name": "A")"), "A3");
    EXPECT_THAT(error_of([&] { open(4, ""); }), HasSubstr("a.json: is in format 4, from a newer version"));
    EXPECT_THAT(error_of([&] { open(1, ""); }), HasSubstr("a.json: is not a valid file of format 1"));
}

} // namespace ledge::editor
