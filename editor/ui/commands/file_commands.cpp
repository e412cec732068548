#include "ui/commands/file_commands.hpp"

#include "base/limits.hpp"
#include "exchange/starter_projects.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "play/testers/tester_files.hpp"
#include "storage/image_file.hpp"
#include "storage/project_files.hpp"
#include "ui/dialogs/common_dialogs.hpp"
#include "ui/dialogs/editor_dialogs.hpp"
#include "ui/dialogs/grid_fields.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// A folder of that name, or a numbered one, that does not exist yet.
std::filesystem::path unused_folder(const std::filesystem::path& parent, const std::string& name) {
    std::filesystem::path folder = parent / path_from_text(safe_file_name(name));
    for (int number = 2; is_there(folder); ++number) {
        folder = parent / path_from_text(safe_file_name(fmt::format("{} {}", name, number)));
    }
    return folder;
}

} // namespace

void FileCommands::unless_work_is_lost(Dialog::Outcome proceed) {
    // The question waits its turn behind any save that is still under way.
    session_.jobs().when_reached(prompts_.failure(), [this, proceed = std::move(proceed)] {
        const Document& document = session_.workspace().document;
        if (!document.modified()) {
            proceed();
            return;
        }
        const auto save_first = [this, proceed] { save([this, proceed] { unless_work_is_lost(proceed); }); };
        prompts_.dialogs.open(message_dialog(
            "Save your changes?", fmt::format("\"{}\" has changes that are not saved.", document.project().name),
            {{"Don't save", proceed}, {"Cancel"}, {"Save", save_first}}));
    });
}

void FileCommands::close_project(Dialog::Outcome then) {
    unless_work_is_lost([this, then = std::move(then)] { session_.close({then, prompts_.failure()}); });
}

void FileCommands::new_from_template() {
    struct Choices {
        std::string name = "My game";
        Template kind = Template::platformer;
        Size tile{16, 16};
        GridShape grid;
    };
    const auto choices = std::make_shared<Choices>();
    const auto fields = [choices](bool just_opened) {
        constexpr int smallest_tile = 4;
        template_field(choices->kind);
        text_field("Name", choices->name, just_opened);
        if (choices->kind == Template::platformer && !std::exchange(choices->grid, {}).is_orthogonal()) {
            choices->tile = Choices{}.tile;
        }
        const bool is_possible = choices->kind == Template::platformer || grid_fields(choices->grid, choices->tile);
        if (choices->grid.is_orthogonal()) {
            pair_field("Tile size", choices->tile.width, choices->tile.height,
                       {smallest_tile, limits::cell_side, "px"});
        }
        paragraph("It starts as a small playable level of plain blocks. Add your own art at any time.");
        return is_possible && !choices->name.empty();
    };
    const auto create = [this, choices] {
        unless_work_is_lost([this, choices] {
            session_.create(starter_project(choices->name, choices->kind, choices->tile, choices->grid),
                            {{}, prompts_.failure()});
        });
    };
    prompts_.dialogs.open(form_dialog({"New project", "Create", fields, create}));
}

void FileCommands::new_from_sheet(const Path& image) {
    sheets_.read_sheet(image, [this, image](const Shared<Image>& sheet, Slicing slicing) {
        const auto create = [this, image, sheet](const SliceChoice& choice) {
            const Project project = project_from_sheet(*sheet, {choice.name, *choice.kind, path_text(image.filename()),
                                                                choice.slice, false, choice.grid, choice.cell_size});
            const auto follow = [this, image, key = project.tilesets[0].image] {
                session_.images().follow_original(key, image);
            };
            unless_work_is_lost([this, project, follow] { session_.create(project, {follow, prompts_.failure()}); });
        };
        prompts_.dialogs.open(slice_dialog({"New project from a sprite sheet",
                                            "Create",
                                            sheet,
                                            {{slicing, true}, Template::platformer, "My game"},
                                            create}));
    });
}

