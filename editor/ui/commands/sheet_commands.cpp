#include "ui/commands/sheet_commands.hpp"

#include "edit/sheets/grid_guess.hpp"
#include "edit/tile_usage.hpp"
#include "model/collision/collision_sheet.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "storage/image_file.hpp"
#include "ui/dialogs/message_dialog.hpp"
#include "ui/dialogs/slice_dialog.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

std::vector<std::filesystem::path> image_files_in(const std::vector<std::filesystem::path>& paths) {
    std::set<std::filesystem::path> files;
    for (const std::filesystem::path& path : paths) {
        if (!std::filesystem::is_directory(path)) {
            files.insert(path);
            continue;
        }
        for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(path)) {
            if (entry.is_regular_file() && has_image_extension(entry.path())) {
                files.insert(entry.path());
            }
        }
    }
    if (files.empty()) {
        throw file_error(paths.front(), "holds no images");
    }
    return {files.begin(), files.end()};
}

} // namespace

std::string SheetCommands::bring_in(Project& project, const Path& file, const Image& image) {
    const Path whole = std::filesystem::weakly_canonical(file);
    std::string inside = editor_.folder ? path_text(whole.lexically_relative(*editor_.folder)) : "";
    if (!inside.empty() && !inside.starts_with('.') && inside.find("/.") == std::string::npos) {
        project.images.edit().insert_or_assign(inside, Lazy(image));
        return inside;
    }
    std::string key = add_image(project, path_text(file.filename()), image);
    editor_.image_sources[key] = whole;
    return key;
}

void SheetCommands::read_sheet(const Path& file, std::function<void(const Shared<Image>&, Slicing)> use) {
    errands_.run_blocking("Reading the image", "The image could not be read", [file, use = std::move(use)](Progress&) {
        const Shared<Image> sheet(read_image(file));
        return Job::Completion([use, sheet, slicing = guess_slicing(*sheet)] { use(sheet, slicing); });
    });
}

void SheetCommands::add_sheet(const Path& file) {
    read_sheet(file, [this, file](const Shared<Image>& sheet, Slicing slicing) {
        const auto add = [this, file, sheet](const SliceChoice& choice) {
            const Id id = random_id();
            editor_.workspace.document.apply("Add tileset", [&](Project& project) {
                add_tileset(project, path_text(file.stem()), bring_in(project, file, *sheet), id);
                slice_tileset(project, id, choice.slice);
            });
            editor_.workspace.show_tileset(id);
        };
        const bool platformer = editor_.workspace.project().movement.mode == MovementMode::platformer;
        errands_.dialogs.open(slice_dialog({"Add a tileset", "Add", sheet, {{slicing, platformer}}, add}));
    });
}

void SheetCommands::slice_again() {
    Workspace& workspace = editor_.workspace;
    const Tileset& tileset = *workspace.tileset();
    const Lazy<Image>& sheet = workspace.project().images->at(tileset.image);
    static_cast<void>(sheet.value());
    const auto slice = [&workspace, &dialogs = errands_.dialogs, id = tileset.id](const SliceChoice& choice) {
        Project sliced = workspace.project();
        slice_tileset(sliced, id, choice.slice);
        IdSet removed;
        for (const TileType& type : workspace.project().tilesets.at(id).types) {
            if (!sliced.find_tile(type.id)) {
                removed.insert(type.id);
            }
        }
        const std::int64_t cells = removed.empty() ? 0 : find_usage(sliced, removed).cells();
        const auto apply = [&workspace, sliced] {
            workspace.document.apply("Slice tileset", [&](Project& project) { project.tilesets = sliced.tilesets; });
        };
        if (cells == 0) {
            apply();
            return;
        }
        dialogs.open(
            message_dialog("Slice the sheet?",
                           fmt::format("{} painted cells use tiles that are not on the new grid. They will show "
                                       "as missing tiles.",
                                       cells),
                           {{"Cancel"}, {"Slice", apply, true}}));
    };
    errands_.dialogs.open(slice_dialog({"Slice the sheet",
                                        "Slice",
                                        sheet.shared(),
                                        {{.slicing = tileset.slicing, .color_key = tileset.color_key}},
                                        slice}));
}

void SheetCommands::add_separate_images(const std::vector<Path>& paths, bool as_new_tileset) {
    const Id id = as_new_tileset ? random_id() : editor_.workspace.brush().tileset;
    errands_.run_blocking("Reading images", "The images could not be read", [this, paths, id](Progress& progress) {
        const std::vector<Path> files = image_files_in(paths);
        std::vector<Shared<Image>> images;
        for (const Path& file : files) {
            progress.report(static_cast<double>(images.size()) / static_cast<double>(files.size()));
            images.emplace_back(read_image(file));
        }
        return Job::Completion([this, files, images, id] {
            editor_.workspace.document.apply("Add images", [&](Project& project) {
                if (!project.tilesets.contains(id)) {
                    add_tileset(project, path_text(files.front().parent_path().filename()), {}, id);
                }
                for (std::size_t index = 0; index < files.size(); ++index) {
                    add_image_tile(project, id, bring_in(project, files[index], *images[index]),
                                   path_text(files[index].stem()));
                }
            });
            editor_.workspace.show_tileset(id);
        });
    });
}

