#include "ui/actions.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {
namespace {

TEST(Shortcuts, ReadBackAsTheyAreWritten) {
    for (const char* text : {"B", "Ctrl+Shift+Z", "Ctrl++", "Ctrl+Alt+Shift+F12", "Space", "Shift+PageDown"}) {
        EXPECT_EQ(to_string(parse_shortcut(text)), text);
    }
    for (const char* text : {"", "Ctrl+", "F13", "Banana"}) {
        EXPECT_EQ(parse_shortcut(text).key, Key::none) << text;
    }
}

struct ActionTable : testing::Test {
    Actions actions;
    std::string log;

    ActionTable() {
        actions.add({.id = "undo", .shortcuts = {"Ctrl+Z"}, .run = [this] { log += 'u'; }, .repeats = true});
        actions.add({.id = "turn", .shortcuts = {"Z"}, .run = [this] { log += 't'; }});
        actions.add({.id = "once", .run = [this] { log += 'o'; }, .enabled = [this] { return log.empty(); }});
    }

    void run_requests() {
        for (const auto& work : actions.take_requests()) {
            work();
        }
    }
};

TEST_F(ActionTable, AShortcutNeedsItsExactModifiersAndRepeatsOnlyIfAllowed) {
    for (const bool repeat : {false, true}) {
        for (const Modifiers held : {Modifiers{}, {.control = true}, {.control = true, .shift = true}}) {
            actions.request_for(
                {.kind = InputEvent::Kind::key, .modifiers = held, .down = true, .repeat = repeat, .key = key_of('Z')});
        }
    }
    actions.request_for({.kind = InputEvent::Kind::key, .key = key_of('Z')});
    EXPECT_EQ(log, "");
    run_requests();
    EXPECT_EQ(log, "tuu");
}

TEST_F(ActionTable, ARequestIsSkippedIfItsActionIsDisabledByThen) {
    actions.request("once");
    actions.request("once");
    run_requests();
    EXPECT_EQ(log, "o");
    EXPECT_THROW(actions.request("unknown"), std::out_of_range);
}

} // namespace
} // namespace ledge::editor
