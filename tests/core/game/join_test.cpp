#include "core/logic/logic_level.hpp"

namespace ledge::test {
namespace {

using testing::HasSubstr;

double world_x(const Journey& journey) {
    return to_pixels(world_position(journey).x) / tile;
}

double world_feet(const Journey& journey) {
    return (to_pixels(world_position(journey).y) + journey.world().player_size().height) / tile;
}

std::vector<int> random_cuts(std::mt19937& random, int cells) {
    std::vector<int> cuts;
    const int widest = roll(random, 1, 12);
    for (int cell = 0; cell < cells; cell += roll(random, 1, widest)) {
        cuts.push_back(cell);
    }
    return cuts;
}

WorldParts random_tiles(std::mt19937& random, std::string_view things) {
    const std::string letters = std::string(roll(random, 10, 150), '.') + std::string(things);
    std::vector<std::string> rows(roll(random, 4, 16), std::string(roll(random, 4, 24), '.'));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return letters[roll(random, 0, static_cast<int>(letters.size()) - 1)]; });
    }
    rows[rows.size() / 2][rows[0].size() / 2] = 'P';
    WorldParts parts = drawn_with_logic(rows, random_movement(random));
    for (Edge* edge : {&parts.edges.left, &parts.edges.right, &parts.edges.top, &parts.edges.bottom}) {
        *edge = static_cast<Edge>(roll(random, 0, 2));
    }
    return parts;
}

TEST(Properties, ALevelCutIntoRoomsPlaysAsTheWholeLevelDoes) {
    std::mt19937 random(7);
    int crossings = 0;
    int deaths = 0;
    for (int level = 0; level < 250; ++level) {
        const WorldParts parts =
            random_tiles(random, level % 2 == 0 ? "####==HH/\\lhr^XoBSTCIi" : "###=H/oSCkLLstggbbccdmuqj");
        const std::vector<int> columns = random_cuts(random, parts.size.width);
        const Rooms rooms(parts, columns, random_cuts(random, parts.size.height));
        const LevelSource levels = rooms.source();
        Journey whole{World(parts)};
        Journey cut = rooms.start();
        Input input;
        for (int tick = 0; tick < 200; ++tick) {
            input = tick % 9 == 0 ? random_input(random) : input;
            whole.play(input, {});
            cut.play(input, levels);
            Player player = cut.state().player;
            player.position = world_position(cut);
            ASSERT_EQ(player, whole.state().player) << level << ' ' << tick;
            ASSERT_EQ(cut.state().outcome, whole.state().outcome) << level << ' ' << tick;
            ASSERT_EQ(cut.collected_count(), whole.collected_count()) << level << ' ' << tick;
            ASSERT_EQ(cut.state().progress->variables, whole.state().progress->variables) << level << ' ' << tick;
            crossings += cut.arrival() == Arrival::join ? 1 : 0;
        }
        deaths += whole.deaths();
    }
    EXPECT_GT(crossings, 2000);
    EXPECT_GT(deaths, 100);
}

TEST(Joins, APitLeadsDownAndTheCrossingIsReported) {
    const Rooms rooms(drawn({"P..", "#.#", "...", "###"}), {0}, {0, 2});
    Journey journey = rooms.start();
    std::vector<Event> events;
    int ticks = 0;
    while (!journey.step({.right = ticks < 8}, rooms.source(), &events)) {
        ASSERT_LT(++ticks, 100);
    }
    EXPECT_EQ(events.back().kind, EventKind::crossed);
    EXPECT_EQ(journey.world().parts().id, 2U);
    EXPECT_LT(journey.player_box(1).y - journey.player_box(0).y, tile / 2);
    play_for(journey, rooms.source(), 1);
    EXPECT_EQ(world_feet(journey), 3);
}

TEST(Joins, ALevelThatIsPlayedAloneKeepsItsEdges) {
    const Rooms rooms(drawn({"P...", "####"}), {0, 2}, {0});
    EXPECT_EQ(Play(rooms.parts[0]).hold(1, "right").right(), 2);
}

TEST(Joins, ToNoLevelStayShut) {
    Rooms rooms(drawn({"P...", "####"}), {0, 2}, {0});
    rooms.parts.pop_back();
    Journey journey = rooms.start();
    play_for(journey, rooms.source(), 1, "right");
    EXPECT_EQ(world_x(journey), 1.25);
}

