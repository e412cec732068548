#include "runtime/exported_game.hpp"

#include <ledge/game_solver.hpp>

namespace ledge::editor {
namespace {

using Changing = ExportedRooms;

TEST_F(Changing, EntitiesAndTilesGiveTheirNamesTypesAndFields) {
    project.edit_entity(room_id(0), ann).path = {.waypoints = {{}, {.x = -32}}, .speed = 1};
    Runtime game = open();
    hold_for(game, {}, 60);
    EXPECT_EQ(game.entities().size(), 2);
    EXPECT_EQ(game.entities("Villager"), game.entities("Ann"));
    const Data entity = game.describe(game.entities("Ann").at(0));
    EXPECT_EQ(entity["type_name"].text(), "Villager");
    EXPECT_EQ(entity["fields"]["health"].number(), 5);
    EXPECT_EQ(entity["x"].number(), 80);
    EXPECT_EQ(game.describe(game.cell("Tiles", 3, 2, "Room 1"))["properties"]["hardness"].number(), 3);
    EXPECT_TRUE(game.describe(game.cell("Tiles", 0, 0)).is_null());
    EXPECT_TRUE(game.describe(game.cell("Tiles", -9, 99)).is_null());
}

TEST_F(Changing, ACellAndEntitiesStayChangedWhenThePlayerComesBack) {
    Runtime game = open();
    hold_for(game, {.right = true}, 90);
    game.set_tile(game.cell("Tiles", 3, 1, "Hall"), "Rock");
    EXPECT_TRUE(game.remove(game.entities("Ann", "Hall").at(0)));
    hold_for(game, {.left = true}, 200);
    EXPECT_EQ(left_of(game), 64);
    EXPECT_TRUE(game.entities("Ann").empty());

    const Thing added = game.add_entity("Boulder", {104, 32});
    hold_for(game, {.right = true}, 60);
    EXPECT_EQ(game.journey().player_box(1).right(), 96);
    EXPECT_EQ(game.describe(added)["type_name"].text(), "Boulder");
    game.move_entity(added, {120, 32});
    hold_for(game, {.right = true}, 60);
    EXPECT_EQ(game.journey().player_box(1).right(), 112);
    EXPECT_TRUE(game.remove(added));
    EXPECT_FALSE(game.remove(added));
    game.start();
    EXPECT_EQ(game.entities("Ann").size(), 1);
}

TEST_F(Changing, ATileThatNoLevelShowsCanBeLaid) {
    Runtime game = open();
    game.set_tile(game.cell("Tiles", 1, 1), "Spike");
    hold_for(game, {.right = true}, 20);
    EXPECT_EQ(game.journey().deaths(), 1);
}

TEST_F(Changing, ACoinThatIsLaidAgainCanBeCollectedAgain) {
    Runtime game = open();
    hold_for(game, {.right = true}, 30);
    EXPECT_FALSE(game.describe(game.cell("Tiles", 2, 1))["present"].boolean());
    game.set_tile(game.cell("Tiles", 2, 1), "Coin");
    EXPECT_EQ(game.journey().collected_count(), 1);
    hold_for(game, {.left = true}, 60);
    EXPECT_EQ(game.journey().collected_count(), 2);
}

TEST_F(Changing, TheArtThatDressesABlockGoesWithIt) {
    Level& level = project.edit_level(room_id(0));
    Layer& art = level.layers.add(make_layer(level, LayerKind::visual, "Art", Id{40}));
    art.follows.layer = DrawnProject::tiles;
    art.cells.set({4, 2}, Cell(letter_id('a'), {}, true));
    art.placed.edit() = {{letter_cell('a'), {66, 32}}};
    Runtime game = open();
    const auto sprites_there = [&] { return game.draw({66, 34, 12, 12}, {.background = false}).size(); };
    EXPECT_EQ(sprites_there(), 3);
    game.remove(game.cell("Tiles", 4, 2));
    EXPECT_EQ(sprites_there(), 0);
}

TEST_F(Changing, BuildingAndClearingACellGivesItsArtBack) {
    Level& level = project.edit_level(room_id(0));
    Layer& art = level.layers.add(make_layer(level, LayerKind::visual, "Art", Id{40}));
    art.follows.layer = DrawnProject::tiles;
    art.cells.set({4, 0}, letter_cell('a'));
    Runtime game = open();
    game.set_tile(game.cell("Tiles", 4, 0), "Rock");
    EXPECT_TRUE(game.describe(game.cell("Art", 4, 0)).is_null());
    game.remove(game.cell("Tiles", 4, 0));
    EXPECT_FALSE(game.describe(game.cell("Art", 4, 0)).is_null());
}

TEST(ChangingASample, WhatARayHitsCanBeDugThoughItIsDressedInArtThatCollides) {
    const ScratchFolder folder;
    export_levels(sample_called("platformer"), default_export_format, folder.path);
    Runtime game = Runtime::open(folder.path);
    const Point above = pixel_at(game.journey().player_box(1).center());
    const auto ground = [&] { return cast_ray(game.scene(), above, above + Point{0, 100}).value(); };
    const int depth = ground().pixel.y;
    game.remove(ground().contact.thing);
    EXPECT_EQ(ground().pixel.y, depth + 16);
}

TEST_F(Changing, AMovedEntityIsWhereItWasPutAndFacesTheWayThatItWent) {
    Entity& walker = project.edit_entity(room_id(0), ann);
    walker.path = {.waypoints = {{}, {.y = -16}}, .speed = 0.5};
    walker.behaviour = turning_on({Flag::hazard});
    Runtime game = open();
    hold_for(game, {}, 60);
    const Thing entity = game.entities("Ann").at(0);
    game.move_entity(entity, {72, 32});
    std::vector<Contact> found;
    find_contacts(game.scene({Flag::hazard}), {70, 30, 1, 1}, {Flag::hazard}, found);
    EXPECT_EQ(found.size(), 1);
    EXPECT_EQ(game.describe(entity)["y"].number(), 16);

    const Thing added = game.add_entity("Villager", {100, 32});
    game.move_entity(added, {99, 32});
    EXPECT_EQ(game.describe(added)["facing"].text(), "west");
}

TEST_F(Changing, AFreshTileDoesNotCrumbleForTheLastOne) {
    project.edit_tile(letter_id('c')).name = "Sand";
    edit_tile_layer(project).cells.set({0, 2}, letter_cell('c'));
    Runtime game = open();
    hold_for(game, {}, 10);
    game.move_player(Box::Corner{70, 32});
    game.set_tile(game.cell("Tiles", 0, 2), "Sand");
    hold_for(game, {}, 40);
    EXPECT_TRUE(game.describe(game.cell("Tiles", 0, 2))["present"].boolean());
}

TEST_F(Changing, ACopyRecordsItsOwnRun) {
    Runtime game = open();
    hold_for(game, {.right = true}, 5);
    Runtime other = game;
    for (const bool jump : {true, false, true}) {
        hold_for(game, {.jump = jump}, 4);
        hold_for(other, {.right = !jump, .dash = true}, 7);
    }
    for (const Runtime* one : {&game, &other}) {
        EXPECT_EQ(one->replay(one->run().value()), format_state(one->journey()));
    }
}

TEST_F(Changing, ACopyKeepsItsOwnLevels) {
    Runtime game = open();
    game.set_tile(game.cell("Tiles", 4, 1), "Rock");
    Runtime earlier = game;
    game.remove(game.cell("Tiles", 4, 1));
    hold_for(game, {.right = true}, 60);
    hold_for(earlier, {.right = true}, 60);
    EXPECT_GT(left_of(game), 64);
    EXPECT_EQ(earlier.journey().player_box(1).right(), 64);
}

TEST_F(Changing, AWrongNameChangesNothing) {
    Runtime game = open();
    const std::string before = game.save();
    EXPECT_THAT([&] { game.set_tile(game.cell("Tiles", 8, 0), "Rock"); }, throws_with("is outside the 8 by 3"));
    EXPECT_THAT([&] { game.set_tile(game.cell("Tiles", 1, 0), "Lava"); }, throws_with(R"(tile called "Lava")"));
    EXPECT_THAT([&] { static_cast<void>(game.cell("Entities", 1, 0)); }, throws_with("no layer of tiles"));
    EXPECT_THAT([&] { game.add_entity("Dragon", {}); }, throws_with(R"(entity type called "Dragon")"));
    EXPECT_THAT([&] { game.move_player({}, "Attic"); }, throws_with("no level called"));
    EXPECT_THAT([&] { game.grant_ability("wings", 1); }, throws_with("cannot be an ability"));
    EXPECT_EQ(game.save(), before);
    EXPECT_TRUE(game.run());
}

TEST_F(Changing, ThePlayerCanBePushedHurtAndMoved) {
    Runtime game = open();
    const Box start = game.journey().player_box(1);
    game.push_player({120, -200});
    hold_for(game, {}, 5);
    EXPECT_LT(game.journey().player_box(1).y, start.y - 8);
    EXPECT_GT(left_of(game), start.x + 2);

    game.move_player(Box::Corner{70, 32});
    EXPECT_EQ(game.journey().player_box(0).center().x, 70);
    EXPECT_TRUE(game.hurt_player());
    EXPECT_FALSE(game.hurt_player());
    EXPECT_EQ(game.tick({}).front().kind, EventKind::died);
    hold_for(game, {}, 60);
    EXPECT_EQ(game.journey().deaths(), 1);
    EXPECT_EQ(game.journey().player_box(1), start);

    game.set_variable("Key", 2);
    game.move_player(Box::Corner{40, 40}, "Room 1");
    EXPECT_EQ(game.level()["name"].text(), "Room 1");
    EXPECT_EQ(game.journey().player_box(1).bottom(), 32) << "That point is in the ground.";
    EXPECT_EQ(game.journey().state().progress->variables.get("Key"), 2);
}

TEST_F(Changing, TheSolverSeesTheChanges) {
    project.edit_tile(letter_id('G')).name = "Flag";
    Runtime game = open();
    const auto verdict = [&] { return solve_game(game.world("Hall"), game.levels(), {.goal_only = true}).verdict; };
    EXPECT_EQ(verdict(), Verdict::no_goal);
    game.set_tile(game.cell("Tiles", 7, 1, "Room 1"), "Flag");
    EXPECT_EQ(verdict(), Verdict::completable);
    EXPECT_THAT(game.replay(solve_game(game.world("Hall"), game.levels()).proof.value()), testing::HasSubstr("goal"));
}

} // namespace
} // namespace ledge::editor
