#include "exchange/export/folder.hpp"

#include "exchange/export/export.hpp"
#include "model/collision/whole_level.hpp"
#include "platform/files.hpp"
#include "team/merge/conflicts.hpp"

#include <fmt/core.h>

#include <fstream>
#include <sstream>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view export_record_name = ".ledge-exports";

bool has_content(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && !fs::is_empty(file, ignored);
}

std::string bytes_if_present(const fs::path& file) {
    return has_content(file) ? read_file(file) : "";
}

bool starts_with_mark(const fs::path& file, std::string_view mark) {
    constexpr std::size_t heading_bytes = 4096;
    std::string heading(heading_bytes, '\0');
    if (has_content(file)) {
        std::ifstream(file, std::ios::binary).read(heading.data(), heading_bytes);
    }
    return heading.find(mark) != std::string::npos;
}

/// Where a file's content proves nothing, a link is followed only to a file of the same name.
bool is_own_namesake(const fs::path& file) {
    return !fs::is_symlink(file) || (has_content(file) && write_target(file).filename() == file.filename());
}

std::string export_record_line(const std::string& name, std::string_view bytes) {
    return fmt::format("{} {}", to_string(derived_id({}, bytes)), name);
}

/// The project shows one side, which nobody has chosen yet.
void refuse_conflicts(const Project& project, Id level) {
    for (const auto& notes : {conflicts_in_level(project, level), conflicts_outside_levels(project)}) {
        for (const ConflictNote& note : notes) {
            if (!note.handle.run) {
                throw Error("a merge conflict is not resolved. " + note.subject);
            }
        }
    }
}

} // namespace

ExportFolder::ExportFolder(fs::path directory) : directory_(std::move(directory)) {
    std::istringstream record(bytes_if_present(path_of(export_record_name)));
    for (std::string line; std::getline(record, line);) {
        record_.insert(line.substr(0, line.find('\r')));
    }
}

fs::path ExportFolder::path_of(std::string_view name) const {
    return directory_ / path_from_text(name);
}

bool ExportFolder::holds(const std::string& name) const {
    return has_content(path_of(name));
}

bool ExportFolder::prepare(const Project& project, const LevelEntry& entry, const std::string& name,
                           const std::function<void()>& convert) {
    try {
        require_whole_level(project, entry.id);
        refuse_conflicts(project, entry.id);
        convert();
    } catch (const std::runtime_error& cause) {
        failures_ += fmt::format("the level \"{}\" cannot be exported: {}\n", entry.name, cause.what());
        return false;
    }
    level_files_.push_back(path_of(name));
    return true;
}

/// A level's name may well be that of its own source file, or of one of the game's. And the folder may have come with
/// someone else's project, links included.
void ExportFolder::add(std::string_view name, std::string_view bytes, bool is_earlier_export) {
    const fs::path file = path_of(name);
    if (!is_earlier_export && (has_content(file) || !leads_inside(directory_, file))) {
        throw file_error(file, "is not an export, or was edited since, so it is not replaced; move it, or export to "
                               "another folder");
    }
    staged_.add(file, bytes);
}

void ExportFolder::add_marked(const std::string& name, std::string_view bytes, std::string_view mark) {
    add(name, bytes, starts_with_mark(path_of(name), mark));
}

void ExportFolder::add_recorded(const std::string& name, std::string_view bytes) {
    const std::string present = bytes_if_present(path_of(name));
    const std::string old_line = export_record_line(name, present);
    const bool is_recorded = record_.contains(old_line);
    // A file that needs no change stays unrecorded, since it may be the level's own source.
    if (!is_recorded && present == bytes) {
        return;
    }
    add(name, bytes, is_recorded && is_own_namesake(path_of(name)));
    // The old line stays, because the export may stop when the record is in place and this file is not.
    std::erase_if(record_,
                  [&](const std::string& line) { return line != old_line && line.substr(line.find(' ') + 1) == name; });
    record_.insert(export_record_line(name, bytes));
    record_changed_ = true;
}

void ExportFolder::add_image(const std::string& name, std::string_view bytes) {
    add(name, bytes, is_own_namesake(path_of(name)));
}

std::vector<fs::path> ExportFolder::publish() {
    if (record_changed_) {
        std::string record;
        for (const std::string& line : record_) {
            record += line + "\n";
        }
        add(export_record_name, record, is_own_namesake(path_of(export_record_name)));
    }
    staged_.publish();
    if (!failures_.empty()) {
        failures_.pop_back();
        throw PartialExport(failures_ + (level_files_.empty() ? "" : "\nThe other levels were exported."),
                            level_files_);
    }
    return level_files_;
}

} // namespace ledge::editor
