// A small project in a folder of its own, and edits to make to it.
#pragma once

#include "edit/templates/blocks.hpp"
#include "exchange/starter_projects.hpp"
#include "platform/scratch_folder.hpp"
#include "storage/project_files.hpp"
#include "storage/project_watcher.hpp"

namespace ledge::editor {

struct ProjectOnDisk : testing::Test {
    ScratchFolder scratch;
    std::filesystem::path folder = scratch.path / "game";
    Progress progress;
    OpenedProject opened;

    ProjectOnDisk() {
        save_project(starter_project("Game", Template::platformer), folder, nullptr, progress);
        opened = open_project(folder);
    }

    static const Layer& ground_of(const Project& project) {
        const IdList<Layer>& layers = project.levels[0].content.value().layers;
        return **std::find_if(layers.shared()->begin(), layers.shared()->end(),
                              [](const Shared<Layer>& layer) { return layer->has_cells(); });
    }

    static Project painted(Project project, CellPoint place, Block block = Block::solid) {
        project.edit_layer(project.levels[0].id, ground_of(project).id).cells.set(place, Cell(block_id(block)));
        return project;
    }

    static bool has(const Project& project, CellPoint place, Block block = Block::solid) {
        return ground_of(project).cells.at(place).tile() == block_id(block);
    }

    /// As another editor would. The file's time moves on, however coarse the clock is.
    void paint_on_disk(CellPoint place, Block block = Block::solid) {
        const Project before = load_project(folder);
        const std::filesystem::path file = folder / before.levels[0].file;
        const auto time = facts_of(file).time;
        save_project(painted(before, place, block), folder, &before, progress);
        set_file_time(file, time - std::chrono::seconds(1));
    }
};

} // namespace ledge::editor
