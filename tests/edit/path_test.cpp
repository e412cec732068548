#include "edit/path_edits.hpp"
#include "model/collision/compile.hpp"
#include "model/collision/path_check.hpp"
#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

/// A villager who walks through these cells of a drawn level.
struct Stroll {
    static constexpr Id walker{100};
    using Segments = std::vector<std::size_t>;

    Project project;

    Stroll(const Drawing& rows, const std::vector<CellPoint>& cells) : project(project_from(rows)) {
        const auto pixels = [](CellPoint cell) {
            return Point{cell.x * DrawnProject::side, cell.y * DrawnProject::side};
        };
        Entity added{.id = walker, .type = DrawnProject::villager, .position = pixels(cells.front())};
        for (const CellPoint cell : cells) {
            append_waypoint(added, pixels(cell), false);
        }
        project.edit_layer(DrawnProject::level, DrawnProject::actors).entities.add(added);
    }

    Entity& entity() { return project.edit_entity(DrawnProject::level, walker); }
    [[nodiscard]] World world() const { return compile_level(project, DrawnProject::level); }

    [[nodiscard]] Segments blocked() const {
        const World compiled = world();
        return blocked_segments(compiled, *compiled.find_entity(walker.value));
    }

    std::size_t route() {
        const World compiled = world();
        return route_around_solids(entity(), compiled);
    }
};

TEST(Paths, SlidingAlongASolidIsFreeAndCrossingItIsNot) {
    Stroll stroll({"....", ".#..", "...."}, {{0, 0}, {2, 0}, {2, 2}});
    stroll.entity().behaviour = turning_on({Flag::solid});
    EXPECT_EQ(stroll.blocked(), Stroll::Segments{});
    stroll.entity().path.mode = PathMode::loop;
    EXPECT_EQ(stroll.blocked(), Stroll::Segments{2});
}

TEST(Paths, ASlantedSegmentIsJudgedByItsWayAndNotItsBounds) {
    EXPECT_EQ(Stroll({"...#", "....", "....", "#..."}, {{0, 0}, {3, 3}}).blocked(), Stroll::Segments{});
}

TEST(Paths, ACurvedSegmentIsJudgedByItsCurve) {
    Stroll stroll({"..###..", ".......", ".......", ".......", ".......", "......."}, {{0, 1}, {6, 1}, {6, 5}});
    EXPECT_EQ(stroll.blocked(), Stroll::Segments{});
    stroll.entity().path.curved = true;
    EXPECT_EQ(stroll.blocked(), Stroll::Segments{0});
}

TEST(Paths, ADetourTakesTheShortSideWithFewCornersAndKeepsTheSpeed) {
    Stroll stroll({"..#..", "..#..", "..#..", "....."}, {{0, 1}, {4, 1}});
    stroll.entity().path.waypoints.back().speed = 5;
    EXPECT_EQ(stroll.route(), 0U);
    EXPECT_EQ(stroll.entity().path.waypoints,
              (std::vector<Waypoint>{{}, {0, 32, 0, 5}, {64, 32, 0, 5}, {64, 0, 0, 5}}));
}

TEST(Paths, AWalledOffSegmentStaysAsItIs) {
    Stroll stroll({"..#..", "..#.."}, {{0, 0}, {4, 0}});
    const Entity before = stroll.entity();
    EXPECT_EQ(stroll.route(), 1U);
    EXPECT_EQ(stroll.entity(), before);
}

TEST(Paths, InRandomLevelsRoutingLeavesBlockedOnlyWhatItReports) {
    Dice dice;
    int rerouted = 0;
    for (int round = 0; round < 60; ++round) {
        const Grid grid = dice.grid_of({12, 9}, "#......");
        Stroll stroll(drawing_of(grid),
                      {dice.place_in(grid.bounds()), dice.place_in(grid.bounds()), dice.place_in(grid.bounds())});
        stroll.entity().path.mode = PathMode::loop;
        const std::size_t before = stroll.blocked().size();
        const std::size_t reported = stroll.route();
        ASSERT_EQ(stroll.blocked().size(), reported) << round;
        rerouted += reported < before ? 1 : 0;
    }
    EXPECT_GT(rerouted, 20);
}

TEST(Paths, ReversingKeepsWaitsAndSpeedsInTheirPlaces) {
    const Entity before{.path = {{{0, 0, 1, 7}, {16, 0, 2, 8}, {16, 32, 3, 9}}}};
    Entity entity = before;
    reverse_path(entity);
    EXPECT_EQ(entity.position, (Point{16, 32}));
    EXPECT_EQ(entity.path.waypoints, (std::vector<Waypoint>{{0, 0, 3, 7}, {0, -32, 2, 9}, {-16, -32, 1, 8}}));
    entity = before;
    entity.path.mode = PathMode::loop;
    reverse_path(entity);
    EXPECT_EQ(entity.path.waypoints, (std::vector<Waypoint>{{0, 0, 1, 8}, {16, 32, 3, 7}, {16, 0, 2, 9}}));
}

} // namespace
} // namespace ledge::editor
