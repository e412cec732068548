#include "edit/project_edits.hpp"
#include "session/branches.hpp"
#include "storage/native/journal.hpp"

#include <thread>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

/// It has a second level, an image and a run with comments, and has loaded neither of the first two.
struct SavingElsewhere : SessionOnBranches {
    const std::string run_file = "runs/walk.inputs";
    Commit whole;

    SavingElsewhere() {
        Project larger = opened.project;
        add_level(larger, "Cave", Id{77}, Size{20, 12});
        whole = commit_of(larger);
        whole[run_file] = "# Why it matters\nlevel Cave\n\n30   right\n# The end\n";
        put_on_disk(whole);
        session->open(folder);
        session->wait_until_idle();
        EXPECT_FALSE(project().levels[1].content.ready());
        EXPECT_FALSE(project().images->begin()->second.ready());
    }

    /// A folder that a save makes also has the file that opens it.
    static Commit project_files_in(const fs::path& made) {
        Commit files = files_in(made);
        EXPECT_EQ(files.erase("Game.ledge"), 1U);
        return files;
    }
};

TEST_F(SavingElsewhere, SaveAsAfterTheFolderWasRenamedWritesEveryFile) {
    fs::rename(folder, scratch.path / "renamed");
    session->save_as(scratch.path / "copy");
    session->wait_until_idle();
    EXPECT_EQ(project_files_in(scratch.path / "copy"), whole);
    EXPECT_THAT(reported<event::Saved>().at(0).not_copied, testing::IsEmpty());
}

TEST_F(SavingElsewhere, SavingAfterTheFolderWasDeletedMakesItWholeAgain) {
    fs::remove_all(folder);
    ASSERT_TRUE(await<event::Failed>());
    save();
    EXPECT_EQ(project_files_in(folder), whole);
}

TEST_F(SavingElsewhere, AFolderThatIsMadeAgainNamesTheFilesThatItLacks) {
    const std::string damaged = project().levels[1].file;
    whole[damaged] = "{";
    check_out(whole);
    fs::remove_all(folder);
    ASSERT_TRUE(await<event::Failed>());
    save();
    EXPECT_THAT(reported<event::Saved>().at(0).not_copied, testing::ElementsAre(damaged));
}

TEST_F(SavingElsewhere, ARunKeepsItsCommentsWhenItsLevelIsRenamed) {
    document().apply("Rename", [&](Project& edited) { rename_level(edited, Id{77}, "Pit", document().saved()); });
    crash_and_recover();
    save();
    EXPECT_EQ(read_file(folder / run_file), "# Why it matters\nlevel Pit\n\n30   right\n# The end\n");
}

using TwoWriters = OpenSession;

TEST_F(TwoWriters, ClosingWaitsForASaveThatHasToMergeFirst) {
    paint({3, 3});
    paint_on_disk({5, 3});
    session->save();
    session->close();
    session->wait_until_idle();
    EXPECT_TRUE(has(on_disk(), {3, 3}) && has(on_disk(), {5, 3}));
}

TEST_F(TwoWriters, SaveAndCloseStaysOpenAfterAClashAndClosesTheNextTime) {
    paint({5, 3}, Block::ladder);
    paint_on_disk({5, 3});
    for (const bool stays_open : {true, false}) {
        session->save({[&] { session->close(); }, [](const std::string& cause) { ADD_FAILURE() << cause; }});
        session->wait_until_idle();
        EXPECT_EQ(session->is_open(), stays_open);
        EXPECT_EQ(has(on_disk(), {5, 3}), stays_open);
    }
}

TEST_F(TwoWriters, AJournalThatComesAndGoesIsNoError) {
    const fs::path journal = folder / native::journal_file_name;
    write_file(folder / "aside", R"({"kind": "ledge-journal", "format": 1, "tag": "00000000000005"})");
    const std::jthread writer([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            fs::rename(folder / "aside", journal);
            std::this_thread::sleep_for(std::chrono::microseconds(50));
            fs::rename(journal, folder / "aside");
            std::this_thread::sleep_for(std::chrono::microseconds(50));
        }
    });
    for (int found = 0; found < 2000;) {
        ASSERT_NO_THROW(found += native::read_journal(folder).tag ? 1 : 0);
    }
}

} // namespace
} // namespace ledge::editor
