#include "storage/native/documents.hpp"
#include "tools/cells/selection.hpp"
#include "ui/commands/action_table.hpp"
#include "ui/kit/context.hpp"

namespace ledge::editor {
namespace {

/// The clipboard holds a small level as text, so it also goes between two running editors.
bool copy_to_clipboard(Workspace& workspace) {
    const Excerpt excerpt = copy_selection(workspace);
    if (excerpt.layers.empty()) {
        workspace.notice = "There is nothing in the selection on this layer.";
        return false;
    }
    ui().clipboard.write(native::print_level(excerpt, "The selection"));
    return true;
}

bool knows_all_of(const Project& project, const Excerpt& excerpt) {
    bool known = true;
    for (const Layer& layer : excerpt.layers) {
        for (const Id tile : tiles_in(layer.cells)) {
            known = known && project.find_tile(tile);
        }
        for (const Entity& entity : layer.entities) {
            known = known && (!entity.type || project.entity_types.contains(entity.type));
        }
    }
    return known;
}

void paste_from_clipboard(Editor& editor) {
    Workspace& workspace = editor.workspace;
    Excerpt excerpt;
    try {
        excerpt = native::parse_level(ui().clipboard.read(), "The clipboard");
    } catch (const Error&) {
        workspace.notice = "The clipboard holds nothing that was copied from a level.";
        return;
    }
    if (!knows_all_of(workspace.project(), excerpt)) {
        workspace.notice = "What was copied uses tiles or entity types that this project does not have.";
        return;
    }
    paste(workspace, excerpt, editor.pointer.value_or(editor.framing().view.center));
}

void select_all(Workspace& workspace) {
    const Layer& layer = *workspace.layer();
    workspace.selected_cells = CellSet(layer.cells.bounds());
    workspace.selected_entities.clear();
    for (const Entity& entity : layer.entities) {
        workspace.selected_entities.push_back(entity.id);
    }
}

} // namespace

void add_selection_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto shows = while_level_shows(editor);
    const auto has_layer = [&workspace, shows] { return shows() && workspace.layer() != nullptr; };
    const auto has_selection = [&workspace, shows] { return shows() && workspace.has_selection(); };
    const auto cut = [&workspace] {
        if (copy_to_clipboard(workspace)) {
            delete_selection(workspace);
        }
    };
    const auto invert = [&workspace] {
        workspace.selected_cells = CellSet(workspace.layer()->cells.bounds()).without(workspace.selected_cells);
    };
    actions.start_group("Edit");
    actions.add({"edit.cut", "Cut", {"Ctrl+X"}, Icon::none, cut, has_selection});
    actions.add(
        {"edit.copy", "Copy", {"Ctrl+C"}, Icon::copy, [&workspace] { copy_to_clipboard(workspace); }, has_selection});
    actions.add({"edit.paste", "Paste", {"Ctrl+V"}, Icon::none, [&editor] { paste_from_clipboard(editor); }, shows});
    actions.start_group("Edit");
    actions.add(
        {"select.all", "Select all", {"Ctrl+A"}, Icon::none, [&workspace] { select_all(workspace); }, has_layer});
    actions.add({"select.invert", "Invert the selection", {"Ctrl+Shift+I"}, Icon::none, invert, has_layer});
    actions.add(
        switch_action({"select.all_layers", "Select and capture all layers", {"Shift+R"}, Icon::layers, {}, shows},
                      workspace.all_layers));
}

} // namespace ledge::editor
