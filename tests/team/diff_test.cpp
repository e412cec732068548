#include "team/diff/diff.hpp"

#include "edit/level_edits.hpp"
#include "exchange/starter_projects.hpp"
#include "storage/frozen_project.hpp"
#include "team/diff/versions.hpp"

#include <fstream>

namespace ledge::editor {

using testing::HasSubstr;

namespace {

class Diff : public testing::Test {
protected:
    [[nodiscard]] std::string report() const { return diff::report_of(diff::compare_projects(before, after).changes); }

    Level& level() { return after.edit_level(id); }
    Layer& layer(DefaultLayer which) { return after.edit_layer(id, default_layer_id(id, which)); }
    Grid& ground() { return layer(DefaultLayer::ground).cells; }
    Entity& npc() { return after.edit_entity(id, derived_id(id, "NPC")); }

    Project before = starter_project("Test", Template::platformer);
    Project after = before;
    Id id = before.levels[0].id;
};

/// Another value of the same kind, which the field may or may not allow.
nlohmann::json nudged(const nlohmann::json& value) {
    if (value.is_boolean()) {
        return !value.get<bool>();
    }
    if (value.is_number()) {
        return value.is_number_float() ? value.get<double>() / 2 : value.get<double>() + 1;
    }
    std::string text = value.get<std::string>();
    return text.replace(text.size() - 1, 1, text.back() == 'e' ? "d" : "e");
}

} // namespace

TEST_F(Diff, EqualProjectsGiveNoLine) {
    after = starter_project("Test", Template::platformer);
    EXPECT_EQ(report(), "");
}

TEST_F(Diff, CellsAreCountedPlacedAndNamed) {
    ground().fill({30, 1, 4, 2}, Cell(block_id(Block::solid)));
    ground().set({1, 1}, Cell(block_id(Block::coin)));
    ground().set({0, 14}, Cell());
    ground().set({5, 14}, Cell(block_id(Block::coin)));
    EXPECT_EQ(report(), R"(level "Level 1"
  layer "Ground"
    painted 9 cells at (1, 1); (30, 1) to (33, 2): 8 "Solid", 1 "Coin"
    erased 1 cell at (0, 14): "Solid"
    changed 1 cell at (5, 14): "Solid" -> "Coin"
)");
}

TEST_F(Diff, LogicIsPutInPlainWords) {
    before.edit_entity(id, npc().id).behaviour.reactions = {{{.effects = {{EffectKind::toggle, "Lamp"}}}}};
    npc().behaviour.present_while = {{parse_condition("Red key < 1")}};
    npc().behaviour.reactions = {{{.on = Trigger::use, .effects = {{EffectKind::add, "Red\nkey", 1}}}}};
    EXPECT_THAT(report(), HasSubstr(R"(
      present: always -> while Red key is below 1
      removed reaction: When touched: toggle Lamp
      added reaction: When used: add 1 to Red key
)"));
}

TEST_F(Diff, VariablesFloorsDoorsAndCurvesAreNamed) {
    before.world = {};
    after.world = {true, {256, 128}};
    before.variables.add({Id{1}, {"Key"}});
    after.variables.add({Id{1}, {"Red key", Lifetime::visit}});
    after.variables.add({Id{2}, {"Lamp"}});
    after.levels.edit(id).depth = 1;
    npc().door.waits_for_use = true;
    npc().path.curved = true;
    for (const char* line : {"levels that touch are joined: no -> yes", "world grid: 0 x 0 -> 256 x 128",
                             R"(added variable "Lamp")", R"(name: "Key" -> "Red key")", "lasts for the: game -> visit",
                             "floor: 0 -> 1", "door waits for a button: no -> yes", "curved path: no -> yes"}) {
        EXPECT_THAT(report(), HasSubstr(line));
    }
}

TEST_F(Diff, ScatteredCellsTakeOneLine) {
    for (int index = 0; index < 100; ++index) {
        layer(DefaultLayer::background).cells.set({index % 20 * 2, index / 20 * 2}, Cell(Id{5}));
    }
    EXPECT_THAT(report(), HasSubstr("painted 100 cells at many places from (0, 0) to (38, 8): unknown 00000000000005"));
}

TEST_F(Diff, AResizeThatShiftsEverythingIsOneChange) {
    resize_level(level(), {-4, -2, 44, 16});
    ground().set({0, 0}, Cell(block_id(Block::coin)));
    EXPECT_EQ(report(), R"(level "Level 1"
  resized from 40 x 15 to 44 x 16 tiles, 4 columns added at the left, 2 rows added at the top, )"
                        R"(1 row removed at the bottom, which cut off 37 tiles
  layer "Ground"
    painted 1 cell at (0, 0): "Coin"
)");
}

TEST_F(Diff, SoAreInsertedColumnsAndDeletedRows) {
    splice_level(level(), after, Axis::x, 11, 3);
    EXPECT_EQ(report(),
              "level \"Level 1\"\n  resized from 40 x 15 to 43 x 15 tiles, 3 columns inserted at column 11\n");
    after = before;
    splice_level(level(), after, Axis::y, 8, -1);
    EXPECT_THAT(report(), testing::EndsWith("40 x 14 tiles, 1 row deleted at row 8, which cut off 13 tiles\n"));
}

TEST_F(Diff, AnEntityIsReportedByField) {
    before.entity_types.edit(npc().type).fields.push_back({Id{1}, {"mood", ValueType::text, false, {std::string()}}});
    after = before;
    npc().position.y -= 8;
    npc().overrides.push_back({Id{1}, {"", ValueType::text, false, {std::string("angry")}}});
    layer(DefaultLayer::entities).entities.add({.id = Id{7}, .type = standard_entity_id(StandardEntity::door)});
    EXPECT_EQ(report(), R"(level "Level 1"
  layer "Entities"
    added entity "Door" at (0, 0)
    entity "NPC" at (21, 10.5)
      moved: (21, 11) -> (21, 10.5)
      field "mood": the default -> "angry"
)");
}

TEST_F(Diff, AnEntityThatChangesLayersIsNotRemovedAndAdded) {
    before.edit_level(id).layers.add(make_layer(level(), LayerKind::entities, "Crowd", Id{9}));
    after = before;
    const Entity moved = npc();
    layer(DefaultLayer::entities).entities.remove(moved.id);
    after.edit_layer(id, Id{9}).entities.add(moved);
    EXPECT_EQ(report(), "level \"Level 1\"\n  moved entity \"NPC\" from layer \"Entities\" to layer \"Crowd\"\n");
}

TEST_F(Diff, SettingsTileTypesAndLevelsAreNamedAsText) {
    after.movement.jump_height = 4;
    after.edit_tile(block_id(Block::coin)).behaviour.flags = {Flag::hazard};
    add_level(after, "100%s {} \x1b[2J\nlevel", Id{2}, Size{8, 4});
    level().layers.move(level().layers[0].id, 1);
    EXPECT_EQ(report(), R"(movement setting jump_height: 3.5 tiles -> 4 tiles
tileset "Blocks"
  tile type "Coin"
    behaviour: collectible -> hazard
added level "100%s {} \u001b[2J\nlevel" of 8 x 4 tiles
level "Level 1"
  layer order changed
)");
}

TEST_F(FrozenProject, AChangeToAnyValueIsReportedInWordsOfItsOwn) {
    const ScratchFolder changed;
    int compared = 0;
    for (const std::string& file : frozen_documents) {
        const nlohmann::json original = read_json(file);
        const nlohmann::json values = original.flatten();
        std::set<std::string> seen;
        for (const auto& [place, value] : values.items()) {
            std::string field = place;
            std::erase_if(field, [](char letter) { return letter >= '0' && letter <= '9'; });
            const bool is_empty_row = value.is_string() && value.get<std::string>().empty();
            if (seen.contains(field) || is_empty_row || place.ends_with("/kind") || place.ends_with("/format")) {
                continue;
            }
            nlohmann::json edited = original;
            edited[nlohmann::json::json_pointer(place)] = nudged(value);
            std::ofstream(changed.path / "edited.json") << edited;
            std::string report;
            if (error_of([&] {
                    const auto [before, after] =
                        diff::read_versions(folder.path / file, changed.path / "edited.json", {});
                    report = diff::report_of(diff::compare_projects(before, after).changes);
                }) == "no error") {
                EXPECT_THAT(report, testing::AllOf(testing::Ne(""), testing::Not(HasSubstr("other details")))) << place;
                seen.insert(field);
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 150);
}

} // namespace ledge::editor
