// The tools that select cells, by rectangle, wand or same tile. A drag from inside the selection moves it.
#include "edit/placed_tiles.hpp"
#include "tools/cells/selection.hpp"
#include "tools/cells/terrain_brush.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// What a drag between two points takes in. The wand and same tile look no further than `limit`.
CellSet cells_chosen(const Workspace& workspace, WorldPoint from, WorldPoint to, CellRect limit) {
    const Layer& layer = *workspace.layer();
    const bool is_click = from == to || workspace.tool() != ToolKind::marquee;
    const CellPoint start = is_click ? cell_pointed_at(layer, workspace.document.terrain_rules()->footprints(), from)
                                     : layer.geometry().cell_at(from);
    limit = limit.clipped(layer.cells.bounds());
    if (workspace.tool() == ToolKind::marquee) {
        return CellSet(spanning(start, is_click ? start : layer.geometry().cell_at(to)).clipped(layer.cells.bounds()));
    }
    if (!limit.contains(start)) {
        return {};
    }
    return cells_like(workspace, layer, start, CellSet(limit), workspace.tool() == ToolKind::wand);
}

bool would_move(const Workspace& workspace, const Pointer& pointer) {
    return !pointer.shift && !pointer.control &&
           workspace.selection.cells.contains(workspace.layer()->geometry().cell_at(pointer.position));
}

class SelectTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        const bool has_cells = workspace.layer() != nullptr && workspace.layer()->has_cells();
        if (const auto reason = workspace.why_not_editable();
            reason && (!has_cells || would_move(workspace, pointer))) {
            return {.notice = *reason};
        }
        pressed_ = pointer;
        if (!would_move(workspace, pointer)) {
            return {.drags = true};
        }
        moved_ = lift_selection(workspace);
        lifted_from_ = moved_->place;
        workspace.document.begin("Move");
        return {true, left_behind_notice(workspace, workspace.selection.cells)};
    }

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const Layer& layer = *workspace.layer();
        const CellPoint place =
            lifted_from_ + layer.geometry().cell_at(pointer.position) - layer.geometry().cell_at(pressed_->position);
        if (moved_ && std::exchange(moved_->place, place) != place) {
            workspace.document.update([&](Project& project) { lay_floating(workspace, *moved_, project); });
        }
    }

    Feedback release(Workspace& workspace, const Pointer& pointer) override {
        workspace.document.commit();
        const Pointer pressed = *std::exchange(pressed_, std::nullopt);
        if (std::optional<Floating> moved = std::exchange(moved_, std::nullopt)) {
            keep_floating(workspace, std::move(*moved));
            return {};
        }
        CellSet& selected = workspace.selection.cells;
        const CellSet chosen =
            cells_chosen(workspace, pressed.position, pointer.position, workspace.layer()->cells.bounds());
        if (pressed.control || pressed.shift) {
            selected = pressed.control ? selected.without(chosen) : selected.joined(chosen);
        } else {
            const bool is_click = workspace.tool() == ToolKind::marquee && pressed.position == pointer.position;
            selected = is_click && !selected.empty() ? CellSet() : chosen;
        }
        return {left_behind_notice(workspace, selected)};
    }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        const Layer* layer = workspace.layer();
        if (layer == nullptr || !layer->has_cells() || (!pressed_ && would_move(workspace, pointer))) {
            return;
        }
        const Pointer& from = pressed_ ? *pressed_ : pointer;
        const MarkStyle style = from.control ? MarkStyle::warning : MarkStyle::cursor;
        const CellSet cells =
            moved_ ? moved_->cells()
                   : cells_chosen(workspace, from.position, pointer.position, previewed_cells(*layer, pointer));
        if (workspace.tool() != ToolKind::marquee || moved_) {
            outline_cells(*layer, cells, pointer.in_view, style, marks);
            return;
        }
        const CellRect area = cells.bounds();
        marks.frames.push_back({to_world(layer->geometry().pixels_of(area)), style,
                                pressed_ ? fmt::format("{} × {}", area.width, area.height) : ""});
    }

    [[nodiscard]] std::string hint(const Workspace& workspace) const override {
        return fmt::format(
            "{}: select  ·  Shift: add  ·  Ctrl: subtract  ·  Drag the selection: move  ·  X, Y, Z: flip, rotate",
            workspace.tool() == ToolKind::marquee ? "Drag" : "Click");
    }

private:
    // The selection changes only on release, so that Escape leaves it as it was.
    std::optional<Pointer> pressed_;
    std::optional<Floating> moved_;
    CellPoint lifted_from_;
};

} // namespace

std::unique_ptr<Tool> make_select_tool() {
    return std::make_unique<SelectTool>();
}

} // namespace ledge::editor
