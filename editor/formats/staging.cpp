#include "formats/staging.hpp"

#include "formats/files.hpp"
#include "formats/system.hpp"
#include "model/id.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

template <class Step>
auto as_write_of(const fs::path& file, Step step) {
    try {
        return step();
    } catch (const std::system_error& failure) {
        throw file_error(file, "cannot be written: " + failure.code().message());
    }
}

void create_synced_folders(const fs::path& folder) {
    if (!fs::exists(folder)) {
        create_synced_folders(folder.parent_path());
        fs::create_directory(folder);
        sync_folder(folder.parent_path());
    }
}

/// Those of the file that is replaced, if there is one.
fs::perms permissions_to_keep(const fs::path& target) {
    const fs::file_status status = fs::status(target);
    if (!fs::exists(status)) {
        return fs::perms::unknown;
    }
    if (!fs::is_regular_file(status)) {
        throw file_error(target, "cannot be written: it is not a file");
    }
    if (!may_write(target)) {
        throw file_error(target, "cannot be written: it is read-only");
    }
    return status.permissions();
}

} // namespace

fs::path write_target(const fs::path& file) {
    return as_write_of(file, [&] {
        // weakly_canonical stops at a link to a file that does not exist yet, and fails on a loop of links.
        fs::path target = fs::weakly_canonical(fs::absolute(file));
        while (fs::is_symlink(target)) {
            target = fs::weakly_canonical(target.parent_path() / fs::read_symlink(target));
        }
        return target;
    });
}

fs::path staged_path(const fs::path& target, std::string_view tag) {
    return target.parent_path() / path_from_text(fmt::format(".{}.{}.tmp", path_text(target.filename()), tag));
}

void stage_file(const fs::path& target, std::string_view tag, std::string_view bytes) {
    try {
        as_write_of(target, [&] {
            create_synced_folders(target.parent_path());
            create_synced_file(staged_path(target, tag), bytes, permissions_to_keep(target));
        });
    } catch (const Error&) {
        discard_staged_file(target, tag);
        throw;
    }
}

void publish_staged_file(const fs::path& target, std::string_view tag) {
    as_write_of(target, [&] { fs::rename(staged_path(target, tag), target); });
}

void discard_staged_file(const fs::path& target, std::string_view tag) {
    std::error_code ignored;
    fs::remove(staged_path(target, tag), ignored);
}

void sync_written_folder(const fs::path& folder) {
    as_write_of(folder, [&] { sync_folder(folder); });
}

StagedFiles::StagedFiles(fs::path folder) : folder_(std::move(folder)), tag_(to_string(random_id())) {}

StagedFiles::~StagedFiles() {
    for (const fs::path& target : targets_) {
        discard_staged_file(target, tag_);
    }
}

void StagedFiles::add(const std::string& name, std::string_view bytes) {
    targets_.push_back(write_target(folder_ / path_from_text(name)));
    stage_file(targets_.back(), tag_, bytes);
}

void StagedFiles::publish() {
    if (targets_.empty()) {
        return;
    }
    for (; !targets_.empty(); targets_.pop_back()) {
        publish_staged_file(targets_.back(), tag_);
    }
    sync_written_folder(write_target(folder_));
}

} // namespace ledge::editor
