#include "model/references.hpp"

#include "edit/entity_types.hpp"
#include "edit/field_edits.hpp"
#include "edit/tile_usage.hpp"
#include "model/drawn_grid.hpp"
#include "storage/frozen_project.hpp"
#include "storage/native/documents.hpp"

#include <regex>

namespace ledge::editor {
namespace {

using testing::ElementsAre;

/// The tile 'a' is named in every way that a tile can be.
struct References : testing::Test {
    static constexpr Id stamp{50};
    static constexpr Id terrain_set{60};
    static constexpr Id holder{101};
    const Id tile = letter_id('a');
    const Id other = letter_id('b');
    Project project = project_from({".a#.", "a..."});

    References() {
        const Property list{"loot", ValueType::tile, true, {letter_id('o'), tile}};
        project.levels.edit(DrawnProject::level).name = "Caves";
        edit_tile_layer(project).placed.edit().push_back({Cell(tile, mirror_x), {3, 4}});
        IdList<Entity>& entities = project.edit_layer(DrawnProject::level, DrawnProject::actors).entities;
        entities.add(
            {.id = holder, .type = DrawnProject::villager, .overrides = {{Id{7}, list}}, .properties = {list}});
        entities.add({.id = Id{102}, .figure = {.kind = FigureKind::tile, .tile = Cell(tile)}});
        project.stamps.add({.id = stamp, .name = "Tree", .content = project.level(DrawnProject::level)});
        EntityType& type = project.entity_types.edit(DrawnProject::villager);
        type.name = "Villager";
        type.clips[1] = tile;
        type.fields = {{Id{7}, list}};
        project.edit_tile(letter_id('#')).name = "Wall";
        project.edit_tile(letter_id('#')).properties = {list};
        project.tilesets.edit(DrawnProject::tileset).terrain_sets.add({.id = terrain_set}).tiles.add({.id = tile});
    }

    [[nodiscard]] std::vector<std::string> uses_of(Id id) const {
        std::vector<std::string> lines;
        for (const TileUse& use : find_usage(project, {id}).uses) {
            lines.push_back(use.title + " | " + use.amount());
        }
        return lines;
    }

