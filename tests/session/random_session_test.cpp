#include "session/branches.hpp"

namespace ledge::editor {
namespace {

/// Does at random all that a user and their version control can do to a session.
struct RandomSession : SessionOnBranches, testing::WithParamInterface<unsigned> {
    std::mt19937 random{GetParam()};
    Monkey monkey{{}, GetParam()};
    Project expected = opened.project; ///< The first state, with what others have done for good.
    std::optional<Commit> home;        ///< While the folder is on another branch.
    std::set<std::string> commands_run;
    std::filesystem::path first_folder = std::filesystem::current_path();

    /// A command may take its text for a file to write.
    void SetUp() override { std::filesystem::current_path(scratch.path); }
    void TearDown() override { std::filesystem::current_path(first_folder); }

    int below(std::size_t count) { return static_cast<int>(random() % count); }

    Id any_id() {
        std::vector<Id> ids{Id{}};
        const auto add = [&](const auto& things) {
            if (!things.empty()) {
                ids.push_back(things[below(things.size())].id);
            }
        };
        add(project().levels);
        add(project().entity_types);
        add(project().stamps);
        add(project().runs);
        add(project().variables);
        add(project().tilesets);
        for (const Tileset& tileset : project().tilesets) {
            add(tileset.types);
        }
        if (const Level* level = session->workspace().level()) {
            add(level->layers);
        }
        return ids[below(ids.size())];
    }

    Argument sample(const Parameter& parameter, Argument usual) {
        constexpr int range = 24;
        if (auto* images = std::get_if<NewImages>(&usual)) {
            Image image = Image::blank({16 * (1 + below(3)), 16});
            image.set({below(16), below(16)}, white);
            images->push_back({"images/" + std::to_string(random()) + ".png", "Art", Lazy(image)});
        } else if (below(2) == 0) {
            return usual;
        } else if (std::holds_alternative<int>(usual)) {
            return std::clamp(below(range) - range / 4, parameter.least, parameter.most);
        } else if (std::holds_alternative<std::string>(usual)) {
            return std::string(std::array{"", "Cave", "a/b \"c\"", "Höhle"}[below(4)]);
        } else if (std::holds_alternative<Point>(usual)) {
            return Point{below(range) - range / 4, below(range) - range / 4};
        } else if (std::holds_alternative<Id>(usual)) {
            return any_id();
        }
        return usual;
    }

    void run_any_command() {
        Workspace& workspace = session->workspace();
        const Command* command = nullptr;
        do {
            command = &command_table()[below(command_table().size())];
        } while (!command->is_enabled(workspace));
        SCOPED_TRACE(command->id);
        Arguments arguments;
        for (const Parameter& parameter : command->parameters) {
            arguments[parameter.name] =
                sample(parameter, parameter.suggest ? parameter.suggest(workspace) : parameter.standard);
        }
        const Project before = project();
        try {
            run_command(workspace, command->id, arguments);
            commands_run.insert(command->id);
        } catch (const Error&) {
            EXPECT_TRUE(project() == before) << "a refused command changed the project";
        }
    }

    void use_a_tool() {
        if (suits_monkey(project())) {
            std::swap(monkey.workspace, session->workspace());
            monkey.act();
            std::swap(monkey.workspace, session->workspace());
        }
    }

    void save_and_compare() {
        if (!home) {
            save();
            EXPECT_FALSE(document().modified());
            EXPECT_EQ(files_of(on_disk()), files_of(project()));
        }
    }

    void change_the_disk() {
        if (home) {
            check_out(*std::exchange(home, std::nullopt));
        } else if (below(2) == 0) {
            home = files_in(folder);
            check_out(commit_of(randomly_edited(on_disk(), random(), 6)));
        } else {
            Project theirs = on_disk();
            theirs.name = expected.name = "Game " + std::to_string(random());
            check_out(commit_of(theirs));
        }
    }

    void act() {
        const int kind = below(40);
        if (kind < 22) {
            run_any_command();
        } else if (kind < 32) {
            use_a_tool();
        } else if (kind < 35) {
            document().undo();
        } else if (kind < 37) {
            document().redo();
        } else if (kind < 38) {
            save_and_compare();
        } else {
            change_the_disk();
        }
        session->wait_until_idle();
    }
};

TEST_P(RandomSession, UndoingEverythingRestoresTheBytes) {
    constexpr int actions = 200;
    for (int action = 0; action < actions && !HasFailure(); ++action) {
        SCOPED_TRACE(action);
        act();
    }
    if (home) {
        change_the_disk();
    }
    save_and_compare();
    while (document().can_undo()) {
        document().undo();
    }
    save();
    const Commit wanted = commit_of(expected);
    Commit files = files_in(folder);
    // A save never removes an image.
    std::erase_if(files,
                  [&](const auto& file) { return file.first.ends_with(".png") && !wanted.contains(file.first); });
    EXPECT_EQ(files, wanted);
    EXPECT_THAT(reported<event::Failed>(), testing::IsEmpty());
    EXPECT_GT(commands_run.size(), command_table().size() / 8);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomSession, testing::Range(0U, 10U));

} // namespace
} // namespace ledge::editor
