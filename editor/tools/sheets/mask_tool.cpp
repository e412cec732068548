// The tools that paint the selected tile type's collision shape by hand, over its art on the sheet.
#include "base/limits.hpp"
#include "edit/tile_edits.hpp"
#include "model/collision/mask.hpp"
#include "tools/cells/gestures.hpp"
#include "tools/sheets/sheet_places.hpp"

namespace ledge::editor {
namespace {

constexpr int cells_around_a_mask = 2;

CellRect own_pixels(const TileType& type, Size cell_size) {
    const Rect box = GridGeometry{cell_size}.block_box(type.span);
    return {0, 0, box.width, box.height};
}

CellRect paintable_pixels(const TileType& type, Size cell_size) {
    const CellRect all =
        own_pixels(type, cell_size).grown(cells_around_a_mask * std::max(cell_size.width, cell_size.height));
    return {all.x, all.y, std::min(all.width, limits::mask_side), std::min(all.height, limits::mask_side)};
}

CellPoint mask_pixel(const Workspace& workspace, const Pointer& pointer) {
    const Point pixel =
        pixel_at(pointer.position) - cells_on_sheet(*workspace.sole_tile(), workspace.project().tile_size);
    return {pixel.x, pixel.y};
}

/// A tile without a behaviour shows no shape, so its mask starts empty.
CellSet pixels_of_shape(const Workspace& workspace) {
    const TileType& type = *workspace.sole_tile();
    if (!type.behaviour.acts()) {
        return {};
    }
    const PixelMask mask = bake_mask(workspace.project(), *workspace.tileset(), type, workspace.project().tile_size);
    const Area& bounds = mask.bounds();
    std::vector<CellSet::Run> runs;
    CellSet(CellRect{bounds.x, bounds.y, bounds.width, bounds.height}).for_each([&](CellPoint pixel) {
        if (mask.test(pixel.x, pixel.y)) {
            add_runs(runs, spanning(pixel, pixel));
        }
    });
    return CellSet(std::move(runs));
}

void store_mask(TileType& type, const CellSet& pixels) {
    const CellRect bounds = pixels.bounds();
    type.shape.kind = ShapeKind::painted;
    type.shape.area = {bounds.x, bounds.y, bounds.width, bounds.height};
    type.shape.pixels.assign(static_cast<std::size_t>(bounds.width) * bounds.height, 0);
    pixels.for_each(
        [&](CellPoint pixel) { type.shape.pixels[(pixel.y - bounds.y) * bounds.width + pixel.x - bounds.x] = 1; });
    make_shape_felt(type);
}

/// The pixels joined to `start` that are like it. It stays within the tile's cells and what is painted already.
CellSet flooded_pixels(const CellSet& mask, CellRect own, CellPoint start) {
    const CellRect limit = own.joined(mask.bounds());
    const CellSet alike = mask.contains(start) ? mask : CellSet(limit).without(mask);
    return flood_cells(Grid({limit.width, limit.height}), Footprints(Project{}), start - limit.origin(),
                       alike.moved(CellPoint{} - limit.origin()), [](Cell) { return true; })
        .moved(limit.origin());
}

CellSet line_pixels(CellPoint from, CellPoint to) {
    std::vector<CellSet::Run> runs;
    for (const CellPoint pixel : line_cells(from, to)) {
        add_runs(runs, spanning(pixel, pixel));
    }
    return CellSet(std::move(runs));
}

class MaskTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        original_ = pixels_of_shape(workspace);
        stroke_ = {};
        start_ = mask_pixel(workspace, pointer);
        latest_ = start_;
        erases_ = pointer.control;
        workspace.document.begin("Paint collision shape");
        drag(workspace, pointer);
        return {.drags = true};
    }

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const TileType& type = *workspace.sole_tile();
        const Size cell_size = workspace.project().tile_size;
        const CellPoint previous = std::exchange(latest_, mask_pixel(workspace, pointer));
        switch (workspace.sheet_tool()) {
        case ToolKind::mask_line:
            stroke_ = line_pixels(start_, latest_);
            break;
        case ToolKind::mask_rectangle:
            stroke_ = CellSet(spanning(start_, latest_));
            break;
        case ToolKind::mask_fill:
            stroke_ = flooded_pixels(original_, own_pixels(type, cell_size), start_);
            break;
        default:
            stroke_ = stroke_.joined(line_pixels(previous, latest_));
        }
        const CellSet painted = stroke_.clipped(CellSet(paintable_pixels(type, cell_size)));
        const CellSet result = erases_ ? original_.without(painted) : original_.joined(painted);
        workspace.document.update([&, id = type.id](Project& project) {
            if (result != original_) {
                store_mask(project.edit_tile(id), result);
            }
        });
    }

    void mark(const Workspace& /*workspace*/, const Pointer& pointer, Marks& marks) const override {
        const Point pixel = pixel_at(pointer.position);
        marks.frames.push_back(
            {to_world(spanning(pixel, pixel)), pointer.control ? MarkStyle::warning : MarkStyle::cursor});
    }

    [[nodiscard]] std::string hint(const Workspace& /*workspace*/) const override {
        return "Left button: add to the shape  ·  Right button or Ctrl: take away  ·  Esc: done";
    }

private:
    /// A mask's pixels are treated as cells, counted from the top left of the tile's cells.
    CellSet original_;
    CellSet stroke_;
    CellPoint start_;
    CellPoint latest_;
    bool erases_ = false;
};

} // namespace

Point cells_on_sheet(const TileType& type, Size cell_size) {
    return type.region.rect.origin() - art_area(type, type.region, cell_size).origin();
}

Rect mask_canvas(const TileType& type, Size cell_size) {
    const CellRect pixels = paintable_pixels(type, cell_size);
    return Rect{pixels.x, pixels.y, pixels.width, pixels.height}.moved(cells_on_sheet(type, cell_size));
}

std::unique_ptr<Tool> make_mask_tool() {
    return std::make_unique<MaskTool>();
}

} // namespace ledge::editor
