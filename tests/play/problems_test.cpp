#include "play/problems.hpp"

#include "edit/level_edits.hpp"
#include "model/compile_fixture.hpp"

namespace ledge::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Problems : public testing::Test, public PlayableProject {
protected:
    static constexpr Id thing_type{31};
    static constexpr Id gone{99};

    Problems() { project.entity_types.add({.id = thing_type, .name = "Thing"}); }

    /// Each as its kind and its place. One finder serves a whole test, so what it remembers is tested too.
    std::vector<std::string> found() {
        Progress progress;
        std::vector<std::string> lines;
        problems = finder.find(project, {level}, progress, folder);
        lines.reserve(problems.size());
        for (const Problem& problem : problems) {
            lines.push_back(std::string(problem_kind_names[static_cast<std::size_t>(problem.kind)]) + " " +
                            problem_place(project, problem));
        }
        return lines;
    }

    void add(Entity entity) {
        entity.id = random_id();
        entity.type = entity.type ? entity.type : thing_type;
        project.edit_layer(level, actors).entities.add(std::move(entity));
    }

    void add_door(int column, Destination destination) {
        add({.position = {column * 16, 160}, .behaviour = turning_on({Flag::door}), .destination = destination});
    }

    template <class Value>
    static Lazy<Value> unreadable() {
        return Lazy<Value>::loaded_by([]() -> Value { throw Error("no such file"); });
    }

    std::optional<std::filesystem::path> folder;
    ProblemFinder finder;
    std::vector<Problem> problems;
};

TEST_F(Problems, AStartInsideAWallComesAndGoesWithTheWall) {
    EXPECT_THAT(found(), IsEmpty());
    paint({1, 10}, Cell(rock));
    EXPECT_THAT(found(), ElementsAre("start-in-wall Caves (1, 10)"));
    EXPECT_EQ(problems[0].entity, start);
    project.edit_tile(rock).behaviour = {};
    EXPECT_THAT(found(), ElementsAre("nothing-collides Caves"));
}

TEST_F(Problems, AMissingFileIsReportedWhereItIsNamed) {
    const FieldDefinition sound{.id = {7}, .standard = {"sound", ValueType::file, false, {std::string("gone.ogg")}}};
    project.entity_types.edit(thing_type).fields = {sound};
    Entity loud{.position = {80, 160}};
    set_override(loud.overrides, sound, {std::string("lost.ogg")});
    add(loud);
    add({.position = {96, 160}});
    EXPECT_THAT(found(), IsEmpty());
    folder = testing::TempDir();
    ASSERT_THAT(found(), ElementsAre("missing-file Project", "missing-file Caves (5, 10)"));
    EXPECT_EQ(problems[0].entity_type, thing_type);
    EXPECT_EQ(problems[1].message, R"(Thing: The field "sound" names "lost.ogg", and there is no such file.)");
    EXPECT_EQ(count_problems(problems).errors, 0);
}

TEST_F(Problems, AStartInALevelOfSolidRockIsInsideAWall) {
    project.edit_layer(level, ground).cells.fill({0, 0, 80, 12}, Cell(rock));
    EXPECT_THAT(found(), ElementsAre("start-in-wall Caves (1, 10)"));
}

TEST_F(Problems, AnEntityThatAResizeLeavesOutsideIsAWarning) {
    add({.position = {79 * 16, 160}});
    EXPECT_THAT(found(), IsEmpty());
    resize_level(project, level, {0, 0, 79, 12});
    ASSERT_THAT(found(), ElementsAre("outside-level Caves (79, 10)"));
    EXPECT_FALSE(problems[0].is_error());
}

TEST_F(Problems, UnknownTilesAreCountedOncePerLayerAsTheyArePaintedAndErased) {
    paint({70, 2}, Cell(gone));
    EXPECT_THAT(found(), ElementsAre("unknown-tile Caves (70, 2)"));
    paint({5, 3}, Cell(gone));
    EXPECT_THAT(found(), ElementsAre("unknown-tile Caves (5, 3)"));
    EXPECT_THAT(problems[0].message, testing::HasSubstr("2 tiles"));
    paint({5, 3}, {});
    EXPECT_THAT(found(), ElementsAre("unknown-tile Caves (70, 2)"));
    project.tilesets.edit(tileset).types.add({.id = gone});
    EXPECT_THAT(found(), IsEmpty());
}