void SheetCommands::choose_image(const std::string& title, std::function<void(Project&, const std::string&)> use) {
    const auto chosen = [this, title, use = std::move(use)](const Path& file) {
        read_sheet(file, [this, title, use, file](const Shared<Image>& image, Slicing) {
            editor_.workspace.document.apply(title,
                                             [&](Project& project) { use(project, bring_in(project, file, *image)); });
        });
    };
    errands_.browse({title, "Use", FileWanted::image, {}, chosen});
}

void SheetCommands::locate(const std::string& key) {
    choose_image("Locate " + key,
                 [key](Project& project, const std::string& found) { replace_image(project, key, found); });
}

void SheetCommands::choose_collision_sheet() {
    choose_image("Use a collision sheet",
                 [id = editor_.workspace.brush().tileset](Project& project, const std::string& key) {
                     project.tilesets.edit(id).collision_image = key;
                     take_shapes_from_sheet(project, id);
                 });
}

void SheetCommands::write_collision_sheet() {
    const Workspace& workspace = editor_.workspace;
    const Tileset& tileset = *workspace.tileset();
    const std::string png = encode_png(draw_collision_sheet(workspace.project(), tileset));
    const Path folder = editor_.folder ? *editor_.folder / "images" : documents_folder();
    const auto write = [this, png](const Path& file) {
        write_file(file, png);
        editor_.workspace.notice =
            fmt::format("Wrote {}. Edit it, then choose \"Use a collision sheet\".", path_text(file));
    };
    errands_.browse({"Write the collision sheet", "Write", FileWanted::new_file,
                     folder / path_from_text(safe_file_name(tileset.name + " collision") + ".png"), write});
}

void SheetCommands::watch_images() {
    const Shared<ImageStore>& images = editor_.workspace.project().images;
    if (images.same_as(watched_images_) && editor_.folder == watched_folder_) {
        return;
    }
    watched_images_ = images;
    watched_folder_ = editor_.folder;
    std::set<Path> files;
    for (const auto& [key, image] : *images) {
        if (editor_.folder) {
            files.insert(*editor_.folder / path_from_text(key));
        }
        if (editor_.image_sources.contains(key)) {
            files.insert(editor_.image_sources.at(key));
        }
    }
    watcher_.watch(std::move(files));
}

void SheetCommands::reload(const std::string& key, const Image& image) {
    Document& document = editor_.workspace.document;
    const Project before = document.committed();
    if (!before.images->contains(key)) {
        return;
    }
    const Shared<Image> former = before.images->at(key).shared();
    if (former->file_bytes == image.file_bytes) {
        return;
    }
    const Lazy<Image> loaded(image);
    document.amend([&](Project& project) {
        if (project.images->contains(key)) {
            project.images.edit()[key] = loaded;
        }
    });
    editor_.workspace.notice = "Reloaded " + key;
    document.apply("Add the sheet's new tiles", [&](Project& project) {
        for (const Tileset& tileset : before.tilesets) {
            if (tileset.image == key && former.allocated()) {
                add_tiles_for_new_art(project, tileset.id, *former);
            }
        }
    });
}

void SheetCommands::follow_source(const std::string& key, const Image& image) {
    const Image* held = editor_.workspace.project().find_image(key);
    const std::optional<Path> copy =
        editor_.folder ? std::optional(*editor_.folder / path_from_text(key)) : std::nullopt;
    if (held != nullptr && copy && std::filesystem::exists(*copy)) {
        write_file(*copy, image.file_bytes);
    }
    reload(key, image);
}

void SheetCommands::reload_changed_images() {
    watch_images();
    if (editor_.toolbox.dragging() || errands_.jobs.busy()) {
        return;
    }
    for (const auto& [file, image] : watcher_.take_changes()) {
        if (editor_.folder) {
            const std::string key = path_text(file.lexically_relative(*editor_.folder));
            const Image* held = editor_.workspace.project().find_image(key);
            // Once the copy has been painted on, the original must no longer replace it.
            if (held != nullptr && held->file_bytes != image.file_bytes) {
                editor_.image_sources.erase(key);
            }
            reload(key, image);
        }
        for (const auto& [key, source] : editor_.image_sources) {
            if (source == file) {
                follow_source(key, image);
            }
        }
    }
}

} // namespace ledge::editor
