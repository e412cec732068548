#include "edit/templates/templates.hpp"
#include "model/drawn_grid.hpp"
#include "render/picture.hpp"

#include <set>

namespace ledge::editor {
namespace {

Image picture_with(Project project, Entity entity) {
    entity.id = Id{100};
    project.edit_layer(DrawnProject::level, DrawnProject::actors).entities.add(std::move(entity));
    return render_level(project, DrawnProject::level, {.editor_marks = true});
}

TEST(FigureArt, AFreeTileAtAQuarterTurnShowsTheSamePixelsAsATurnedCell) {
    Project turned = project_from({"..", ".."});
    edit_tile_layer(turned).cells.set({1, 0}, Cell(letter_id('a'), turn_clockwise));
    const Entity free{.position = {16, 0}, .figure = {FigureKind::tile, {}, 90, letter_cell('a')}};
    EXPECT_EQ(picture_with(project_from({"..", ".."}), free), render_level(turned, DrawnProject::level, {}));
}

TEST(FigureArt, AnEllipseLeavesTheCornersOfItsBoxEmpty) {
    const Image picture =
        picture_with(project_from({"..", ".."}), {.size = Size{32, 32}, .figure = {FigureKind::ellipse}});
    EXPECT_EQ(picture.at({1, 1}).alpha, 0);
    EXPECT_GT(picture.at({16, 16}).alpha, 0);
    EXPECT_EQ(picture.at({16, 0}).alpha, white.alpha);
}

TEST(FigureArt, TheStandardObjectsDifferInMoreThanColour) {
    std::set<std::string> outlines;
    for (const StandardEntity kind :
         {StandardEntity::goal, StandardEntity::door, StandardEntity::sign, StandardEntity::checkpoint}) {
        Project project = project_from({"."});
        add_standard_entity_type(project, kind);
        std::string opaque;
        for (const Color pixel : picture_with(project, {.type = standard_entity_id(kind)}).pixels) {
            opaque += pixel.alpha == white.alpha ? '#' : '.';
        }
        outlines.insert(opaque);
    }
    EXPECT_EQ(outlines.size(), 4U);
}

} // namespace
} // namespace ledge::editor
