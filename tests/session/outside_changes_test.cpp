#include "session/outside_changes.hpp"

#include "storage/project_on_disk.hpp"

#include <semaphore>

namespace ledge::editor {
namespace {

struct ChangesOnDisk : ProjectOnDisk {
    /// The last step is the one that is shown. Each has its project worked out.
    OutsideChanges changes_since(const OpenedProject& known, const std::vector<Document::Step>& steps) {
        OutsideChanges changes = read_outside_changes(folder, known, steps, steps.size() - 1, progress);
        for (Document::Step& step : changes.steps) {
            step.project = step.awaited ? step.awaited->value() : step.project;
        }
        return changes;
    }
};

TEST_F(ChangesOnDisk, JoinEveryStepSoThatUndoLeavesThem) {
    const Project first = painted(opened.project, {1, 1});
    const Project second = painted(first, {2, 1});
    paint_on_disk({3, 1});
    const OutsideChanges changes = changes_since(opened, {{"Open", opened.project}, {"A", first}, {"B", second}});
    ASSERT_EQ(changes.steps.size(), 3);
    EXPECT_EQ(changes.conflicts, 0);
    EXPECT_EQ(changes.steps[0].project, painted(opened.project, {3, 1}));
    EXPECT_EQ(changes.steps[1].project, painted(first, {3, 1}));
    EXPECT_EQ(changes.steps[2].project, painted(second, {3, 1}));
}

TEST_F(ChangesOnDisk, LeaveAConflictInAnOldStepThatClashesWithThem) {
    const Project clashing = painted(opened.project, {1, 1}, Block::ladder);
    paint_on_disk({1, 1});
    const OutsideChanges changes = changes_since(opened, {{"Open", clashing}, {"Erase", opened.project}});
    ASSERT_EQ(changes.steps.size(), 2);
    EXPECT_EQ(changes.steps[0].project.levels[0].content.value().conflicts.size(), 1);
    EXPECT_TRUE(has(changes.steps[1].project, {1, 1}));
    EXPECT_EQ(changes.conflicts, 0);
}

TEST_F(ChangesOnDisk, AreNoneIfAFileIsOnlyLaidOutDifferently) {
    const Project edited = painted(opened.project, {1, 1});
    const std::filesystem::path file = folder / opened.project.levels[0].file;
    write_file(file, "\n" + read_file(file));
    ASSERT_NE(current_stamps(folder, opened.stamps), opened.stamps);
    const OutsideChanges changes = changes_since(opened, {{"Paint", edited}});
    EXPECT_TRUE(changes.steps.empty());
    EXPECT_EQ(current_stamps(folder, changes.on_disk.stamps), changes.on_disk.stamps);
}

TEST_F(ChangesOnDisk, LoadNoLevelThatDidNotChange) {
    Project theirs = load_project(folder);
    const Project before = theirs;
    theirs.name = "Renamed";
    save_project(theirs, folder, &before, progress);
    const OutsideChanges changes = changes_since(opened, {{"Open", opened.project}});
    EXPECT_EQ(changes.steps.at(0).project.name, "Renamed");
    EXPECT_FALSE(changes.steps[0].project.levels[0].content.ready());
}

TEST_F(ChangesOnDisk, ThatDamageAnEditedLevelWaitUntilItIsMended) {
    const Project edited = painted(opened.project, {1, 1});
    const std::filesystem::path file = folder / opened.project.levels[0].file;
    paint_on_disk({3, 1});
    const std::string mended = read_file(file);
    write_file(file, "{");
    EXPECT_THROW(changes_since(opened, {{"Paint", edited}}), Error);
    EXPECT_THROW(save_project(edited, folder, &opened.project, progress), Error);
    EXPECT_EQ(read_file(file), "{");
    write_file(file, mended);
    EXPECT_EQ(changes_since(opened, {{"Paint", edited}}).steps.at(0).project, painted(edited, {3, 1}));
}

TEST_F(ChangesOnDisk, ThatRemoveDamagedFilesLeaveWhatWasRestored) {
    const Project whole = painted(opened.project, {1, 1});
    write_file(folder / whole.levels[0].file, "{");
    write_file(folder / whole.tilesets[0].file, "{");
    const OpenedProject damaged = open_project(folder);
    ASSERT_EQ(unreadable_files(damaged.project).size(), 2);
    std::filesystem::remove(folder / whole.levels[0].file);
    std::filesystem::remove(folder / whole.tilesets[0].file);
    const OutsideChanges changes = changes_since(damaged, {{"Restore", whole}});
    EXPECT_EQ(changes.steps.at(0).project, whole);
}

TEST_F(ChangesOnDisk, DuringASaveOfOtherFilesAreStillNoticed) {
    Project renamed = opened.project;
    renamed.name = "Renamed";
    const std::vector<std::string> written = save_project(renamed, folder, &opened.project, progress);
    const FileStamps own = stamps_after_save(folder, renamed, opened.stamps, written);
    EXPECT_EQ(current_stamps(folder, own), own);
    paint_on_disk({1, 1});
    const FileStamps late = stamps_after_save(folder, renamed, opened.stamps, written);
    EXPECT_NE(current_stamps(folder, late), late);
}

TEST_F(ChangesOnDisk, WakeTheEditorAlsoForANewRun) {
    std::counting_semaphore<> woken(0);
    ProjectWatcher watcher([&] { woken.release(); });
    watcher.watch(folder, Shared(opened.stamps));
    EXPECT_FALSE(watcher.changed());
    write_file(folder / "runs" / "new.inputs", "30 right\n");
    ASSERT_TRUE(woken.try_acquire_for(std::chrono::minutes(1)));
    EXPECT_TRUE(watcher.changed());
}

} // namespace
} // namespace ledge::editor
