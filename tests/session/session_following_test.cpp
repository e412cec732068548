#include "session/session_fixture.hpp"

namespace ledge::editor {
namespace {

using AnotherWriter = OpenSession;

/// Enough for the watcher to find a change.
constexpr std::chrono::milliseconds several_looks(1600);

TEST_F(AnotherWriter, IsFollowedWithoutMakingUnsavedWork) {
    paint_on_disk({5, 3});
    ASSERT_TRUE(await<event::Reloaded>());
    EXPECT_FALSE(reported<event::Reloaded>()[0].merged);
    EXPECT_FALSE(document().modified());
    paint({3, 3});
    save();
    EXPECT_TRUE(has(on_disk(), {3, 3}) && has(on_disk(), {5, 3}));
}

TEST_F(AnotherWriter, IsMergedWithUnsavedWorkAndUndoLeavesTheirSide) {
    paint({3, 3});
    paint_on_disk({5, 3});
    const Project theirs = painted(opened.project, {5, 3});
    ASSERT_TRUE(await<event::Reloaded>());
    EXPECT_TRUE(reported<event::Reloaded>()[0].merged);
    EXPECT_EQ(on_disk(), theirs);
    save();
    EXPECT_EQ(on_disk(), painted(theirs, {3, 3}));
    document().go_to(0);
    save();
    EXPECT_EQ(on_disk(), theirs);
}

TEST_F(AnotherWriter, IsMergedFirstByASaveRightAfterIt) {
    paint({3, 3});
    paint_on_disk({5, 3});
    save();
    EXPECT_EQ(on_disk(), painted(painted(opened.project, {3, 3}), {5, 3}));
}

TEST_F(AnotherWriter, StopsASaveThatClashesWithIt) {
    paint({5, 3}, Block::ladder);
    paint_on_disk({5, 3});
    save();
    ASSERT_EQ(reported<event::Reloaded>().size(), 1);
    EXPECT_EQ(reported<event::Reloaded>()[0].conflicts, 1);
    EXPECT_TRUE(reported<event::Saved>().empty());
    EXPECT_TRUE(document().modified());
    EXPECT_EQ(on_disk(), painted(opened.project, {5, 3}));
}

TEST_F(AnotherWriter, WaitsWhileTheUserIsAskedSomething) {
    paint_on_disk({5, 3});
    EXPECT_FALSE(poll_until([&] { return has(project(), {5, 3}); }, several_looks, {.answering = true}));
    EXPECT_TRUE(poll_until([&] { return has(project(), {5, 3}); }));
}

TEST_F(AnotherWriter, ThatLeavesAFileUnreadableIsReportedOnceAndFollowedWhenItIsMended) {
    const std::string whole = read_file(folder / "ledge.json");
    paint({3, 3});
    write_file(folder / "ledge.json", "{");
    ASSERT_TRUE(await<event::Failed>());
    EXPECT_EQ(reported<event::Failed>()[0].task, event::Failed::Task::reading_changes);
    EXPECT_FALSE(poll_until([&] { return events.size() > 1; }, several_looks));
    write_file(folder / "ledge.json", whole);
    paint_on_disk({5, 3});
    ASSERT_TRUE(await<event::Reloaded>());
    EXPECT_TRUE(has(project(), {3, 3}) && has(project(), {5, 3}));
}

} // namespace
} // namespace ledge::editor
