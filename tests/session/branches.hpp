// A session whose folder passes through other states, as it does under git.
#pragma once

#include "session/session_fixture.hpp"
#include "tools/monkey.hpp"

namespace ledge::editor {

struct SessionOnBranches : OpenSession {
    /// The bytes of each file, by its path within the project.
    using Commit = std::map<std::string, std::string>;

    static Commit files_in(const std::filesystem::path& root) {
        Commit files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
            if (entry.is_regular_file()) {
                files[path_text(entry.path().lexically_relative(root))] = read_file(entry.path());
            }
        }
        return files;
    }

    Commit commit_of(const Project& state) {
        const ScratchFolder elsewhere;
        save_project(state, elsewhere.path, nullptr, progress);
        return files_in(elsewhere.path);
    }

    void put_on_disk(const Commit& commit) {
        Commit present = files_in(folder);
        for (const auto& [file, bytes] : present) {
            if (!commit.contains(file)) {
                std::filesystem::remove(folder / file);
            }
        }
        for (const auto& [file, bytes] : commit) {
            if (present[file] != bytes) {
                write_file(folder / file, bytes);
            }
        }
    }

    void check_out(const Commit& commit) {
        put_on_disk(commit);
        session->reload();
        session->wait_until_idle();
    }

    /// Whether the monkey has something of each kind to choose from.
    static bool suits_monkey(const Project& state) {
        const auto has_layers = [](const Shared<LevelEntry>& entry) { return !entry->content.value().layers.empty(); };
        return !state.levels.empty() && std::ranges::all_of(*state.levels.shared(), has_layers) &&
               !state.tilesets.empty() && !state.tilesets[0].types.empty() && !state.entity_types.empty();
    }

    static Project randomly_edited(const Project& start, unsigned seed, int edits) {
        Monkey monkey(start, seed);
        for (int edit = 0; edit < edits && suits_monkey(monkey.workspace.project()); ++edit) {
            monkey.act();
        }
        return monkey.workspace.project();
    }
};

} // namespace ledge::editor
