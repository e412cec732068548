#include "session/project_images.hpp"

#include "edit/project_edits.hpp"
#include "edit/sheets/grid_guess.hpp"
#include "edit/sheets/rescaling.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"

namespace ledge::editor {
namespace {

std::vector<std::filesystem::path> image_files_in(const std::vector<std::filesystem::path>& paths) {
    std::set<std::filesystem::path> files;
    for (const std::filesystem::path& path : paths) {
        if (!is_folder(path)) {
            files.insert(path);
            continue;
        }
        for (const std::filesystem::path& entry : unsorted_entries_of(path)) {
            if (has_image_extension(entry) && is_file(entry)) {
                files.insert(entry);
            }
        }
    }
    if (files.empty()) {
        throw file_error(paths.front(), "holds no images");
    }
    return {files.begin(), files.end()};
}

} // namespace

void ProjectImages::read_sheet(const Path& file, const Reply<Shared<Image>, Slicing>& reply) {
    jobs_.add_blocking("Reading the image", reply.on_failure, [file, reply](Progress&) {
        const Shared<Image> sheet(read_image(file));
        return [reply, sheet, slicing = guess_slicing(*sheet)] { reply.succeed(sheet, slicing); };
    });
}

void ProjectImages::follow_original(const std::string& key, const Path& file) {
    originals_[key] = real_path(file);
}

std::string ProjectImages::bring_in(Project& project, const Path& file, const Image& image) {
    std::string inside = folder_ ? path_text(real_path(file).lexically_relative(*folder_)) : "";
    if (!inside.empty() && !inside.starts_with('.') && inside.find("/.") == std::string::npos) {
        project.images.edit().insert_or_assign(inside, Lazy(image));
        return inside;
    }
    std::string key = add_image(project, path_text(file.filename()), image);
    follow_original(key, file);
    return key;
}

NewImages ProjectImages::argument_for(const ImageFiles& files) {
    Project project = document_.project();
    NewImages images;
    for (const auto& [file, image] : files) {
        const std::string key = bring_in(project, file, *image);
        images.push_back({key, path_text(file.stem()), project.images->at(key)});
    }
    return images;
}

void ProjectImages::read_images(const std::vector<Path>& paths, const Reply<ImageFiles>& reply) {
    jobs_.add_blocking("Reading images", reply.on_failure, [paths, reply](Progress& progress) {
        const std::vector<Path> files = image_files_in(paths);
        ImageFiles images;
        for (const Path& file : files) {
            progress.report(static_cast<double>(images.size()) / static_cast<double>(files.size()));
            images.emplace_back(file, read_image(file));
        }
        return [images, reply] { reply.succeed(images); };
    });
}

void ProjectImages::watch() {
    const Shared<ImageStore>& images = document_.project().images;
    if (images.same_as(watched_images_) && folder_ == watched_folder_) {
        return;
    }
    watched_images_ = images;
    watched_folder_ = folder_;
    std::set<Path> files;
    for (const auto& [key, image] : *images) {
        if (folder_) {
            files.insert(*folder_ / path_from_text(key));
        }
        if (originals_.contains(key)) {
            files.insert(originals_.at(key));
        }
    }
    watcher_.watch(std::move(files));
}

void ProjectImages::reload(const std::string& key, const Image& image) {
    const Project before = document_.committed();
    if (!before.images->contains(key)) {
        return;
    }
    const Shared<Image> former = before.images->at(key).shared();
    // Art that the editor drew has no bytes until it is read back from its own file.
    if (former->file_bytes.empty() ? former->size == image.size && former->pixels == image.pixels
                                   : former->file_bytes == image.file_bytes) {
        return;
    }
    document_.repaint(key, Lazy(image));
    bool is_redrawn = false;
    document_.apply("Follow the sheet's new scale",
                    [&](Project& project) { is_redrawn = follow_redrawn_sheet(project, key, *former); });
    if (is_redrawn) {
        document_.amend_earlier_steps([&](Project& project) { follow_redrawn_sheet(project, key, *former); });
    }
    document_.apply("Add the sheet's new tiles", [&](Project& project) {
        for (const Tileset& tileset : before.tilesets) {
            if (tileset.image == key && former.allocated() && !is_redrawn) {
                add_tiles_for_new_art(project, tileset.id, *former);
            }
        }
    });
    listener_(event::ImageReloaded{key, is_redrawn});
}

void ProjectImages::take(const Path& file, const Image& image) {
    if (folder_) {
        const std::string key = path_text(file.lexically_relative(*folder_));
        const Image* held = document_.project().find_image(key);
        // Once the copy has been painted on, the original must no longer replace it.
        if (held != nullptr && held->file_bytes != image.file_bytes) {
            originals_.erase(key);
        }
        reload(key, image);
    }
    for (const auto& [key, original] : originals_) {
        if (original != file) {
            continue;
        }
        if (document_.project().find_image(key) != nullptr && folder_ && is_there(*folder_ / path_from_text(key))) {
            write_file(*folder_ / path_from_text(key), image.file_bytes);
        }
        reload(key, image);
    }
}

void ProjectImages::follow(bool must_stay) {
    watch();
    if (must_stay) {
        return;
    }
    try {
        for (const auto& [file, image] : watcher_.take_changes()) {
            take(file, image);
        }
    } catch (const std::exception& failure) {
        listener_(event::Failed{event::Failed::Task::following_files, failure.what()});
    }
}

} // namespace ledge::editor
