#include "platform/programs.hpp"
#include "platform/scratch_folder.hpp"
#include "platform/windows/calls.hpp"

#include <thread>

namespace ledge::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

/// As a virus scanner opens it: nobody else may read, replace or remove it.
Handle held_by_scanner(const std::filesystem::path& file) {
    return Handle(CreateFileW(exact_name(file).c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
}

std::jthread hold_for_a_moment(const std::filesystem::path& file) {
    return std::jthread([held = held_by_scanner(file)]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        held.reset();
    });
}

TEST(WindowsFiles, EachCallWaitsForAFileThatAScannerHolds) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path / "map";
    write_file(file, "old");
    const std::array<std::function<void()>, 4> steps{
        [&] { write_file(file, "new"); }, [&] { append_synced(file, "er"); },
        [&] { EXPECT_EQ(read_file(file), "newer"); }, [&] { remove_file(file); }};
    for (const auto& step : steps) {
        const std::jthread scanner = hold_for_a_moment(file);
        step();
    }
    EXPECT_THAT(folder.contents(), ElementsAre());
}

TEST(WindowsFiles, AFileThatIsNeverLetGoStaysAsItWas) {
    const ScratchFolder folder;
    write_file(folder.path / "map", "old");
    Handle held = held_by_scanner(folder.path / "map");
    EXPECT_THAT(error_of([&] { write_file(folder.path / "map", "new"); }), HasSubstr("map: cannot be written"));
    held.reset();
    EXPECT_THAT(folder.contents(), ElementsAre(Pair("map", "old")));
}

TEST(WindowsFiles, NamesThatDifferInCaseAreOneFile) {
    const ScratchFolder folder;
    write_file(folder.path / "Cave", "old");
    write_file(folder.path / "cave", "new");
    EXPECT_TRUE(is_same_file(folder.path / "Cave", folder.path / "CAVE"));
    EXPECT_THAT(folder.contents(), ElementsAre(Pair(testing::StrCaseEq("cave"), "new")));
}

TEST(WindowsPaths, AShareSurvivesEveryStep) {
    for (const char* text : {R"(\\studio\art\game)", "//studio/art/game", R"(\\?\UNC\studio\art\game)"}) {
        const std::filesystem::path share = path_from_text(text);
        EXPECT_TRUE(share.is_absolute());
        EXPECT_EQ(path_text(whole_path(share / "levels" / ".." / "ledge.json")), "//studio/art/game/ledge.json");
        EXPECT_EQ(path_text(path_from_text("C:/work") / share), "//studio/art/game");
        EXPECT_EQ(exact_name(share / "a.png"), LR"(\\?\UNC\studio\art\game\a.png)");
        EXPECT_EQ(path_for_libraries(share).native(), LR"(\\studio\art\game)");
    }
    EXPECT_EQ(path_text(whole_path(path_from_text(R"(d:\Games\..\x)"))), "D:/x");
}

TEST(WindowsPaths, AFileCannotNameAnotherComputer) {
    const std::filesystem::path local = path_from_text("C:/game");
    const std::filesystem::path shared = path_from_text("//studio/art/game");
    EXPECT_EQ(path_text(path_named_in(shared, "//STUDIO/music/a.ogg")), "//STUDIO/music/a.ogg");
    for (const char* text : {R"(\\other\x\a.png)", "//other/x/a.png", R"(\\?\UNC\other\x\a.png)", "@:/other/x/a.png",
                             "@:other/x/a.png", "/other/x/a.png", "../../../other/x/a.png"}) {
        EXPECT_FALSE(is_on_another_computer(path_named_in(local, text), local)) << text;
        EXPECT_FALSE(is_on_another_computer(path_named_in(shared, text), shared)) << text;
    }
}

TEST(WindowsPrograms, ABatchFileGetsPlainArgumentsAndNoOthers) {
    const ScratchFolder folder;
    write_file(folder.path / "my game.bat", "@echo %~1\r\n@exit /b 3\r\n");
    const std::string game = path_text(folder.path / "my game");
    const ProgramResult result = run_program({game, "Dark cave"});
    EXPECT_EQ(result.output, "Dark cave\r\n");
    EXPECT_FALSE(result.succeeded);
    EXPECT_THAT(error_of([&] { run_program({game, "salt & pepper"}); }), HasSubstr("A batch file cannot be given"));
}

} // namespace
} // namespace ledge::editor
