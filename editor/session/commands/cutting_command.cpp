// The command that cuts the open level into rooms.
#include "base/limits.hpp"
#include "edit/world/cutting.hpp"
#include "session/commands/command_rows.hpp"

namespace ledge::editor {
namespace {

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

} // namespace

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

} // namespace ledge::editor
