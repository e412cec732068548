// A designer's symbolic links are kept, and those in someone else's project do no harm.
#include "exchange/export/export.hpp"
#include "exchange/starter_projects.hpp"
#include "platform/scratch_folder.hpp"
#include "storage/project_files.hpp"
#include "storage/run_files.hpp"

namespace ledge::editor {

namespace fs = std::filesystem;
using testing::HasSubstr;

namespace {

class LinkedFiles : public testing::Test {
protected:
    LinkedFiles() {
        add_level(project, "Second", second);
        save_project(project, folder.path, nullptr, progress);
    }

    void reopen() { project = previous = load_project(folder.path); }

    std::string save() {
        return error_of([&] { save_project(project, folder.path, &previous, progress); });
    }

    /// Moves a file or a folder out of the project, and leaves a link to it.
    void move_out(const fs::path& file) const {
        fs::rename(folder.path / file, outside.path / file.filename());
        fs::create_symlink(outside.path / file.filename(), folder.path / file);
    }

    /// Makes a file of the project a link to a file outside, which holds `text`.
    void link_out(const fs::path& file, const std::string& name, std::string_view text) const {
        write_file(outside.path / name, text);
        fs::create_directories((folder.path / file).parent_path());
        fs::remove(folder.path / file);
        fs::create_symlink(outside.path / name, folder.path / file);
    }

    ScratchFolder folder;
    ScratchFolder outside;
    Progress progress;
    Id second{2};
    Project project = starter_project("Test", Template::platformer);
    Project previous;
};

} // namespace

TEST_F(LinkedFiles, ALinkedLevelIsWrittenThroughAndDeletingItRemovesOnlyTheLink) {
    const fs::path file = project.levels.at(second).file;
    move_out(file);
    move_out("ledge.json");
    fs::permissions(outside.path / file.filename(), fs::perms::owner_read | fs::perms::owner_write);
    reopen();
    project.edit_level(second).background = white;
    project.name = "Renamed";
    ASSERT_EQ(save(), "no error");
    EXPECT_TRUE(fs::is_symlink(folder.path / file) && fs::is_symlink(folder.path / "ledge.json"));
    EXPECT_EQ(fs::status(folder.path / file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    reopen();
    EXPECT_EQ(project.level(second).background, white);
    EXPECT_EQ(project.name, "Renamed");
    project.levels.remove(second);
    ASSERT_EQ(save(), "no error");
    EXPECT_FALSE(fs::is_symlink(folder.path / file));
    EXPECT_EQ(outside.contents().size(), 2U);
}

TEST_F(LinkedFiles, LevelsAreAddedToAndRemovedFromALinkedFolder) {
    move_out("levels");
    reopen();
    project.levels.remove(second);
    add_level(project, "Third", Id{3});
    ASSERT_EQ(save(), "no error");
    EXPECT_TRUE(fs::is_symlink(folder.path / "levels"));
    EXPECT_THAT(outside.contents(), testing::UnorderedElementsAre(testing::Key(project.levels[0].file),
                                                                  testing::Key(project.levels[1].file)));
}

TEST_F(LinkedFiles, ALevelThatLinksToAnotherKindOfFileIsNeverWritten) {
    link_out(project.levels.at(second).file, "settings.json", R"({"theme": "dark"})");
    const auto files = outside.contents();
    reopen();
    project.levels.edit(second).content = Lazy(Level{});
    EXPECT_THAT(save(), HasSubstr("already exists with other content"));
    project.levels.remove(second);
    EXPECT_EQ(save(), "no error");
    EXPECT_EQ(outside.contents(), files);
}

TEST_F(LinkedFiles, AFileThatMerelyReadsAsARunIsNeverWritten) {
    link_out("runs/a.inputs", "profile", "# Only a comment\n");
    reopen();
    rename_level(project, project.levels[0].id, "Renamed", &previous);
    EXPECT_THAT(save(), HasSubstr("profile, which is no file of a project"));
    EXPECT_EQ(read_file(outside.path / "profile"), "# Only a comment\n");
}

TEST_F(LinkedFiles, NothingIsMadeThroughALinkToSomethingMissing) {
    fs::create_directory_symlink(outside.path / "not yet", folder.path / "runs");
    reopen();
    add_run(project, "a", second, {});
    EXPECT_THAT(save(), HasSubstr("runs: is a link to something that is missing"));
    EXPECT_TRUE(fs::is_empty(outside.path));
}

TEST_F(LinkedFiles, AJournalThatCameWithTheProjectRemovesNothingBehindALink) {
    write_file(outside.path / "settings.json", "{}");
    fs::create_directory_symlink(outside.path, folder.path / "door");
    write_file(folder.path / ".ledge-journal.json",
               R"({"kind": "ledge-journal", "format": 1, "tag": "00000000000005", "removed": ["door/settings.json"]})");
    reopen();
    EXPECT_EQ(save(), "no error");
    EXPECT_EQ(read_file(outside.path / "settings.json"), "{}");
}

TEST_F(LinkedFiles, AnExportIsWrittenThroughALinkOnlyToAnEarlierExport) {
    for (const char* format : {"json", "tiled", "text"}) {
        const fs::path directory = folder.path / format;
        const auto run = [&] { return error_of([&] { export_levels(project, format, directory); }); };
        ASSERT_EQ(run(), "no error");
        for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator(directory), {})) {
            const std::string bytes = read_file(file);
            // The record of text files is written only when one of them changes.
            project.edit_level(second).size.height += 1;
            link_out(file, "notes", "mine");
            EXPECT_THAT(run(), HasSubstr("is not an export")) << file;
            EXPECT_EQ(read_file(outside.path / "notes"), "mine");
            link_out(file, path_text(file.filename()), bytes);
            EXPECT_EQ(run(), "no error") << file;
            EXPECT_TRUE(fs::is_symlink(file));
        }
    }
}

} // namespace ledge::editor
