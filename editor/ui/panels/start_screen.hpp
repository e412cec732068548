// What the window shows while no project is open: ways to begin, the samples, and recent projects.
#pragma once

#include "render/level_renderer.hpp"
#include "ui/actions.hpp"
#include "ui/commands/file_commands.hpp"
#include "ui/preferences.hpp"

namespace ledge::editor {

class StartScreen {
public:
    /// Each folder in `samples` that holds a project is offered.
    explicit StartScreen(std::filesystem::path samples) : samples_folder_(std::move(samples)) {}

    void draw(Actions& actions, FileCommands& files, const Preferences& preferences);

private:
    struct Sample {
        std::filesystem::path folder;
        Project project;
        TileArt art;
        LevelRenderer renderer{art};
    };

    void load_samples();
    void draw_samples(Actions& actions, FileCommands& files);

    std::filesystem::path samples_folder_;
    std::optional<std::vector<std::unique_ptr<Sample>>> samples_;
};

} // namespace ledge::editor
