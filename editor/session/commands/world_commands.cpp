// The commands on the selected levels and on the world that they lie in.
#include "edit/project_edits.hpp"
#include "edit/world/world_edits.hpp"
#include "model/world_map.hpp"
#include "session/commands/command_rows.hpp"
#include "tools/world/level_selection.hpp"

#include <fmt/core.h>

#include <limits>

namespace ledge::editor {
namespace {

bool shows_world(const Workspace& workspace) {
    return workspace.mode == Mode::world && has_open_level(workspace);
}

/// Makes an earlier command, and so its keys, do something else in the World view.
void redirect_in_world(CommandRows& rows, std::string_view id, const CommandFunction& in_world) {
    Command& command = *std::ranges::find(rows.all, id, &Command::id);
    command.run = [usual = command.run, in_world](Workspace& workspace, const Arguments& arguments) {
        return (shows_world(workspace) ? in_world : usual)(workspace, arguments);
    };
    if (command.enabled) {
        command.enabled = [usual = command.enabled](const Workspace& workspace) {
            return shows_world(workspace) || usual(workspace);
        };
    }
}

void duplicate_selected_levels(Workspace& workspace) {
    const std::vector<Id> levels = selected_levels(workspace);
    std::vector<Id> copies;
    workspace.document.apply(levels.size() > 1 ? "Duplicate levels" : "Duplicate level",
                             [&](Project& project) { copies = duplicate_levels(project, levels); });
    select_levels(workspace, std::move(copies));
}

void rename_open_level(Workspace& workspace, const Arguments& arguments) {
    workspace.document.apply("Rename level", [&](Project& project) {
        rename_level(project, workspace.level_id(), arguments.get<std::string>("name"), workspace.document.saved());
    });
}

void file_selected_levels(Workspace& workspace, const Arguments& arguments) {
    workspace.document.apply("Change folder", [&](Project& project) {
        for (const Id level : selected_levels(workspace)) {
            project.levels.edit(level).folder = arguments.get<std::string>("name");
        }
    });
}

void select_shown_floor(Workspace& workspace) {
    constexpr double far = std::numeric_limits<float>::max();
    select_levels(workspace, levels_in(workspace.project(), shown_floor(workspace), WorldRect{}.grown(far)));
}

/// A run of nudges to the same levels is one undo step.
void nudge_levels(Workspace& workspace, Point direction, Size step) {
    const std::vector<Id> levels = selected_levels(workspace);
    const Point by{direction.x * step.width, direction.y * step.height};
    workspace.document.apply(
        "Nudge", [&](Project& project) { move_levels(project, levels, by); },
        derived_id(levels.front(), fmt::format("nudge {}", levels.size())).value);
}

void add_level_nudges(CommandRows& rows) {
    rows.start_group("Level/World");
    for (const auto& [name, key, direction] : nudge_directions) {
        const auto by_step = [toward = direction](Workspace& workspace) {
            nudge_levels(workspace, toward, world_step(workspace.project()));
        };
        const auto by_tile = [toward = direction](Workspace& workspace) {
            nudge_levels(workspace, toward, workspace.project().tile_size);
        };
        rows.add_edit(fmt::format("level.nudge_{}", name), fmt::format("Nudge the level {}", name), {}, Icon::none,
                      by_step, has_open_level);
        redirect_in_world(rows, fmt::format("entity.nudge_{}", name), by_step);
        redirect_in_world(rows, fmt::format("entity.nudge_{}_tile", name), by_tile);
    }
}

/// The nearest floor that has levels, above the shown one for a `direction` of 1 and below it for -1.
std::optional<int> next_floor(const Workspace& workspace, int direction) {
    const std::set<int> floors = floors_of(workspace.project());
    const auto shown = floors.find(shown_floor(workspace));
    if (shown == floors.end() || *shown == (direction > 0 ? *floors.rbegin() : *floors.begin())) {
        return std::nullopt;
    }
    return *std::next(shown, direction);
}

void add_floor_commands(CommandRows& rows) {
    const auto add_move = [&](const char* id, const char* label, const char* key, Icon icon, int direction) {
        const auto move = [=](Workspace& workspace) {
            workspace.document.apply(
                label, [&](Project& project) { change_floor(project, selected_levels(workspace), direction); });
            return Feedback{fmt::format("Now on floor {}.", shown_floor(workspace))};
        };
        rows.add_edit(id, label, {key}, icon, move, has_open_level);
    };
    const auto add_show = [&](const char* id, const char* label, const char* key, int direction) {
        const auto show = [=](Workspace& workspace) { show_floor(workspace, *next_floor(workspace, direction)); };
        const auto exists = [=](const Workspace& workspace) { return next_floor(workspace, direction).has_value(); };
        rows.add(id, label, {key}, Icon::none, show, exists);
    };
    rows.start_group("Level/World");
    add_show("floor.above", "Go to the floor above", "PageUp", 1);
    add_show("floor.below", "Go to the floor below", "PageDown", -1);
    add_move("level.raise", "Move up a floor", "Alt+PageUp", Icon::up, 1);
    add_move("level.lower", "Move down a floor", "Alt+PageDown", Icon::down, -1);
}

void add_join_switch(CommandRows& rows) {
    const auto is_joined = [](const Workspace& workspace) { return workspace.project().world.joined; };
    const auto toggle = [is_joined](Workspace& workspace) {
        workspace.document.apply(is_joined(workspace) ? "Separate the levels" : "Join the levels",
                                 [](Project& project) { project.world.joined = !project.world.joined; });
    };
    rows.start_group("Level/World");
    rows.add_edit("world.join", "Join levels that touch", {}, Icon::none, toggle, has_open_level).checked = is_joined;
}

} // namespace

void add_world_commands(CommandRows& rows) {
    const auto step = [](bool forward) {
        return [forward](Workspace& workspace) {
            const IdList<LevelEntry>& levels = workspace.project().levels;
            const std::size_t now = levels.position_of(workspace.level_id()).value_or(0);
            select_levels(workspace, {levels[(now + (forward ? 1 : levels.size() - 1)) % levels.size()].id});
        };
    };
    const auto readable = [](const Workspace& workspace) { return workspace.level() != nullptr; };
    const auto several = [](const Workspace& workspace) { return workspace.project().levels.size() > 1; };
    rows.start_group("Level");
    rows.add_edit("level.duplicate", "Duplicate level", {}, Icon::copy, duplicate_selected_levels, readable);
    rows.add_edit("level.rename", "Rename level…", {}, Icon::edit, rename_open_level, has_open_level).parameters = {
        name_parameter(open_level_name)};
    const auto folder = [](const Workspace& workspace) {
        return workspace.project().levels.at(workspace.level_id()).folder;
    };
    rows.add_edit("level.folder", "Put in a folder…", {}, Icon::folder, file_selected_levels, has_open_level)
        .parameters = {name_parameter(folder)};
    rows.start_group("Level/Go to");
    rows.add("level.next", "Next level", {"Ctrl+Tab"}, Icon::none, step(true), several);
    rows.add("level.previous", "Previous level", {"Ctrl+Shift+Tab"}, Icon::none, step(false), several);
    const auto add_retrace = [&](const char* id, const char* label, const char* key, bool forward) {
        rows.add(
            id, label, {key}, Icon::none, [forward](Workspace& workspace) { workspace.retrace(forward); },
            [forward](const Workspace& workspace) { return workspace.can_retrace(forward); });
    };
    add_retrace("level.back", "Go back", "Alt+Left", false);
    add_retrace("level.forward", "Go forward", "Alt+Right", true);
    add_join_switch(rows);
    add_floor_commands(rows);
    add_level_nudges(rows);

    redirect_in_world(rows, "edit.delete", [](Workspace& workspace) { return run_command(workspace, "level.delete"); });
    redirect_in_world(rows, "edit.cancel", [](Workspace& workspace) { select_levels(workspace, {}); });
    redirect_in_world(rows, "select.all", select_shown_floor);
    redirect_in_world(rows, "entity.duplicate", duplicate_selected_levels);
}

} // namespace ledge::editor
