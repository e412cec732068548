#include "formats/image_file.hpp"
#include "formats/native/common_fields.hpp"
#include "formats/native/journal.hpp"
#include "formats/project_files.hpp"
#include "formats/run_files.hpp"

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

class Saver {
public:
    Saver(const Project& project, const fs::path& folder, const Project* previous, Progress& progress)
        : project_(project),
          previous_(previous != nullptr ? *previous : Project{}),
          is_first_(previous == nullptr),
          folder_(folder),
          progress_(progress),
          transaction_(folder) {}

    void save() {
        // Printed first, because that also checks the names of all the other files.
        const std::string file(project_file_name);
        const std::string text = native::print_project(project_, path_of(file));
        note_previous_files();
        for (const auto& [key, image] : *project_.images) {
            save_image(key, image);
        }
        for (const Tileset& tileset : project_.tilesets) {
            save_tileset(tileset);
        }
        for (const LevelEntry& entry : project_.levels) {
            save_level(entry);
        }
        for (const SavedRun& run : project_.runs) {
            save_run(run);
        }
        if (!is_on_disk(file) || text != native::print_project(previous_, path_of(file))) {
            transaction_.write(file, text);
        }
        remove_dropped_files();
        progress_.report(1);
        transaction_.commit();
    }

private:
    [[nodiscard]] fs::path path_of(const std::string& file) const { return folder_ / path_from_text(file); }

    [[nodiscard]] bool is_on_disk(const std::string& file) const {
        std::error_code ignored;
        return fs::exists(path_of(file), ignored);
    }

    void advance() {
        const std::size_t total = project_.images->size() + project_.tilesets.size() + project_.levels.size();
        progress_.report(static_cast<double>(done_++) / static_cast<double>(total));
    }

    void note_previous_files() {
        for (const Tileset& tileset : previous_.tilesets) {
            unclaimed_[tileset.file] = [&tileset] { return tileset.read_error.empty(); };
        }
        for (const SavedRun& run : previous_.runs) {
            unclaimed_[run.file] = [&run] { return run.read_error.empty(); };
        }
        for (const LevelEntry& entry : previous_.levels) {
            unclaimed_[entry.file] = [&entry] { return entry.content.get() != nullptr; };
        }
    }

    /// Only a file that this project had, and could read, may be replaced.
    void write(const std::string& file, std::string_view bytes) {
        const auto former = unclaimed_.find(file);
        if ((former != unclaimed_.end() && former->second()) || !is_on_disk(file)) {
            transaction_.write(file, bytes);
        } else if (read_file(path_of(file)) != bytes) {
            throw file_error(path_of(file), "already exists with other content; move it away or save elsewhere");
        }
    }

    void save_image(const std::string& key, const Lazy<Image>& image) {
        advance();
        // An image on disk belongs to the artist, who may have painted on it since.
        if ((is_first_ || !is_on_disk(key)) && image.get() != nullptr) {
            write(key, image_file_bytes(image.value()));
        }
    }

    void save_tileset(const Tileset& tileset) {
        advance();
        const Tileset* before = previous_.tilesets.find(tileset.id);
        const bool is_saved = before != nullptr && *before == tileset && is_on_disk(tileset.file);
        if (!is_saved && tileset.read_error.empty()) {
            write(tileset.file, native::print_tileset(tileset, path_of(tileset.file)));
        }
        unclaimed_.erase(tileset.file);
    }

    void save_level(const LevelEntry& entry) {
        advance();
        const LevelEntry* before = previous_.levels.find(entry.id);
        const bool is_saved = before != nullptr && before->file == entry.file && before->content == entry.content &&
                              is_on_disk(entry.file);
        if (!is_saved && entry.content.get() != nullptr) {
            write(entry.file, native::print_level(entry.content.value(), path_of(entry.file)));
        }
        unclaimed_.erase(entry.file);
    }

    /// A file is left as it was typed, with its comments, until the run or its level's name changes.
    void save_run(const SavedRun& run) {
        const SavedRun* before = previous_.runs.find(run.id);
        const std::string text = print_run(run, project_);
        const bool is_saved = before != nullptr && print_run(*before, previous_) == text && is_on_disk(run.file);
        if (!is_saved && run.read_error.empty()) {
            write(run.file, text);
        }
        unclaimed_.erase(run.file);
    }

    /// Asking whether a level is readable loads it, so undo still has it afterwards. An unreadable file stays.
    void remove_dropped_files() {
        for (const auto& [file, is_readable] : unclaimed_) {
            if (is_readable()) {
                transaction_.remove(file);
            }
        }
    }

    const Project& project_;
    const Project previous_;
    bool is_first_;
    fs::path folder_;
    Progress& progress_;
    native::Transaction transaction_;
    /// The previous files that nothing has claimed so far, each with a test of whether it was readable.
    std::map<std::string, std::function<bool()>> unclaimed_;
    std::size_t done_ = 0;
};

} // namespace

void save_project(const Project& project, const fs::path& folder, const Project* previous, Progress& progress) {
    if (previous == nullptr && holds_project(folder)) {
        throw file_error(folder, "already holds a project; choose another folder");
    }
    Saver(project, project_folder(folder), previous, progress).save();
}

} // namespace ledge::editor
