#include "base/lists.hpp"
#include "edit/layer_edits.hpp"
#include "edit/project_edits.hpp"
#include "edit/shared_layers.hpp"
#include "model/layer_groups.hpp"
#include "session/commands/command.hpp"
#include "team/merge_fixture.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

using testing::ElementsAre;

/// Two levels with the default layers.
struct SharedLayers : testing::Test {
    static constexpr Id first{70};
    static constexpr Id second{71};
    Workspace workspace{two_levels()};

    static Project two_levels() {
        Project project;
        add_level(project, "First", first);
        add_level(project, "Second", second);
        return project;
    }

    static std::vector<std::string> names(const Project& project, Id level) {
        return mapped(project.level(level).layers, &Layer::name);
    }
    [[nodiscard]] std::vector<std::string> names(Id level) const { return names(workspace.project(), level); }
    void run_on(DefaultLayer layer, std::string_view command, const Arguments& arguments = {}) {
        workspace.choose_layer(default_layer_id(first, layer));
        run_command(workspace, command, arguments);
    }
};

TEST_F(SharedLayers, OneIsRenamedRestyledAndReorderedInEveryLevel) {
    run_on(DefaultLayer::background, "layer.share");
    run_on(DefaultLayer::ground, "layer.share");
    run_on(DefaultLayer::ground, "layer.rename", {{"name", "Rock"}});
    run_on(DefaultLayer::ground, "layer.lower");
    workspace.document.apply("Fade", [](Project& project) {
        project.edit_layer(second, default_layer_id(second, DefaultLayer::ground)).opacity = 0.5;
        project.edit_layer(second, default_layer_id(second, DefaultLayer::ground)).visible = false;
    });
    EXPECT_THAT(names(second), ElementsAre("Rock", "Background", "Collision", "Entities"));
    EXPECT_EQ(workspace.layer()->opacity, 0.5);
    EXPECT_TRUE(workspace.layer()->visible);
    const std::string text = native::print_project(workspace.project(), {});
    EXPECT_EQ(native::parse_project(text, {}).shared_layers, workspace.project().shared_layers);
}

TEST_F(SharedLayers, ANewOneComesToEveryLevelAndGoesFromAllOrStaysAsTheirOwn) {
    run_on(DefaultLayer::ground, "layer.share");
    run_on(DefaultLayer::ground, "layer.add_sorted");
    run_command(workspace, "layer.share");
    workspace.document.apply("Add", [](Project& project) { add_level(project, "Third", Id{72}); });
    EXPECT_THAT(names(Id{72}), ElementsAre("Background", "Ground", "Props", "Collision", "Entities"));
    EXPECT_TRUE(workspace.project().level(second).layers[2].sorts());
    run_command(workspace, "layer.delete");
    run_on(DefaultLayer::ground, "layer.share");
    run_on(DefaultLayer::ground, "layer.rename", {{"name", "Rock"}});
    EXPECT_THAT(names(second), ElementsAre("Background", "Ground", "Collision", "Entities"));
    EXPECT_EQ(workspace.project().shared_layers, Project().shared_layers);
}

TEST_F(SharedLayers, TheFirstGoesWhereItIsInItsOwnLevelAndStaysActive) {
    run_on(DefaultLayer::background, "layer.add_sorted");
    run_command(workspace, "layer.share");
    EXPECT_THAT(names(second), ElementsAre("Background", "Props", "Ground", "Collision", "Entities"));
    workspace.open_level(second);
    EXPECT_EQ(workspace.layer()->name, "Props");
}

TEST_F(SharedLayers, ALevelFromOneBranchGetsWhatTheOtherDidToThem) {
    run_on(DefaultLayer::ground, "layer.share");
    const auto renaming = [](const char* name) -> Document::Edit {
        return [name](Project& project) {
            project.edit_layer(first, default_layer_id(first, DefaultLayer::ground)).name = name;
        };
    };
    const Project merged = merge_cleanly(workspace.project(), renaming("Rock"),
                                         [](Project& project) { add_level(project, "Third", Id{72}); });
    EXPECT_THAT(names(merged, Id{72}), ElementsAre("Background", "Rock", "Collision", "Entities"));
    EXPECT_THAT(sole_conflict(workspace.project(), renaming("Rock"), renaming("Stone")), testing::HasSubstr("Stone"));
}

TEST_F(SharedLayers, GroupsNestAndTheirOpacitiesMultiply) {
    run_on(DefaultLayer::ground, "layer.group");
    run_on(DefaultLayer::collision, "layer.group");
    run_on(DefaultLayer::ground, "layer.group");
    Level level = *workspace.level();
    set_group_opacity(level, "Group", 0.5);
    set_group_opacity(level, "Group / Group 2", 0.5);
    rename_group(level, "Group", "Art");
    const auto opacities = [&] {
        return mapped(level.layers, [&](const Layer& layer) { return shown_opacity(level, layer); });
    };
    EXPECT_THAT(mapped(level.layers, &Layer::group), ElementsAre("Art / Group 2", "Art / Group 2", "Art", ""));
    EXPECT_THAT(opacities(), ElementsAre(0.25, 0.25, 0.5, 1));
    ungroup_layer(level, level.layers[0].id);
    EXPECT_THAT(opacities(), ElementsAre(0.25, 0.5, 0.5, 1));
    EXPECT_EQ(native::parse_level(native::print_level(level, {}), {}), level);
}

} // namespace
} // namespace ledge::editor
