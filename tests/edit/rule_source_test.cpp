#include "edit/rules/rule_edits.hpp"
#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

TEST(NewRuleLayer, ReadsAnEmptyLayerThatCollidesBeforeOneThatDoesNot) {
    Project project = project_from({"##"});
    edit_tile_layer(project).collides = false;
    Level& level = project.edit_level(DrawnProject::level);
    const Id ground = level.layers.add(make_layer(level, LayerKind::visual, "Ground", Id{40})).id;
    EXPECT_EQ(likely_source(level, make_layer(level, LayerKind::visual, {}, {}))->id, ground);
}

} // namespace
} // namespace ledge::editor
