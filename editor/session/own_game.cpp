#include "session/own_game.hpp"

#include "exchange/guessing/evidence.hpp"
#include "model/collision/compile.hpp"
#include "platform/files.hpp"
#include "platform/game_command.hpp"
#include "platform/programs.hpp"
#include "platform/system.hpp"
#include "session/export_painter.hpp"

#include <ledge/simulation.hpp>

namespace ledge::editor {
namespace {

/// Where a play-test would put the player, which is out of any wall.
Point settled_feet(const Project& project, Id level, std::optional<Point> feet) {
    const World world = compile_level(project, level);
    const Box player = player_box(world, feet ? spawn_on(world, feet->x, feet->y) : spawn(world));
    return pixel_at({player.center().x, player.bottom()});
}

void move_start_to(Project& project, Id level, Point feet) {
    for (const Layer& layer : project.level(level).layers) {
        for (const Entity& entity : layer.entities) {
            if (const EntityType& type = project.type_of(entity); type.role == Role::player_start) {
                const Rect box = bounds_of(entity, type);
                const Point place = entity.position + feet - Point{box.center().x, box.bottom()};
                project.edit_entity(level, entity.id).position = place;
                return;
            }
        }
    }
    add_start(project, level, feet);
}

std::filesystem::path export_for_game(const OwnGame& game, const Project& project, Id level,
                                      const std::filesystem::path& folder) {
    const auto write = [&](std::optional<Id> only) {
        return export_levels(project, game.format, folder, only, std::nullopt, paint_for_export);
    };
    try {
        const std::vector<std::filesystem::path> files = write(std::nullopt);
        // A format may put all levels into one file.
        return files.at(files.size() == 1 ? 0 : *project.levels.position_of(level));
    } catch (const PartialExport&) {
        // Only damage to this level keeps the game from starting.
        return write(level).at(0);
    }
}

} // namespace

void start_own_game(const OwnGame& game, Project project, Id level, std::optional<Point> feet) {
    const bool takes_place = takes_start_place(game.command);
    GameStart start{whole_path(game.folder.empty() ? state_folder() / "play" : path_from_text(game.folder))};
    if (feet || takes_place) {
        start.feet = settled_feet(project, level, feet);
    }
    if (feet && !takes_place) {
        move_start_to(project, level, start.feet);
    }
    start.name = export_for_game(game, project, level, start.folder).lexically_relative(start.folder);
    start_program(game_arguments(game.command, start));
}

} // namespace ledge::editor
