#include "core/drawn_level.hpp"

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Settings, EachKeyReadsAndWritesItsOwnField) {
    for (const Setting& setting : movement_settings()) {
        Movement movement;
        set_setting(movement, setting.key, setting.maximum);
        for (const Setting& other : movement_settings()) {
            EXPECT_EQ(get_setting(movement, other.key), &other == &setting ? setting.maximum : other.get({}));
        }
    }
}

TEST(Settings, EveryExtremeIsPlayable) {
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        WorldParts parts = drawn({"....o", "P./TH", "#####"});
        for (const Setting& setting : movement_settings()) {
            setting.set(parts.movement, roll(random, 0, 1) == 0 ? setting.minimum : setting.maximum);
        }
        parts.edges = {Edge::open, Edge::open, Edge::open, Edge::open};
        parts.movement.player_width = parts.movement.player_height = 0.5;
        Play play(parts);
        for (int tick = 0; tick < 50; ++tick) {
            play.tick(random_input(random));
        }
        EXPECT_EQ(play.state.tick, 50);
    }
}

TEST(Settings, AssignmentsAreReadAsPeopleTypeThem) {
    using Pair = std::pair<std::string, double>;
    EXPECT_EQ(parse_setting("jump_height=4.4"), Pair("jump_height", 4.4));
    EXPECT_EQ(parse_setting(" Wall-Jump = ON "), Pair("wall_jump", 1));
    EXPECT_EQ(parse_setting("dash=false"), Pair("dash", 0));
    EXPECT_EQ(parse_setting("mode=top-down"), Pair("mode", 1));
    EXPECT_EQ(parse_setting("walk_style=four-ways"), Pair("walk_style", 1));
    EXPECT_EQ(parse_setting("walk_style=grid"), Pair("walk_style", 2));
    EXPECT_EQ(parse_setting("camera_join=cut"), Pair("camera_join", 1));
}

TEST(Settings, PresetsTurnOnWhatOlderFilesLeaveOff) {
    for (const char* key : {"swim", "turned_ledges", "stop_to_talk"}) {
        EXPECT_EQ(get_setting({}, key), 0);
        for (const MovementPreset& preset : movement_presets()) {
            EXPECT_EQ(get_setting(preset.movement, key), 1) << preset.key;
        }
    }
}

TEST(Settings, BadAssignmentSaysWhatIsAllowed) {
    const std::vector<std::pair<std::string, std::string>> cases{{"jump", "KEY=VALUE"},
                                                                 {"jmp=1", "jump_height"},
                                                                 {"run_speed=nan", "from 0.1 to 2000"},
                                                                 {"run_speed=4,5", "not \"4,5\""},
                                                                 {"tick_rate=59.5", "a whole number"},
                                                                 {"dash=2", "on or off"},
                                                                 {"mode=3d", "platformer or top_down"}};
    for (const auto& bad : cases) {
        EXPECT_THAT([&] { return parse_setting(bad.first); }, ThrowsMessage<InputError>(HasSubstr(bad.second)));
    }
    EXPECT_THROW(static_cast<void>(World().with_movement({.jump_time = 0})), InputError);
}

TEST(Settings, OverridesReplaceKnownKeysAndSkipTheRest) {
    EXPECT_EQ(with_overrides({}, {{"run_speed", 3}, {"glide_speed", 1}}), Movement{.run_speed = 3});
}

} // namespace
} // namespace ledge::test
