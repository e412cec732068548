// The tools that paint cells. Each is a gesture, which finds the cells, with an ink, which fills them.
#include "edit/placed_tiles.hpp"
#include "tools/cells/brushwork.hpp"
#include "tools/cells/terrain_brush.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

bool is_freehand(ToolKind tool) {
    return tool == ToolKind::brush || tool == ToolKind::eraser;
}

bool is_area_shape(ToolKind tool) {
    return tool == ToolKind::rectangle || tool == ToolKind::ellipse;
}

/// The cells that one dab of the brush covers.
Size dab_size(const Workspace& workspace, bool erases) {
    const Stamp& stamp = workspace.brush().stamp;
    return erases || workspace.brush_options.random || stamp.bounds().empty() ? Size{1, 1} : stamp.size();
}

/// The straight place of the dab's top left with the pointer in `place`: a single tile hangs by its anchor, and a block
/// by its middle.
CellPoint dab_origin(const Workspace& workspace, bool erases, CellPoint place) {
    const Size size = dab_size(workspace, erases);
    std::vector<CellPoint> anchors;
    for (int y = 0; y < size.height && anchors.size() < 2; ++y) {
        workspace.brush().stamp.for_each_in({0, y, size.width, 1},
                                            [&](CellPoint anchor, Cell) { anchors.push_back(anchor); });
    }
    const bool is_one_tile = anchors.size() == 1 && workspace.brush().placed->empty();
    return workspace.layer()->geometry().straight(place) -
           (is_one_tile ? anchors.front() : CellPoint{(size.width - 1) / 2, (size.height - 1) / 2});
}

/// Dabs lie side by side from the stroke's first one, so that a block repeats and does not smear.
CellSet dabs_along(const GridGeometry& grid, CellPoint from, CellPoint to, CellPoint origin, Size size) {
    std::vector<CellSet::Run> runs;
    for (const CellPoint place : line_cells(grid.straight(from), grid.straight(to), grid.shape)) {
        const int column = floor_divide(place.x - origin.x, size.width);
        const int row = floor_divide(place.y - origin.y, size.height);
        add_runs(runs, {origin.x + column * size.width, origin.y + row * size.height, size.width, size.height});
    }
    return grid.stored(CellSet(std::move(runs)));
}

/// With Shift, a rectangle or an ellipse is as wide as it is high, and a line runs level, upright or diagonally.
CellPoint constrained(ToolKind tool, CellPoint start, CellPoint place, const GridGeometry& grid) {
    if (grid.shape.is_staggered() && tool == ToolKind::line) {
        return grid.stored(constrained(tool, grid.straight(start), grid.straight(place), {}));
    }
    const CellPoint delta = place - start;
    const int length = std::max(std::abs(delta.x), std::abs(delta.y));
    const auto part = [&](int extent) {
        const bool flat = tool == ToolKind::line && std::abs(extent) * 2 < length;
        return flat ? 0 : static_cast<int>(std::copysign(length, extent));
    };
    return start + CellPoint{part(delta.x), part(delta.y)};
}

/// Erasing reaches a placed tile from wherever it is drawn.
CellPoint cell_aimed_at(const Workspace& workspace, const Pointer& pointer, bool erases) {
    const Layer& layer = *workspace.layer();
    return erases ? cell_pointed_at(layer, workspace.document.terrain_rules()->footprints(), pointer.position)
                  : layer.geometry().cell_at(pointer.position);
}

const Layer* paintable_layer(const Workspace& workspace) {
    const Layer* layer = workspace.layer();
    return layer != nullptr && layer->has_cells() && layer->visible && !layer->locked ? layer : nullptr;
}

void mark_mirror_axes(const Workspace& workspace, Marks& marks) {
    const WorldRect frame = to_world(workspace.layer()->geometry().pixels_of(mirror_frame(workspace)));
    if (workspace.brush_options.mirror_across) {
        marks.lines.push_back({{frame.center().x, frame.y}, {frame.center().x, frame.bottom()}});
    }
    if (workspace.brush_options.mirror_down) {
        marks.lines.push_back({{frame.x, frame.center().y}, {frame.right(), frame.center().y}});
    }
}

