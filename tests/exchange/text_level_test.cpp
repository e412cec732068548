#include "edit/templates/templates.hpp"
#include "exchange/importers.hpp"
#include "platform/scratch_folder.hpp"

namespace ledge::editor {

using testing::Contains;
using testing::HasSubstr;

namespace {

struct Imported {
    explicit Imported(std::string_view text, const Legend& legend = {})
        : report(import_text_level(text, "caves.txt", legend, project)) {}

    [[nodiscard]] const Level& level() const { return project.level(report.levels.at(0)); }
    [[nodiscard]] Id tile(int x, int y) const { return level().layers[1].cells.at({x, y}).tile(); }
    [[nodiscard]] Point start() const { return level().layers[3].entities[0].position; }

    Project project = empty_project("Test", Template::platformer);
    ImportReport report;
};

std::string import_error(std::string_view text, const Legend& legend = {}) {
    return error_of([&] { return Imported(text, legend); });
}

} // namespace

TEST(TextLevel, EachDefaultCharacterHasItsBlock) {
    const Imported imported("P.- \n#o=^H/\\G");
    EXPECT_EQ(imported.project.levels[0].name, "caves");
    EXPECT_EQ(imported.level().size, (Size{8, 2}));
    int x = 0;
    for (const Block block : {Block::solid, Block::coin, Block::one_way, Block::hazard, Block::ladder, Block::slope_up,
                              Block::slope_down, Block::goal}) {
        EXPECT_EQ(imported.tile(x, 0), Id{});
        EXPECT_EQ(imported.tile(x++, 1), block_id(block));
    }
    EXPECT_EQ(imported.start(), (Point{0, 0}));
}

TEST(TextLevel, WithoutAStartThePlayerStandsLeftmost) {
    const Imported imported("#.....\n#.^...\n#.####");
    EXPECT_EQ(imported.start(), (Point{48, 16}));
    EXPECT_THAT(imported.report.notes, Contains(HasSubstr("put at line 2, column 4")));
}

TEST(TextLevel, AnUnknownCharacterGetsItsOwnHarmlessTile) {
    const Imported imported("PEé🌲E\n#####");
    EXPECT_EQ(imported.level().size, (Size{5, 2}));
    EXPECT_EQ(imported.tile(1, 0), imported.tile(4, 0));
    const TileType& type = *imported.project.find_tile(imported.tile(2, 0)).type;
    EXPECT_EQ(type.name, "é");
    EXPECT_TRUE(type.behaviour.flags.empty());
    EXPECT_NE(type.region.image, imported.project.find_tile(imported.tile(1, 0)).type->region.image);
    EXPECT_THAT(imported.report.notes, Contains(HasSubstr("'E', 'é' and '🌲' are not in the legend")));
    ASSERT_EQ(imported.report.mappings.size(), 4U);
    EXPECT_EQ(imported.report.mappings[1].source, "E");
    EXPECT_EQ(imported.report.mappings[1].tiles, std::vector{imported.tile(1, 0)});
}

TEST(TextLevel, ALegendOverridesTheDefaultsAndNamesTileTypes) {
    const Imported imported(
        "@#P\nXI=",
        {.meanings = {{"@", {"player"}}, {"#", {"empty"}}, {"P", {"One Way"}}, {"X", {"solid"}}, {"I", {"Ice"}}}});
    EXPECT_EQ(imported.tile(1, 0), Id{});
    EXPECT_EQ(imported.tile(2, 0), block_id(Block::one_way));
    EXPECT_EQ(imported.tile(0, 1), block_id(Block::solid));
    EXPECT_EQ(imported.tile(1, 1), block_id(Block::ice));
}

TEST(TextLevel, TheWayAFileWasSavedMakesNoDifference) {
    const Project clean = Imported("P.G\n###\n").project;
    for (const char* text :
         {"P.G\n###", "\xef\xbb\xbfP.G\r\n###\r\n", "P.G\r###\r", "P.G\r\r\n###\r\r\n", "\n \nP.G  \n###\t\n\n  \n"}) {
        EXPECT_EQ(Imported(text).project, clean) << text;
    }
}

TEST(TextLevel, SpacesAreCellsWhereNothingElseIsEmpty) {
    EXPECT_EQ(Imported("     \n\nP\n##\n").level().size, (Size{5, 4}));
}

TEST(TextLevel, TheSameFileTwiceGivesTwoLevels) {
    Imported imported("PG\n##");
    import_text_level("PG\n##", "caves.txt", {}, imported.project);
    EXPECT_EQ(imported.project.levels[1].name, "caves 2");
}

TEST(TextLevel, DeletedBlocksComeBackWhenNeeded) {
    Project project;
    import_text_level("P\n#", "caves.txt", {}, project);
    EXPECT_TRUE(project.find_tile(block_id(Block::solid)));
    EXPECT_EQ(project.entity_types[0].role, Role::player_start);
}

TEST(TextLevel, WhatIsNoLevelIsRefusedWithItsPlace) {
    EXPECT_THAT(import_error("\n\n"), HasSubstr("caves.txt: is empty"));
    EXPECT_THAT(import_error("\n..\n.\t#"), HasSubstr("caves.txt: line 3, column 2: a tab"));
    EXPECT_THAT(import_error("P.\n.P"), HasSubstr("line 2, column 2: a second player start"));
    EXPECT_THAT(import_error("..\n.\xe9."), HasSubstr("line 2: this is not UTF-8"));
    EXPECT_THAT(import_error(std::string(16385, '#')), HasSubstr("limit of 16384"));
    EXPECT_THAT(import_error("#" + std::string(16384, '\n') + "#"), HasSubstr("limit of 16384"));
    EXPECT_THAT(import_error("X", {"key.json", {{"X", {"soild"}}}}), HasSubstr(R"(key.json: X: "soild" is neither)"));
}

} // namespace ledge::editor
