#include "edit/entity_types.hpp"
#include "edit/field_edits.hpp"
#include "model/entities/entity_fields.hpp"
#include "model/entities/entity_outline.hpp"
#include "tools/easel.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

namespace ledge::editor {
namespace {

struct FigureTools : testing::Test {
    Easel easel{blank_drawing(20, 20)};
    Workspace& workspace = easel.workspace;

    [[nodiscard]] const Entity& selected() const { return *workspace.sole_entity(); }
    [[nodiscard]] Rect box() const { return bounds_of(selected(), workspace.project().type_of(selected())); }

    /// In pixels.
    void pull(WorldPoint from, WorldPoint to) {
        Pointer pointer = easel.held;
        pointer.position = from;
        easel.toolbox.press(workspace, pointer, false);
        pointer.position = to;
        easel.toolbox.drag(workspace, pointer);
        easel.toolbox.release(workspace, pointer);
    }

    void draw(FigureKind kind, CellPoint from, CellPoint to) {
        choose_figure(workspace, kind);
        easel.stroke({from, to});
    }

    Id place_villager(int x, int y) {
        workspace.choose_entity_type(DrawnProject::villager);
        easel.click(x, y);
        return selected().id;
    }
};

TEST_F(FigureTools, ResizingKeepsTheOppositeEdgeAndCannotTurnTheBoxInsideOut) {
    draw(FigureKind::rectangle, {4, 4}, {7, 6});
    pull({64, 64}, {30, 50});
    EXPECT_EQ(box(), (Rect{32, 48, 96, 64}));
    pull({32, 80}, {300, 80});
    EXPECT_EQ(box(), (Rect{112, 48, 16, 64}));
}

TEST_F(FigureTools, ATurnedFigureResizesAlongItsOwnAxes) {
    draw(FigureKind::ellipse, {4, 4}, {7, 5});
    pull({96, 44}, {200, 82});
    EXPECT_EQ(selected().figure.angle, 90);
    pull({96, 112}, {96, 144});
    EXPECT_EQ(covered_area(selected(), {}), (Rect{80, 48, 32, 96}));
}

TEST_F(FigureTools, APolygonIsClickedOutAndItsCornersAreAddedMovedAndRemoved) {
    choose_figure(workspace, FigureKind::polygon);
    for (const WorldPoint corner : {WorldPoint{32, 32}, {96, 32}, {96, 96}, {33, 31}}) {
        pull(corner, corner);
    }
    EXPECT_EQ(selected().figure.kind, FigureKind::polygon);
    workspace.choose_tool(ToolKind::select);
    pull({64, 32}, {64, 0});
    pull({96, 96}, {17, 95});
    EXPECT_EQ(corners_of(selected()), (std::vector<Point>{{32, 32}, {64, 0}, {96, 32}, {16, 96}}));
    easel.held.control = true;
    pull({32, 32}, {32, 32});
    EXPECT_EQ(box(), (Rect{16, 0, 80, 96}));
    EXPECT_THROW(pull({64, 0}, {64, 0}), Error);
}

TEST_F(FigureTools, AZoneHidesNothingThatStandsInIt) {
    const Id earlier = place_villager(5, 5);
    draw(FigureKind::ellipse, {1, 1}, {10, 10});
    const Id zone = selected().id;
    EXPECT_NE(place_villager(7, 5), zone);
    workspace.choose_tool(ToolKind::select);
    easel.click(5, 5);
    EXPECT_EQ(selected().id, earlier);
    easel.click(1, 1);
    EXPECT_TRUE(workspace.selection.entities.empty());
}

TEST_F(FigureTools, APickedReferenceFollowsItsTargetIntoADuplicate) {
    constexpr Id field{7};
    workspace.document.apply("Add field", [](Project& project) {
        add_field(project.entity_types.edit(DrawnProject::villager).fields, ValueType::entity, Id{7});
    });
    const Id target = place_villager(5, 5);
    const Id source = place_villager(1, 1);
    begin_pick(workspace, field);
    easel.click(9, 9);
    easel.click(5, 5);
    EXPECT_EQ(picked_field(workspace), nullptr);
    Project project = workspace.project();
    const std::vector<Id> copies = duplicate_entities(project, DrawnProject::level, {source, target}, {16, 0});
    const auto reference_of = [&](Id id) {
        const Entity entity = project.edit_entity(DrawnProject::level, id);
        return std::get<Id>(values_of(entity, project.type_of(entity)).at(0).values.at(0));
    };
    EXPECT_EQ(reference_of(source), target);
    EXPECT_EQ(reference_of(copies.at(1)), copies.at(0));
}

} // namespace
} // namespace ledge::editor
