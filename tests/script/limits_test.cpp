#include "script/scripted.hpp"
#include "script/shelf.hpp"

#include <fmt/core.h>

#include <thread>

namespace ledge::editor {
namespace {

using testing::HasSubstr;
using ScriptLimits = Scripted;

TEST_F(ScriptLimits, ALoopIsStoppedHoweverItIsWrapped) {
    options.time_limit = std::chrono::milliseconds(100);
    for (const char* loop :
         {"forever()", "while true do pcall(forever) end", "xpcall(forever, forever)",
          "while true do coroutine.resume(coroutine.create(forever)) end",
          "coroutine.wrap(function() local _ <close> = closing forever() end)()", "local _ <close> = closing forever()",
          "table.sort({1, 2, 3}, forever)", "level:play('99999999')"}) {
        EXPECT_EQ(failure_of(fmt::format("walls:set(1, 1, 'Ice') function forever() while true do end end closing = "
                                         "setmetatable({{}}, {{__close = forever}}) {}",
                                         loop)),
                  "test.lua:1: the script was stopped after its 0.1 seconds")
            << loop;
    }
}

TEST_F(ScriptLimits, CancellingIsNoErrorAndProgressIsWhatTheScriptSays) {
    options.report = [](double share) { share == 0.75 ? throw Cancelled() : void(); };
    EXPECT_THROW(run("walls:set(1, 1, 'Ice') ledge.progress(0.75) while true do end"), Cancelled);
    EXPECT_TRUE(workspace.project() == before);
}

TEST_F(ScriptLimits, MemoryIsCappedInLuaAndInTheProject) {
    EXPECT_EQ(failure_of("walls:set(1, 1, 'Ice') local all = {}\nwhile true do all[#all + 1] = ('x'):rep(1 << 24) end"),
              "test.lua:2: the script needs more than its 512 MB of memory");
    arguments = {"never written"};
    EXPECT_THAT(
        failure_of("local text = ('x'):rep(1 << 24)\nwhile true do pcall(ledge.write_file, arguments[1], text) end"),
        HasSubstr("test.lua:2: the script has added more than 1024 MB"));
    EXPECT_THAT(failure_of("local rows = {('#.'):rep(8192)}\n"
                           "while true do local big = project:add_level('Big', 16384, 16384):layer('Ground') "
                           "for y = 0, 16383, 32 do big:write(0, y, rows, {['#'] = 'Ice'}) end end"),
                HasSubstr("test.lua:2: the script has added more than 1024 MB"));
}

TEST_F(ScriptLimits, NothingLeadsOutOfLua) {
    EXPECT_EQ(run("print(io, require, package, debug, dofile, loadfile, string.dump, os.execute, os.remove, os.getenv, "
                  "os.exit, getmetatable(project))"),
              "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tfalse");
    EXPECT_THAT(run(R"(print(load("\27Lua", "x", "b")))"), HasSubstr("attempt to load a binary chunk"));
    EXPECT_EQ(run("print(load('return level.name')(), load('return a', 'x', 't', {a = 2})())"), "Level 1\t2");
    EXPECT_THAT(error_of([&] { run_script(workspace, {"x.lua", "\x1bLua"}, {}, options); }), HasSubstr("binary chunk"));
    EXPECT_THAT(failure_of("setmetatable({}, {__gc = print})"),
                HasSubstr("test.lua:1: a script cannot have finalisers"));
    EXPECT_THAT(failure_of("ledge.run('tileset.write_collision')"), HasSubstr("a script cannot run"));
}

TEST_F(ScriptLimits, OnlyGivenPathsAreReachedAndOnlyAGoodRunWrites) {
    const ScratchFolder scratch;
    write_file(scratch.path / "given/in.txt", "seen");
    write_file(scratch.path / "given too/secret.txt", "hidden");
    std::error_code without_links;
    std::filesystem::create_directory_symlink(scratch.path / "given too", scratch.path / "given/link", without_links);
    arguments = {path_text(scratch.path / "given")};
    const auto files = scratch.contents();
    for (const std::string path : {"/../given too/secret.txt", " too/secret.txt", "/link/secret.txt"}) {
        for (const std::string use : {"ledge.read_file(path)", "ledge.write_file(path, '')", "project:export(path)",
                                      "ledge.run('tileset.add', {images = {path}})"}) {
            if (!without_links || !path.starts_with("/link")) {
                EXPECT_THAT(failure_of(fmt::format("path = arguments[1] .. '{}' {}", path, use)),
                            HasSubstr("was not given"))
                    << use;
            }
        }
    }
    const std::string copying =
        "ledge.write_file(arguments[1] .. '/out.txt', ledge.read_file(arguments[1] .. '/in.txt')) "
        "project:export(arguments[1] .. '/levels', 'text') ";
    EXPECT_THAT(failure_of(copying + "error('late')"), HasSubstr("late"));
    EXPECT_EQ(scratch.contents(), files);
    run(copying);
    EXPECT_EQ(scratch.contents().at("given/out.txt"), "seen");
    EXPECT_TRUE(scratch.contents().contains("given/levels/Level 1.txt"));
}

TEST_F(ScriptLimits, AScriptCannotGiveItselfAPathNorEditFromACheckOrAnExport) {
    const auto loading = [&](const std::string& source) {
        return error_of([&] { declarations_of({"a.lua", source}, {}); });
    };
    EXPECT_THAT(loading("ledge.add_command{name = 'A', run = print, form = {{key = 'f', path = true, default = '/'}}}"),
                HasSubstr("a path can have no default"));
    EXPECT_THAT(loading("project.name = 'A'"), HasSubstr("a.lua:1: a script that is being loaded can change nothing"));
    const Script check{"a.lua", "ledge.add_check{name = 'A', level = function(level) level.name = 'B' end}"};
    EXPECT_EQ(error_of([&] { run_script_checks(before, {before.levels[0].id}, check, {}); }),
              "a.lua:1: a check can change nothing");

    const ScratchFolder scratch;
    const Script leaving{"a.lua", "ledge.add_export{name = 'A', extension = '.a', level = function() return 'a' end, "
                                  "others = function() return {['../b'] = 'b'} end}"};
    const OwnFormat format = script_format(leaving, declarations_of(leaving, {}).at(0), {});
    EXPECT_THAT(error_of([&] { export_levels(before, format, scratch.path / "out", {}, {}); }),
                HasSubstr("no plain name"));
    EXPECT_THAT(scratch.contents(), testing::IsEmpty());
}

TEST(ScriptShelves, AProjectsScriptIsLoadedOnlyWhileItsVeryTextIsTrusted) {
    const ScratchFolder scratch;
    const std::filesystem::path file = scratch.path / "game/scripts/team.lua";
    const auto adding = [](const std::string& name) { return "ledge.add_command{name = '" + name + "', run = print}"; };
    write_file(file, adding("First"));
    ScriptShelf shelf(scratch.path / "own", scratch.path / "trusted", [] {});
    const auto next_names = [&] {
        while (!shelf.poll(scratch.path / "game")) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        std::string names;
        for (const ShelvedScript& one : shelf.scripts()) {
            names += one.declarations.empty() ? "(" + one.failure.substr(0, 9) + ")" : one.declarations[0].name;
        }
        return names;
    };
    EXPECT_EQ(next_names(), "()");
    shelf.trust(shelf.scripts().at(0).script);
    EXPECT_EQ(next_names(), "First");
    write_file(file, adding("Second"));
    EXPECT_EQ(next_names(), "()");
    write_file(scratch.path / "own/Mine.LUA", "\xEF\xBB\xBF#!ledge script\r\n" + adding("Mine"));
    EXPECT_EQ(next_names(), "Mine()");
    write_file(scratch.path / "own/Mine.LUA", "oops(");
    EXPECT_EQ(next_names(), "(Mine.LUA:)()");
}

} // namespace
} // namespace ledge::editor