TEST(Joins, AWallStandsWhereASideHasNoNeighbour) {
    // Only the bottom two rows of the left room have a neighbour.
    Rooms rooms(drawn({"P.....", "###...", "......", "######"}), {0, 3}, {0});
    rooms.parts[1] = Rooms(drawn({"...", "###"}), {0}, {0}).parts[0];
    rooms.parts[1].id = 2;
    rooms.parts[1].place = {3 * tile, 2 * tile};
    rooms.parts[1].joins = {{1, tiles(-3, -2, 3, 4)}};
    rooms.parts[0].joins = {{2, tiles(3, 2, 3, 2)}};
    Journey above = rooms.start();
    play_for(above, rooms.source(), 2, "right jump");
    EXPECT_EQ(world_x(above), 2.25);
    Journey below = start_journey(World(rooms.parts[0]), {.start = TilePlace{0, 2.125}}, rooms.source());
    play_for(below, rooms.source(), 2, "right");
    EXPECT_EQ(world_x(below), 5.25);
}

TEST(Joins, KeepAPlatformUnderItsRider) {
    Path path = path_to(6, 0, 3);
    path.mode = PathMode::once;
    const WorldParts whole =
        with_entity(drawn({"P.......", "........"}), {.role = Role::platform, .box = tiles(0, 1), .path = path});
    const Rooms rooms(whole, {0, 3, 5}, {0});
    Journey journey = rooms.start();
    play_for(journey, rooms.source(), 1.4);
    EXPECT_EQ(journey.world().parts().id, 2U);
    play_for(journey, rooms.source(), 2);
    EXPECT_EQ(world_x(journey), 6.125);
    EXPECT_EQ(journey.deaths(), 0);
}

TEST(Joins, EndAVisitAndKeepTheGame) {
    WorldParts whole = drawn_with_logic({"Pks......", "#########"});
    whole.variables = Shared(std::vector<Variable>{{"key"}, {"open", Lifetime::visit}});
    const Rooms rooms(whole, {0, 6}, {0});
    Journey journey = rooms.start();
    play_for(journey, rooms.source(), 0.4, "right");
    EXPECT_THAT(format_state(journey), HasSubstr(R"("variables": {"key": 1, "open": 1}})"));
    play_for(journey, rooms.source(), 1, "right");
    EXPECT_THAT(
        format_state(journey),
        HasSubstr(
            R"("level": "Room 2", "world_x": 8.25, "world_y": 0.125, "deaths": 0, "variables": {"key": 1, "open": 0}})"));
}

TEST(Joins, ADeathLeadsBackToTheCheckpointInAnotherRoom) {
    const Rooms rooms(drawn({"P.oC..o.^", "#########"}), {0, 2, 5}, {0});
    const Journey end =
        play_game(World(rooms.parts[0]), parse_replay("scope game\n60 right\n60", "run"), rooms.source());
    EXPECT_EQ(end.deaths(), 1);
    EXPECT_EQ(end.ticks(), 120);
    EXPECT_EQ(world_x(end), 3.125);
    EXPECT_EQ(end.world().parts().id, 2U);
    EXPECT_EQ(end.collected_count(), 2);
    EXPECT_EQ(end.state().collected.size(), 1);
}

TEST(Joins, AnEditOfANeighbourTakesEffectOnReloading) {
    Rooms rooms(drawn({"P.....", "######"}), {0, 3}, {0});
    Journey journey = rooms.start();
    play_for(journey, rooms.source(), 0.1, "right");
    rooms = Rooms(drawn({"P..#..", "######"}), {0, 3}, {0});
    journey.reload(rooms.source());
    play_for(journey, rooms.source(), 1, "right");
    EXPECT_EQ(world_x(journey), 2.25);
}

TEST(Joins, ASourceThatThrowsLeavesTheJourneyAsItWas) {
    const Rooms rooms(drawn({"P" + std::string(59, '.'), std::string(60, '#')}), {0, 3, 40}, {0});
    const LevelSource failing = [levels = rooms.source()](std::uint64_t id) {
        return id == 3 ? throw InputError("unreadable") : levels(id);
    };
    Journey journey(World(rooms.parts[0]));
    EXPECT_THROW(play_for(journey, failing, 1, "right"), InputError);
    EXPECT_EQ(journey.world().parts().id, 1U);
    EXPECT_EQ(journey.ticks(), journey.state().tick);
    play_for(journey, rooms.source(), 1, "right");
    EXPECT_EQ(journey.world().parts().id, 2U);
}

} // namespace
} // namespace ledge::test
