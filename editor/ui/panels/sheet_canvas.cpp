#include "ui/panels/sheet_canvas.hpp"

#include "ui/panels/canvas_tools.hpp"

namespace ledge::editor {
namespace {

void draw_resize_handles(const View& view, Rect region) {
    const ScreenRect box = view.to_screen(region);
    for (const float x : {box.x, box.center().x, box.right()}) {
        for (const float y : {box.y, box.center().y, box.bottom()}) {
            if (ScreenPoint{x, y} != box.center()) {
                const ScreenRect handle = ScreenRect{std::round(x), std::round(y)}.grown(scaled(3));
                fill_rect(handle.grown(1), colors().backdrop);
                fill_rect(handle, white);
            }
        }
    }
}

} // namespace

void draw_slicing(const View& view, const Slicing& slicing, Size sheet, Color color) {
    const Size count = slicing.count_in(sheet);
    if (count.width == 0 || count.height == 0 || view.zoom * std::min(slicing.tile.width, slicing.tile.height) < 4) {
        return;
    }
    const ScreenRect all =
        view.to_screen(slicing.rect_of({}).joined(slicing.rect_of({count.width - 1, count.height - 1})));
    DrawList lines;
    for (int step = 0; step < std::max(count.width, count.height); ++step) {
        const ScreenRect slot = view.to_screen(slicing.rect_of({step, step}));
        if (step < count.width) {
            lines.fill(ScreenRect{slot.x, all.y, 1, all.height}.clipped_to(view.screen), color);
        }
        if (step < count.height) {
            lines.fill(ScreenRect{all.x, slot.y, all.width, 1}.clipped_to(view.screen), color);
        }
        if (step < count.width && (slicing.spacing > 0 || step == count.width - 1)) {
            lines.fill(ScreenRect{slot.right() - 1, all.y, 1, all.height}.clipped_to(view.screen), color);
        }
        if (step < count.height && (slicing.spacing > 0 || step == count.height - 1)) {
            lines.fill(ScreenRect{all.x, slot.bottom() - 1, all.width, 1}.clipped_to(view.screen), color);
        }
    }
    draw_art(std::move(lines));
}

void SheetCanvas::draw(Session& session, const Preferences& preferences) {
    const Workspace& workspace = session.workspace;
    if (workspace.tileset() == nullptr) {
        draw_empty_canvas("No tileset yet", "Drop a sprite sheet on the window, or click + beside Tilesets.");
        return;
    }
    if (!workspace.tileset()->read_error.empty()) {
        draw_empty_canvas("This tileset cannot be read", workspace.tileset()->read_error);
        return;
    }
    const Rect area = sheet_area(workspace.project(), *workspace.tileset());
    const std::optional<Pointer> pointer = run_canvas_tools(viewport_, session, area);
    const View& view = session.framing().view;
    const Tileset& tileset = *workspace.tileset();
    picture_.draw(view, art_, workspace.project(), tileset, preferences.show_collision);
    if (preferences.show_grid) {
        draw_slicing(view, tileset.slicing, {area.width, area.height}, white.with_alpha(36));
    }
    picture_.mark(view, tileset, workspace.selected_tiles);
    if (workspace.sheet_tool == SheetToolKind::region && workspace.selected_tiles.size() == 1) {
        if (const TileType* type = tileset.types.find(workspace.selected_tiles.front())) {
            draw_resize_handles(view, type->region.rect);
        }
    }
    if (pointer) {
        draw_marks(view, session.toolbox.marks(workspace, *pointer));
    }
}

} // namespace ledge::editor
