// Random edits are written to a recovery log and read back.
#include "monkey.hpp"
#include "storage/project_files.hpp"
#include "storage/recovery/log.hpp"

namespace ledge::editor::recovery {

TEST(RecoveryLog, ReplaysEveryStateOfRandomEditsUndosAndRedos) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        Monkey monkey(
            load_project(LEDGE_SOURCE "/assets/samples" + std::string(seed % 2 == 0 ? "/platformer" : "/village")),
            seed);
        Document& document = monkey.workspace.document;
        std::mt19937 random(seed);
        std::vector<Project> states{Project{}};
        std::string bytes = heading_bytes({});
        while (states.size() < 250) {
            for (unsigned edit = random() % 4; edit > 0; --edit) {
                monkey.act();
            }
            if (random() % 5 == 0) {
                document.go_to(document.position() - std::min<std::size_t>(document.position(), random() % 12));
                monkey.workspace.repair();
            }
            bytes += record_bytes(RecordKind::modified, states.back(), document.committed());
            states.push_back(document.committed());
        }

        const Log log(bytes, "log");
        ASSERT_EQ(log.records().size(), states.size() - 1);
        Project replayed;
        for (std::size_t index = 0; index < log.records().size(); ++index) {
            replayed = log.replay(log.records()[index], replayed);
            if (index % 5 == 0 || index + 1 == log.records().size()) {
                ASSERT_EQ(files_of(replayed), files_of(states[index + 1])) << index;
            }
        }
        EXPECT_EQ(replayed.images, states.back().images);
        EXPECT_EQ(replayed.runs, states.back().runs);
    }
}

} // namespace ledge::editor::recovery
