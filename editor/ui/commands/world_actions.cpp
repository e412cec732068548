#include "edit/project_edits.hpp"
#include "ui/commands/action_table.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/kit/fields.hpp"

namespace ledge::editor {
namespace {

void ask_for_level_name(Workspace& workspace, Dialogs& dialogs) {
    const Id level = workspace.level_id();
    const auto name = std::make_shared<std::string>(workspace.project().levels.at(level).name);
    const auto fields = [name](bool just_opened) {
        text_field("Name", *name, just_opened);
        return !name->empty();
    };
    const auto rename = [&workspace, level, name] {
        workspace.document.apply(
            "Rename level", [&](Project& project) { rename_level(project, level, *name, workspace.document.saved()); });
    };
    dialogs.open(form_dialog({"Rename the level", "Rename", fields, rename}));
}

} // namespace

void add_world_actions(Actions& actions, const ActionTargets& targets) {
    Workspace& workspace = targets.editor.workspace;
    const auto duplicate = [&workspace] {
        const Id copy = random_id();
        workspace.document.apply("Duplicate level",
                                 [&](Project& project) { duplicate_level(project, workspace.level_id(), copy); });
        workspace.open_level(copy);
    };
    const auto step = [&workspace](bool forward) {
        return [&workspace, forward] {
            const IdList<LevelEntry>& levels = workspace.project().levels;
            const std::size_t now = levels.position_of(workspace.level_id()).value_or(0);
            workspace.open_level(levels[(now + (forward ? 1 : levels.size() - 1)) % levels.size()].id);
        };
    };
    const auto several = [&workspace] { return workspace.project().levels.size() > 1; };
    actions.start_group("Level");
    actions.add({"level.duplicate", "Duplicate level", {}, Icon::copy, duplicate, [&workspace] {
                     return workspace.level() != nullptr;
                 }});
    actions.add({"level.rename",
                 "Rename level…",
                 {},
                 Icon::edit,
                 [&workspace, &dialogs = targets.prompts.dialogs] { ask_for_level_name(workspace, dialogs); },
                 [&workspace] { return workspace.project().levels.contains(workspace.level_id()); }});
    actions.add({"level.next", "Next level", {"Ctrl+Tab"}, Icon::none, step(true), several});
    actions.add({"level.previous", "Previous level", {"Ctrl+Shift+Tab"}, Icon::none, step(false), several});
}

} // namespace ledge::editor
