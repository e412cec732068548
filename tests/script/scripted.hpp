// A starter project, and a way to run Lua on it.
#pragma once

#include "exchange/starter_projects.hpp"
#include "platform/scratch_folder.hpp"
#include "script/script.hpp"

namespace ledge::editor {

struct Scripted : testing::Test {
    Workspace workspace{starter_project("Game", Template::platformer)};
    Project before = workspace.project();
    std::shared_ptr<std::string> printed = std::make_shared<std::string>();
    ScriptOptions options{[text = printed](const std::string& line) { *text += (text->empty() ? "" : "\n") + line; }};
    std::vector<std::string> arguments;

    /// What it prints. It has `level` and `walls` at hand, on its first line.
    std::string run(const std::string& source) {
        printed->clear();
        run_script(workspace, {"test.lua", "level = project.levels[1] walls = level:layer('Collision') " + source},
                   arguments, options);
        return *printed;
    }

    /// Also expects that nothing has changed.
    std::string failure_of(const std::string& source) {
        const Project earlier = workspace.project();
        const std::string message = error_of([&] { run(source); });
        EXPECT_TRUE(workspace.project() == earlier) << source;
        return message;
    }

    [[nodiscard]] const Level& level() const { return workspace.project().levels[0].content.value(); }
};

} // namespace ledge::editor
