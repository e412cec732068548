#include "play/holdings.hpp"
#include "play/joined_rooms.hpp"
#include "play/speech_bubble.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

TEST(PlayDisplay, WhatIsOnlySetIsAFlagUntilSomethingSpendsIt) {
    Project project = joined_rooms({{"......", "######"}});
    const Holdings holdings{.variables = {{"Key", 2}, {"Open", 1}}};
    PlayTest play(project, room_id(0), {}, holdings);
    hold_for(play, {}, 1);
    EXPECT_THAT(play.held(), testing::ElementsAre("Key 2"));
    EXPECT_THAT(flag_words(project, play.journey()), testing::ElementsAre("Open"));

    project.edit_tile(letter_id('a')).behaviour.logic.reactions = {
        {.conditions = {{"Open"}}, .effects = {{EffectKind::set, "Open", 0}}}};
    play.follow_edits(project);
    EXPECT_THAT(play.held(), testing::ElementsAre("Key 2", "Open"));
}

TEST(PlayDisplay, ABubbleStaysInViewAndHidesNeitherThePlayerNorTheSpeaker) {
    const ScreenRect room{0, 60, 800, 600};
    const ScreenPoint size{280, 70};
    for (int top = 60; top <= 630; top += 30) {
        const ScreenRect speaker{20, static_cast<float>(top), 30, 30};
        for (int above = -45; above <= 60; above += 15) {
            const ScreenRect player{40, static_cast<float>(top - above), 30, 45};
            const ScreenRect bubble = place_bubble(size, speaker, player, room);
            EXPECT_EQ(bubble.clipped(room), bubble);
            EXPECT_FALSE(bubble.overlaps(player) || bubble.overlaps(speaker)) << top << " " << above;
        }
    }
}

} // namespace
} // namespace ledge::editor
