// Random edits are made to a sample, and then undone and redone.
#include "model/on_grid.hpp"
#include "monkey.hpp"
#include "storage/project_files.hpp"

#include <set>

namespace ledge::editor {

TEST(History, UndoingAndRedoingThousandsOfEditsGivesTheSameBytesAtEachEnd) {
    constexpr std::size_t edits_per_run = 500;
    std::set<std::string> kinds;
    const Project village = load_project(LEDGE_SOURCE "/assets/samples/village");
    std::vector<Project> projects(6, village);
    projects.resize(12, load_project(LEDGE_SOURCE "/assets/samples/platformer"));
    for (const GridShape& grid : test::slanted_grids()) {
        projects.push_back(on_grid(village, grid));
    }
    for (unsigned seed = 0; seed < projects.size(); ++seed) {
        SCOPED_TRACE(seed);
        Monkey monkey(projects[seed], seed);
        Document& document = monkey.workspace.document;
        const auto first = files_of(document.project());
        while (document.position() < edits_per_run) {
            monkey.act();
        }
        const auto last = files_of(document.project());
        ASSERT_NE(last, first);
        for (const LevelEntry& entry : document.project().levels) {
            const std::string& text = last.at(entry.file);
            EXPECT_EQ(native::print_level(native::parse_level(text, entry.file), entry.file), text);
        }
        while (document.can_undo()) {
            kinds.insert(document.steps()[document.position()].label);
            document.undo();
        }
        EXPECT_EQ(files_of(document.project()), first);
        while (document.can_redo()) {
            document.redo();
        }
        EXPECT_EQ(files_of(document.project()), last);
    }
    for (const char* kind : {"Paint", "Erase", "Move", "Flip", "Rotate", "Delete", "Paste", "Edit path",
                             "New tile type", "Paint collision shape", "Add frames", "Stamp", "Level", "Project"}) {
        EXPECT_TRUE(kinds.contains(kind)) << kind;
    }
}

} // namespace ledge::editor
