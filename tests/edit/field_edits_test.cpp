#include "edit/field_edits.hpp"

#include "exchange/export/json_values.hpp"
#include "model/drawn_grid.hpp"
#include "model/entities/entity_fields.hpp"
#include "model/structures.hpp"
#include "storage/native/documents.hpp"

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

/// A level's loot is a list of a structure that has a count and a choice.
struct Loot : testing::Test {
    static constexpr Id loot{7};
    static constexpr Id drop{8};
    static constexpr Id count{9};
    static constexpr Id item{10};
    Project project = project_from({"a"});

    Loot() {
        add_field(fields_at(project, FieldOwner::level), ValueType::structure, loot);
        fields_at(project, FieldOwner::level).back().standard.is_list = true;
        set_structure(project, FieldOwner::level, loot, drop);
        add_field(fields_at(project, drop), ValueType::integer, count);
        add_field(fields_at(project, drop), ValueType::choice, item);
        fields_at(project, drop).front().nullable = true;
        fields_at(project, drop).back().choices = {"coin", "gem"};
        Compound rare{drop};
        set_override(rare.members, fields_at(project, drop).front(), {Null{}});
        set_override(rare.members, fields_at(project, drop).back(), {"gem"});
        set_override(project.edit_level(DrawnProject::level).overrides, project.fields_of(FieldOwner::level).front(),
                     {Compound{drop}, rare});
    }

    [[nodiscard]] std::string exported() const {
        const Level saved = native::parse_level(native::print_level(project.level(DrawnProject::level), {}), {});
        return exported::text_of(
            with_all_members(project, values_of(saved.overrides, project.fields_of(FieldOwner::level))));
    }
};

TEST_F(Loot, MembersFollowTheirDefaultsAndTheirRenamedChoices) {
    EXPECT_EQ(exported(), R"({"structure": [{"integer": 0, "choice": "coin"}, {"integer": null, "choice": "gem"}]})");
    rename_choice(project, drop, item, 1, "ruby");
    fields_at(project, drop).front().standard = {"count", ValueType::integer, false, {std::int64_t{3}}};
    EXPECT_EQ(exported(), R"({"structure": [{"count": 3, "choice": "coin"}, {"count": null, "choice": "ruby"}]})");
    fields_at(project, drop).front().nullable = false;
    remove_field(project, drop, item);
    EXPECT_EQ(exported(), R"({"structure": [{"count": 3}, {"count": 3}]})");
}

TEST_F(Loot, AStructureThatWouldContainItselfIsRefusedByName) {
    rename_structure(project, drop, "Drop");
    EXPECT_THAT([&] { set_structure(project, drop, count, drop); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(R"("Drop" would contain itself)")));
}

} // namespace
} // namespace ledge::editor
