#include "ui/commands/file_commands.hpp"

#include "formats/export.hpp"
#include "formats/files.hpp"
#include "formats/image_file.hpp"
#include "formats/import.hpp"
#include "formats/project_files.hpp"
#include "formats/recovery/versions.hpp"
#include "formats/system.hpp"
#include "model/limits.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/import_dialog.hpp"
#include "ui/dialogs/message_dialog.hpp"
#include "ui/dialogs/slice_dialog.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// A folder of that name, or a numbered one, that does not exist yet.
std::filesystem::path unused_folder(const std::filesystem::path& parent, const std::string& name) {
    std::error_code ignored;
    std::filesystem::path folder = parent / path_from_text(safe_file_name(name));
    for (int number = 2; std::filesystem::exists(folder, ignored); ++number) {
        folder = parent / path_from_text(safe_file_name(fmt::format("{} {}", name, number)));
    }
    return folder;
}

/// The files that a save to another folder cannot take along, one to a line.
std::string unreadable_files(const Project& project) {
    std::string files;
    for (const LevelEntry& entry : project.levels) {
        files += entry.content.get() == nullptr ? "\n" + entry.file : "";
    }
    for (const Tileset& tileset : project.tilesets) {
        files += tileset.read_error.empty() ? "" : "\n" + tileset.file;
    }
    for (const auto& [file, image] : *project.images) {
        files += image.get() == nullptr ? "\n" + file : "";
    }
    return files;
}

} // namespace

void FileCommands::unless_work_is_lost(Dialog::Outcome proceed) {
    // The question waits its turn behind any save that is still under way.
    errands_.run_blocking(
        "Waiting", "Something went wrong", [this, proceed = std::move(proceed)](Progress&) -> Job::Completion {
            return [this, proceed] {
                if (!session_.workspace.document.modified()) {
                    proceed();
                    return;
                }
                errands_.dialogs.open(message_dialog(
                    "Save your changes?",
                    fmt::format("\"{}\" has changes that are not saved.", session_.workspace.project().name),
                    {{"Don't save", proceed}, {"Cancel"}, {"Save", [this, proceed] {
                                                               save([this, proceed] { unless_work_is_lost(proceed); });
                                                           }}}));
            };
        });
}

void FileCommands::remember_project() {
    if (session_.folder) {
        const Workspace& workspace = session_.workspace;
        const Framing& framing = session_.framings[workspace.level_id()];
        preferences_.remember({*session_.folder, workspace.project().name, workspace.level_id(), framing.view.center,
                               framing.placed ? framing.view.zoom : 0, session_.last_export});
    }
}

void FileCommands::adopt_unsaved(std::string label, Project project, const std::optional<OpenedProject>& saved,
                                 std::optional<Path> folder) {
    adopt(saved.value_or(OpenedProject{project}), std::move(folder));
    std::vector<Document::Step> steps{{std::move(label), std::move(project)}};
    if (saved) {
        steps.insert(steps.begin(), {"Open", saved->project});
    }
    session_.workspace.document.replace_history(std::move(steps), saved ? std::optional(saved->project) : std::nullopt);
    session_.workspace.repair();
    keeper_.follow();
}

void FileCommands::adopt(OpenedProject opened, std::optional<Path> folder) {
    remember_project();
    keeper_.forget();
    session_ = {.open = true,
                .serial = random_id(),
                .workspace = Workspace(opened.project),
                .folder = std::move(folder),
                .stamps = Shared(std::move(opened.stamps))};
    if (session_.folder) {
        session_.workspace.document.mark_saved(std::move(opened.project));
    }
    keeper_.start_from_saved();
    if (!session_.folder) {
        return;
    }
    if (const RecentProject* recent = preferences_.find_recent(*session_.folder)) {
        session_.workspace.open_level(recent->level);
        session_.last_export = recent->last_export;
        session_.framings[recent->level] = {{{}, recent->center, recent->zoom > 0 ? recent->zoom : 1},
                                            recent->zoom > 0};
    }
    remember_project();
}

void FileCommands::close_project(Dialog::Outcome then) {
    unless_work_is_lost([this, then = std::move(then)] {
        remember_project();
        keeper_.forget();
        session_ = Session();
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
            const Project project = project_from_sheet(
                *sheet, {path_text(image.stem()), *choice.kind, path_text(image.filename()), choice.slice});
            unless_work_is_lost([this, project, image] {
                adopt({project}, {});
                session_.image_sources[project.tilesets[0].image] = std::filesystem::weakly_canonical(image);
            });
        };
        errands_.dialogs.open(slice_dialog(
            {"New project from a sprite sheet", "Create", sheet, {{slicing, true}, Template::platformer}, create}));
    });
}

