#include "edit/entity_types.hpp"
#include "edit/field_edits.hpp"
#include "exchange/export/export.hpp"
#include "model/compile_fixture.hpp"
#include "model/entities/entity_fields.hpp"
#include "platform/scratch_folder.hpp"
#include "storage/native/documents.hpp"

#include <ledge/simulation.hpp>

#include <nlohmann/json.hpp>

namespace ledge::editor {
namespace {

struct EntityFiles : testing::Test, PlayableProject {
    ScratchFolder folder;

    Entity& add(Entity entity) { return project.edit_layer(level, actors).entities.add(std::move(entity)); }

    nlohmann::json exported(std::size_t entity) {
        return nlohmann::json::parse(
            read_file(export_levels(project, "json", folder.path).at(0)))["layers"][1]["entities"][entity];
    }

    /// Gives the player start a field of every type, and overrides its point.
    void add_fields() {
        EntityType& type = project.entity_types.edit(hero_type);
        for (std::size_t index = 0; index < value_type_names.size(); ++index) {
            add_field(type.fields, static_cast<ValueType>(index), Id{index + 1});
        }
        type.fields[0].minimum = 2;
        type.fields[0].maximum = 9;
        type.fields[5].choices = {"calm", "cross"};
        type.fields[6].standard.is_list = true;
        type.fields[8].standard.values = {coin};
        set_override(project.edit_entity(level, start).overrides, type.fields[6], {Point{1, 2}, Point{3, 4}});
    }
};

TEST_F(EntityFiles, FieldsAreExportedByNameWithTheirResolvedValues) {
    add_fields();
    project.edit_entity(level, start).properties = {{"own", ValueType::boolean, false, {true}}};
    EXPECT_EQ(exported(0)["fields"], nlohmann::json::parse(R"({"integer": 2, "number": 0, "boolean": false, "text": "",
        "color": "#ffffffff", "choice": "calm", "point": [[1, 2], [3, 4]], "file": "", "tile": "0000000000000b",
        "entity": null, "structure": {}, "own": true})"));
    project.edit_entity(level, start).properties[0].name = "text";
    EXPECT_THAT(error_of([&] { exported(0); }), testing::HasSubstr("are called \"text\""));
}

TEST_F(EntityFiles, FieldsAndFiguresComeBackFromTheProjectsFiles) {
    add_fields();
    add({.id = Id{40},
         .figure = {FigureKind::polygon, {{0, 0}, {9, 0}, {0, 7}}, -12.5, Cell(rock, mirror_y), "森\n", Color{}}});
    EXPECT_EQ(native::parse_level(native::print_level(project.level(level), "file"), "file"), project.level(level));
    const Project types_only{.entity_types = project.entity_types};
    EXPECT_EQ(native::parse_project(native::print_project(types_only, "file"), "file").entity_types,
              project.entity_types);
}

TEST_F(EntityFiles, ATurnedTileIsExportedWithItsOwnBoxAndTheOneAroundIt) {
    add({.id = Id{40},
         .position = {32, 32},
         .size = Size{40, 20},
         .figure = {FigureKind::tile, {}, 90, Cell(coin, mirror_x)}});
    EXPECT_EQ(exported(1)["box"], nlohmann::json::parse("[42, 22, 20, 40]"));
    EXPECT_EQ(exported(1)["shape"], nlohmann::json::parse(R"({"kind": "tile", "box": [32, 32, 40, 20], "angle": 90,
        "tile": 2, "orientation": 1})"));
}

TEST_F(EntityFiles, ThePlayerWalksUpASolidTriangleInTheEditorAndInTheExport) {
    add({.id = Id{40},
         .position = {64, 112},
         .behaviour = turning_on({Flag::solid}),
         .figure = {FigureKind::polygon, {{0, 64}, {128, 0}, {1000, 0}, {1000, 64}}}});
    const World loaded = load_world(export_levels(project, "json", folder.path).at(0));
    EXPECT_EQ(*loaded.parts().entities, *compile_level(project, level).parts().entities);
    State state = spawn(loaded);
    for (int tick = 0; tick < 180; ++tick) {
        step(loaded, state, {.right = true});
    }
    EXPECT_EQ(player_box(loaded, state).y + loaded.player_size().height, 112);
}

TEST_F(EntityFiles, TheCornerOfAHazardousEllipsesBoxIsHarmlessAlsoWhileItMoves) {
    const auto outcome_with = [&](FigureKind kind) {
        Project edited = project;
        edited.edit_layer(level, actors)
            .entities.add({.id = Id{40},
                           .position = {20, 72},
                           .size = Size{100, 100},
                           .behaviour = turning_on({Flag::hazard}),
                           .path = {{{}, {0, -8}}},
                           .figure = {kind}});
        const World world = compile_level(edited, level);
        State state = spawn(world);
        for (int tick = 0; tick < 60; ++tick) {
            step(world, state, {});
        }
        return state.outcome;
    };
    EXPECT_EQ(outcome_with(FigureKind::ellipse), Outcome::running);
    EXPECT_EQ(outcome_with(FigureKind::rectangle), Outcome::dead);
}

} // namespace
} // namespace ledge::editor
