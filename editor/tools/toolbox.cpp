#include "tools/toolbox.hpp"

#include "tools/cells/paint_tool.hpp"
#include "tools/cells/pick_tool.hpp"
#include "tools/cells/ruler_tool.hpp"
#include "tools/cells/select_tool.hpp"
#include "tools/entities/entity_tool.hpp"
#include "tools/entities/path_tool.hpp"
#include "tools/sheets/look_tool.hpp"
#include "tools/sheets/mask_tool.hpp"
#include "tools/sheets/region_tool.hpp"
#include "tools/sheets/terrain_tool.hpp"

namespace ledge::editor {
namespace {

/// Keeps the tool if it is of that class already, with what it remembers between drags.
template <class Wanted>
void hold(std::unique_ptr<Tool>& tool) {
    if (dynamic_cast<Wanted*>(tool.get()) == nullptr) {
        tool = std::make_unique<Wanted>();
    }
}

void hold_sheet_tool(std::unique_ptr<Tool>& tool, const Workspace& workspace) {
    const SheetToolKind kind = workspace.sheet_tool;
    // The tools that work on one tile type select one first.
    if (kind == SheetToolKind::select || kind == SheetToolKind::region || workspace.sole_tile() == nullptr) {
        hold<RegionTool>(tool);
    } else if (paints_mask(kind)) {
        hold<MaskTool>(tool);
    } else {
        hold<LookTool>(tool);
    }
}

bool has_subject(const Workspace& workspace) {
    return workspace.mode == Mode::tileset ? workspace.tileset() != nullptr : workspace.level() != nullptr;
}

} // namespace

Tool& Toolbox::current(const Workspace& workspace) {
    if (dragging_) {
        return *tool_;
    }
    if (workspace.mode == Mode::tileset && workspace.sheet_tool == SheetToolKind::terrain) {
        hold<TerrainTool>(tool_);
    } else if (workspace.mode == Mode::tileset) {
        hold_sheet_tool(tool_, workspace);
    } else if (paints_cells(workspace.tool())) {
        hold<PaintTool>(tool_);
    } else if (selects_cells(workspace.tool())) {
        hold<SelectTool>(tool_);
    } else if (workspace.tool() == ToolKind::ruler) {
        hold<RulerTool>(tool_);
    } else if (workspace.tool() == ToolKind::path) {
        hold<PathTool>(tool_);
    } else {
        hold<EntityTool>(tool_);
    }
    return *tool_;
}

void Toolbox::press(Workspace& workspace, const Pointer& pointer, bool secondary) {
    if (dragging_ || !has_subject(workspace)) {
        return;
    }
    const bool erases = workspace.right_button_erases && paints_cells(workspace.tool()) && !pointer.alt;
    if (!secondary || workspace.mode == Mode::tileset || erases) {
        Pointer pressed = pointer;
        pressed.control = pointer.control || secondary;
        dragging_ = current(workspace).press(workspace, pressed);
    } else if (workspace.tool() == ToolKind::path) {
        workspace.choose_tool(ToolKind::select);
    } else {
        hold<PickTool>(tool_);
        dragging_ = tool_->press(workspace, pointer);
    }
}

void Toolbox::drag(Workspace& workspace, const Pointer& pointer) {
    if (dragging_) {
        current(workspace).drag(workspace, pointer);
    }
}

void Toolbox::release(Workspace& workspace, const Pointer& pointer) {
    if (dragging_) {
        current(workspace).release(workspace, pointer);
        dragging_ = false;
    }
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
    return workspace.document.preview(
        [&](Project& project) { current(workspace).preview(workspace, pointer, project); });
}

Marks Toolbox::marks(const Workspace& workspace, const Pointer& pointer) {
    Marks result;
    if (has_subject(workspace)) {
        current(workspace).mark(workspace, pointer, result);
    }
    return result;
}

std::string Toolbox::hint(const Workspace& workspace) {
    return current(workspace).hint(workspace);
}

} // namespace ledge::editor
