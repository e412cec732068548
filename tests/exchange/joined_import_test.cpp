#include "base/lists.hpp"
#include "edit/project_edits.hpp"
#include "edit/templates/templates.hpp"
#include "exchange/export/export.hpp"
#include "exchange/import.hpp"
#include "model/compile_fixture.hpp"
#include "model/joins.hpp"
#include "platform/scratch_folder.hpp"

#include <cstdlib>

namespace ledge::editor {
namespace {

class JoinedImport : public testing::Test {
protected:
    std::vector<Id> import(const std::filesystem::path& file) {
        Progress progress;
        return import_files({file}, project, {}, progress).levels;
    }

    static LevelSource levels_of(const Project& source) {
        return [&source](std::uint64_t id) { return compile_level(source, Id{id}); };
    }

    /// The levels that the player is in, in turn.
    [[nodiscard]] std::vector<std::string> rooms_walked(std::string_view inputs) const {
        std::vector<std::string> names;
        const Journey last = play_game(compile_level(project, project.levels[0].id), parse_replay(inputs, "run"),
                                       levels_of(project), [&](const Journey& journey) {
                                           if (names.empty() || names.back() != journey.world().parts().name) {
                                               names.push_back(journey.world().parts().name);
                                           }
                                       });
        EXPECT_EQ(last.deaths(), 0);
        return names;
    }

    /// Counts the pairs on one floor that touch or overlap, in which just one level is among `levels`.
    [[nodiscard]] int contacts_of(const std::vector<Id>& levels) const {
        const auto area_of = [](const LevelEntry& entry) { return entry.content.value().bounds().moved(entry.place); };
        int count = 0;
        for (const Id id : levels) {
            for (const LevelEntry& other : project.levels) {
                count += std::ranges::count(levels, other.id) == 0 &&
                                 area_of(other).grown(1).overlaps(area_of(project.levels.at(id)))
                             ? 1
                             : 0;
            }
        }
        return count;
    }

    Project project = empty_project("Game", Template::platformer);
    ScratchFolder folder;
};

TEST_F(JoinedImport, GridVaniaCanBeWalkedWithNothingSetUp) {
    const char* const corpus = std::getenv("LEDGE_CORPUS");
    if (corpus == nullptr) {
        GTEST_SKIP() << "LEDGE_CORPUS is not set";
    }
    const std::filesystem::path file = std::filesystem::path(corpus) / "ldtk/samples/WorldMap_GridVania_layout.ldtk";
    const std::vector<Id> first = import(file);
    EXPECT_EQ(project.world.grid, (Size{256, 256}));
    EXPECT_EQ(first_with(project.levels, &LevelEntry::name, "Shop")->depth, 1);
    EXPECT_THAT(rooms_walked("34 right\n90"), testing::ElementsAre("Entrance", "Cross_roads"));

    const std::vector<Id> second = import(file);
    EXPECT_EQ(contacts_of(second), 0);
    EXPECT_EQ(neighbours_of(project, second[0]).size(), neighbours_of(project, first[0]).size());
}

TEST_F(JoinedImport, ANewLevelClearsAWideOneThatStartsFurtherLeft) {
    add_level(project, "Wide", Id{1}, Size{500, 20});
    add_level(project, "Small", Id{2}, Size{10, 20});
    place_level(project, Id{2}, {160, -160});
    project.levels.edit(Id{2}).depth = 1;
    duplicate_level(project, Id{2}, Id{3});
    write_file(folder.path / "text.txt", "P..\n###\n");
    EXPECT_EQ(contacts_of({Id{3}}), 0);
    EXPECT_EQ(contacts_of(import(folder.path / "text.txt")), 0);
}

TEST_F(JoinedImport, ATiledExportComesBackAsTheSameGameBesideWhatIsThere) {
    PlayableProject source;
    Project& original = source.project;
    const Id hall{70};
    const Id belt{71};
    original.world = {true, {64, 32}};
    original.movement.run_speed = 11;
    original.variables.add({Id{1}, {"Coins", Lifetime::game, true}});
    original.edit_tile(PlayableProject::slope).shape = {};
    original.edit_tile(PlayableProject::slope).behaviour.logic = {{parse_condition("Coins < 1")}};
    original.tilesets.edit(PlayableProject::tileset)
        .types.add({.id = belt,
                    .region = {{0, 0, 16, 16}},
                    .behaviour = {.flags = {Flag::solid, Flag::conveyor}, .push_speed = 3}});
    source.paint({5, 10}, Cell(PlayableProject::coin));
    source.paint({9, 10}, Cell(PlayableProject::slope));
    source.paint({12, 11}, Cell(belt, mirror_x));
    original.edit_level(PlayableProject::level).edges.top = Edge::deadly;
    original.levels.add({.id = hall, .name = "Hall", .place = {-1280, 0}, .content = original.levels[0].content});
    original.levels.edit(PlayableProject::level).place = {-2560, 0};
    const Reaction boots{.effects = {{EffectKind::ability, "run_speed", 14}}};
    const Entity pickup{.id = Id{22},
                        .position = {300, 160},
                        .size = Size{16, 16},
                        .behaviour = {.reactions = {{boots}}},
                        .path = {{{}, {30, 0, 0.5}, {30, -4}}, PathMode::loop, 3, true},
                        .door = {true, false},
                        .figure = {FigureKind::rectangle}};
    original.edit_layer(hall, PlayableProject::actors).entities = {};
    original.edit_layer(hall, PlayableProject::actors).entities.add(pickup);

    add_level(project, "Earlier", Id{1});
    const std::vector<std::filesystem::path> maps = export_levels(original, "tiled", folder.path);
    const std::vector<Id> rooms{import(maps.at(1)).at(0), import(maps.at(0)).at(0)};
    EXPECT_EQ(contacts_of(rooms), 0);
    EXPECT_EQ(mapped(project.variables, &NamedVariable::variable),
              mapped(original.variables, &NamedVariable::variable));
    const WorldEntity back = compile_level(project, rooms[0]).parts().entities->at(0);
    EXPECT_EQ(back.path, pickup.path);
    EXPECT_EQ(back.door, pickup.door);

    Journey theirs(compile_level(project, rooms[1]));
    Journey ours(compile_level(original, PlayableProject::level));
    EXPECT_EQ(theirs.world().parts().edges, ours.world().parts().edges);
    for (int tick = 0; tick < 700; ++tick) {
        theirs.play({.right = true}, levels_of(project));
        ours.play({.right = true}, levels_of(original));
        ASSERT_EQ(theirs.state().player, ours.state().player) << "tick " << tick;
    }
    EXPECT_EQ(theirs.world().parts().name, "Hall");
    EXPECT_EQ(theirs.state().progress->abilities->at("run_speed"), 14);
    EXPECT_EQ(import(maps.at(0)), std::vector{rooms[1]}) << "importing it again updates the room";
}

} // namespace
} // namespace ledge::editor
