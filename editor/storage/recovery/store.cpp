#include "storage/recovery/store.hpp"

#include "platform/files.hpp"
#include "platform/staging.hpp"
#include "storage/recovery/versions.hpp"

namespace ledge::editor::recovery {

namespace fs = std::filesystem;

/// The editor's folder itself is locked for a moment by each write in it.
constexpr std::string_view claim_folder_name = "claim";

std::unique_ptr<FolderGuard> claim_store(const fs::path& store) {
    make_folder(store / claim_folder_name);
    auto claim = std::make_unique<FolderGuard>(store / claim_folder_name);
    return claim->take(FolderGuard::Access::exclusive, {}) ? std::move(claim) : nullptr;
}

void Store::start_from(std::optional<fs::path> folder, Project saved) {
    heading_ = {folder ? path_text(*folder) : "", folder ? "base-" + to_string(random_id()) : ""};
    saved_ = folder ? std::move(saved) : Project{};
    version_.clear();
    recorded_.reset();
}

void Store::use_copy(fs::path version) {
    version_ = std::move(version);
    if (recorded_) {
        link_copy();
    }
}

void Store::record(RecordKind kind, const Project& project, const EditBase& base) {
    // Writing the log anew costs as much as all the unsaved work, so it waits until the log is far larger than that.
    constexpr std::size_t slack_bytes = std::size_t{32} << 20U;
    if (kind == RecordKind::untouched && !heading_.folder.empty()) {
        discard();
        return;
    }
    const std::optional<Project> before = std::exchange(recorded_, std::nullopt);
    const bool same_base = std::exchange(base_, base) == base;
    if (!before || !same_base || bytes_ > 2 * bytes_when_written_ + slack_bytes) {
        rewrite(kind, project);
    } else {
        const std::string record = record_bytes(kind, *before, project);
        append_synced(own_ / log_file_name, record);
        bytes_ += record.size();
    }
    recorded_ = project;
}

std::string Store::whole_log(RecordKind kind, const Project& project) const {
    std::string bytes = heading_bytes(heading_);
    const Project* last = &saved_;
    const auto add = [&](RecordKind next_kind, const Project& next) {
        bytes += record_bytes(next_kind, *std::exchange(last, &next), next);
    };
    if (base_) {
        for (const KeptEdits* edits : in_order(base_->edits.get())) {
            add(RecordKind::new_start, edits->before.value());
            add(RecordKind::modified, edits->after.value());
        }
        add(RecordKind::new_start, base_->result.value());
    }
    add(kind, project);
    return bytes;
}

void Store::rewrite(RecordKind kind, const Project& project) {
    if (own_.empty() || !is_there(own_)) {
        own_ = root_ / to_string(random_id());
        make_folders(own_);
        make_private(root_);
        claim_ = claim_store(own_);
    }
    const std::string bytes = whole_log(kind, project);
    write_file(own_ / log_file_name, bytes);
    bytes_ = bytes.size();
    bytes_when_written_ = bytes.size();
    link_copy();
    for (const fs::path& entry : unsorted_entries_of(own_)) {
        const std::string name = path_text(entry.filename());
        if (name != log_file_name && name != claim_folder_name && name != heading_.base) {
            remove_tree(entry);
        }
    }
}

void Store::link_copy() const {
    if (!version_.empty() && is_there(version_) && !is_there(own_ / heading_.base)) {
        duplicate_version(version_, own_ / heading_.base);
    }
}

void Store::discard() {
    recorded_.reset();
    if (!own_.empty()) {
        // The log goes first, so that a crash in between offers nothing.
        remove_file(own_ / log_file_name);
        // A network share keeps a folder while a file in it is open. Once let go, another editor may clear it too.
        claim_.reset();
        remove_tree(std::exchange(own_, {}));
    }
}

} // namespace ledge::editor::recovery
