#include "team/diff/versions.hpp"

#include "base/lists.hpp"
#include "edit/templates/templates.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"
#include "storage/json_reader.hpp"
#include "storage/native/documents.hpp"
#include "storage/project_files.hpp"
#include "storage/run_files.hpp"

namespace ledge::editor::diff {
namespace {

namespace fs = std::filesystem;

struct FileVersion {
    fs::path path;
    std::string bytes;
    bool is_absent = false;
};

/// Git passes /dev/null for a file that one side lacks. An ordinary file that is empty is damaged.
FileVersion read_file_version(const fs::path& path) {
    FileVersion file{path, read_file(path)};
    file.is_absent = file.bytes.empty() && facts_of(path).kind == FileKind::device;
    return file;
}

/// The ledge.json that git writes to a temporary folder has none of its project beside it.
bool stands_for_project(const fs::path& path) {
    if (path.filename() != project_file_name) {
        return is_folder(path);
    }
    const Project listed = native::parse_project(read_file(path), path);
    const auto is_beside = [&](const auto& thing) { return is_there(path_named_in(path.parent_path(), thing.file)); };
    return first_where(listed.tilesets, is_beside) != nullptr || first_where(listed.levels, is_beside) != nullptr;
}

/// With no project, the built-in blocks and entity types are still known.
Project project_around(const std::vector<fs::path>& places) {
    for (const fs::path& place : places) {
        for (fs::path folder = project_folder(place); folder.has_relative_path(); folder = folder.parent_path()) {
            try {
                if (holds_project(folder)) {
                    return load_project(folder);
                }
            } catch (const Error&) { // NOLINT(bugprone-empty-catch)
                // In the middle of a merge it may well be unreadable, and the files can be compared without it.
            }
        }
    }
    return empty_project("", Template::platformer);
}

Project listing_in(const FileVersion& file) {
    Project project = file.is_absent ? Project{} : native::parse_project(file.bytes, file.path);
    for (const Tileset& tileset : IdList(project.tilesets)) {
        project.tilesets.edit(tileset.id).name = tileset.file;
    }
    return project;
}

void set_level_into(Project& project, const FileVersion& file, const std::string& file_name) {
    LevelEntry entry{.id = derived_id({}, file_name), .name = file_name};
    for (const LevelEntry& known : project.levels) {
        // Git may put letters before the name of a temporary file.
        const std::string known_name = path_text(path_from_text(known.file).filename());
        if (file_name == known_name || file_name.ends_with("_" + known_name)) {
            entry = known;
        }
    }
    project.levels.remove(entry.id);
    if (!file.is_absent) {
        entry.content = Lazy(native::parse_level(file.bytes, file.path));
        project.levels.add(std::move(entry));
    }
}

void set_tilesets_into(Versions& versions, const FileVersion& before, const FileVersion& after) {
    const auto parse = [](const FileVersion& file) {
        return file.is_absent ? Tileset{} : native::parse_tileset(file.bytes, file.path);
    };
    const std::array tilesets{parse(before), parse(after)};
    const std::array projects{&versions.before, &versions.after};
    for (std::size_t side = 0; side < projects.size(); ++side) {
        projects[side]->tilesets.remove_if([&](const Tileset& other) {
            return other.id == tilesets[0].id || other.id == tilesets[1].id || !other.read_error.empty();
        });
        if (tilesets[side].id) {
            projects[side]->tilesets.insert(0, tilesets[side]);
        }
    }
}

/// An image or a run needs no project around it.
Project project_of_loose_file(const FileVersion& file, const std::string& name) {
    Project project;
    if (file.is_absent) {
        return project;
    }
    if (name.ends_with(run_extension)) {
        project.runs.add(parse_run(file.bytes, name, project));
    } else {
        project.images.edit()[name] = Lazy(decode_image(file.bytes, path_text(file.path)));
    }
    return project;
}

std::string kind_stated_in(const FileVersion& file) {
    const JsonDocument document(file.bytes, file.path);
    const std::optional<JsonNode> kind = document.root().is_object() ? document.root().find("kind") : std::nullopt;
    return kind ? kind->text() : "";
}

Versions read_file_versions(const FileVersion& before, const FileVersion& after, std::vector<fs::path> nearby) {
    const FileVersion& present = after.is_absent ? before : after;
    const std::string name = path_text(present.path.filename());
    if (present.is_absent || has_image_extension(present.path) || name.ends_with(run_extension)) {
        return {project_of_loose_file(before, name), project_of_loose_file(after, name)};
    }
    const std::string kind = kind_stated_in(present);
    if (kind == "ledge-project") {
        return {listing_in(before), listing_in(after)};
    }
    if (kind != "ledge-level" && kind != "ledge-tileset") {
        throw file_error(present.path, "is not a Ledge project, nor a level, a tileset, a run or an image of one");
    }
    nearby.insert(nearby.begin(), {after.path, before.path});
    const Project around = project_around(nearby);
    Versions versions{around, around};
    if (kind == "ledge-level") {
        set_level_into(versions.before, before, name);
        set_level_into(versions.after, after, name);
    } else {
        set_tilesets_into(versions, before, after);
    }
    return versions;
}

} // namespace

Versions read_versions(const fs::path& before, const fs::path& after, const std::vector<fs::path>& nearby) {
    if (is_folder(before) || is_folder(after) || (stands_for_project(before) && stands_for_project(after))) {
        return {load_project(before), load_project(after)};
    }
    return read_file_versions(read_file_version(before), read_file_version(after), nearby);
}

} // namespace ledge::editor::diff
