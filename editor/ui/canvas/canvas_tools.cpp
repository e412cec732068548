#include "ui/canvas/canvas_tools.hpp"

#include "ui/widget_edits.hpp"

namespace ledge::editor {
namespace {

Feedback feedback_of_tool(const ToolCanvas& canvas, const ViewportEvent& event) {
    switch (event.kind) {
    case ViewportEvent::Kind::press:
        return canvas.toolbox.press(canvas.workspace, event.pointer, event.secondary);
    case ViewportEvent::Kind::drag:
        canvas.toolbox.drag(canvas.workspace, event.pointer);
        break;
    case ViewportEvent::Kind::release:
        return canvas.toolbox.release(canvas.workspace, event.pointer, canvas.perform);
    case ViewportEvent::Kind::cancel:
        canvas.toolbox.cancel(canvas.workspace);
        break;
    }
    return {};
}

} // namespace

void hand_to_tools(const ToolCanvas& canvas, const ViewportEvent& event) {
    try {
        show_feedback(feedback_of_tool(canvas, event), canvas.framing.view);
    } catch (const std::exception& failure) {
        canvas.toolbox.cancel(canvas.workspace);
        show_notice(message_of(failure));
    }
}

std::optional<Pointer> run_canvas_tools(Viewport& viewport, const ToolCanvas& canvas, Rect subject, bool space_pans,
                                        const std::function<bool(const ViewportEvent&)>& taken) {
    View& view = canvas.framing.view;
    view.screen = free_area();
    if (!std::exchange(canvas.framing.placed, true)) {
        view.fit(to_world(subject), scaled(12));
    }
    const ViewportInput input = viewport.interact("Canvas", view, {.space_pans = space_pans});
    // Some of the subject always stays near, so that it cannot be lost by panning.
    const WorldPoint half{view.visible().width / 2, view.visible().height / 2};
    view.center = {std::clamp(view.center.x, subject.x - half.x, subject.right() + half.x),
                   std::clamp(view.center.y, subject.y - half.y, subject.bottom() + half.y)};
    for (const ViewportEvent& event : input.events) {
        if (!taken || !taken(event)) {
            hand_to_tools(canvas, event);
        }
    }
    ui().probe.add_view("Canvas", view);
    return input.pointer;
}

void draw_empty_canvas(std::string_view title, std::string_view text) {
    const ScreenRect area = free_area();
    const float width = std::min(area.width - scaled(32), scaled(460));
    ImGui::SetCursorScreenPos({std::round(area.center().x - width / 2), std::round(area.center().y - scaled(70))});
    ImGui::BeginChild("empty", {width, std::max(area.height / 2, 1.0F)});
    heading(title);
    paragraph(text);
    ImGui::EndChild();
}

} // namespace ledge::editor
