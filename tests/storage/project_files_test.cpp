#include "exchange/starter_projects.hpp"
#include "platform/files.hpp"
#include "platform/scratch_folder.hpp"
#include "storage/image_file.hpp"
#include "storage/project_files.hpp"
#include "storage/run_files.hpp"

namespace ledge::editor {

namespace fs = std::filesystem;
using testing::HasSubstr;

namespace {

/// A project of two levels, saved and loaded again.
class SavedProject : public testing::Test {
protected:
    SavedProject() {
        add_level(original, "Second", second);
        original.entity_types.edit(standard_entity_id(StandardEntity::npc)).clips[2] = block_id(Block::coin);
        original.movement.jump_height = 4.2;
        save_project(original, folder.path, nullptr, progress);
        reopen();
    }

    void reopen() { project = previous = load_project(folder.path); }

    void save() {
        save_project(project, folder.path, &previous, progress);
        previous = project;
    }

    [[nodiscard]] fs::path second_file() const { return folder.path / original.levels.at(second).file; }
    [[nodiscard]] fs::path image_file() const { return folder.path / original.tilesets[0].image; }

    ScratchFolder folder;
    Progress progress;
    Id second{2};
    Project original = starter_project("Test", Template::topdown);
    Project previous;
    Project project;
};

} // namespace

TEST_F(SavedProject, ARunFollowsItsLevelsNameAndATypedOrDamagedOneIsLeftAlone) {
    write_file(folder.path / "runs/typed.inputs", "# By hand\n5 right\n");
    write_file(folder.path / "runs/damaged.inputs", "five right\n");
    reopen();
    const Id added =
        add_run(project, "../Fast: é", second, {.expect = Outcome::goal, .holds = {{3, {.jump = true}}}}).id;
    save();
    rename_level(project, second, "Caves", &previous);
    save();
    reopen();
    ASSERT_EQ(project.runs.size(), 3U);
    EXPECT_EQ(project.runs.at(added).level, second);
    EXPECT_THAT(read_file(folder.path / path_from_text(project.runs.at(added).file)), HasSubstr("level Caves"));
    EXPECT_EQ(project.runs.at(derived_id({}, "runs/typed.inputs")).level, project.levels[0].id);
    EXPECT_EQ(read_file(folder.path / "runs/typed.inputs"), "# By hand\n5 right\n");
    project.runs = {};
    save();
    reopen();
    ASSERT_EQ(project.runs.size(), 1U);
    EXPECT_THAT(project.runs[0].read_error, HasSubstr("runs/damaged.inputs"));
}

TEST_F(SavedProject, WhatAnotherWriterChangedIsNeverWrittenOverOrRemoved) {
    project.edit_level(second).background = white;
    Project theirs = load_project(folder.path);
    const Project their_base = theirs;
    theirs.edit_level(second).edges.top = Edge::deadly;
    theirs.name = "Theirs";
    save_project(theirs, folder.path, &their_base, progress);

    EXPECT_THROW(save(), Error);
    project.levels.remove(second);
    EXPECT_THROW(save(), Error);
    project = previous;
    project.movement.run_speed = 3;
    EXPECT_THROW(save(), Error);
    EXPECT_EQ(load_project(folder.path), theirs);
}

TEST_F(SavedProject, AFileThatWasOnlyLaidOutDifferentlyIsSavedOver) {
    project.edit_level(second).background = white;
    write_file(second_file(), "\r\n" + read_file(second_file()));
    save();
    EXPECT_EQ(load_project(folder.path).level(second).background, white);
}

TEST_F(SavedProject, LoadsEqualWithLevelsAndImagesReadOnlyWhenNeeded) {
    project = load_project(folder.path / "ledge.json");
    EXPECT_FALSE(project.levels[0].content.ready());
    EXPECT_FALSE(project.images->begin()->second.ready());
    EXPECT_EQ(project.images->begin()->second.value().pixels, original.images->begin()->second.value().pixels);
    project.images = original.images;
    EXPECT_TRUE(project == original);
}

TEST_F(SavedProject, SavingElsewhereGivesTheSameBytes) {
    const ScratchFolder copy;
    save_project(project, copy.path, nullptr, progress);
    EXPECT_EQ(copy.contents(), folder.contents());
}

TEST_F(SavedProject, OnlyChangedFilesAreWritten) {
    for (const auto& [file, bytes] : folder.contents()) {
        write_file(folder.path / file, bytes + " ");
    }
    project.edit_level(second).background = white;
    save();
    EXPECT_FALSE(project.levels[0].content.ready());
    for (const auto& [file, bytes] : folder.contents()) {
        EXPECT_EQ(bytes.ends_with(' '), folder.path / file != second_file()) << file;
    }
}

TEST_F(SavedProject, ADeletedLevelLosesItsFileAndUndoBringsItBack) {
    const auto files = folder.contents();
    const Project before = project;
    project.levels.remove(second);
    project.tilesets.remove(blocks_tileset_id());
    save();
    EXPECT_EQ(folder.contents().size(), files.size() - 2);
    project = before;
    save();
    EXPECT_EQ(folder.contents(), files);
}

TEST_F(SavedProject, DamagedFilesDoNotStopTheRestAndAreNeverTouched) {
    const fs::path tileset_file = folder.path / project.tilesets[0].file;
    write_file(second_file(), "{");
    write_file(tileset_file, "{");
    write_file(image_file(), "{");
    reopen();
    EXPECT_THAT(project.levels.at(second).content.error(), HasSubstr(path_text(second_file())));
    EXPECT_THAT(project.tilesets[0].read_error, HasSubstr("is not valid JSON"));
    project.edit_level(project.levels[0].id).background = white;
    rename_level(project, second, "Renamed", &project);
    save();
    reopen();
    EXPECT_EQ(project.level(project.levels[0].id).layers, original.level(project.levels[0].id).layers);
    project.levels.remove(second);
    project.tilesets = {};
    save();
    add_blocks(project);
    EXPECT_THAT(error_of([&] { save(); }), HasSubstr("already exists with other content"));
    EXPECT_EQ(read_file(second_file()) + read_file(tileset_file) + read_file(image_file()), "{{{");
}

TEST_F(SavedProject, DamagedFilesAreSetAsideWhenTheirContentIsRestored) {
    auto files = folder.contents();
    for (const std::string suffix : {".damaged", ".damaged-2"}) {
        for (const fs::path& file : {second_file(), folder.path / project.tilesets[0].file, image_file()}) {
            write_file(file, suffix);
            files[path_text(file.lexically_relative(folder.path)) + suffix] = suffix;
        }
        reopen();
        project = original;
        save();
        EXPECT_EQ(folder.contents(), files);
    }
}

TEST_F(SavedProject, AFirstSaveOverwritesNothing) {
    EXPECT_THAT(error_of([&] { save_project(original, folder.path, nullptr, progress); }),
                HasSubstr("already holds a project"));
    const ScratchFolder other;
    write_file(other.path / original.levels.at(second).file, "mine");
    const auto files = other.contents();
    EXPECT_THAT(error_of([&] { save_project(original, other.path, nullptr, progress); }), HasSubstr("already exists"));
    EXPECT_EQ(other.contents(), files);
}

TEST_F(SavedProject, AFailedOrCancelledSaveChangesNothing) {
    const auto files = folder.contents();
    project.edit_level(project.levels[0].id).background = white;
    project.edit_level(second).size.width = 0;
    EXPECT_THAT(error_of([&] { save(); }), HasSubstr("cannot be saved"));
    project.edit_level(second).size.width = 1;
    progress.cancel();
    EXPECT_THROW(save(), Cancelled);
    EXPECT_EQ(folder.contents(), files);
}

TEST_F(SavedProject, ASaveThatStoppedAfterItsCommitOpensAsTheNewProjectAndIsCompletedLater) {
    const ScratchFolder finished;
    const std::string first_file = original.levels[0].file;
    original.name = "New name";
    original.edit_level(original.levels[0].id).background = white;
    const std::string removed = original.levels.at(second).file;
    original.levels.remove(second);
    save_project(original, finished.path, nullptr, progress);
    const std::string staged = "levels/." + path_text(fs::path(first_file).filename()) + ".00000000000005.tmp";
    write_file(folder.path / staged, read_file(finished.path / first_file));
    write_file(folder.path / "ledge.json", read_file(finished.path / "ledge.json"));
    write_file(folder.path / ".ledge-journal.json",
               R"({"kind": "ledge-journal", "format": 1, "tag": "00000000000005", "written": ["ledge.json", ")" +
                   first_file + R"("], "removed": [")" + removed + R"("]})");
    EXPECT_EQ(load_project(folder.path).level(original.levels[0].id).background, white);
    reopen();
    save();
    EXPECT_EQ(project.level(original.levels[0].id).background, white);
    EXPECT_EQ(folder.contents(), finished.contents());
}

TEST_F(SavedProject, AFileThatIsNoImageIsNotCopied) {
    write_file(image_file(), "private notes");
    reopen();
    const ScratchFolder copy;
    save_project(project, copy.path, nullptr, progress);
    EXPECT_FALSE(copy.contents().contains(original.tilesets[0].image));
}

TEST(Templates, AProjectFromASheetHasItsGridAndItsTilesFirst) {
    Image sheet = Image::blank({48, 24});
    sheet.set({30, 3}, white);
    const Project project = project_from_sheet(sheet, {.sheet_file_name = "Forest.png", .slice = {{{24, 24}}}});
    EXPECT_EQ(project.tilesets[0].name, "Forest");
    EXPECT_EQ(project.tilesets[0].types.size(), 1);
    EXPECT_EQ(project.level(project.levels[0].id).tile_size, (Size{24, 24}));
    EXPECT_EQ(project.find_tile(block_id(Block::one_way)).type->region.rect, (Rect{24, 0, 24, 24}));
}

} // namespace ledge::editor
