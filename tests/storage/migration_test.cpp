#include "platform/scratch_folder.hpp"
#include "storage/native/documents.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ledge::editor {
namespace {

std::string level_with_entity(int format, const std::string& members, const std::string& conflicts = "") {
    return R"({"kind": "ledge-level", "format": )" + std::to_string(format) + R"(, "size": [4, 2], "tile_size": [8, 8],
        "layers": [{"id": "00000000000001", "name": "Actors", "kind": "entities",
                    "entities": [{"id": "00000000000002", "position": [0, 0], )" +
           members + R"(}]}], "conflicts": [)" + conflicts + "]}";
}

Entity entity_read(int format, const std::string& members) {
    return native::parse_level(level_with_entity(format, members), "a.json").layers[0].entities[0];
}

const std::string typed = R"("type": "00000000000003")";
const EntityType lively{.behaviour = {{Flag::hazard, Flag::one_way}, 0.5, 2, "The type's"}};

/// The two sides of a conflict at that place under the layer, after a file of format 1 is read.
std::pair<std::string, std::string> sides_read(const std::string& at, const std::string& sides) {
    const std::string conflict =
        R"({"id": "00000000000009", "at": ["layers", "00000000000001")" + at + "], " + sides + "}";
    const Conflict read = native::parse_level(level_with_entity(1, typed, conflict), "a.json").conflicts[0];
    return {read.ours, read.theirs};
}

TEST(Format2, AnOverrideOfFormat1StillReplacesAllOfTheTypesBehaviour) {
    EXPECT_EQ(behaviour_of(entity_read(1, typed + R"(, "behaviour": {"flags": ["sign"], "text": "Mine"})"), lively),
              (Behaviour{.flags = {Flag::sign}, .text = "Mine"}));
    EXPECT_EQ(behaviour_of(entity_read(1, typed + R"(, "behaviour": {})"), lively), Behaviour{});
    EXPECT_EQ(behaviour_of(entity_read(1, typed), lively), lively.behaviour);
}

TEST(Format2, AShapeWithoutATypeOverridesOnlyWhatItNamed) {
    EXPECT_EQ(entity_read(1, R"("shape": {"kind": "ellipse"}, "behaviour": {"flags": ["solid"]})").behaviour,
              turning_on({Flag::solid}));
}

TEST(Format2, AValueThatIsNotNamedFollowsTheType) {
    const Entity entity = entity_read(2, typed + R"(, "behaviour": {"flags": {"hazard": false}, "text": ""})");
    EXPECT_EQ(behaviour_of(entity, lively), (Behaviour{{Flag::one_way}, 0.5, 2, ""}));
}

TEST(Format2, AnUnknownFlagIsAnErrorWithItsPlaceInBothFormats) {
    const auto error_for = [](int format, const std::string& flags) {
        return error_of([&] { entity_read(format, typed + R"(, "behaviour": {"flags": )" + flags + "}"); });
    };
    const auto names_it = testing::HasSubstr("entities[0].behaviour.flags.sticky: is not the name of a flag");
    EXPECT_THAT(error_for(1, R"(["sticky"])"), names_it);
    EXPECT_THAT(error_for(2, R"({"sticky": true})"), names_it);
}

TEST(Format2, EntitiesInStampsAreMigrated) {
    const Project project = native::parse_project(
        R"({"kind": "ledge-project", "format": 1, "name": "", "tile_size": [8, 8],
            "stamps": [{"id": "00000000000004", "name": "Guard", "content": )" +
            level_with_entity(1, typed + R"(, "behaviour": {"flags": ["solid"]})") + "}]}",
        "ledge.json");
    EXPECT_EQ(behaviour_of(project.stamps[0].content.layers[0].entities[0], lively), Behaviour{{Flag::solid}});
}

TEST(Format2, BothSidesOfAnOpenConflictAreMigrated) {
    const std::string at_entity = R"(, "entities", "00000000000002")";
    const std::string entity = "{" + typed + R"(, "behaviour": {"flags": ["goal"]}})";
    const auto flags_in = [](const std::string& side, const char* pointer) {
        return nlohmann::json::parse(side).at(nlohmann::json::json_pointer(pointer));
    };
    const nlohmann::json flags = flags_in(sides_read(at_entity, R"("theirs": )" + entity).second, "/behaviour/flags");
    EXPECT_EQ(flags["goal"], true);
    EXPECT_EQ(flags["hazard"], false);
    EXPECT_EQ(
        flags_in(sides_read("", R"("ours": {"entities": [)" + entity + "]}").first, "/entities/0/behaviour/flags"),
        flags);

    const auto [ours, theirs] = sides_read(at_entity + R"(, "behaviour")", R"("ours": {"flags": ["goal"]})");
    EXPECT_EQ(flags_in(ours, "/flags"), flags);
    EXPECT_EQ(theirs, "");
    // A value that was left out was the default, and not the type's.
    EXPECT_EQ(sides_read(at_entity + R"(, "behaviour", "friction")", R"("ours": 2)").second, "1");
}

} // namespace
} // namespace ledge::editor
