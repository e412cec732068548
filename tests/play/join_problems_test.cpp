#include "base/lists.hpp"
#include "edit/project_edits.hpp"
#include "model/drawn_grid.hpp"
#include "play/problems.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class JoinProblems : public testing::Test {
protected:
    static constexpr Id next{70};

    JoinProblems() {
        project.world.joined = true;
        project.levels.edit(DrawnProject::level).name = "Hall";
        project.levels.add({.id = next, .name = "Vault", .place = {80, 0}, .content = project.levels[0].content});
        project.edit_layer(next, DrawnProject::tiles).cells.fill({4, 0, 1, 6}, letter_cell('#'));
    }

    void paint_vault(CellPoint place, char letter) {
        project.edit_layer(next, DrawnProject::tiles).cells.set(place, letter_cell(letter));
    }

    std::vector<std::string> found() {
        Progress progress;
        return mapped(finder.find(project, {DrawnProject::level, next}, progress),
                      [&](const Problem& problem) { return problem_place(project, problem) + ": " + problem.message; });
    }

    // clang-format off
    Project project = project_from({"#####",
                                    "#...#",
                                    "#...#",
                                    "#....",
                                    "#....",
                                    "#####"});
    // clang-format on
    ProblemFinder finder;
};

TEST_F(JoinProblems, AnOpeningThatFacesAWallIsFoundUntilEitherRoomChanges) {
    EXPECT_THAT(found(), ElementsAre(R"(Hall (4, 4): This opening faces a wall in "Vault".)"));
    paint_vault({0, 4}, '.');
    EXPECT_THAT(found(), IsEmpty());
    place_level(project, next, {80, 16});
    EXPECT_THAT(found(), ElementsAre(R"(Hall (4, 4): This opening faces a wall in "Vault".)",
                                     R"(Vault (0, 4): This opening faces a wall in "Hall".)"));
}

TEST_F(JoinProblems, AGateIsNoWall) {
    project.variables.add({Id{1}, {"Coins", Lifetime::game, true}});
    project.edit_tile(letter_id('a')).behaviour = {.flags = {Flag::solid}, .logic = {{parse_condition("Coins < 1")}}};
    paint_vault({0, 4}, 'a');
    EXPECT_THAT(found(), testing::Not(testing::Contains(testing::HasSubstr("faces a wall"))));
}

TEST_F(JoinProblems, LevelsOverlapOnlyOnOneFloorOfAJoinedProject) {
    place_level(project, next, {64, 80});
    EXPECT_THAT(found(), ElementsAre(R"(Hall (4, 5): The level overlaps "Vault", so they are not joined.)",
                                     R"(Vault (0, 0): The level overlaps "Hall", so they are not joined.)"));
    project.levels.edit(next).depth = 1;
    EXPECT_THAT(found(), IsEmpty());
    project.levels.edit(next).depth = 0;
    project.world.joined = false;
    EXPECT_THAT(found(), IsEmpty());
}

TEST_F(JoinProblems, ALevelInAPileNamesOnlyThreeOthers) {
    place_level(project, next, {});
    for (std::uint64_t id = 100; id < 110; ++id) {
        project.levels.add({.id = Id{id}, .name = "Copy", .content = project.levels[0].content});
    }
    EXPECT_THAT(found(), testing::SizeIs(2 * 3));
}

} // namespace
} // namespace ledge::editor
