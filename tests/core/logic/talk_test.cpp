#include "core/logic/logic_level.hpp"

#include <ledge/prompt.hpp>

namespace ledge::test {
namespace {

using testing::ElementsAre;

std::string text_shown(const Play& play) {
    const std::optional<Message> message = message_at(play.world, play.state);
    return message ? std::string(message->text) : "(none)";
}

Play& tap_use(Play& play) {
    return play.hold(0.05, "use").hold(0.05);
}

/// The NPC begins beside the player, and walks east.
Play beside_npc(const Behaviour& behaviour, bool stop_to_talk = true) {
    Movement movement = top_down();
    movement.stop_to_talk = stop_to_talk;
    return Play(with_entity(drawn({"P..........."}, movement),
                            {.role = Role::npc, .box = tiles(1, 0), .behaviour = behaviour, .path = path_to(8, 0, 1)}));
}

Pose npc_of(const Play& play) {
    return poses_in(play.world, play.world.bounds(), play.world, play.state).back();
}

TEST(Pages, EndAtALineOfThreeHyphens) {
    EXPECT_THAT(pages_of("One\n\nmore\r\n --- \r\nTwo --- still\n---\n---\n"),
                ElementsAre("One\n\nmore", "Two --- still"));
    EXPECT_THAT(pages_of(""), ElementsAre(""));
    EXPECT_THAT(pages_of("---"), ElementsAre(""));
}

TEST(Prompt, IsOverWhatWouldBeUsedUntilItTalks) {
    const Reaction talk{.on = Trigger::use, .effects = {{.kind = EffectKind::say, .text = "Hello"}}};
    Play play(with_entity(drawn({"P..........."}, top_down()),
                          {.box = tiles(4, 0), .behaviour = {.flags = {Flag::solid}, .logic = {.reactions = {talk}}}}));
    EXPECT_EQ(usable_at(play.world, play.state), std::nullopt);
    play.hold(2, "right");
    EXPECT_EQ(usable_at(play.world, play.state), tiles(4, 0));
    tap_use(play);
    EXPECT_EQ(usable_at(play.world, play.state), std::nullopt);
    tap_use(play);
    EXPECT_EQ(usable_at(play.world, play.state), tiles(4, 0));
}

TEST(Prompt, IsOverADoorThatWaitsAndLeadsSomewhere) {
    const auto prompt = [](bool waits, std::uint64_t level) {
        const Play play(with_entity(drawn({"P..."}, top_down()), {.box = tiles(0, 0),
                                                                  .behaviour = {.flags = {Flag::door}},
                                                                  .door_level = level,
                                                                  .door = {.waits_for_use = waits}}));
        return usable_at(play.world, play.state);
    };
    EXPECT_EQ(prompt(true, 2), tiles(0, 0));
    EXPECT_EQ(prompt(false, 2), std::nullopt);
    EXPECT_EQ(prompt(true, 0), std::nullopt);
}

TEST(Talk, UseTurnsASignsPages) {
    Play play(drawn_with_logic({"Pa", "##"}, {}, {{'a', {.flags = {Flag::sign}, .text = "A\n---\nB\n---\nC"}}}));
    EXPECT_EQ(text_shown(play.hold(0.5, "right")), "A");
    EXPECT_EQ(text_shown(tap_use(play)), "B");
    EXPECT_EQ(text_shown(tap_use(play)), "C");
    EXPECT_EQ(text_shown(tap_use(play)), "A");
}

TEST(Talk, AnNpcStopsFacesThePlayerAndWalksOnWithoutDrifting) {
    Play play = beside_npc({.flags = {Flag::sign}, .text = "Hello"});
    const Area stopped = npc_of(tap_use(play)).box;
    const Pose talking = npc_of(play.hold(3));
    EXPECT_EQ(talking.box, stopped);
    EXPECT_EQ(talking.facing, Facing::west);
    EXPECT_FALSE(talking.moving);
    play.tick({.use = true});
    EXPECT_EQ(npc_of(play.hold(4)).box, stopped.moved(4 * tile, 0));
    EXPECT_EQ(npc_of(play).facing, Facing::east);
    EXPECT_EQ(npc_of(play.hold(160)).box, stopped.moved(4 * tile, 0));
}

TEST(Talk, WithoutTheSettingAnNpcWalksOnAndTheRunIsUntouched) {
    Play play = beside_npc({.flags = {Flag::sign}, .text = "Hello"}, false);
    Play silent = play;
    EXPECT_EQ(tap_use(play).hold(2).state, silent.hold(2.1).state);
    EXPECT_EQ(play.count(EventKind::used), 1);
}

TEST(Talk, CanDependOnAVariableAndSetOne) {
    Behaviour elder;
    elder.logic.reactions = {
        {.on = Trigger::use,
         .conditions = {parse_condition("errand = 0")},
         .effects = {{.kind = EffectKind::say, .text = "Fetch it.\n---\nPlease."}, {EffectKind::set, "errand"}}},
        {.on = Trigger::use, .effects = {{.kind = EffectKind::say, .text = "Well?"}}}};
    Play play = beside_npc(elder);
    EXPECT_EQ(text_shown(play), "(none)");
    EXPECT_EQ(text_shown(tap_use(play)), "Fetch it.");
    EXPECT_EQ(text_shown(tap_use(play)), "Please.");
    EXPECT_EQ(text_shown(tap_use(play)), "(none)");
    EXPECT_EQ(text_shown(tap_use(play)), "Well?");
    EXPECT_EQ(text_shown(play.hold(1.5, "right")), "(none)");
    EXPECT_TRUE(npc_of(play).moving);
}

TEST(Talk, ThatNobodyAskedForPassesByItself) {
    const Behaviour pickup{
        .logic = {.reactions = {{.effects = {{.kind = EffectKind::say, .text = "A\n---\nB"}, {EffectKind::remove}}}}}};
    Play play(drawn_with_logic({"Pa.........", "###########"}, {}, {{'a', pickup}}));
    EXPECT_EQ(text_shown(play.hold(2, "right")), "A");
    EXPECT_EQ(text_shown(play.hold(4)), "B");
    EXPECT_EQ(text_shown(play.hold(4)), "(none)");
}

} // namespace
} // namespace ledge::test
