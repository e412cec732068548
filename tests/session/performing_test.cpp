#include "session/commands/performing.hpp"

#include "base/work_meter.hpp"
#include "session/commands/command.hpp"
#include "session/session_fixture.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace ledge::editor {
namespace {

struct Performing : OpenSession {
    const Project before = project();
    std::atomic<bool> may_end = false;
    std::vector<std::string> said;

    /// Adds a level, works until it may end, and then does `last`.
    void start_slow_edit(const std::function<void()>& last = [] {}) {
        const auto action = [this, last](Workspace& workspace) {
            run_command(workspace, "level.add");
            while (!may_end) {
                count_work(1);
                std::this_thread::yield();
            }
            last();
            return Feedback{"added"};
        };
        perform(session->workspace(), session->jobs(), "Slow", action, reply());
    }

    Reply<Feedback> reply() {
        return {[this](const Feedback& feedback) { said.push_back(feedback.notice); },
                [this](const std::string& cause) { said.push_back(cause); }};
    }

    void finish() {
        may_end = true;
        session->wait_until_idle();
    }
};

constexpr std::chrono::minutes long_patience(1);

TEST_F(Performing, AQuickCommandIsDoneOrHasThrownOnReturn) {
    const auto run = [&](const char* id) {
        const auto action = [id](Workspace& workspace) { return run_command(workspace, id); };
        perform(session->workspace(), session->jobs(), id, action, reply(), long_patience);
    };
    run("level.add");
    EXPECT_EQ(project().levels.size(), before.levels.size() + 1);
    EXPECT_THROW(run("level.crop"), Error);
    EXPECT_FALSE(session->jobs().busy());
}

TEST_F(Performing, ASlowOneBecomesAJobWithProgressAndThenOneUndoStep) {
    start_slow_edit();
    EXPECT_TRUE(session->jobs().blocking());
    ASSERT_TRUE(poll_until([&] { return session->jobs().title() == "Slow" && session->jobs().fraction() > 0; }));
    EXPECT_EQ(project(), before);
    finish();
    EXPECT_THAT(said, testing::ElementsAre("added"));
    EXPECT_EQ(session->workspace().level_id(), project().levels[before.levels.size()].id);
    document().undo();
    EXPECT_EQ(project(), before);
}

TEST_F(Performing, CancellingLeavesTheProjectUntouched) {
    start_slow_edit();
    session->poll();
    session->jobs().cancel();
    session->wait_until_idle();
    EXPECT_EQ(project(), before);
    EXPECT_FALSE(document().can_undo());
    EXPECT_THAT(said, testing::IsEmpty());
}

TEST_F(Performing, RunningOutOfMemoryIsAPlainMessageAndLeavesTheProjectUntouched) {
    start_slow_edit([] { throw std::bad_alloc(); });
    finish();
    EXPECT_THAT(said, testing::ElementsAre("There is not enough memory for that."));
    EXPECT_EQ(project(), before);
    EXPECT_FALSE(document().can_undo());
}

TEST_F(Performing, ASaveThatEndsMeanwhileIsNotForgotten) {
    paint({1, 1});
    const Project saved = project();
    session->save();
    session->poll();
    start_slow_edit();
    finish();
    EXPECT_EQ(project().levels.size(), before.levels.size() + 1);
    document().undo();
    EXPECT_EQ(project(), saved);
    EXPECT_FALSE(document().modified());
}

TEST_F(Performing, OneThatIsAskedForDuringAnotherComesAfterIt) {
    start_slow_edit();
    start_slow_edit();
    finish();
    EXPECT_EQ(project().levels.size(), before.levels.size() + 2);
}

} // namespace
} // namespace ledge::editor
