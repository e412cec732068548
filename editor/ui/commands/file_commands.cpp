// Creating, opening, importing and closing. file_commands_writing.cpp has saving and exporting.
#include "ui/commands/file_commands.hpp"

#include "base/limits.hpp"
#include "exchange/import.hpp"
#include "exchange/starter_projects.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"
#include "storage/project_files.hpp"
#include "storage/recovery/versions.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/import_dialog.hpp"
#include "ui/dialogs/message_dialog.hpp"
#include "ui/dialogs/slice_dialog.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {

void FileCommands::unless_work_is_lost(Dialog::Outcome proceed) {
    // The question waits its turn behind any save that is still under way.
    errands_.run_blocking(
        "Waiting", "Something went wrong", [this, proceed = std::move(proceed)](Progress&) -> Job::Completion {
            return [this, proceed] {
                if (!editor_.workspace.document.modified()) {
                    proceed();
                    return;
                }
                errands_.dialogs.open(message_dialog(
                    "Save your changes?",
                    fmt::format("\"{}\" has changes that are not saved.", editor_.workspace.project().name),
                    {{"Don't save", proceed}, {"Cancel"}, {"Save", [this, proceed] {
                                                               save([this, proceed] { unless_work_is_lost(proceed); });
                                                           }}}));
            };
        });
}

void FileCommands::remember_project() {
    if (editor_.folder) {
        const Workspace& workspace = editor_.workspace;
        const Framing& framing = editor_.framings[workspace.level_id()];
        preferences_.remember({*editor_.folder, workspace.project().name, workspace.level_id(), framing.view.center,
                               framing.placed ? framing.view.zoom : 0, editor_.last_export});
    }
}

void FileCommands::adopt_unsaved(std::string label, Project project, const std::optional<OpenedProject>& saved,
                                 std::optional<Path> folder) {
    adopt(saved.value_or(OpenedProject{project}), std::move(folder));
    std::vector<Document::Step> steps{{std::move(label), std::move(project)}};
    if (saved) {
        steps.insert(steps.begin(), {"Open", saved->project});
    }
    editor_.workspace.document.replace_history(std::move(steps), saved ? std::optional(saved->project) : std::nullopt);
    editor_.workspace.repair();
    keeper_.follow();
}

void FileCommands::adopt(OpenedProject opened, std::optional<Path> folder) {
    remember_project();
    keeper_.forget();
    editor_ = {{std::move(folder), Shared(std::move(opened.stamps))}, true, random_id(), Workspace(opened.project)};
    if (editor_.folder) {
        editor_.workspace.document.mark_saved(std::move(opened.project));
    }
    keeper_.start_from_saved();
    if (!editor_.folder) {
        return;
    }
    if (const RecentProject* recent = preferences_.find_recent(*editor_.folder)) {
        editor_.workspace.open_level(recent->level);
        editor_.last_export = recent->last_export;
        editor_.framings[recent->level] = {{{}, recent->center, recent->zoom > 0 ? recent->zoom : 1}, recent->zoom > 0};
    }
    remember_project();
}

void FileCommands::close_project(Dialog::Outcome then) {
    unless_work_is_lost([this, then = std::move(then)] {
        remember_project();
        keeper_.forget();
        editor_ = Editor();
        if (then) {
            then();
        }
    });
}

void FileCommands::new_from_template() {
    struct Choices {
        std::string name = "My game";
        Template kind = Template::platformer;
        Size tile{16, 16};
    };
    const auto choices = std::make_shared<Choices>();
    const auto fields = [choices](bool just_opened) {
        constexpr int smallest_tile = 4;
        template_field(choices->kind);
        text_field("Name", choices->name, just_opened);
        pair_field("Tile size", choices->tile.width, choices->tile.height, {smallest_tile, limits::cell_side, "px"});
        paragraph("It starts as a small playable level of plain blocks. Add your own art at any time.");
        return !choices->name.empty();
    };
    const auto create = [this, choices] {
        unless_work_is_lost(
            [this, choices] { adopt({starter_project(choices->name, choices->kind, choices->tile)}, {}); });
    };
    errands_.dialogs.open(form_dialog({"New project", "Create", fields, create}));
}