void FileCommands::open_dropped(const std::vector<Path>& paths) {
    if (session_.open && paths.size() > 1 && std::all_of(paths.begin(), paths.end(), has_image_extension)) {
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
        } else if (session_.open) {
            sheets_.add_sheet(path);
        } else {
            new_from_sheet(path);
        }
        return;
    }
    unless_work_is_lost([this, path] {
        const Job::Work work = [this, path](Progress&) -> Job::Completion {
            const OpenedProject opened = open_project(path);
            if (!opened.project.levels.empty()) {
                static_cast<void>(opened.project.levels[0].content.get());
            }
            return [this, opened, path] { adopt(opened, project_folder(path)); };
        };
        const auto on_failure = [this, path](const std::string& cause) { show_unopened(project_folder(path), cause); };
        errands_.jobs.add({"Opening", [work] { return work; }, on_failure, true});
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
    if (session_.open) {
        session_.workspace.document.apply("Import", [&](Project& project) { project = imported; });
    } else {
        adopt({imported}, {});
    }
    if (!report.levels.empty()) {
        session_.workspace.mode = Mode::level;
        session_.workspace.open_level(report.levels.front());
    }
    if (!report.tilesets.empty()) {
        session_.workspace.show_tileset(report.tilesets.front());
        session_.workspace.mode = report.levels.empty() ? Mode::tileset : Mode::level;
    }
    errands_.dialogs.open(import_dialog(session_.workspace, report));
}

void FileCommands::import(const Path& file) {
    // The project is taken when the job's turn comes, so that several imports in a row add up.
    const auto prepare = [this, file]() -> Job::Work {
        const Project base = session_.open ? session_.workspace.document.committed()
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

void FileCommands::save(Dialog::Outcome then) {
    if (session_.folder) {
        save_to(*session_.folder, then);
    } else {
        save_as(std::move(then));
    }
}

void FileCommands::save_as(Dialog::Outcome then) {
    const Path parent = session_.folder ? session_.folder->parent_path() : documents_folder();
    errands_.browse({"Save the project as a folder", "Save", FileWanted::folder,
                     unused_folder(parent, session_.workspace.project().name),
                     [this, then = std::move(then)](const Path& folder) { save_to(project_folder(folder), then); }});
}

void FileCommands::finish_save(const Path& folder, const OpenedProject& saved) {
    if (const std::string left = session_.folder != folder ? unreadable_files(saved.project) : ""; !left.empty()) {
        errands_.show_failure("Some files were not copied",
                              "These cannot be read, so the new folder lacks them. Keep the originals.\n" + left);
    }
    session_.folder = folder;
    session_.stamps = Shared(saved.stamps);
    session_.workspace.document.mark_saved(saved.project);
    keeper_.start_from_saved();
    remember_project();
    if (session_.last_export && session_.last_export->on_save) {
        export_to(*session_.last_export);
    }
}

void FileCommands::save_to(const Path& folder, const Dialog::Outcome& then) {
    const auto prepare = [this, folder, then]() -> Job::Work {
        const Document& document = session_.workspace.document;
        const std::optional<OpenedProject> previous =
            session_.folder == folder ? std::optional(OpenedProject{*document.saved(), *session_.stamps})
                                      : std::nullopt;
        return [this, folder, then, previous, snapshot = document.committed(), seen = disk_.stamps_seen(),
                announced = keeper_.announce_save(document.committed())](Progress& progress) -> Job::Completion {
            if (previous && current_stamps(folder, *seen) != *seen) {
                return [this, then] { disk_.reload([this, then] { save(then); }); };
            }
            announced.wait();
            const std::vector<std::string> written =
                save_project(snapshot, folder, previous ? &previous->project : nullptr, progress);
            const FileStamps stamps =
                stamps_after_save(folder, snapshot, previous ? previous->stamps : FileStamps{}, written);
            return [this, folder, then, saved = OpenedProject{snapshot, stamps}] {
                finish_save(folder, saved);
                if (then) {
                    then();
                }
            };
        };
    };
    const auto on_failure = [this, then](const std::string& message) {
        errands_.dialogs.open(message_dialog("The project was not saved",
                                             message + "\n\nYour work is still open, and unsaved.",
                                             {{"Cancel"}, {"Save as…", [this, then] { save_as(then); }}}));
    };
    errands_.jobs.add({"Saving", prepare, on_failure, then != nullptr || session_.folder != folder});
}

void FileCommands::export_again() {
    if (session_.last_export) {
        export_to(*session_.last_export);
    } else {
        export_as(ExportFormat::json);
    }
}

void FileCommands::export_as(ExportFormat format) {
    const Path suggested = session_.folder
                               ? *session_.folder / "export"
                               : unused_folder(documents_folder(), session_.workspace.project().name + " export");
    errands_.browse({"Export to a folder", "Export", FileWanted::folder,
                     session_.last_export ? session_.last_export->folder : suggested,
                     [this, format](const Path& folder) {
                         export_to({folder, format, session_.last_export && session_.last_export->on_save});
                     }});
}

void FileCommands::export_to(const ExportTarget& target) {
    const auto prepare = [this, target]() -> Job::Work {
        return [this, target, snapshot = session_.workspace.document.committed()](Progress&) -> Job::Completion {
            const std::size_t count = export_levels(snapshot, target.format, target.folder).size();
            return [this, target, count] {
                session_.last_export = target;
                remember_project();
                session_.workspace.notice = fmt::format("Exported {} {} to {}", count, count == 1 ? "level" : "levels",
                                                        path_text(target.folder));
            };
        };
    };
    errands_.jobs.add({"Exporting", prepare,
                       [this](const std::string& message) { errands_.show_failure("The export failed", message); }});
}

} // namespace ledge::editor
