#include "model/entities/behaviour_overrides.hpp"

#include <gtest/gtest.h>
#include <ledge/behaviours.hpp>

namespace ledge::editor {
namespace {

TEST(BehaviourOverrides, OneParameterLeavesAllElseFollowingTheType) {
    const Behaviour changed_type{{Flag::sign, Flag::hazard}, 0.25, 3, "Later"};
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        const ParameterValue value = parameter.text != nullptr ? ParameterValue("Mine") : ParameterValue(7.5);
        BehaviourOverrides own;
        own.set_parameter(parameter, value, {.flags = {Flag::sign}});
        Behaviour expected = changed_type;
        set_parameter_value(expected, parameter, value);
        EXPECT_NE(expected, changed_type);
        EXPECT_EQ(own.applied_to(changed_type), expected) << parameter.key;

        own.set_parameter(parameter, parameter_value(changed_type, parameter), changed_type);
        EXPECT_EQ(own, BehaviourOverrides{}) << parameter.key;
    }
}

TEST(BehaviourOverrides, OneFlagLeavesTheOthersFollowingTheType) {
    const Behaviour type{.flags = {Flag::sign}};
    BehaviourOverrides own;
    own.set_flag(Flag::sign, false, type);
    EXPECT_EQ(own.applied_to({.flags = {Flag::sign, Flag::goal}, .text = "Later"}),
              (Behaviour{.flags = {Flag::goal}, .text = "Later"}));
    own.set_flag(Flag::sign, true, type);
    EXPECT_EQ(own, BehaviourOverrides{});
}

TEST(BehaviourOverrides, OneWayReplacesTheTypesSolidUntilItIsTakenBack) {
    const Behaviour type{.flags = {Flag::solid}};
    BehaviourOverrides own;
    own.set_flag(Flag::one_way, true, type);
    EXPECT_EQ(own, turning_on({Flag::one_way}));
    EXPECT_EQ(own.applied_to(type).flags, Flags{Flag::one_way});
    own.set_flag(Flag::solid, true, type);
    EXPECT_EQ(own, BehaviourOverrides{});
}

} // namespace
} // namespace ledge::editor
