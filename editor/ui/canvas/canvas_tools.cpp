#include "ui/canvas/canvas_tools.hpp"

namespace ledge::editor {
namespace {

void hand_to_tools(Editor& editor, const ViewportEvent& event) {
    switch (event.kind) {
    case ViewportEvent::Kind::press:
        editor.toolbox.press(editor.workspace, event.pointer, event.secondary);
        break;
    case ViewportEvent::Kind::drag:
        editor.toolbox.drag(editor.workspace, event.pointer);
        break;
    case ViewportEvent::Kind::release:
        editor.toolbox.release(editor.workspace, event.pointer);
        break;
    case ViewportEvent::Kind::cancel:
        editor.toolbox.cancel(editor.workspace);
        break;
    }
}

} // namespace

std::optional<Pointer> run_canvas_tools(Viewport& viewport, Editor& editor, Rect subject) {
    Framing& framing = editor.framing();
    View& view = framing.view;
    view.screen = free_area();
    if (!std::exchange(framing.placed, true)) {
        view.fit(to_world(subject), scaled(12));
    }
    const ViewportInput input = viewport.interact("Canvas", view, {.space_pans = !editor.play});
    // Some of the subject always stays near, so that it cannot be lost by panning.
    const WorldRect allowed = to_world(subject).grown(std::min(view.visible().width, view.visible().height) / 2);
    view.center = {std::clamp(view.center.x, allowed.x, allowed.right()),
                   std::clamp(view.center.y, allowed.y, allowed.bottom())};
    try {
        for (const ViewportEvent& event : input.events) {
            hand_to_tools(editor, event);
        }
    } catch (const Error& failure) {
        editor.toolbox.cancel(editor.workspace);
        editor.workspace.notice = failure.what();
    }
    editor.pointer = input.pointer ? std::optional(input.pointer->position) : std::nullopt;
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
