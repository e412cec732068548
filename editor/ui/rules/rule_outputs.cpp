// What a rule gives: the picture of one output, and the row of its variants.
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "edit/entity_boxes.hpp"
#include "session/commands/performing.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/rules/rule_page.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void draw_variants(const RulePage& page, const Rule& rule) {
    const float side = scaled(30);
    const float gap = scaled(4);
    const float right = free_area().right();
    for (std::size_t index = 0; index < rule.outputs.size(); ++index) {
        if (index > 0 && last_item_area().right() + gap + side <= right) {
            ImGui::SameLine(0, gap);
        }
        const Hit hit = hit_area(fmt::format("Variant {}", index + 1), {side, side});
        draw_output_picture(page, hit.area.grown(-scaled(2)), rule.outputs[index]);
        outline_rect(hit.area, index == page.hand.output ? colors().accent : colors().border, scaled(1), scaled(2));
        page.hand.output = hit.clicked ? index : page.hand.output;
    }
}

void draw_output_fields(const RulePage& page, const Form<Rule>& rule) {
    const std::size_t chosen = page.hand.output;
    Output output = rule.shown.outputs[chosen];
    if (output.pieces.size() <= 1 && (page.follower == nullptr || page.follower->has_cells())) {
        field_label("Tile");
        if (Id tile = output.pieces.empty() ? Id{} : output.pieces.front().tile.tile();
            tile_input("Result tile", tile, page.art, page.project, page.hand.browser)) {
            output.pieces.resize(1);
            output.pieces.front().tile = Cell(tile);
            output.pieces.resize(tile ? 1 : 0);
        }
    }
    if (Point offset = output.pieces.empty() ? Point{} : output.pieces.front().offset;
        !output.pieces.empty() &&
        pair_field("Offset", offset.x, offset.y, {-limits::cell_side, limits::cell_side, "px"})) {
        const Point step = offset - output.pieces.front().offset;
        std::ranges::for_each(output.pieces, [step](Piece& piece) { piece.offset = piece.offset + step; });
    }
    if (rule.shown.outputs.size() > 1) {
        number_field("Weight", output.weight,
                     {0, limits::coordinate, "", "How often it is chosen, beside the other variants."});
    }
    if (output != rule.shown.outputs[chosen]) {
        rule.apply("Change result", [&](Rule& edited) { edited.outputs[chosen] = output; });
    }
}

} // namespace

void draw_output_picture(const RulePage& page, ScreenRect box, const Output& output) {
    const Rect middle = GridGeometry{page.cell_size}.cell_box({});
    Rect frame = middle;
    for (const Piece& piece : output.pieces) {
        frame =
            frame.joined(GridGeometry{page.cell_size}.pixels_of(page.art.area_of(piece.tile, {})).moved(piece.offset));
    }
    const double fit =
        std::min<double>(box.width / static_cast<float>(frame.width), box.height / static_cast<float>(frame.height));
    const View view{box, to_world(frame).center(), fit >= 2 ? std::floor(fit) : fit};
    const ClipScope clip(box);
    draw_checkerboard(view.to_screen(frame));
    DrawList list;
    for (const Piece& piece : output.pieces) {
        if (const FoundTile art =
                piece.entity ? portrait_of(page.project, page.project.type_of(*piece.entity)) : FoundTile{}) {
            page.art.draw_thumbnail(list, view.to_screen(middle.moved(piece.offset)), art.type->id);
        } else if (piece.entity) {
            draw_icon(view.to_screen(middle.moved(piece.offset)), Icon::entities, colors().accent);
        } else if (!piece.tile.empty()) {
            const Point corner =
                piece.offset + GridGeometry{page.cell_size}.distance(page.art.area_of(piece.tile, {}).origin());
            page.art.draw(list, view,
                          {.cell = piece.tile,
                           .corner = to_world(corner),
                           .cell_size = page.cell_size,
                           .tint = white.faded(piece.opacity)});
        }
    }
    draw_art(std::move(list));
    if (frame != middle) {
        outline_rect(view.to_screen(middle), colors().accent.faded(0.6));
    }
}

void draw_result(const RulePage& page, const Rule& rule, float side) {
    page.hand.output = page.hand.output < rule.outputs.size() ? page.hand.output : 0;
    const Output output = rule.outputs.empty() ? Output{} : rule.outputs[page.hand.output];
    const Hit hit = hit_area("Result", {side, side});
    fill_rect(hit.area, colors().field);
    if (output.pieces.empty()) {
        draw_text(hit.area, "Nothing", colors().faint, Align::center);
    } else {
        draw_output_picture(page, hit.area.grown(-scaled(2)), output);
    }
    if (const Piece* piece = first_where(output.pieces, [](const Piece& one) { return one.entity.has_value(); })) {
        draw_tag({hit.area.center().x, hit.area.bottom()}, page.project.type_of(*piece->entity).name);
    }
    tooltip("Click to give what the brush holds instead");
    if (hit.clicked) {
        const auto give =
            command_action(find_command("rule.give"), {{"variant", static_cast<int>(page.hand.output) + 1}});
        page.actions.request([perform = page.perform, give] { perform("Change result", give); });
    }
}

void draw_outputs(const RulePage& page, const Form<Rule>& rule) {
    const std::size_t count = rule.shown.outputs.size();
    panel_title(count > 1 ? fmt::format("Gives one of {}", count) : "Gives", 3);
    action_icon(page.actions, "rule.give");
    ImGui::SameLine(0, 0);
    if (icon_button("Add a variant", Icon::add)) {
        rule.apply("Add a variant", [](Rule& edited) { edited.outputs.emplace_back(); });
        page.hand.output = count;
        return;
    }
    ImGui::SameLine(0, 0);
    if (icon_button("Remove this variant", Icon::trash, {.enabled = count > 0})) {
        rule.apply("Remove a variant", [&](Rule& edited) {
            edited.outputs.erase(edited.outputs.begin() + static_cast<std::ptrdiff_t>(page.hand.output));
            edited.outputs.resize(std::max<std::size_t>(edited.outputs.size(), 1));
        });
    }
    if (count > 1) {
        draw_variants(page, rule.shown);
    }
    if (count > 0) {
        draw_output_fields(page, rule);
    }
}

} // namespace ledge::editor
