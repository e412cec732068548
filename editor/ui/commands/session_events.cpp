// Shows the designer what the session reports, and keeps the window in step with the project that is open.
#include "base/lists.hpp"
#include "base/wording.hpp"
#include "platform/files.hpp"
#include "ui/commands/action_table.hpp"
#include "ui/kit/context.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

/// A visitor of Event.
struct EventPresenter : ActionTargets {
    void operator()(const event::Closing& /*closing*/) const { remember_project(editor, preferences); }

    void operator()(const event::Replaced& /*replaced*/) const {
        // In place, because the actions refer to it.
        std::destroy_at(&editor);
        std::construct_at(&editor, session);
        if (const RecentProject* recent = session.folder() ? preferences.find_recent(*session.folder()) : nullptr) {
            editor.workspace.open_level(recent->level);
            session.set_last_export(recent->last_export);
            editor.canvas.framings[recent->level] = {{{}, recent->center, recent->zoom > 0 ? recent->zoom : 1},
                                                     recent->zoom > 0};
        }
        remember_project(editor, preferences);
    }

    void operator()(const event::Saved& saved) const {
        if (!saved.not_copied.empty()) {
            prompts.show_failure(
                "Some files were not copied",
                fmt::format("These cannot be read, so the new folder lacks them. Keep the originals.\n\n{}",
                            fmt::join(saved.not_copied, "\n")));
        }
        remember_project(editor, preferences);
    }

    void operator()(const event::Exported& exported) const {
        remember_project(editor, preferences);
        show_notice(fmt::format("Exported {} to {}", counted(exported.levels, "level"),
                                path_text(session.last_export()->folder)));
    }

    void operator()(const event::Reloaded& reloaded) const {
        show_notice(fmt::format("The project changed on disk{}{}",
                                reloaded.merged ? ". Those changes are merged with yours." : ", and was reloaded.",
                                reloaded.brings_conflicts ? " The merge left conflicts to resolve." : ""));
        if (reloaded.brings_conflicts || reloaded.conflicts > 0) {
            editor.panels.bottom_tab = BottomTab::problems;
        }
        if (reloaded.conflicts > 0) {
            prompts.show_failure("The project changed on disk",
                                 fmt::format("Those changes are merged with your unsaved work, but they clash in {}. "
                                             "Problems has both sides to choose from. Nothing has been saved.",
                                             counted(reloaded.conflicts, "place")));
        }
    }

    void operator()(const event::ImageReloaded& image) const {
        show_notice(fmt::format("Reloaded {}{}", image.key,
                                image.is_redrawn ? " at its new scale. Every cell keeps its tile." : ""));
        const Project& project = editor.workspace.project();
        const Tileset* tileset = first_with(project.tilesets, &Tileset::image, image.key);
        if (image.is_redrawn && tileset != nullptr && tileset->slicing.tile != project.tile_size &&
            !prompts.dialogs.any()) {
            editor.workspace.brush().tileset = tileset->id;
            ask_for_tile_size(*this);
        }
    }

    void operator()(const event::Failed& failed) const {
        using Task = event::Failed::Task;
        switch (failed.task) {
        case Task::exporting:
            prompts.show_failure("The export failed", failed.cause);
            break;
        case Task::reading_changes:
            prompts.show_failure("The changes on disk cannot be read",
                                 failed.cause +
                                     "\n\nWhat you have open stays as it is. Ledge looks again when the files "
                                     "next change, and File > Save as puts the project elsewhere.");
            break;
        case Task::following_files:
            prompts.failure()(failed.cause);
            break;
        case Task::recording_work:
            prompts.show_failure("Unsaved work is not protected",
                                 failed.cause +
                                     "\n\nUntil that is put right, a crash would lose what you have not saved.");
            break;
        case Task::keeping_version:
            show_notice("No copy of this version could be kept: " + failed.cause);
            break;
        }
    }
};

} // namespace

void remember_project(Editor& editor, Preferences& preferences) {
    if (const std::optional<std::filesystem::path>& folder = editor.session.folder()) {
        const Workspace& workspace = editor.workspace;
        const Framing& framing = editor.canvas.framings[workspace.level_id()];
        preferences.remember({*folder, workspace.project().name, workspace.level_id(), framing.view.center,
                              framing.placed ? framing.view.zoom : 0, editor.session.last_export()});
    }
}

void present_event(const Event& event, const ActionTargets& targets) {
    std::visit(EventPresenter{targets}, event);
}

} // namespace ledge::editor