/// The part of the work that a preview or a step of a drag does: all of it, unless it is large.
Brushwork work_to_show(const Workspace& workspace, Brushwork work, const Pointer& pointer) {
    const Brush& brush = workspace.brush();
    const std::size_t layers = brush.layers && !work.erases ? brush.layers->layers.size() : 1;
    std::int64_t count = 0;
    for (const CellSet::Run& run : work.cells.runs()) {
        count += run.right - run.left;
    }
    const CellRect bounds = work.cells.bounds();
    const CellRect shown = cells_to_show(*workspace.layer(), bounds, layers, pointer);
    if (shown == bounds || workspace.tool() == ToolKind::fill ||
        count * static_cast<std::int64_t>(layers) <= few_cells) {
        return work;
    }
    // The mirror image of what is in view is not what is in view of the mirror image.
    const bool mirrors = workspace.brush_options.mirror_across || workspace.brush_options.mirror_down;
    work.cells = mirrors ? CellSet() : work.cells.clipped(CellSet(shown));
    work.with_entities = false;
    return work;
}

/// Does all of the work as one step, and grows the level for it if that `grows`.
Feedback paint_whole(Workspace& workspace, const Brushwork& work, bool grows) {
    Feedback feedback;
    workspace.document.apply(work.erases ? "Erase" : "Paint", [&](Project& project) {
        if (grows) {
            feedback.contents_moved = grow_and_apply(workspace, work, project);
        } else {
            apply_brushwork(workspace, work, project);
        }
    });
    return feedback;
}

/// What a fill from `start` takes in, within `limit`.
CellSet flooded_cells(const Workspace& workspace, CellPoint start, CellRect limit) {
    const CellSet& selected = workspace.selection.cells;
    const Layer& layer = workspace.document.committed().level(workspace.level_id()).layers.at(workspace.layer_id());
    const CellSet inside(limit.clipped(layer.cells.bounds()));
    return cells_like(workspace, layer, start, selected.empty() ? inside : selected.clipped(inside), true);
}

class PaintTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        if (const auto reason = workspace.why_not_editable()) {
            return {.notice = *reason};
        }
        const Stroke stroke = stroke_from(workspace, pointer);
        if (!stroke.erases && workspace.brush().stamp.bounds().empty()) {
            return {.notice = "Pick a tile in the palette first."};
        }
        std::string notice;
        if (const Layer* source = layer_painted_through(workspace, stroke.erases);
            source != nullptr && source->locked) {
            notice =
                fmt::format("This layer follows \"{}\", which is locked, so its terrain stays as it is.", source->name);
        }
        stroke_ = stroke;
        pointed_ = workspace.layer()->geometry().cell_at(pointer.position);
        const CellRect whole = workspace.layer()->cells.bounds();
        const CellRect limit = previewed_cells(*workspace.layer(), pointer).clipped(whole);
        covered_ = cells_of(workspace, stroke, stroke.start, limit);
        shows_part_ = workspace.tool() == ToolKind::fill && limit != whole;
        if (!workspace.selection.cells.empty() && !workspace.selection.cells.contains(stroke.latest)) {
            notice = "Painting stays inside the selection. Esc clears it.";
        }
        workspace.document.begin(stroke.erases ? "Erase" : "Paint");
        workspace.document.update(step_of(workspace, work_of(workspace, stroke, covered_), pointer));
        return {true, notice};
    }

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const ToolKind tool = workspace.tool();
        CellPoint place = workspace.layer()->geometry().cell_at(pointer.position);
        // A press that reached over to a placed tile goes on only once the pointer leaves its own cell.
        if (std::exchange(pointed_, place) == place && is_freehand(tool)) {
            return;
        }
        if (pointer.shift && !is_freehand(tool)) {
            place = constrained(tool, stroke_->start, place, workspace.layer()->geometry());
        }
        if (tool == ToolKind::fill || place == stroke_->latest) {
            return;
        }
        const CellPoint previous = std::exchange(stroke_->latest, place);
        const CellSet cells = cells_of(workspace, *stroke_, is_freehand(tool) ? previous : stroke_->start, {});
        covered_ = is_freehand(tool) ? covered_.joined(cells) : cells;
        Brushwork work = work_of(workspace, *stroke_, cells);
        work.with_entities = !is_freehand(tool);
        shows_part_ = shows_part_ && is_freehand(tool);
        const Document::Edit edit = step_of(workspace, work, pointer);
        if (is_freehand(tool)) {
            workspace.document.extend(edit);
        } else {
            workspace.document.update(edit);
        }
    }

    Feedback release(Workspace& workspace, const Pointer& /*pointer*/) override {
        const CellRect bounds = stroke_->erases ? CellRect{} : grown_bounds(workspace, covered_);
        const bool grows = !bounds.empty() && bounds.size() != workspace.level()->size;
        if (grows || shows_part_) {
            workspace.document.cancel();
            unfinished_ = [work = work_of(workspace, *stroke_, covered_), start = stroke_->latest,
                           grows](Workspace& target) {
                Brushwork whole = work;
                if (target.tool() == ToolKind::fill) {
                    whole.cells = flooded_cells(target, start, target.layer()->cells.bounds());
                }
                return paint_whole(target, whole, grows);
            };
        } else {
            workspace.document.commit();
        }
        last_painted_ = stroke_->latest - bounds.origin();
        last_layer_ = workspace.layer_id();
        stroke_.reset();
        seed_ = hash_place(seed_, 0, 0);
        return {};
    }

    WorkspaceAction take_unfinished() override { return std::exchange(unfinished_, {}); }

    void preview(const Workspace& workspace, const Pointer& pointer, Project& project) const override {
        const Layer* layer = paintable_layer(workspace);
        if (layer == nullptr) {
            return;
        }
        // An erased tile would vanish under the pointer before the click, so erasing shows only its frame.
        const bool floods_with_prefabs = workspace.brush().prefab && workspace.tool() == ToolKind::fill;
        if (const Stroke stroke = stroke_from(workspace, pointer); !stroke.erases && !floods_with_prefabs) {
            const CellSet cells = cells_of(workspace, stroke, stroke.start, previewed_cells(*layer, pointer));
            // Copies look the same, and need no search of the other levels for doors.
            Brushwork work = work_to_show(workspace, work_of(workspace, stroke, cells), pointer);
            work.cut_entities.clear();
            if (!work.cells.empty()) {
                apply_brushwork(workspace, work, project);
            }
        }
    }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        const Layer* layer = paintable_layer(workspace);
        if (layer == nullptr) {
            return;
        }
        const Stroke stroke = stroke_ ? *stroke_ : stroke_from(workspace, pointer);
        CellRect area = spanning(stroke.latest, stroke.latest);
        CellSet dab;
        std::string label;
        if (is_area_shape(workspace.tool())) {
            area = spanning(stroke.start, stroke.latest);
            label = stroke_ ? fmt::format("{} × {}", area.width, area.height) : "";
        } else if (stroke.erases) {
            const std::optional<LaidTile> under =
                workspace.document.terrain_rules()->footprints().covering(layer->cells, stroke.latest);
            area = under ? under->area : area;
        } else if (workspace.tool() != ToolKind::fill) {
            dab = cells_of(workspace, stroke, stroke.latest, {});
            area = dab.bounds();
        }
        mark_mirror_axes(workspace, marks);
        if (workspace.brush_options.grows && !stroke.erases) {
            const CellRect bounds = grown_bounds(workspace, stroke_ ? covered_ : CellSet(area));
            frame_cells(workspace.level()->geometry(), bounds, MarkStyle::cursor, "", marks);
        }
        if (layer->grid.is_staggered() && !dab.empty()) {
            outline_cells(*layer, dab, pointer.in_view, MarkStyle::cursor, marks);
        } else {
            frame_cells(layer->geometry(), area, stroke.erases ? MarkStyle::warning : MarkStyle::cursor, label, marks);
        }
    }

    [[nodiscard]] std::string hint(const Workspace& workspace) const override {
        switch (workspace.tool()) {
        case ToolKind::eraser:
            return "Drag: erase  ·  Shift+click: line  ·  Right click: pick";
        case ToolKind::fill:
            return "Click: fill  ·  Ctrl: erase the area  ·  Right click: pick";
        case ToolKind::line:
            return "Drag: line  ·  Shift: straight  ·  Ctrl: erase  ·  Esc: cancel";
        case ToolKind::rectangle:
            return "Drag: rectangle  ·  Shift: square  ·  Ctrl: erase  ·  Esc: cancel";
        case ToolKind::ellipse:
            return "Drag: ellipse  ·  Shift: circle  ·  Ctrl: erase  ·  Esc: cancel";
        default:
            return "Drag: paint  ·  Shift+click: line  ·  Ctrl: erase  ·  Right click or drag: pick";
        }
    }

