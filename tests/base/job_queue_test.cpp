#include "base/job_queue.hpp"

#include "base/error.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {
namespace {

struct Jobs : testing::Test {
    std::string log;
    JobQueue queue{[] {}};

    void add(const std::string& title, const std::function<void(Progress&)>& work = [](Progress&) {}) {
        const auto prepare = [this, title, work]() -> Job::Work {
            log += "prepare " + title + ", ";
            return [this, title, work](Progress& progress) -> Job::Completion {
                work(progress);
                return [this, title] { log += "finish " + title + ", "; };
            };
        };
        queue.add({title, prepare, [this](const std::string& message) { log += message; }, title == "close"});
    }

    void drain() {
        while (queue.busy()) {
            queue.poll();
            std::this_thread::yield();
        }
    }
};

void work_until_cancelled(Progress& progress) {
    for (;;) {
        progress.report(0);
        std::this_thread::yield();
    }
}

TEST_F(Jobs, EachTakesItsSnapshotOnlyAfterTheOneBeforeHasFinished) {
    add("save");
    EXPECT_FALSE(queue.blocking());
    add("close");
    EXPECT_TRUE(queue.blocking());
    drain();
    EXPECT_EQ(log, "prepare save, finish save, prepare close, finish close, ");
    EXPECT_FALSE(queue.blocking());
}

TEST_F(Jobs, AFailureIsReportedAndASaveBehindItStillRuns) {
    add("export", [](Progress&) { throw Error("a tile is missing, "); });
    add("save");
    drain();
    EXPECT_EQ(log, "prepare export, a tile is missing, prepare save, finish save, ");
}

TEST_F(Jobs, ACancelledJobIsNeitherCompletedNorAFailure) {
    add("export", work_until_cancelled);
    add("save");
    queue.poll();
    queue.cancel();
    drain();
    EXPECT_EQ(log, "prepare export, prepare save, finish save, ");
}

TEST_F(Jobs, WorkThatEndsDespiteACancelIsStillCompleted) {
    add("save");
    queue.poll();
    queue.cancel();
    drain();
    EXPECT_EQ(log, "prepare save, finish save, ");
}

TEST(Job, DestroyingItStopsTheWorkAndWaits) {
    bool woken = false;
    const auto work = [](Progress& progress) {
        work_until_cancelled(progress);
        return Job::Completion();
    };
    Job([&] { woken = true; }).start(work);
    EXPECT_TRUE(woken);
}

} // namespace
} // namespace ledge::editor
