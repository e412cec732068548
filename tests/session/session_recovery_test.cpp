#include "session/session_fixture.hpp"

namespace ledge::editor {
namespace {

struct GettingWorkBack : OpenSession {
    std::vector<ListedVersion> versions() {
        return answer_to<std::vector<ListedVersion>>(
            [&](const auto& reply) { session->examine_versions(folder, reply); });
    }
};

TEST_F(GettingWorkBack, RecoveredWorkIsUnsavedSurvivesAnotherCrashAndCanBeUndone) {
    paint({3, 3});
    crash_and_recover();
    EXPECT_TRUE(document().modified());
    EXPECT_EQ(on_disk(), opened.project);
    crash_and_recover();
    save();
    EXPECT_EQ(on_disk(), painted(opened.project, {3, 3}));
    document().undo();
    save();
    EXPECT_EQ(on_disk(), opened.project);
}

TEST_F(GettingWorkBack, AProjectThatWasNeverSavedComesBackWithoutAFolder) {
    session->open_copy(folder);
    session->wait_until_idle();
    paint({3, 3});
    crash_and_recover();
    EXPECT_FALSE(session->folder());
    EXPECT_TRUE(has(project(), {3, 3}));
}

TEST_F(GettingWorkBack, NothingIsOfferedOfARunningSessionOrAfterClosing) {
    paint({3, 3});
    EXPECT_TRUE(unsaved_work().empty());
    session->close();
    session->wait_until_idle();
    session.reset();
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path / "state" / "recovery"));
}

TEST_F(GettingWorkBack, AnEarlierVersionIsRestoredAsAnEdit) {
    const Project first_saved = painted(opened.project, {3, 3});
    paint({3, 3});
    save();
    paint({4, 3});
    save();
    const std::vector<ListedVersion> kept = versions();
    ASSERT_EQ(kept.size(), 3);
    session->restore(kept[1]);
    session->wait_until_idle();
    EXPECT_TRUE(document().modified());
    EXPECT_EQ(project(), first_saved);
    document().undo();
    EXPECT_FALSE(document().modified());
}

TEST_F(GettingWorkBack, AVersionOpensAsUnsavedWorkWithoutAFolder) {
    restart();
    ASSERT_TRUE(session->has_versions(folder));
    session->open_version(versions().at(0));
    session->wait_until_idle();
    EXPECT_FALSE(session->folder());
    EXPECT_TRUE(document().modified());
    EXPECT_EQ(project(), opened.project);
}

} // namespace
} // namespace ledge::editor
