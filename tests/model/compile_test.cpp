#include "model/compile_fixture.hpp"

#include <ledge/replay.hpp>
#include <ledge/sweep.hpp>

namespace ledge::editor {
namespace {

class Compile : public testing::Test, public PlayableProject {
protected:
    World compiled() { return compiler.compile(project, level); }

    bool is_solid(int x, int y) {
        const World world = compiled();
        return !is_free({world}, {x, y, 1, 1});
    }

    LevelCompiler compiler;
};

TEST_F(Compile, PaintedLevelIsPlayedFromItsStart) {
    paint({5, 10}, Cell(coin));
    paint({9, 10}, Cell(rock));
    const State state = play_replay(compiled(), parse_replay("120 right", "run"));
    EXPECT_EQ(state.player.position, (Vector{to_fixed(9 * 16 - 12), to_fixed(11 * 16 - 14)}));
    EXPECT_TRUE(state.collected.contains(Thing::tile(ground.value, 5, 10)));
}

TEST_F(Compile, EditCompilesOnlyItsOwnChunkAndLeavesTheOldWorldAlone) {
    const World before = compiled();
    paint({40, 3}, Cell(coin));
    const World after = compiled();
    const auto& old_chunks = before.parts().layers[0].chunks;
    EXPECT_THAT(after.parts().layers[0].chunks,
                testing::ElementsAre(old_chunks[0], testing::Ne(old_chunks[1]), old_chunks[2]));
    EXPECT_EQ(after.parts().entities, before.parts().entities);
    EXPECT_EQ(before.parts().layers[0].at(40, 3), 0U);
    EXPECT_NE(after.parts().layers[0].at(40, 3), 0U);
}

TEST_F(Compile, UndoneEditIsGone) {
    const Project snapshot = project;
    paint({40, 3}, Cell(rock));
    EXPECT_TRUE(is_solid(640, 48));
    project = snapshot;
    EXPECT_FALSE(is_solid(640, 48));
}

TEST_F(Compile, ChangedTileTypeReachesCellsThatWereNotTouched) {
    paint({3, 3}, Cell(flower));
    EXPECT_FALSE(is_solid(48, 48));
    project.edit_tile(flower).behaviour.flags = {Flag::solid};
    EXPECT_TRUE(is_solid(48, 48));
    const World before = compiled();
    project.edit_tile(flower).shape.kind = ShapeKind::half_bottom;
    EXPECT_FALSE(is_solid(48, 48));
    EXPECT_EQ(compiled().parts().layers[0].chunks, before.parts().layers[0].chunks);
    project.tilesets.edit(tileset).types.remove(flower);
    EXPECT_FALSE(is_solid(48, 63));
}

TEST_F(Compile, HiddenLayerCollidesAndADecorativeOneDoesNot) {
    project.edit_layer(level, ground).visible = false;
    EXPECT_TRUE(is_solid(0, 176));
    project.edit_layer(level, ground).collides = false;
    EXPECT_FALSE(is_solid(0, 176));
}

TEST_F(Compile, LayerOnAnotherGridCollidesAtItsOwnPixels) {
    add_fine_layer(Id{50}, {6, 10}, {3, -2}).cells.set({5, 4}, Cell(rock));
    const World world = compiled();
    std::vector<Contact> found;
    find_contacts({world}, {0, 0, 100, 100}, {Flag::solid}, found);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].box, (Area{33, 38, 6, 10}));
    EXPECT_EQ(found[0].thing, Thing::tile(50, 5, 4));
}

TEST_F(Compile, LargeTileCoversItsFootprintInEveryOrientation) {
    project.edit_tile(flower) = {.id = flower, .span = {3, 2}, .anchor = {2, 1}, .behaviour = {{Flag::hazard}}};
    for (unsigned bits = 0; bits < 8; ++bits) {
        const Orientation orientation = Orientation::from_bits(bits);
        paint({32, 5}, Cell(flower, orientation));
        const World world = compiled();
        std::vector<Contact> found;
        find_contacts({world}, world.bounds(), {Flag::hazard}, found);
        const CellRect cells = footprint(*project.find_tile(flower).type, {32, 5}, orientation);
        EXPECT_EQ(found.at(0).box, (Area{cells.x * 16, cells.y * 16, cells.width * 16, cells.height * 16}));
    }
}

TEST_F(Compile, EntitiesKeepTheirIdsAndFollowTheirType) {
    EXPECT_EQ(compiled().find_entity(start.value)->box, (Area{16, 160, 16, 16}));
    project.entity_types.edit(hero_type).size = {8, 8};
    EXPECT_EQ(compiled().find_entity(start.value)->box, (Area{16, 160, 8, 8}));
    project.edit_entity(level, start).position = {0, 0};
    EXPECT_EQ(compiled().find_entity(start.value)->box, (Area{0, 0, 8, 8}));
}

TEST_F(Compile, LevelOverridesTheProjectAndABadValueIsAnError) {
    project.movement.jump_height = 2;
    project.edit_level(level).movement["run_speed"] = -1;
    EXPECT_THAT([&] { compiled(); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("\"Caves\" cannot be played: run_speed")));
    project.edit_level(level).movement["run_speed"] = 3;
    EXPECT_EQ(compiled().movement(), (Movement{.run_speed = 3, .jump_height = 2}));
}

} // namespace
} // namespace ledge::editor
