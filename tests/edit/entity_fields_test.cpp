#include "model/entities/entity_fields.hpp"

#include "edit/entity_types.hpp"
#include "edit/field_edits.hpp"
#include "edit/tile_usage.hpp"
#include "model/drawn_grid.hpp"
#include "model/entities/entity_outline.hpp"

namespace ledge::editor {
namespace {

struct EntityFields : testing::Test {
    static constexpr Id first{101};
    static constexpr Id second{102};
    static constexpr Id field_id{7};
    using Values = std::vector<Value>;

    Project project = project_from({"....", "...."});

    EntityFields() {
        for (const Id id : {first, second}) {
            project.edit_layer(DrawnProject::level, DrawnProject::actors).entities.add({id, DrawnProject::villager});
        }
    }

    EntityType& type() { return project.entity_types.edit(DrawnProject::villager); }
    Entity& entity(Id id = first) { return project.edit_entity(DrawnProject::level, id); }
    FieldDefinition& field() { return type().fields.front(); }
    Values values(Id id = first) { return field_value(entity(id), type(), field()).values; }

    void override_first(ValueType value_type, Value value) {
        add_field(type().fields, value_type, field_id);
        set_override(entity().overrides, field(), {std::move(value)});
    }

    void retype_field(ValueType value_type) {
        field().standard = {"renamed", value_type, false, {blank_value(value_type)}};
    }
};

TEST_F(EntityFields, ANewDefaultReachesOnlyEntitiesWithoutAnOverride) {
    override_first(ValueType::integer, std::int64_t{3});
    field().standard.values = {std::int64_t{9}};
    EXPECT_EQ(values(first), Values{std::int64_t{3}});
    EXPECT_EQ(values(second), Values{std::int64_t{9}});
    reset_override(entity().overrides, field_id);
    EXPECT_EQ(values(first), Values{std::int64_t{9}});
}

TEST_F(EntityFields, RetypingConvertsAnOverrideAndGoingBackRestoresIt) {
    override_first(ValueType::number, 2.5);
    retype_field(ValueType::integer);
    EXPECT_EQ(values(), Values{std::int64_t{3}});
    retype_field(ValueType::text);
    EXPECT_EQ(values(), Values{std::string("2.5")});
    retype_field(ValueType::color);
    EXPECT_FALSE(own_value(entity().overrides, field()));
    retype_field(ValueType::number);
    EXPECT_EQ(values(), Values{2.5});
}

TEST_F(EntityFields, ARangeBoundsOverridesAndTheDefault) {
    override_first(ValueType::integer, std::int64_t{50});
    field().minimum = 0.5;
    field().maximum = 10.5;
    EXPECT_EQ(values(first), Values{std::int64_t{10}});
    EXPECT_EQ(values(second), Values{std::int64_t{1}});
}

TEST_F(EntityFields, OverridesFollowARenamedChoiceAndFallBackFromARemovedOne) {
    override_first(ValueType::choice, std::string("red"));
    field().choices = {"blue", "red"};
    rename_choice(project, DrawnProject::villager, field_id, 1, "ruby");
    EXPECT_EQ(values(), Values{std::string("ruby")});
    EXPECT_THROW(rename_choice(project, DrawnProject::villager, field_id, 1, "blue"), Error);
    field().choices.pop_back();
    EXPECT_EQ(values(), Values{std::string("blue")});
}

TEST_F(EntityFields, AnEmptiedListIsAnOverride) {
    add_field(type().fields, ValueType::boolean, field_id);
    field().standard.is_list = true;
    set_override(entity().overrides, field(), {});
    EXPECT_EQ(values(first), Values{});
    EXPECT_EQ(values(second), Values{false});
}

TEST_F(EntityFields, TwoFieldsCannotShareAName) {
    add_field(type().fields, ValueType::text, field_id);
    add_field(type().fields, ValueType::text, Id{8});
    FieldDefinition renamed = type().fields.back();
    EXPECT_EQ(renamed.standard.name, "text 2");
    renamed.standard.name = "text";
    EXPECT_THROW(store_field(type().fields, renamed), Error);
}

TEST_F(EntityFields, RemovingAFieldOrATypeLeavesNothingBehind) {
    override_first(ValueType::boolean, true);
    remove_field(project, DrawnProject::villager, field_id);
    EXPECT_TRUE(entity().overrides.empty());
    EXPECT_EQ(delete_entity_type(project, DrawnProject::villager), 2U);
    EXPECT_EQ(project.level(DrawnProject::level).layer_of(first), nullptr);
}

TEST_F(EntityFields, CopiesReferToEachOtherButKeepReferencesToTheRest) {
    override_first(ValueType::entity, second);
    set_override(entity(second).overrides, field(), {Id{999}});
    entity().destination = {DrawnProject::level, second};
    std::vector copies{entity(first), entity(second)};
    remap_entity_ids(copies, DrawnProject::level, Id{55});
    EXPECT_NE(copies[1].id, second);
    EXPECT_EQ(own_value(copies[0].overrides, field())->values, Values{copies[1].id});
    EXPECT_EQ(own_value(copies[1].overrides, field())->values, Values{Id{999}});
    EXPECT_EQ(copies[0].destination, (Destination{Id{55}, copies[1].id}));
}

TEST_F(EntityFields, AReferenceIsBrokenOnceItsTargetIsGone) {
    override_first(ValueType::entity, second);
    EXPECT_TRUE(broken_references(project, DrawnProject::level).empty());
    project.edit_layer(DrawnProject::level, DrawnProject::actors).entities.remove(second);
    entity().behaviour = turning_on({Flag::door});
    entity().destination = {Id{55}};
    const std::vector<BrokenReference> broken = broken_references(project, DrawnProject::level);
    ASSERT_EQ(broken.size(), 2U);
    EXPECT_EQ(broken[0].cause, "The door leads to a level that no longer exists.");
    EXPECT_EQ(broken[1].cause, "The field \"entity\" names an entity that no longer exists.");
}

TEST_F(EntityFields, FlippingAndShiftingTakePointsPathsAndFacingAlong) {
    override_first(ValueType::point, Point{24, 8});
    entity().path.waypoints = {{}, {32, 16}};
    orient_entity(entity(), type(), {0, 0, 64, 32}, mirror_x);
    shift_entity(entity(), {1, 2});
    EXPECT_EQ(entity().position, (Point{49, 2}));
    EXPECT_EQ(values(), (Values{Point{41, 10}}));
    EXPECT_EQ(entity().path.waypoints.back(), (Waypoint{-32, 16}));
    EXPECT_EQ(entity().facing, Facing::west);
}

TEST_F(EntityFields, AFreeTileFollowsTheReplacementAndDeletionOfItsTile) {
    entity().figure = {.kind = FigureKind::tile, .tile = letter_cell('a')};
    replace_tiles(project, {letter_id('a')}, letter_id('b'));
    EXPECT_EQ(entity().figure.tile, letter_cell('b'));
    delete_tiles(project, {letter_id('b')});
    EXPECT_EQ(project.level(DrawnProject::level).layer_of(first), nullptr);
}

TEST(Figures, AnOrientedFigureHasTheOrientedPixels) {
    const Rect frame{0, 0, 64, 48};
    const EntityType type{.behaviour = {{Flag::solid}}};
    const auto pixels = [&](const Entity& entity) {
        const Rect area = covered_area(entity, type);
        return outline_mask(entity, type)->moved(area.x, area.y);
    };
    for (const Figure& figure : {Figure{FigureKind::polygon, {{0, 0}, {32, 0}, {0, 16}}},
                                 Figure{FigureKind::ellipse, {}, 30}, Figure{FigureKind::rectangle, {}, -70}}) {
        for (unsigned bits = 0; bits < orientation_count; ++bits) {
            const Entity before{.position = {9, 14}, .size = Size{30, 11}, .figure = figure};
            Entity after = before;
            orient_entity(after, type, frame, Orientation::from_bits(bits));
            EXPECT_EQ(pixels(after), pixels(before).laid(Orientation::from_bits(bits), {frame.width, frame.height}))
                << bits;
        }
    }
}

TEST(Figures, OnlyAShapeWithABehaviourHasAMaskAndItHasALimit) {
    Entity entity{.size = Size{5000, 8}, .figure = {FigureKind::ellipse}};
    EXPECT_FALSE(outline_mask(entity, {}));
    entity.behaviour = turning_on({Flag::hazard});
    EXPECT_THROW(outline_mask(entity, {}), Error);
}

} // namespace
} // namespace ledge::editor
