#include "platform/staging.hpp"

#include "base/id.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

/// It sets the files of StagedFiles apart from those of a project's journal, which may hold a committed save.
constexpr std::string_view loose_tag_prefix = "ledge-";

template <class Step>
auto as_write_of(const fs::path& file, Step step) {
    try {
        return step();
    } catch (const std::system_error& failure) {
        throw file_error(file, "cannot be written: " + failure.code().message());
    }
}

void require_replaceable(const fs::path& target) {
    const FileKind kind = facts_of(target).kind;
    if (kind != FileKind::missing && kind != FileKind::file) {
        throw file_error(target, "cannot be written: it is not a file");
    }
    if (kind == FileKind::file && !may_write(target)) {
        throw file_error(target, "cannot be written: it is read-only");
    }
}

bool is_loose_staged_file(const fs::path& file) {
    const std::string tag = path_text(file.stem().extension());
    const std::string start = fmt::format(".{}", loose_tag_prefix);
    return tag.starts_with(start) && parse_id(tag.substr(start.size()));
}

} // namespace

fs::path write_target(const fs::path& file) {
    std::error_code failure;
    fs::path target = real_path(file, failure);
    if (failure) {
        throw file_error(file, "cannot be written: " + failure.message());
    }
    return target;
}

fs::path staged_path(const fs::path& target, std::string_view tag) {
    return (target.parent_path() / ".").concat(target.filename().native()).concat(fmt::format(".{}.tmp", tag));
}

void stage_file(const fs::path& target, std::string_view tag, std::string_view bytes, const fs::path& shown_as) {
    try {
        require_replaceable(target);
        as_write_of(shown_as.empty() ? target : shown_as,
                    [&] { create_synced_file(staged_path(target, tag), bytes, target); });
    } catch (const Error&) {
        discard_staged_file(target, tag);
        throw;
    }
}

void publish_staged_file(const fs::path& target, std::string_view tag) {
    as_write_of(target, [&] { rename_file(staged_path(target, tag), target); });
}

void discard_staged_file(const fs::path& target, std::string_view tag) {
    try_to_remove(staged_path(target, tag));
}

void sync_written_folder(const fs::path& folder) {
    as_write_of(folder, [&] { sync_folder(folder); });
}

std::vector<fs::path> make_folders(const fs::path& folder) {
    return as_write_of(folder, [&] {
        std::vector<fs::path> missing = make_missing_folders(folder);
        for (const fs::path& made : missing) {
            sync_folder(made.parent_path());
        }
        return missing;
    });
}

std::unique_ptr<FolderGuard> guard_folder(const fs::path& folder) {
    return as_write_of(folder, [&] { return std::make_unique<FolderGuard>(folder); });
}

std::vector<fs::path> staged_files_in(const fs::path& folder, std::string_view part) {
    std::vector<fs::path> files = unsorted_entries_of(folder);
    std::erase_if(files, [&](const fs::path& file) {
        const std::string name = path_text(file.filename());
        return !name.starts_with('.') || !name.ends_with(".tmp") || name.find(part) == std::string::npos;
    });
    return files;
}

StagedFiles::StagedFiles() : tag_(std::string(loose_tag_prefix) + to_string(random_id())) {}

StagedFiles::~StagedFiles() {
    for (const fs::path& target : targets_) {
        discard_staged_file(target, tag_);
    }
}

/// Each writer shares the folder while it has staged files there. So whoever can have it alone finds only leftovers.
void StagedFiles::enter(const fs::path& folder) {
    constexpr std::chrono::seconds longest_sweep(2);
    make_folders(folder);
    FolderGuard& guard = *(folders_[folder] = guard_folder(folder));
    if (guard.take(FolderGuard::Access::exclusive, {})) {
        for (const fs::path& file : staged_files_in(folder, loose_tag_prefix)) {
            if (is_loose_staged_file(file)) {
                try_to_remove(file);
            }
        }
    }
    // Without the guard, the worst that can happen is that a staged file is swept away and its rename fails.
    static_cast<void>(guard.take(FolderGuard::Access::shared, longest_sweep));
    // Each guard keeps a file open, and a process may have only 256 on macOS.
    if (constexpr std::size_t most_guards = 32; folders_.size() > most_guards) {
        folders_[folder].reset();
    }
}

void StagedFiles::add(const fs::path& file, std::string_view bytes) {
    const fs::path target = write_target(file);
    if (!folders_.contains(target.parent_path())) {
        enter(target.parent_path());
    }
    stage_file(target, tag_, bytes);
    targets_.push_back(target);
}

void StagedFiles::publish() {
    for (; !targets_.empty(); targets_.pop_back()) {
        publish_staged_file(targets_.back(), tag_);
    }
    for (const auto& [folder, guard] : folders_) {
        sync_written_folder(folder);
    }
}

} // namespace ledge::editor
