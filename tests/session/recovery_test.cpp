#include "edit/level_edits.hpp"
#include "exchange/starter_projects.hpp"
#include "model/project_sharing.hpp"
#include "session/unsaved_work.hpp"
#include "storage/project_on_disk.hpp"
#include "storage/recovery/patches.hpp"
#include "storage/recovery/recorder.hpp"
#include "storage/recovery/versions.hpp"

namespace ledge::editor::recovery {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

struct Recovery : ProjectOnDisk {
    std::filesystem::path root = scratch.path / "recovery";
    std::filesystem::path versions = scratch.path / "versions";
    std::optional<Recorder> recorder;

    Recovery() {
        recorder.emplace(root, [] {});
        recorder->start_from(folder, opened.project, RecordKind::untouched, opened.project);
        recorder->use_copy(keep_version(versions, folder, opened.project, progress));
    }

    RecoveredWork crash_and_recover() {
        recorder.reset();
        return recover(find_unsaved_work(root).at(0), progress);
    }
};

TEST_F(Recovery, GivesBackTheLastStateBesideWhatIsSaved) {
    recorder->note(RecordKind::modified, painted(opened.project, {1, 1}));
    recorder->caught_up().wait();
    const Project last = painted(painted(opened.project, {1, 1}), {2, 1});
    recorder->note(RecordKind::modified, last);
    const RecoveredWork work = crash_and_recover();
    EXPECT_EQ(work.project, last);
    EXPECT_EQ(work.on_disk.value().project, opened.project);
}

TEST_F(Recovery, KeepsAProjectThatWasNeverSavedWithItsImages) {
    const Project fresh = painted(starter_project("Fresh", Template::topdown), {3, 3});
    recorder->start_from(std::nullopt, {}, RecordKind::modified, fresh);
    const RecoveredWork work = crash_and_recover();
    EXPECT_TRUE(same_documents(work.project, fresh));
    const std::string& sheet = fresh.tilesets[0].image;
    EXPECT_EQ(work.project.find_image(sheet)->pixels, fresh.find_image(sheet)->pixels);
    EXPECT_FALSE(work.on_disk);
}

TEST_F(Recovery, OffersNothingOfARunningEditorOrOfWorkThatWasUndoneOrDropped) {
    recorder->note(RecordKind::modified, painted(opened.project, {1, 1}));
    recorder->caught_up().wait();
    EXPECT_THAT(find_unsaved_work(root), IsEmpty());
    EXPECT_FALSE(std::filesystem::is_empty(root));
    recorder->note(RecordKind::untouched, opened.project);
    recorder->caught_up().wait();
    EXPECT_TRUE(std::filesystem::is_empty(root));
    recorder->note(RecordKind::modified, painted(opened.project, {1, 1}));
    recorder->discard();
    recorder.reset();
    EXPECT_TRUE(std::filesystem::is_empty(root));
}

TEST_F(Recovery, MergesWithWhatChangedOnDiskAfterTheCrash) {
    recorder->note(RecordKind::modified, painted(painted(opened.project, {1, 1}), {5, 1}));
    recorder->caught_up().wait();
    paint_on_disk({2, 1});
    paint_on_disk({5, 1}, Block::hazard);
    const RecoveredWork work = crash_and_recover();
    EXPECT_TRUE(has(work.project, {1, 1}) && has(work.project, {2, 1}));
    EXPECT_EQ(work.conflicts, 1);
}

TEST_F(Recovery, DoesNotTakeItsOwnLastSaveForAChangeFromOutside) {
    const Project saved = painted(painted(opened.project, {1, 1}), {2, 1});
    const Project later = painted(opened.project, {1, 1}, Block::hazard);
    recorder->note(RecordKind::being_saved, saved);
    save_project(saved, folder, &opened.project, progress);
    recorder->note(RecordKind::modified, later);
    const RecoveredWork work = crash_and_recover();
    EXPECT_EQ(work.project, later);
    EXPECT_EQ(work.conflicts, 0);
}

TEST_F(Recovery, NeedsNeitherTheProjectsFolderNorItsVersionsNorAfterwardsTheStore) {
    const Project last = painted(opened.project, {1, 1});
    recorder->note(RecordKind::modified, last);
    recorder->caught_up().wait();
    std::filesystem::remove_all(folder);
    std::filesystem::remove_all(versions);
    const RecoveredWork work = crash_and_recover();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        // The lock, which is empty, is still held.
        if (entry.is_regular_file() && entry.file_size() > 0) {
            std::filesystem::resize_file(entry, 0);
        }
    }
    EXPECT_TRUE(same_documents(work.project, last));
    EXPECT_NE(work.project.find_image(last.tilesets[0].image), nullptr);
    EXPECT_THAT(work.folder_error, HasSubstr("game"));
}

TEST_F(Recovery, IsClaimedByOneEditorAtATime) {
    recorder->note(RecordKind::modified, painted(opened.project, {1, 1}));
    recorder.reset();
    const UnsavedWork found = find_unsaved_work(root).at(0);
    const RecoveredWork first = recover(found, progress);
    EXPECT_THAT(error_of([&] { recover(found, progress); }), HasSubstr("Another Ledge window"));
}

TEST_F(Recovery, ReportsAStoreThatCannotBeWrittenOnceAndCatchesUpLater) {
    write_file(root, "a file is in the way");
    const Project last = painted(opened.project, {1, 1});
    std::atomic<bool> was_safe = false;
    recorder->note(RecordKind::modified, last);
    recorder->when_safe([&] { was_safe = true; });
    recorder->caught_up().wait();
    EXPECT_THAT(recorder->take_failure(), HasSubstr("recovery"));
    recorder->caught_up().wait();
    EXPECT_EQ(recorder->take_failure(), "");
    EXPECT_FALSE(was_safe);
    std::filesystem::remove(root);
    recorder->caught_up().wait();
    EXPECT_EQ(crash_and_recover().project, last);
    EXPECT_TRUE(was_safe);
}

