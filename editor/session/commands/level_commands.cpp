// The commands on whole levels, and keeping a run through one as a test.
#include "base/limits.hpp"
#include "edit/level_edits.hpp"
#include "edit/project_edits.hpp"
#include "edit/world/cutting.hpp"
#include "session/commands/command_rows.hpp"
#include "storage/run_files.hpp"

#include <fmt/core.h>

#include <ledge/behaviours.hpp>

#include <cmath>

namespace ledge::editor {
namespace {

/// Even one that cannot be read.
bool has_open_level(const Workspace& workspace) {
    return workspace.project().levels.contains(workspace.level_id());
}

bool shows_selected_cells(const Workspace& workspace) {
    return shows_level(workspace) && !workspace.selection.cells.empty();
}

std::string open_level_name(const Workspace& workspace) {
    return workspace.project().levels.at(workspace.level_id()).name;
}

void add_new_level(Workspace& workspace) {
    const Id id = random_id();
    workspace.document.apply("Add level", [&](Project& project) {
        const std::string name = fmt::format("Level {}", project.levels.size() + 1);
        if (const Level* open = workspace.level()) {
            add_level(project, name, id, blank_copy(*open));
        } else {
            add_level(project, name, id);
        }
    });
    workspace.mode = workspace.mode == Mode::world ? Mode::world : Mode::level;
    workspace.open_level(id);
}

void delete_open_level(Workspace& workspace) {
    workspace.document.apply("Delete level", [&](Project& project) { project.levels.remove(workspace.level_id()); });
}

/// For an edit that has made `area` of the level the whole of it.
Feedback level_became(Workspace& workspace, CellRect area) {
    workspace.selection.cells = {};
    return {.contents_moved = Point{} - workspace.level()->geometry().pixels_of(area).origin()};
}

/// What stays in place is `keep_across` and `keep_down` halves of the way through the level.
Feedback resize_open_level(Workspace& workspace, const Arguments& arguments) {
    const Size before = workspace.level()->size;
    const Size size{arguments.get<int>("width"), arguments.get<int>("height")};
    const CellRect area{(before.width - size.width) * arguments.get<int>("keep_across") / 2,
                        (before.height - size.height) * arguments.get<int>("keep_down") / 2, size.width, size.height};
    workspace.document.apply("Resize level",
                             [&](Project& project) { resize_level(project, workspace.level_id(), area); });
    return level_became(workspace, area);
}

/// The selection's bounds in the level's tiles.
CellRect selected_tiles_of(const Workspace& workspace) {
    const Level& level = *workspace.level();
    const Rect pixels = workspace.layer()->geometry().pixels_of(workspace.selection.cells.bounds());
    return level.geometry().cells_in(pixels.clipped(level.bounds()));
}

Feedback crop_to_selection(Workspace& workspace) {
    const CellRect area = selected_tiles_of(workspace);
    workspace.document.apply("Crop to the selection",
                             [&](Project& project) { crop_level(project, workspace.level_id(), area); });
    return level_became(workspace, area);
}

Feedback cut_open_level(Workspace& workspace, const Arguments& arguments) {
    const Id level = workspace.level_id();
    const Point before = workspace.project().levels.at(level).place;
    std::string notice;
    workspace.document.apply("Cut into rooms", [&](Project& project) {
        notice = cut_into_rooms(project, level, {arguments.get<int>("width"), arguments.get<int>("height")}).notice;
    });
    workspace.selection.cells = {};
    const Point moved = before - workspace.project().levels.at(level).place;
    return {.notice = notice, .contents_moved = workspace.mode == Mode::level ? moved : Point{}};
}

void add_cutting_command(CommandRows& rows) {
    const auto usual = [](int Size::* side) {
        return [side](const Workspace& workspace) {
            return usual_room_size(workspace.project(), *workspace.level()).*side;
        };
    };
    const auto can_cut = [](const Workspace& workspace) {
        return workspace.mode != Mode::tileset && workspace.level() != nullptr;
    };
    rows.add_edit("level.cut", "Cut into rooms…", {}, Icon::none, cut_open_level, can_cut).parameters = {
        {"width", 0, usual(&Size::width), 1, limits::level_side},
        {"height", 0, usual(&Size::height), 1, limits::level_side}};
}

void add_splice_command(CommandRows& rows, const char* id, const char* label, Axis axis, int sign) {
    const auto splice = [=](Workspace& workspace) {
        const CellRect area = selected_tiles_of(workspace);
        const bool across = axis == Axis::x;
        edit_open_level(workspace, label, [&](Level& level) {
            splice_level(level, workspace.project(), axis, across ? area.x : area.y,
                         sign * (across ? area.width : area.height));
        });
        workspace.selection.cells = {};
    };
    rows.add_edit(id, label, {}, Icon::none, splice, shows_selected_cells);
}

void duplicate_open_level(Workspace& workspace) {
    const Id copy = random_id();
    workspace.document.apply("Duplicate level",
                             [&](Project& project) { duplicate_level(project, workspace.level_id(), copy); });
    workspace.open_level(copy);
}

void rename_open_level(Workspace& workspace, const Arguments& arguments) {
    workspace.document.apply("Rename level", [&](Project& project) {
        rename_level(project, workspace.level_id(), arguments.get<std::string>("name"), workspace.document.saved());
    });
}

/// The type is added when it is first wanted, one screen in size.
void choose_camera_zone(Workspace& workspace) {
    const Id id = derived_id({}, "Camera zone");
    if (!workspace.project().entity_types.contains(id)) {
        const Movement& movement = workspace.project().movement;
        const Size tile = workspace.level()->tile_size;
        const BehaviourKind& kind = behaviour_kind(Flag::camera_zone);
        const EntityType type{.id = id,
                              .name = std::string(kind.label),
                              .size = {static_cast<int>(std::ceil(movement.camera_width)) * tile.width,
                                       static_cast<int>(std::ceil(movement.camera_height)) * tile.height},
                              .color = Color::rgb(kind.color),
                              .behaviour = {.flags = {kind.flag}}};
        workspace.document.apply("Add entity type", [&](Project& project) { project.entity_types.add(type); });
    }
    workspace.choose_entity_type(id);
}

void save_run(Workspace& workspace, const Arguments& arguments) {
    const Run& run = arguments.get<Run>("run");
    const Replay replay = replay_of(workspace.project(), run);
    workspace.document.apply(
        "Save run", [&](Project& project) { add_run(project, arguments.get<std::string>("name"), run.level, replay); });
}

} // namespace

void add_level_commands(CommandRows& rows) {
    rows.start_group("Level");
    rows.add_edit("level.add", "Add level", {}, Icon::add, add_new_level);
    rows.add_edit("level.resize", "Resize level…", {"Ctrl+R"}, Icon::resize, resize_open_level, shows_level)
        .parameters = {
        {"width", 0, [](const Workspace& workspace) { return workspace.level()->size.width; }, 1, limits::level_side},
        {"height", 0, [](const Workspace& workspace) { return workspace.level()->size.height; }, 1, limits::level_side},
        {.name = "keep_across", .standard = 0, .most = 2},
        {.name = "keep_down", .standard = 2, .most = 2}};
    add_cutting_command(rows);
    rows.add_edit("level.delete", "Delete level", {}, Icon::trash, delete_open_level, has_open_level);
    rows.start_group("Level");
    rows.add_edit("level.camera_zone", "Place a camera zone", {}, Icon::none, choose_camera_zone, shows_level);
    rows.start_group("Level");
    rows.add_edit("level.crop", "Crop to the selection", {}, Icon::none, crop_to_selection, shows_selected_cells);
    add_splice_command(rows, "level.insert_columns", "Insert columns at the selection", Axis::x, 1);
    add_splice_command(rows, "level.insert_rows", "Insert rows at the selection", Axis::y, 1);
    add_splice_command(rows, "level.delete_columns", "Delete the selected columns", Axis::x, -1);
    add_splice_command(rows, "level.delete_rows", "Delete the selected rows", Axis::y, -1);
}

void add_world_commands(CommandRows& rows) {
    const auto step = [](bool forward) {
        return [forward](Workspace& workspace) {
            const IdList<LevelEntry>& levels = workspace.project().levels;
            const std::size_t now = levels.position_of(workspace.level_id()).value_or(0);
            workspace.open_level(levels[(now + (forward ? 1 : levels.size() - 1)) % levels.size()].id);
        };
    };
    const auto readable = [](const Workspace& workspace) { return workspace.level() != nullptr; };
    const auto several = [](const Workspace& workspace) { return workspace.project().levels.size() > 1; };
    rows.start_group("Level");
    rows.add_edit("level.duplicate", "Duplicate level", {}, Icon::copy, duplicate_open_level, readable);
    rows.add_edit("level.rename", "Rename level…", {}, Icon::edit, rename_open_level, has_open_level).parameters = {
        {"name", std::string(), open_level_name}};
    rows.add("level.next", "Next level", {"Ctrl+Tab"}, Icon::none, step(true), several);
    rows.add("level.previous", "Previous level", {"Ctrl+Shift+Tab"}, Icon::none, step(false), several);
}

void add_run_commands(CommandRows& rows) {
    const auto standing_still = [](const Workspace& workspace) { return Run{workspace.level_id(), {}, {Input{}}}; };
    rows.start_group("Play");
    Command& save = rows.add_edit("run.save", "Save the run as a test…", {}, Icon::save, save_run, has_open_level);
    save.parameters = {{"name", std::string(), open_level_name}, {"run", Run{}, standing_still}};
    save.starts_group = false;
}

} // namespace ledge::editor
