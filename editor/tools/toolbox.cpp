#include "tools/toolbox.hpp"

#include <utility>

namespace ledge::editor {
namespace {

bool has_subject(const Workspace& workspace) {
    if (workspace.mode == Mode::world) {
        return workspace.project().levels.contains(workspace.level_id());
    }
    return workspace.mode == Mode::tileset ? workspace.tileset() != nullptr : workspace.level() != nullptr;
}

} // namespace

Tool& Toolbox::hold(MakeTool make) {
    if (std::exchange(made_by_, make) != make) {
        tool_ = make();
    }
    return *tool_;
}

Tool& Toolbox::current(const Workspace& workspace) {
    if (dragging_) {
        return *tool_;
    }
    if (workspace.mode == Mode::world) {
        return hold(make_world_tool);
    }
    if (workspace.mode == Mode::level && workspace.erases_entities()) {
        return hold(make_entity_eraser);
    }
    const ToolRow& row = tool_row(workspace.mode == Mode::tileset ? workspace.sheet_tool() : workspace.tool());
    // The tools that work on one tile type select one first.
    const bool lacks_tile = row.needs == ToolNeeds::tile_type && workspace.sole_tile() == nullptr;
    return hold(lacks_tile ? tool_row(ToolKind::select_tiles).make : row.make);
}

Feedback Toolbox::press(Workspace& workspace, const Pointer& pointer, bool secondary) {
    if (dragging_ || !has_subject(workspace)) {
        return {};
    }
    const bool erases = workspace.tool_options.right_button_erases && paints_cells(workspace.tool()) && !pointer.alt;
    workspace.note_focus();
    Press result;
    if (!secondary || workspace.mode == Mode::tileset || erases) {
        Pointer pressed = pointer;
        pressed.control = pointer.control || secondary;
        result = current(workspace).press(workspace, pressed);
    } else if (workspace.tool() == ToolKind::path) {
        workspace.choose_tool(ToolKind::select);
    } else {
        result = hold(make_pick_tool).press(workspace, pointer);
    }
    dragging_ = result.drags;
    workspace.note_focus();
    return {result.notice};
}

void Toolbox::drag(Workspace& workspace, const Pointer& pointer) {
    if (dragging_) {
        current(workspace).drag(workspace, pointer);
    }
}

Feedback Toolbox::release(Workspace& workspace, const Pointer& pointer, const Performer& perform) {
    if (!dragging_) {
        return {};
    }
    Feedback feedback = tool_->release(workspace, pointer);
    dragging_ = false;
    const WorkspaceAction unfinished = tool_->take_unfinished();
    if (unfinished && perform) {
        perform(workspace.mode == Mode::world ? "Resize level" : std::string(tool_row(workspace.tool()).label),
                unfinished);
    } else if (unfinished) {
        feedback = unfinished(workspace);
    }
    return feedback;
}

void Toolbox::cancel(Workspace& workspace) {
    workspace.document.cancel();
    workspace.repair();
    *this = {};
}

Project Toolbox::preview(const Workspace& workspace, const Pointer& pointer) {
    if (dragging_ || !has_subject(workspace)) {
        return workspace.project();
    }
    try {
        return workspace.document.preview(
            [&](Project& project) { current(workspace).preview(workspace, pointer, project); });
    } catch (const Error&) {
        // The click will say why.
        return workspace.project();
    }
}

Marks Toolbox::marks(const Workspace& workspace, const Pointer& pointer) {
    Marks result;
    if (has_subject(workspace)) {
        current(workspace).mark(workspace, pointer, result);
    }
    return result;
}

} // namespace ledge::editor