void FileCommands::new_from_sheet(const Path& image) {
    sheets_.read_sheet(image, [this, image](const Shared<Image>& sheet, Slicing slicing) {
        const auto create = [this, image, sheet](const SliceChoice& choice) {
            const Project project =
                project_from_sheet(*sheet, {choice.name, *choice.kind, path_text(image.filename()), choice.slice});
            unless_work_is_lost([this, project, image] {
                adopt({project}, {});
                editor_.image_sources[project.tilesets[0].image] = std::filesystem::weakly_canonical(image);
            });
        };
        errands_.dialogs.open(slice_dialog({"New project from a sprite sheet",
                                            "Create",
                                            sheet,
                                            {{slicing, true}, Template::platformer, "My game"},
                                            create}));
    });
}

void FileCommands::open_dropped(const std::vector<Path>& paths) {
    if (editor_.open && paths.size() > 1 && std::all_of(paths.begin(), paths.end(), has_image_extension)) {
        sheets_.add_separate_images(paths, true);
        return;
    }
    for (const Path& path : paths) {
        open(path);
    }
}

void FileCommands::open(const Path& path) {
    std::error_code ignored;
    if (!holds_project(path) && std::filesystem::is_regular_file(path, ignored)) {
        if (!has_image_extension(path)) {
            import(path);
        } else if (editor_.open) {
            sheets_.add_sheet(path);
        } else {
            new_from_sheet(path);
        }
        return;
    }
    unless_work_is_lost([this, path] {
        const auto work = [this, path](Progress&) -> Job::Completion {
            const OpenedProject opened = open_project(path);
            if (!opened.project.levels.empty()) {
                static_cast<void>(opened.project.levels[0].content.get());
            }
            return [this, opened, path] { adopt(opened, project_folder(path)); };
        };
        const auto on_failure = [this, path](const std::string& cause) { show_unopened(project_folder(path), cause); };
        errands_.jobs.add({"Opening", [work] { return Job::Work(work); }, on_failure, true});
    });
}

void FileCommands::show_unopened(const Path& folder, const std::string& cause) {
    std::vector<Answer> answers{{"OK"}};
    if (!recovery::list_versions(keeper_.versions_folder, folder).empty()) {
        answers.insert(answers.begin(), {"Earlier versions…", [this, folder] { offer_versions(folder); }});
    }
    errands_.dialogs.open(message_dialog("The project could not be opened", cause, std::move(answers)));
}

void FileCommands::open_copy(const Path& sample) {
    unless_work_is_lost([this, sample] {
        errands_.run_blocking("Opening", "The sample could not be opened",
                              [this, sample](Progress&) -> Job::Completion {
                                  return [this, project = load_project(sample)] { adopt({project}, {}); };
                              });
    });
}

void FileCommands::show_import(const Project& imported, const ImportReport& report) {
    if (editor_.open) {
        editor_.workspace.document.apply("Import", [&](Project& project) { project = imported; });
    } else {
        adopt({imported}, {});
    }
    if (!report.levels.empty()) {
        editor_.workspace.mode = Mode::level;
        editor_.workspace.open_level(report.levels.front());
    }
    if (!report.tilesets.empty()) {
        editor_.workspace.show_tileset(report.tilesets.front());
        editor_.workspace.mode = report.levels.empty() ? Mode::tileset : Mode::level;
    }
    errands_.dialogs.open(import_dialog(editor_.workspace, report));
}

void FileCommands::import(const Path& file) {
    // The project is taken when the job's turn comes, so that several imports in a row add up.
    const auto prepare = [this, file]() -> Job::Work {
        const Project base = editor_.open ? editor_.workspace.document.committed()
                                          : empty_project(path_text(file.stem()), Template::platformer);
        return [this, file, base](Progress& progress) -> Job::Completion {
            Project imported = base;
            const ImportReport report = import_file(file, imported, {}, progress);
            return [this, imported, report] { show_import(imported, report); };
        };
    };
    const auto on_failure = [this](const std::string& message) {
        errands_.show_failure("The file could not be imported", message);
    };
    errands_.jobs.add({"Importing", prepare, on_failure, true});
}

} // namespace ledge::editor
