#include "tools/cells/selection.hpp"
#include "ui/commands/action_table.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr int stamp_keys = 9;

void add_tool_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto tool = [&](Action action, ToolKind kind) {
        action.run = [&workspace, kind] { workspace.choose_tool(kind); };
        action.enabled = while_level_shows(editor);
        action.checked = [&workspace, kind] { return workspace.tool() == kind; };
        actions.add(std::move(action));
    };
    actions.start_group("Edit/Tools");
    tool({"tool.brush", "Brush", {"B"}, Icon::brush}, ToolKind::brush);
    tool({"tool.eraser", "Eraser", {"E"}, Icon::eraser}, ToolKind::eraser);
    tool({"tool.fill", "Fill", {"F"}, Icon::fill}, ToolKind::fill);
    tool({"tool.line", "Line", {"L"}, Icon::line}, ToolKind::line);
    tool({"tool.rectangle", "Rectangle", {"P"}, Icon::rectangle}, ToolKind::rectangle);
    tool({"tool.ellipse", "Ellipse", {"O"}, Icon::ellipse}, ToolKind::ellipse);
    actions.start_group("Edit/Tools");
    tool({"tool.marquee", "Select a rectangle", {"R"}, Icon::select}, ToolKind::marquee);
    tool({"tool.wand", "Wand", {"W"}, Icon::wand}, ToolKind::wand);
    tool({"tool.same_tile", "Select the same tile", {"Shift+W"}, Icon::same}, ToolKind::same_tile);
    actions.start_group("Edit/Tools");
    tool({"tool.select", "Select entities", {"S"}, Icon::pointer}, ToolKind::select);
    tool({"tool.place", "Place entities", {"I"}, Icon::place}, ToolKind::place);
    tool({"tool.path", "Path", {"N"}, Icon::path}, ToolKind::path);
    tool({"tool.ruler", "Ruler", {"M"}, Icon::ruler}, ToolKind::ruler);
}

/// The selection while a tool that selects cells is in hand, and otherwise the brush.
void orient_what_is_held(Workspace& workspace, Orientation orientation) {
    if (selects_cells(workspace.tool())) {
        orient_selection(workspace, orientation);
        return;
    }
    Brush& brush = workspace.brush();
    brush.stamp = oriented(brush.stamp, orientation);
    if (brush.layers) {
        brush.layers = oriented(workspace.project(), *brush.layers, orientation);
    }
}

const NamedStamp* stamp_on_key(const Project& project, int key) {
    for (const NamedStamp& stamp : project.stamps) {
        if (stamp.key == key) {
            return &stamp;
        }
    }
    return nullptr;
}

/// A stamp that was on the key stays in the library.
void keep_stamp(Workspace& workspace, int key) {
    const std::string name = fmt::format("Stamp {}", workspace.project().stamps.size() + 1);
    workspace.document.apply("Keep stamp", [&](Project& project) {
        if (const NamedStamp* former = key != 0 ? stamp_on_key(project, key) : nullptr) {
            project.stamps.edit(former->id).key = 0;
        }
        project.stamps.add({random_id(), name, key, held_excerpt(workspace)});
    });
    workspace.notice = key != 0 ? fmt::format("Kept as \"{}\", on the key {}.", name, key) : "";
}

void add_stamp_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto shows = while_level_shows(editor);
    const auto holds = [&workspace, shows] { return shows() && !workspace.brush().stamp.bounds().empty(); };
    actions.start_group("Edit/Stamps");
    actions.add(
        {"stamp.keep", "Keep the brush as a stamp", {}, Icon::add, [&workspace] { keep_stamp(workspace, 0); }, holds});
    for (int key = 1; key <= stamp_keys; ++key) {
        actions.add({fmt::format("stamp.keep_{}", key),
                     fmt::format("Keep on the key {}", key),
                     {fmt::format("Shift+{}", key)},
                     Icon::none,
                     [&workspace, key] { keep_stamp(workspace, key); },
                     holds});
    }
    actions.start_group("Edit/Stamps");
    for (int key = 1; key <= stamp_keys; ++key) {
        actions.add(
            {fmt::format("stamp.use_{}", key),
             fmt::format("Use stamp {}", key),
             {std::to_string(key)},
             Icon::none,
             [&workspace, key] { hold_excerpt(workspace, stamp_on_key(workspace.project(), key)->content); },
             [&workspace, shows, key] { return shows() && stamp_on_key(workspace.project(), key) != nullptr; }});
    }
}

} // namespace

void add_brush_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto shows = while_level_shows(editor);
    const auto can_turn = [&workspace, shows] {
        return shows() && (paints_cells(workspace.tool()) ||
                           (selects_cells(workspace.tool()) && !workspace.selected_cells.empty()));
    };
    const auto turn = [&workspace](Orientation way) {
        return [&workspace, way] { orient_what_is_held(workspace, way); };
    };
    actions.start_group("Edit");
    actions.add({"brush.flip_x", "Flip left to right", {"X"}, Icon::flip_horizontal, turn(mirror_x), can_turn});
    actions.add({"brush.flip_y", "Flip top to bottom", {"Y"}, Icon::flip_vertical, turn(mirror_y), can_turn});
    actions.add({"brush.rotate", "Rotate clockwise", {"Z"}, Icon::rotate, turn(turn_clockwise), can_turn});
    actions.add(
        {"brush.rotate_back", "Rotate anticlockwise", {"Shift+Z"}, Icon::none, turn(turn_anticlockwise), can_turn});
    add_tool_actions(actions, editor);
    actions.start_group("Edit/Brush");
    actions.add(switch_action({"brush.random", "Paint at random", {"D"}, Icon::random, {}, shows}, workspace.random));
    actions.add(
        switch_action({"brush.outline", "Hollow shapes", {"Shift+O"}, Icon::outline, {}, shows}, workspace.outlined));
    actions.add(switch_action({"brush.mirror_across", "Mirror across", {"Shift+X"}, Icon::none, {}, shows},
                              workspace.mirror_across));
    actions.add(
        switch_action({"brush.mirror_down", "Mirror down", {"Shift+Y"}, Icon::none, {}, shows}, workspace.mirror_down));
    actions.add(
        switch_action({"brush.grow", "Grow the level at its edges", {}, Icon::none, {}, shows}, workspace.grows));
    add_stamp_actions(actions, editor);
}

} // namespace ledge::editor