void FileCommands::open_dropped(const std::vector<Path>& paths) {
    if (std::ranges::any_of(paths, holds_tester_runs)) {
        open_runs(paths);
        return;
    }
    if (session_.is_open() && paths.size() > 1 && std::ranges::all_of(paths, has_image_extension)) {
        sheets_.add_separate_images(paths, true);
        return;
    }
    const auto is_a_source = [](const Path& path) { return !holds_project(path) && !has_image_extension(path); };
    if (paths.size() > 1 && std::ranges::all_of(paths, is_a_source)) {
        import_all(paths);
        return;
    }
    for (const Path& path : paths) {
        open(path);
    }
}

void FileCommands::open(const Path& path) {
    if (holds_tester_runs(path) && !session_.has_versions(project_folder(path))) {
        open_runs({path});
        return;
    }
    if (!holds_project(path) && is_file(path)) {
        if (!has_image_extension(path)) {
            import(path);
        } else if (session_.is_open()) {
            sheets_.add_sheet(path);
        } else {
            new_from_sheet(path);
        }
        return;
    }
    if (!holds_project(path) && !session_.has_versions(project_folder(path)) && holds_maps(path)) {
        import(path);
        return;
    }
    const auto on_failure = [this, path](const std::string& cause) { show_unopened(project_folder(path), cause); };
    unless_work_is_lost([this, path, on_failure] { session_.open(path, {{}, on_failure}); });
}

void FileCommands::show_unopened(const Path& folder, const std::string& cause) {
    std::vector<Answer> answers{{"OK"}};
    if (session_.has_versions(folder)) {
        answers.insert(answers.begin(), {"Earlier versions…", [this, folder] { offer_versions(folder); }});
    }
    prompts_.dialogs.open(message_dialog("The project could not be opened", cause, std::move(answers)));
}

void FileCommands::open_copy(const Path& sample) {
    unless_work_is_lost(
        [this, sample] { session_.open_copy(sample, {{}, prompts_.failure("The sample could not be opened")}); });
}

void FileCommands::import_all(const std::vector<Path>& files) {
    const auto show = [this](const ImportReport& report) {
        if (!report.levels.empty() &&
            !(report.subjects.empty() && report.held_back.empty() && report.left_out.empty())) {
            prompts_.dialogs.open(
                mapping_dialog(session_, report, prompts_.failure("The choice could not be applied")));
            return;
        }
        session_.finish_import(true);
        Dialog::Outcome as_character;
        if (report.levels.empty() && report.tilesets.size() == 1) {
            as_character = [this, tileset = report.tilesets.front()] {
                session_.workspace().show_tileset(tileset);
                sheets_.add_tagged_character();
            };
        }
        prompts_.dialogs.open(import_dialog(session_.workspace(), report, as_character));
    };
    session_.import(files, {show, prompts_.failure("The file could not be imported")});
}

Reply<> FileCommands::save_reply(const Dialog::Outcome& then) {
    const auto on_failure = [this, then](const std::string& message) {
        prompts_.dialogs.open(message_dialog("The project was not saved",
                                             message + "\n\nYour work is still open, and unsaved.",
                                             {{"Cancel"}, {"Save as…", [this, then] { save_as(then); }}}));
    };
    return {then, on_failure};
}

void FileCommands::save(const Dialog::Outcome& then) {
    if (session_.folder()) {
        session_.save(save_reply(then));
    } else {
        save_as(then);
    }
}

void FileCommands::save_as(const Dialog::Outcome& then) {
    const Path parent = session_.folder() ? session_.folder()->parent_path() : documents_folder();
    prompts_.browse({"Save the project as a folder", "Save", FileWanted::folder,
                     unused_folder(parent, session_.workspace().project().name),
                     [this, then](const Path& folder) { session_.save_as(folder, save_reply(then)); }});
}

void FileCommands::export_again() {
    if (session_.last_export()) {
        session_.export_to(*session_.last_export());
    } else {
        export_as(std::string(default_export_format));
    }
}

void FileCommands::export_as(const std::string& format) {
    const std::optional<ExportTarget>& last = session_.last_export();
    const Path suggested = session_.folder()
                               ? *session_.folder() / "export"
                               : unused_folder(documents_folder(), session_.workspace().project().name + " export");
    prompts_.browse(
        {"Export to a folder", "Export", FileWanted::folder, last ? last->folder : suggested,
         [this, format, &last](const Path& folder) { session_.export_to({folder, format, last && last->on_save}); }});
}

} // namespace ledge::editor
