#include "ui/preferences.hpp"

#include "platform/scratch_folder.hpp"

namespace ledge::editor {
namespace {

TEST(Preferences, ReadBackAsTheyWereSaved) {
    const ScratchFolder folder;
    const std::filesystem::path project = path_from_text("/games/forêt noire");
    Preferences saved{.window = {1000, 700}, .show_grid = false};
    saved.remember({project, "Forêt", {7}, {1.5, -2}, 3});
    save_preferences(saved, folder.path / "new" / "preferences.json");
    const Preferences loaded = load_preferences(folder.path / "new" / "preferences.json");
    EXPECT_EQ(loaded.window, saved.window);
    EXPECT_FALSE(loaded.show_grid);
    ASSERT_NE(loaded.find_recent(project), nullptr);
    EXPECT_EQ(loaded.find_recent(project)->level, Id{7});
    EXPECT_EQ(loaded.find_recent(project)->center, (WorldPoint{1.5, -2}));
}

TEST(Preferences, AMissingOrDamagedFileGivesTheDefaults) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path / "preferences.json";
    EXPECT_TRUE(load_preferences(file).show_grid);
    for (const char* text : {"", "[]", R"({"show_grid": false)", R"({"show_grid": "no"})"}) {
        write_file(file, text);
        EXPECT_TRUE(load_preferences(file).show_grid) << text;
    }
}

TEST(Preferences, AHugeNumberOrDeepNestingGivesTheDefaults) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path / "preferences.json";
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    for (const std::string& text : {std::string(R"({"window_width": 1e300})"), R"({"recent": )" + deep + "}"}) {
        write_file(file, text);
        EXPECT_EQ(load_preferences(file), Preferences{});
    }
}

TEST(Preferences, RecentProjectsAreFewDistinctAndNewestFirst) {
    Preferences preferences;
    for (int number = 0; number < 30; ++number) {
        preferences.remember({std::to_string(number)});
    }
    preferences.remember({"28"});
    ASSERT_EQ(preferences.recent.size(), 12U);
    EXPECT_EQ(preferences.recent[0].folder, "28");
    EXPECT_EQ(preferences.recent[1].folder, "29");
    EXPECT_EQ(preferences.recent[2].folder, "27");
}

TEST(Preferences, TwoEditorsKeepEachOthersChanges) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path / "settings.json";
    SettingsFile first(file);
    SettingsFile second(file);
    EXPECT_FALSE(first.changed());
    first.preferences().remember({"caves"});
    first.preferences().keys = {"ldtk", {{"view.grid", {"Q"}}}};
    EXPECT_TRUE(first.changed());
    first.save_changes();
    second.preferences().remember({"village"});
    second.preferences().light_theme = true;
    second.save_changes();
    first.preferences().show_grid = false;
    first.save_changes();
    EXPECT_FALSE(first.changed());

    const Preferences both = load_preferences(file);
    EXPECT_EQ(both.recent, (std::vector<RecentProject>{{"village"}, {"caves"}}));
    EXPECT_EQ(both.keys, first.preferences().keys);
    EXPECT_TRUE(both.light_theme);
    EXPECT_FALSE(both.show_grid);
}

} // namespace
} // namespace ledge::editor
