#include "ui/commands/action_table.hpp"

#include "exchange/starter_projects.hpp"
#include "platform/files.hpp"
#include "ui/finder.hpp"
#include "ui/key_bindings.hpp"
#include "ui/panels/bars.hpp"
#include "ui/preferences.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ledge::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct EditorActions : testing::Test {
    Session session{testing::TempDir()};
    Editor editor{session};
    Workspace& workspace = editor.workspace;
    Preferences preferences;
    Dialogs dialogs;
    Prompts prompts{session, dialogs, preferences};
    SheetCommands sheets{session, prompts};
    FileCommands files{session, prompts, sheets};
    RescueCommands rescue{session, editor, prompts, files};
    ScriptCommands scripts{session, editor, prompts, files, {testing::TempDir() + "no scripts"}, [] {}};
    Actions actions;

    EditorActions() {
        session.create(starter_project("Game", Template::platformer));
        session.wait_until_idle();
        add_all_actions(actions, {session, editor, preferences, prompts, sheets, files, rescue, scripts, [] {}});
    }

    [[nodiscard]] std::vector<std::string> keys_of(std::string_view id) const { return actions.at(id).shortcuts; }
};

TEST_F(EditorActions, EachIsInAMenuOfTheBarUnderANameOfItsOwn) {
    std::set<std::string> ids;
    std::set<std::string> places;
    for (const Action& action : actions.all()) {
        EXPECT_THAT(menu_names, testing::Contains(action.menu.substr(0, action.menu.find('/')))) << action.id;
        EXPECT_LE(std::count(action.menu.begin(), action.menu.end(), '/'), 1) << action.id;
        EXPECT_TRUE(action.run && !action.label.empty()) << action.id;
        EXPECT_TRUE(ids.insert(action.id).second) << action.id;
        EXPECT_TRUE(places.insert(action.menu + "/" + action.label).second) << action.id;
    }
}

std::string shortcut_reference(const Actions& actions) {
    std::string text =
        "# Commands and shortcuts\n\nEvery command of the editor, with its keys in the default preset. F1 "
        "[changes them](navigation.md#keys).\nThe tests write this page from the action table when "
        "`LEDGE_UPDATE_DOCS` is set.\n";
    for (const std::string_view menu : menu_names) {
        text.append("\n## ").append(menu).append("\n\n| Command | Keys |\n| --- | --- |\n");
        for (const Action& action : actions.all()) {
            if (action.menu.substr(0, action.menu.find('/')) != menu) {
                continue;
            }
            text += "| " + action.title() + " |";
            for (const std::string& keys : action.shortcuts) {
                text += (&keys == action.shortcuts.data() ? " " : " or ") + keys;
            }
            text += " |\n";
        }
    }
    return text;
}

TEST_F(EditorActions, AreWhatTheManualLists) {
    if (std::getenv("LEDGE_UPDATE_DOCS") != nullptr) {
        write_file(LEDGE_SOURCE "/docs/shortcuts.md", shortcut_reference(actions));
    }
    EXPECT_EQ(read_file(LEDGE_SOURCE "/docs/shortcuts.md"), shortcut_reference(actions));
}

TEST_F(EditorActions, NoTwoShareAKeyInAnyPreset) {
    for (const KeyPreset& preset : key_presets()) {
        bind_keys(actions, {std::string(preset.key)});
        for (const Action& action : actions.all()) {
            for (const std::string& shortcut : action.shortcuts) {
                EXPECT_EQ(to_string(parse_shortcut(shortcut)), shortcut) << action.id;
                for (const Action* other : holders_of(actions, shortcut, action.id)) {
                    ADD_FAILURE() << preset.key << ": " << shortcut << " is " << action.id << " and " << other->id;
                }
            }
        }
    }
}

TEST_F(EditorActions, APresetGetsAllItsKeysAndLeavesNoActionWithoutOne) {
    for (const KeyPreset& preset : key_presets()) {
        bind_keys(actions, {std::string(preset.key)});
        for (const auto& [id, shortcuts] : preset.bindings) {
            EXPECT_EQ(keys_of(id), shortcuts) << id;
        }
        for (const Action& action : actions.all()) {
            EXPECT_TRUE(action.default_shortcuts.empty() || !action.shortcuts.empty()) << action.id;
        }
    }
}

TEST_F(EditorActions, AKeyOfTheUsersIsTakenFromWhateverHadIt) {
    KeySettings keys;
    rebind(keys, "view.grid", {"B"});
    bind_keys(actions, keys);
    EXPECT_THAT(keys_of("view.grid"), ElementsAre("B"));
    EXPECT_THAT(keys_of("tool.brush"), IsEmpty());
    rebind(keys, "file.save", {"B"});
    bind_keys(actions, keys);
    EXPECT_THAT(keys_of("file.save"), ElementsAre("B"));
    EXPECT_THAT(keys_of("view.grid"), IsEmpty());
    bind_keys(actions, {"unknown", {{"no.such.action", {"B"}}, {"view.grid", {"Banana"}}}});
    EXPECT_THAT(keys_of("tool.brush"), ElementsAre("B"));
    EXPECT_THAT(keys_of("view.grid"), IsEmpty());
}

TEST_F(EditorActions, OnlyKeysThatMeanNothingToAFieldActWhileTyping) {
    const auto acts = [this](std::string_view text) {
        const auto [key, modifiers] = parse_shortcut(text);
        actions.request_for({.kind = InputEvent::Kind::key, .modifiers = modifiers, .down = true, .key = key}, true);
        return !actions.take_requests().empty();
    };
    bind_keys(actions, {"tiled", {{"file.export", {"Ctrl+A", "Ctrl+Left", "Ctrl+U"}}}});
    for (const char* shortcut : {"Ctrl+S", "Ctrl+Shift+P", "F5", "Ctrl+U"}) {
        EXPECT_TRUE(acts(shortcut)) << shortcut;
    }
    for (const char* shortcut : {"B", "Home", "Tab", "Ctrl+A", "Ctrl+Left", "Ctrl+R"}) {
        EXPECT_FALSE(acts(shortcut)) << shortcut;
    }
}

TEST_F(EditorActions, TheFinderPutsAWholeNameFirstAndGoesThere) {
    const Id attic = random_id();
    workspace.document.apply("Add", [&](Project& project) { add_level(project, "Save point", attic); });
    EXPECT_EQ(find_by_name("save", actions, workspace, editor.navigator()).at(0).title, "Save");
    EXPECT_THAT(find_by_name("redo", actions, workspace, editor.navigator()), IsEmpty());
    find_by_name("POINT save", actions, workspace, editor.navigator()).at(0).go();
    EXPECT_EQ(workspace.level_id(), attic);

    find_by_name("player start", actions, workspace, editor.navigator()).at(0).go();
    EXPECT_NE(workspace.level_id(), attic);
    ASSERT_NE(workspace.sole_entity(), nullptr);
    EXPECT_EQ(workspace.sole_entity()->type, standard_entity_id(StandardEntity::player_start));

    find_by_name("ladder", actions, workspace, editor.navigator()).at(0).go();
    EXPECT_THAT(tiles_in(workspace.brush().stamp), ElementsAre(block_id(Block::ladder)));
}

} // namespace
} // namespace ledge::editor