TEST_F(Recovery, ALogThatEndsAnywhereHoldsJustItsWholeRecords) {
    const Project first = painted(opened.project, {1, 1});
    const std::string whole = heading_bytes({}) + record_bytes(RecordKind::modified, opened.project, first);
    const std::string next = record_bytes(RecordKind::modified, first, painted(first, {2, 1}));
    for (std::size_t length = 0; length < next.size(); ++length) {
        const std::string cut = whole + next.substr(0, length);
        EXPECT_EQ(Log(cut, "log").records().size(), 1) << length;
        EXPECT_EQ(Log(cut + std::string(next.size(), '\1'), "log").records().size(), 1) << length;
    }
    EXPECT_EQ(Log(whole + std::string(64, '\0'), "log").records().size(), 1);
}

TEST_F(Recovery, ARecordIsAsLargeOnAHugeCrowdedLevelAsOnASmallOne) {
    const auto record_size = [&](int side, int entities) {
        Project project = opened.project;
        Level& level = project.edit_level(project.levels[0].id);
        resize_level(level, {0, 0, side, side});
        Layer& ground = level.layers.edit(ground_of(project).id);
        ground.cells.fill(ground.cells.bounds(), Cell(block_id(Block::ladder)));
        ground.placed.edit().resize(entities, {Cell(block_id(Block::ladder))});
        Layer& crowd = level.layers.add(make_layer(level, LayerKind::entities, "Crowd", Id{7}));
        for (int number = 1; number <= entities; ++number) {
            crowd.entities.add({.id = Id{static_cast<std::uint64_t>(number)}, .type = Id{1}});
        }
        Project edited = painted(project, {9, 9});
        IdList<Entity>& moved = edited.edit_layer(edited.levels[0].id, Id{7}).entities;
        moved.edit(Id{2}).position.x = 5;
        moved.remove(Id{3});
        moved.move(Id{5}, 0);
        return record_bytes(RecordKind::modified, project, edited).size();
    };
    EXPECT_EQ(record_size(4096, 10'000), record_size(64, 10));
}

TEST_F(Recovery, ALevelsShiftsAreAddedKeptAndEmptied) {
    const Level plain = opened.project.levels[0].content.value();
    Level grown = plain;
    resize_level(grown, {-1, 0, plain.size.width + 1, plain.size.height});
    for (const auto& [before, after] : {std::pair(plain, grown), std::pair(grown, grown), std::pair(grown, plain)}) {
        std::string bytes;
        put_level_patch(bytes, before, after);
        ByteReader reader(bytes, "log");
        EXPECT_EQ(*take_level_patch(reader, before).shifts, *after.shifts);
    }
}

// The editor wrote this log after one click in a copy of format_1/. Once that format is released it never changes.
TEST_F(Recovery, ReadsALogOfFormat1) {
    const std::filesystem::path fixture = LEDGE_SOURCE "/tests/formats/format_1";
    std::filesystem::copy(fixture.parent_path() / "recovery_format_1", root, std::filesystem::copy_options::recursive);
    const Project recovered = crash_and_recover().project;
    const Project frozen = load_project(fixture);
    EXPECT_EQ(recovered.tilesets[0], frozen.tilesets[0]);
    EXPECT_EQ(recovered.entity_types, frozen.entity_types);
    EXPECT_EQ(recovered.stamps, frozen.stamps);
    EXPECT_EQ(recovered.runs, frozen.runs);
    const Level& level = recovered.levels[0].content.value();
    EXPECT_EQ(level.layers[4], frozen.levels[0].content.value().layers[4]);
    EXPECT_EQ(level.layers[1].cells.at({2, 2}).tile(), block_id(Block::solid));
}

using Versions = Recovery;

TEST_F(Versions, ShareUnchangedFilesAndRestoreTheProject) {
    const std::filesystem::path first = keep_version(versions, folder, opened.project, progress);
    EXPECT_EQ(list_versions(versions, folder).size(), 1);
    const Level original = opened.project.levels[0].content.value();
    paint_on_disk({1, 1});
    const Project current = load_project(folder);
    const std::filesystem::path second = keep_version(versions, folder, current, progress);
    const std::vector<SavedVersion> kept = list_versions(versions, folder);
    ASSERT_EQ(kept.size(), 2);
    EXPECT_TRUE(std::filesystem::equivalent(first / "ledge.json", second / "ledge.json"));
    EXPECT_FALSE(std::filesystem::equivalent(first / "ledge.json", folder / "ledge.json"));
    EXPECT_EQ(changed_files(kept[0], kept[1]), "Changed in this version: " + current.levels[0].file);
    const Project restored = load_version(kept[1], current, progress);
    std::filesystem::remove_all(versions);
    EXPECT_EQ(restored.levels[0].content.value(), original);
}

TEST_F(Versions, OfAYearOfSavesLeaveTheLastTenAndOneForEachOfAFewHoursAndDays) {
    using namespace std::chrono_literals;
    const auto noon = std::chrono::sys_days(std::chrono::days(20'000)) + 12h;
    std::vector<SavedVersion> all;
    for (auto age = 1min; age < 365 * 24h; age += age < 24h ? 1min : 360min) {
        all.push_back({"", noon - age});
    }
    const std::vector<SavedVersion> unwanted = unwanted_versions(all);
    EXPECT_EQ(all.size() - unwanted.size(), 10 + 4 + 4);
    EXPECT_EQ(unwanted.front().time, noon - 11min);
}

} // namespace
} // namespace ledge::editor::recovery
