#include "ui/dialogs/slice_dialog.hpp"

#include "model/limits.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/sheet_canvas.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

class SliceDialog final : public Dialog {
public:
    explicit SliceDialog(SliceRequest request) : Dialog(request.title, 900), request_(std::move(request)) {}

private:
    void draw_preview(ScreenPoint size) {
        constexpr double grid_opacity = 0.75;
        const Rect sheet = request_.sheet.image->bounds();
        const bool resized = view_.screen.width != size.x || view_.screen.height != size.y;
        view_.screen = {free_area().x, free_area().y, size.x, size.y};
        if (resized) {
            view_.fit(to_world(sheet), scaled(4));
        }
        viewport_.interact("Preview", view_);
        confine(view_, to_world(sheet));
        const ClipScope clip(view_.screen);
        fill_rect(view_.screen, colors().field);
        draw_checkerboard(view_.to_screen(sheet));
        DrawList list;
        list.add(request_.sheet, {view_.to_screen(sheet), sheet});
        draw_art(std::move(list));
        draw_slicing(view_, request_.choice.slice.slicing, request_.sheet.image->size,
                     colors().accent.faded(grid_opacity));
    }

    /// Returns whether the numbers give a usable tileset.
    bool draw_fields() {
        SliceChoice& choice = request_.choice;
        Slicing& slicing = choice.slice.slicing;
        pair_field("Tile size", slicing.tile.width, slicing.tile.height, {1, limits::cell_side});
        integer_field("Margin", slicing.margin, {0, limits::cell_side, "px", "Before the first tile."});
        integer_field("Spacing", slicing.spacing, {0, limits::cell_side, "px", "Between tiles."});
        const Size count = slicing.count_in(request_.sheet.image->size);
        const std::int64_t total = std::int64_t{count.width} * count.height;
        if (total == 0) {
            paragraph("No whole tile of this size fits on the sheet.", colors().danger);
        } else if (total > limits::tile_types) {
            paragraph(fmt::format("A tileset can have at most {} tiles.", limits::tile_types), colors().danger);
        } else {
            paragraph(fmt::format("{} × {} tiles", count.width, count.height), colors().text);
        }
        vertical_space(6);
        if (choice.kind && template_field(*choice.kind)) {
            choice.slice.solid_if_opaque = choice.kind == Template::platformer;
        }
        switch_field("Solid tiles", choice.slice.solid_if_opaque);
        paragraph("Makes tiles that are mostly opaque solid, so that what you paint can be stood on. You can change "
                  "each one later.");
        vertical_space(6);
        paragraph("Empty cells are skipped. The wheel zooms the preview.", colors().faint);
        return total > 0 && total <= limits::tile_types;
    }

    void draw() override {
        const float height = std::min(scaled(440), ImGui::GetIO().DisplaySize.y - scaled(160));
        draw_preview({free_area().width - scaled(290), height});
        ImGui::SameLine(0, scaled(16));
        ImGui::BeginChild("fields", {0, height});
        const bool usable = draw_fields();
        ImGui::EndChild();
        if (confirm_buttons(request_.verb, usable)) {
            close([request = request_] { request.on_confirmed(request.choice); });
        }
    }

    SliceRequest request_;
    View view_;
    Viewport viewport_;
};

} // namespace

std::unique_ptr<Dialog> slice_dialog(SliceRequest request) {
    return std::make_unique<SliceDialog>(std::move(request));
}

bool template_field(Template& kind) {
    constexpr std::array<std::string_view, 2> labels{"Platformer", "Top-down"};
    auto chosen = static_cast<std::size_t>(kind);
    const bool changed = segmented(labels, chosen, free_area().width);
    kind = static_cast<Template>(chosen);
    return changed;
}

} // namespace ledge::editor