private:
    struct Stroke {
        CellPoint start;
        CellPoint latest;
        bool erases = false;
    };

    [[nodiscard]] Stroke stroke_from(const Workspace& workspace, const Pointer& pointer) const {
        const bool erases = workspace.tool() == ToolKind::eraser || pointer.control;
        const CellPoint place = cell_aimed_at(workspace, pointer, erases && !is_area_shape(workspace.tool()));
        const bool joins = is_freehand(workspace.tool()) && pointer.shift && last_layer_ == workspace.layer_id();
        return {joins ? last_painted_ : place, place, erases};
    }

    /// `from` is where the part of a freehand stroke that is to be painted begins.
    [[nodiscard]] CellSet cells_of(const Workspace& workspace, const Stroke& stroke, CellPoint from,
                                   CellRect limit) const {
        const ToolKind tool = workspace.tool();
        if (tool == ToolKind::fill) {
            return flooded_cells(workspace, stroke.latest, limit);
        }
        if (is_area_shape(tool)) {
            const CellRect area = spanning(stroke.start, stroke.latest);
            const CellSet shape = tool == ToolKind::ellipse ? ellipse_cells(area) : CellSet(area);
            return workspace.brush_options.outlined ? outline_of(shape, workspace.layer()->geometry()) : shape;
        }
        return dabs_along(workspace.layer()->geometry(), from, stroke.latest,
                          dab_origin(workspace, stroke.erases, stroke.start), dab_size(workspace, stroke.erases));
    }

    [[nodiscard]] Brushwork work_of(const Workspace& workspace, const Stroke& stroke, CellSet cells) const {
        const CellPoint origin =
            is_area_shape(workspace.tool())
                ? workspace.layer()->geometry().straight(spanning(stroke.start, stroke.latest).origin())
                : dab_origin(workspace, false, stroke.start);
        return {std::move(cells), origin, stroke.erases, true, seed_, workspace.brush().cut_entities};
    }

    /// The edit that shows the work during the drag.
    Document::Edit step_of(const Workspace& workspace, const Brushwork& work, const Pointer& pointer) {
        Brushwork shown = work_to_show(workspace, work, pointer);
        shows_part_ = shows_part_ || shown.cells != work.cells || shown.with_entities != work.with_entities;
        return [&workspace, shown = std::move(shown)](Project& project) {
            if (!shown.cells.empty()) {
                apply_brushwork(workspace, shown, project);
            }
        };
    }

    std::optional<Stroke> stroke_;
    bool shows_part_ = false; ///< The document's draft lacks some of the stroke.
    WorkspaceAction unfinished_;
    CellPoint pointed_;      ///< The cell that the pointer was last in.
    CellPoint last_painted_; ///< Where a Shift+click line begins, on `last_layer_` only.
    Id last_layer_;
    std::uint64_t seed_ = random_id().value;
    CellSet covered_; ///< By the stroke so far.
};

} // namespace

std::unique_ptr<Tool> make_paint_tool() {
    return std::make_unique<PaintTool>();
}

} // namespace ledge::editor
