// The right button: loads the brush with the tiles under a click or a dragged rectangle.
#include "edit/placed_tiles.hpp"
#include "tools/cells/selection.hpp"
#include "tools/cells/terrain_brush.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

class PickTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        start_ = pointer.position;
        return {.drags = workspace.layer() != nullptr && workspace.layer()->has_cells()};
    }

    void drag(Workspace& /*workspace*/, const Pointer& /*pointer*/) override {}

    Feedback release(Workspace& workspace, const Pointer& pointer) override {
        const CellRect cells = area(workspace, pointer);
        if (cells.empty()) {
            return {};
        }
        Layer layer = *workspace.layer();
        if (!layer.dressing.empty()) {
            layer.placed = Shared(layer.loose_tiles(cells));
        }
        const auto rules = workspace.document.terrain_rules();
        const Cell first = layer.cells.at(cells.origin());
        const PlacedTiles placed =
            copy_placed(layer, rules->footprints(), rules->footprints().whole_tiles(layer.cells, CellSet(cells)));
        const bool picks_terrain = cells.width * cells.height == 1 && placed->empty() && !layer.rules.set &&
                                   first.derived() && rules->number_of(first) != 0;
        if (picks_terrain && hold_terrain(workspace, rules->id_of(rules->number_of(first)))) {
            return {};
        }
        if (workspace.tool_options.all_layers) {
            if (const Excerpt excerpt = copy_part(workspace.project(), part_at(workspace, CellSet(cells)));
                !excerpt.layers.empty()) {
                hold_excerpt(workspace, excerpt);
                return {left_behind_notice(workspace, CellSet(cells))};
            }
        }
        Grid source = layer.cells;
        if (layer.sorts() && cells.size() == Size{1, 1}) {
            const std::optional<LaidTile> front = rules->footprints().covering(layer.cells, cells.origin());
            source = Grid(source.size());
            source.set(front.value_or(LaidTile{}).place, front.value_or(LaidTile{}).cell);
        }
        Stamp stamp = stamp_from_grid(source, Footprints(workspace.project()), CellSet(cells), layer.geometry());
        if (tiles_in(stamp, *placed).empty()) {
            workspace.choose_tool(ToolKind::eraser);
            return {fmt::format("Nothing is there on \"{}\", so you now hold the eraser.", layer.name)};
        }
        workspace.load_brush(std::move(stamp), placed, layer.cell_size);
        return {};
    }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        const Layer& layer = *workspace.layer();
        const CellRect cells = area(workspace, pointer);
        frame_cells(layer.geometry(), cells, MarkStyle::selection, fmt::format("{} × {}", cells.width, cells.height),
                    marks);
    }

    [[nodiscard]] std::string hint(const Workspace& /*workspace*/) const override {
        return "Release: load the brush with these tiles  ·  Esc: cancel";
    }

private:
    [[nodiscard]] CellRect area(const Workspace& workspace, const Pointer& pointer) const {
        const Layer& layer = *workspace.layer();
        CellPoint first = layer.geometry().cell_at(start_);
        CellPoint last = layer.geometry().cell_at(pointer.position);
        if (first == last) {
            first = last = cell_pointed_at(layer, workspace.document.terrain_rules()->footprints(), start_);
        }
        return spanning(first, last).clipped(layer.cells.bounds());
    }

    WorldPoint start_;
};

} // namespace

std::unique_ptr<Tool> make_pick_tool() {
    return std::make_unique<PickTool>();
}

} // namespace ledge::editor