    [[nodiscard]] const Entity& entity() const {
        return project.level(DrawnProject::level).layers.at(DrawnProject::actors).entities.at(holder);
    }
    [[nodiscard]] const IdList<TerrainTile>& marks() const { return project.tilesets[0].terrain_sets[0].tiles; }
};

TEST_F(References, UsesAreFoundInLevelsStampsAndDefinitions) {
    EXPECT_THAT(uses_of(tile),
                ElementsAre("Caves: Tiles | 3 cells", "Caves: Entities | 1 cell, 2 fields",
                            R"(The stamp "Tree" | 4 cells, 2 fields)",
                            R"(The entity type "Villager" | 1 field, 1 clip)", R"(The tile type "Wall" | 1 field)"));
    const TileUsage usage = find_usage(project, {tile});
    EXPECT_EQ(usage.summary(), "8 cells in 1 level and 1 stamp, 6 fields, 1 clip");
    EXPECT_EQ(usage.uses[0].first, (Rect{16, 0, 16, 16}));
}

TEST_F(References, ReplacingATileMovesEveryUseButNotItsTerrainMarks) {
    const std::vector<std::string> uses = uses_of(tile);
    replace_tiles(project, {tile}, other);
    EXPECT_THAT(uses_of(tile), ElementsAre());
    EXPECT_EQ(uses_of(other), uses);
    EXPECT_EQ(tile_layer(project).placed->at(0).cell, Cell(other, mirror_x));
    EXPECT_THAT(entity().overrides[0].value.values, ElementsAre(Value(letter_id('o')), Value(other)));
    EXPECT_TRUE(marks().contains(tile));
    EXPECT_FALSE(marks().contains(other));
}

TEST_F(References, NothingNamesADeletedTile) {
    delete_tiles(project, {tile});
    for_each_reference(&project, any_target, [&](const Reference& reference) { EXPECT_NE(reference.id, tile); });
    EXPECT_TRUE(tile_layer(project).placed->empty());
    EXPECT_TRUE(marks().empty());
    EXPECT_EQ(project.stamps[0].content.layers.at(DrawnProject::actors).entities.size(), 1);
    EXPECT_THAT(entity().properties[0].values, ElementsAre(Value(letter_id('o')), Value(Id{})));
}

TEST_F(References, EditsToAnEntityTypeReachItsEntitiesInStamps) {
    remove_field(project, DrawnProject::villager, Id{7});
    EXPECT_TRUE(project.stamps[0].content.layers.at(DrawnProject::actors).entities.at(holder).overrides.empty());
    EXPECT_EQ(delete_entity_type(project, DrawnProject::villager), 1);
    EXPECT_EQ(project.stamps[0].content.layer_of(holder), nullptr);
}

TEST(CellReferences, EachTileIsCountedAndFoundWhereReadingMeetsItFirst) {
    using Found = std::tuple<Id, Rect, std::int64_t>;
    Dice dice;
    Grid grid({150, 100});
    for (int count = 0; count < 200; ++count) {
        const CellPoint place = dice.place_in(grid.bounds());
        // Some of these ids agree in their low bits.
        grid.fill({place.x, place.y, dice.between(1, 9), 2}, Cell(Id{dice.between(1, 60) * std::uint64_t{256}}));
    }
    Project project = DrawnProject::from(grid);
    std::vector<Found> expected;
    grid.for_each_in(grid.bounds(), [&](CellPoint place, Cell cell) {
        auto found = std::ranges::find(expected, cell.tile(), [](const Found& one) { return std::get<Id>(one); });
        if (found == expected.end()) {
            found = expected.emplace(found, cell.tile(), tile_layer(project).geometry().cell_box(place), 0);
        }
        ++std::get<std::int64_t>(*found);
    });
    std::vector<Found> walked;
    for_each_reference(&project.level(DrawnProject::level), Target::tile, [&](const Reference& reference) {
        walked.emplace_back(reference.id, reference.place.area, reference.count);
    });
    EXPECT_EQ(walked, expected);

    const Id replaced = std::get<Id>(expected.front());
    replace_tiles(project, {replaced}, letter_id('a'));
    grid.change_each([&](Cell cell) { return cell.tile() == replaced ? letter_cell('a') : cell; });
    EXPECT_EQ(tile_layer(project).cells, grid);
}

TEST_F(References, WhatIsNotChangedStaysShared) {
    edit_tile_layer(project).cells = Grid({2 * Grid::chunk_side, 1});
    edit_tile_layer(project).cells.set({0, 0}, letter_cell('G'));
    edit_tile_layer(project).cells.set({Grid::chunk_side, 0}, letter_cell('#'));
    project.levels.add({.id = Id{9}, .content = Lazy<Level>::loaded_by([] { return Level(); })});
    project.levels.add({.id = Id{10}, .content = Lazy<Level>::loaded_by([]() -> Level { throw Error("damaged"); })});
    const Project before = project;
    replace_tiles(project, {letter_id('G')}, other);
    EXPECT_EQ(tile_layer(project).cells.at({0, 0}), Cell(other));
    EXPECT_EQ(tile_layer(project).cells.chunks_changed_from(tile_layer(before).cells).size(), 1);
    EXPECT_TRUE(tile_layer(project).placed.same_as(tile_layer(before).placed));
    EXPECT_TRUE(project.levels[1].content.same_as(before.levels[1].content));
    EXPECT_TRUE(project.stamps.shared().same_as(before.stamps.shared()));
    EXPECT_TRUE(project.tilesets.shared().same_as(before.tilesets.shared()));
}

/// Catches a saved field that holds an id or an image which the walker does not know.
TEST_F(FrozenProject, EveryIdAndImageInItsFilesIsADefinitionOrIsWalked) {
    Project project = load_project(folder.path);
    change_references(&project, any_target, [](Reference& reference) {
        reference.id = reference.use == Use::terrain_mark ? Id{} : Id{1};
        reference.image = "walked.png";
    });
    project.images = {};
    const std::string text = native::print_project(project, {}) + native::print_tileset(project.tilesets[0], {}) +
                             native::print_level(project.levels[0].content.value(), {});
    const std::regex named(R"re((.{0,7})"([0-9a-f]{14}|images/)[^"]*")re");
    int definitions = 0;
    for (auto found = std::sregex_iterator(text.begin(), text.end(), named); found != std::sregex_iterator(); ++found) {
        if ((*found)[2] != to_string(Id{1})) {
            EXPECT_THAT((*found)[1].str(), testing::EndsWith(R"("id": )")) << found->str();
            ++definitions;
        }
    }
    EXPECT_GT(definitions, 20);
}

} // namespace
} // namespace ledge::editor
