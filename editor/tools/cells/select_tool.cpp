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

Feedback choose_cells(Workspace& workspace, const Pointer& pressed, WorldPoint released) {
    CellSet& selected = workspace.selection.cells;
    const CellSet chosen = cells_chosen(workspace, pressed.position, released, workspace.layer()->cells.bounds());
    if (pressed.control || pressed.shift) {
        selected = pressed.control ? selected.without(chosen) : selected.joined(chosen);
    } else {
        const bool is_click = workspace.tool() == ToolKind::marquee && pressed.position == released;
        selected = is_click && !selected.empty() ? CellSet() : chosen;
    }
    return {left_behind_notice(workspace, selected)};
}

Feedback move_selection(Workspace& workspace, CellPoint by) {
    Floating floating = lift_selection(workspace);
    floating.place = floating.place + by;
    workspace.document.apply("Move", [&](Project& project) { lay_floating(workspace, floating, project); });
    keep_floating(workspace, std::move(floating));
    return {};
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
        move_ = Move{part_at(workspace, workspace.selection.cells)};
        workspace.document.begin("Move");
        return {true, left_behind_notice(workspace, workspace.selection.cells)};
    }

    void drag(Workspace& workspace, const Pointer& pointer) override {
        if (!move_) {
            return;
        }
        const Layer& layer = *workspace.layer();
        const GridGeometry grid = layer.geometry();
        const CellPoint by =
            grid.straight(grid.cell_at(pointer.position)) - grid.straight(grid.cell_at(pressed_->position));
        const CellRect from = move_->part.cells.bounds();
        const std::size_t layers = move_->part.layers.size();
        const bool is_small = cells_to_show(layer, from, layers, pointer) == from;
        const CellRect shown =
            is_small ? from.joined(from.moved(by)) : cells_to_show(layer, from.joined(from.moved(by)), layers, pointer);
        if (by != move_->by || (by != CellPoint{} && shown != move_->shown)) {
            move_->by = by;
            move_->shown = shown;
            workspace.document.update(
                [&](Project& project) { show_moved(workspace, move_->part, by, shown, project); });
        }
    }

    Feedback release(Workspace& workspace, const Pointer& pointer) override {
        workspace.document.cancel();
        const Pointer pressed = *std::exchange(pressed_, std::nullopt);
        if (const std::optional<Move> move = std::exchange(move_, std::nullopt); !move) {
            unfinished_ = [pressed, to = pointer.position](Workspace& target) {
                return choose_cells(target, pressed, to);
            };
        } else if (move->by != CellPoint{}) {
            unfinished_ = [by = move->by](Workspace& target) { return move_selection(target, by); };
        }
        return {};
    }

    WorkspaceAction take_unfinished() override { return std::exchange(unfinished_, {}); }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        const Layer* layer = workspace.layer();
        if (layer == nullptr || !layer->has_cells() || (!pressed_ && would_move(workspace, pointer))) {
            return;
        }
        const Pointer& from = pressed_ ? *pressed_ : pointer;
        const MarkStyle style = from.control ? MarkStyle::warning : MarkStyle::cursor;
        const CellSet cells =
            move_ ? layer->geometry().stored(layer->geometry().straight(move_->part.cells).moved(move_->by))
                  : cells_chosen(workspace, from.position, pointer.position, previewed_cells(*layer, pointer));
        if (workspace.tool() != ToolKind::marquee || move_) {
            outline_cells(*layer, cells, pointer.in_view, style, marks);
            return;
        }
        const CellRect area = cells.bounds();
        frame_cells(layer->geometry(), area, style, pressed_ ? fmt::format("{} × {}", area.width, area.height) : "",
                    marks);
    }

    [[nodiscard]] std::string hint(const Workspace& workspace) const override {
        return fmt::format(
            "{}: select  ·  Shift: add  ·  Ctrl: subtract  ·  Drag the selection: move  ·  X, Y, Z: flip, rotate",
            workspace.tool() == ToolKind::marquee ? "Drag" : "Click");
    }

private:
    struct Move {
        LevelPart part;
        CellPoint by;
        CellRect shown;
    };

    // The selection changes only on release, so that Escape leaves it as it was.
    std::optional<Pointer> pressed_;
    std::optional<Move> move_;
    WorkspaceAction unfinished_;
};

} // namespace

std::unique_ptr<Tool> make_select_tool() {
    return std::make_unique<SelectTool>();
}

} // namespace ledge::editor
