#include "edit/field_edits.hpp"

#include "model/drawn_grid.hpp"
#include "model/entities/entity_fields.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

using testing::ElementsAre;

/// The levels, the layers and the villagers each have a choice of one enum, and one of each holds its second value.
struct SharedEnum : testing::Test {
    static constexpr Id field{7};
    static constexpr Id biome{8};
    static constexpr Id npc{9};
    Project project = project_from({"a"});

    SharedEnum() {
        for (const FieldHome home :
             {FieldHome(FieldOwner::level), FieldHome(FieldOwner::layer), FieldHome(DrawnProject::villager)}) {
            add_field(fields_at(project, home), ValueType::choice, field);
            fields_at(project, home).back().choices = {"cave", "sky"};
            set_enumeration(project, home, field, biome);
        }
        Entity& entity = project.edit_layer(DrawnProject::level, DrawnProject::actors)
                             .entities.add({.id = npc, .type = DrawnProject::villager});
        for (auto* overrides : {&entity.overrides, &project.edit_level(DrawnProject::level).overrides,
                                &edit_tile_layer(project).overrides}) {
            set_override(*overrides, project.fields_of(FieldOwner::level).front(), {"sky"});
        }
    }

    [[nodiscard]] std::vector<std::string> held() const {
        const auto text = [](const std::vector<Property>& values) {
            return std::get<std::string>(values.at(0).values.at(0));
        };
        const Level& level = project.level(DrawnProject::level);
        const Entity& entity = level.layers.at(DrawnProject::actors).entities.at(npc);
        return {text(values_of(level.overrides, project.fields_of(FieldOwner::level))),
                text(values_of(tile_layer(project).overrides, project.fields_of(FieldOwner::layer))),
                text(values_of(entity, project.type_of(entity)))};
    }
};

TEST_F(SharedEnum, ARenamedValueIsFollowedByEveryUse) {
    rename_choice(project, FieldOwner::level, field, 1, "clouds");
    EXPECT_THAT(held(), ElementsAre("clouds", "clouds", "clouds"));
    EXPECT_THROW(rename_choice(project, FieldOwner::layer, field, 1, "cave"), Error);
}

TEST_F(SharedEnum, ARemovedValueGivesWayToTheDefault) {
    rename_choice(project, DrawnProject::villager, field, 0, "mine");
    remove_choice(project, FieldOwner::layer, field, 1);
    EXPECT_THAT(held(), ElementsAre("mine", "mine", "mine"));
    EXPECT_TRUE(project.level(DrawnProject::level).overrides.empty());
}

TEST_F(SharedEnum, AFieldThatLeavesKeepsItsValuesAndTheLastTakesTheEnumAway) {
    set_enumeration(project, FieldOwner::level, field, {});
    rename_choice(project, FieldOwner::layer, field, 1, "clouds");
    EXPECT_THAT(held(), ElementsAre("sky", "clouds", "clouds"));
    remove_field(project, FieldOwner::layer, field);
    EXPECT_TRUE(tile_layer(project).overrides.empty());
    EXPECT_TRUE(project.enums.contains(biome));
    remove_field(project, DrawnProject::villager, field);
    EXPECT_TRUE(project.enums.empty());
}

} // namespace
} // namespace ledge::editor