TEST_F(Problems, DoorsBreakWithWhatTheyLeadTo) {
    const Id attic{70};
    project.levels.add({.id = attic, .name = "Attic", .content = project.levels[0].content});
    add_door(4, {});
    add_door(6, {attic, start});
    EXPECT_THAT(found(), ElementsAre("unlinked-door Caves (4, 10)"));
    EXPECT_EQ(to_string(count_problems(problems)), "1 warning");
    const auto broken = ElementsAre("broken-door Caves (6, 10)", "unlinked-door Caves (4, 10)");
    project.edit_layer(attic, actors).entities.remove(start);
    EXPECT_THAT(found(), broken);
    project.levels.edit(attic).content = unreadable<Level>();
    EXPECT_THAT(found(), broken);
    project.levels.remove(attic);
    EXPECT_THAT(found(), broken);
    EXPECT_EQ(to_string(count_problems(problems)), "1 error, 1 warning");
}

TEST_F(Problems, UnknownTypesAndReferencesToNothingAreErrors) {
    add({.type = gone, .position = {64, 160}});
    add({.position = {96, 160}, .properties = {{"target", ValueType::entity, false, {gone}}}});
    add({.position = {128, 160}, .properties = {{"target", ValueType::entity, false, {start}}}});
    EXPECT_THAT(found(), ElementsAre("unknown-entity-type Caves (4, 10)", "broken-reference Caves (6, 10)"));
    EXPECT_EQ(count_problems(problems).errors, 2U);
}

TEST_F(Problems, DefinitionsThatNameAnUnknownTileAreListedOnceEach) {
    const Property lost{"loot", ValueType::tile, true, {gone, gone}};
    project.entity_types.edit(thing_type).fields = {{Id{1}, lost}};
    project.edit_tile(rock).name = "Rock";
    project.edit_tile(rock).properties = {lost};
    Level& stamp = project.stamps.add({.id = Id{80}, .name = "Tree", .content = project.level(level)}).content;
    stamp.layers.edit(ground).cells.set({0, 0}, Cell(gone));
    ASSERT_THAT(found(), ElementsAre("unknown-tile Project", "unknown-tile Project", "unknown-tile Project"));
    EXPECT_EQ(problems[0].message, R"(The stamp "Tree" shows a tile that no tileset has.)");
    EXPECT_EQ(problems[1].message, R"(The entity type "Thing" names a tile that no tileset has.)");
    EXPECT_EQ(problems[2].message, R"(The tile type "Rock" names a tile that no tileset has.)");
}

TEST_F(Problems, APathThroughASolidNamesItsSegment) {
    add({.position = {64, 160}, .path = {{{0, 0}, {32, 0}, {96, 0}}}});
    EXPECT_THAT(found(), IsEmpty());
    paint({8, 10}, Cell(rock));
    EXPECT_THAT(found(), ElementsAre("blocked-path Caves (8, 10)"));
    EXPECT_THAT(problems[0].message, testing::HasSubstr("waypoints 2 and 3"));
}

TEST_F(Problems, UnreadableFilesAndImagesAreNamed) {
    project.images.edit()["images/sheet.png"] = unreadable<Image>();
    add_layer(LayerKind::image, Id{40}).image = "images/sky.png";
    EXPECT_THAT(found(), ElementsAre("missing-image Project", "missing-image Caves"));
    project.tilesets.edit(tileset) = {.id = tileset, .read_error = "cut short"};
    project.levels.edit(level).content = unreadable<Level>();
    EXPECT_THAT(found(), ElementsAre("unreadable-file Project", "unknown-tile Project", "unreadable-file Caves"));
}

TEST_F(Problems, LevelsThatAreNotAskedAboutStayUnloaded) {
    project.levels.add({.id = Id{70}, .content = unreadable<Level>()});
    EXPECT_THAT(found(), IsEmpty());
    EXPECT_FALSE(project.levels[1].content.ready());
}

} // namespace
} // namespace ledge::editor
