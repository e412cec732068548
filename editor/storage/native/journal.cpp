#include "storage/native/journal.hpp"

#include "platform/files.hpp"
#include "platform/staging.hpp"
#include "storage/image_file.hpp"
#include "storage/native/common_fields.hpp"

namespace ledge::editor::native {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journal_kind = "ledge-journal";

bool is_present(const fs::path& file) {
    return own_kind_of(file) != FileKind::missing;
}

void remove_saved_file(const fs::path& file) {
    try {
        remove_file(file);
    } catch (const std::system_error& failure) {
        throw file_error(file, "cannot be removed: " + failure.code().message());
    }
}

void sync_folders_of(const std::vector<fs::path>& files) {
    std::set<fs::path> folders;
    for (const fs::path& file : files) {
        if (folders.insert(file.parent_path()).second && is_present(file.parent_path())) {
            sync_written_folder(file.parent_path());
        }
    }
}

fs::path written_path(const fs::path& folder, const std::string& file) {
    return write_target(folder / path_from_text(file));
}

/// Removing a link leaves the file that it leads to.
fs::path removed_path(const fs::path& folder, const std::string& file) {
    const fs::path path = folder / path_from_text(file);
    return write_target(path.parent_path()) / path.filename();
}

/// A journal from someone else could name anything behind a linked folder, but it cannot bring a file there. So such a
/// removal counts only with an empty staged file beside it.
bool removal_needs_token(const fs::path& folder, const std::string& file) {
    return removed_path(folder, file) != folder / path_from_text(file);
}

/// A project from someone else chooses where its links lead, so a save makes only harmless files behind them.
void check_links(const fs::path& folder, const std::string& file) {
    fs::path path = folder;
    for (const fs::path& part : path_from_text(file)) {
        path /= part;
        if (is_present(path) && !is_there(path)) {
            throw file_error(path, "is a link to something that is missing, so nothing is written through it");
        }
    }
    const fs::path target = write_target(path);
    // Almost any file of comments reads as a run, so having read one proves little.
    const bool is_harmless = is_document_path(file) || (is_run_path(file) && target.extension() == path.extension()) ||
                             (has_image_extension(path) && !is_present(target));
    if (target != path && !is_harmless) {
        throw file_error(path, "leads to " + path_text(target) + ", which is no file of a project");
    }
}

/// Safe to repeat, however far an earlier attempt came.
void complete_save(const fs::path& folder, const Journal& journal) {
    const std::string tag = to_string(journal.tag);
    std::vector<fs::path> changed;
    for (const std::string& file : journal.written) {
        const fs::path& target = changed.emplace_back(written_path(folder, file));
        if (is_present(staged_path(target, tag))) {
            publish_staged_file(target, tag);
        }
    }
    for (const std::string& file : journal.removed) {
        const fs::path& path = changed.emplace_back(removed_path(folder, file));
        if (!removal_needs_token(folder, file)) {
            remove_saved_file(path);
        } else if (is_present(staged_path(path, tag))) {
            remove_saved_file(path);
            remove_saved_file(staged_path(path, tag));
        }
    }
    sync_folders_of(changed);
    remove_saved_file(folder / journal_file_name);
    sync_written_folder(folder);
}

void discard_staged_files(const fs::path& folder, const Journal& journal) {
    for (const std::string& file : journal.written) {
        discard_staged_file(written_path(folder, file), to_string(journal.tag));
    }
    for (const std::string& file : journal.removed) {
        discard_staged_file(removed_path(folder, file), to_string(journal.tag));
    }
}

/// A staged journal is a save that was never committed. It names the files to clear away, so that those of another
/// project that shares a folder with this one are safe.
void clear_stopped_saves(const fs::path& folder) {
    for (const fs::path& file : staged_files_in(folder, journal_file_name)) {
        try {
            if (is_file(file)) {
                discard_staged_files(folder, parse_document<Journal>(read_file(file), file, journal_kind));
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch)
            // The journal is staged first, so one that was cut short has no files.
        }
        try_to_remove(file);
    }
}

} // namespace

void describe(Fields<Journal>& fields) {
    fields.heading(journal_kind);
    fields.required("tag", &Journal::tag);
    fields.optional("written", &Journal::written);
    fields.optional("removed", &Journal::removed);
    const Journal& journal = fields.record();
    fields.check(std::all_of(journal.written.begin(), journal.written.end(), is_project_path) &&
                     std::all_of(journal.removed.begin(), journal.removed.end(),
                                 [](const std::string& file) { return is_document_path(file) || is_run_path(file); }),
                 "it lists a file that is no part of a project");
}

Journal read_journal(const fs::path& folder) {
    const fs::path file = folder / journal_file_name;
    // Another writer removes its journal at any moment, and the next may bring a new one.
    constexpr int most_attempts = 32;
    for (int attempt = 1; is_file(file); ++attempt) {
        try {
            return parse_document<Journal>(read_file(file), file, journal_kind);
        } catch (const Error&) {
            if (attempt == most_attempts) {
                throw;
            }
        }
    }
    return {};
}

fs::path saved_file(const fs::path& folder, const Journal& journal, const std::string& file) {
    fs::path path = folder / path_from_text(file);
    if (std::find(journal.written.begin(), journal.written.end(), file) == journal.written.end()) {
        return path;
    }
    const fs::path staged = staged_path(write_target(path), to_string(journal.tag));
    return is_present(staged) ? staged : path;
}

std::string read_saved_file(const fs::path& folder, const Journal& journal, const std::string& file) {
    const fs::path source = saved_file(folder, journal, file);
    try {
        return read_file(source);
    } catch (const Error&) {
        const fs::path moved = saved_file(folder, journal, file);
        if (moved == source) {
            throw;
        }
        return read_file(moved);
    }
}

Transaction::Transaction(const fs::path& folder) : folder_(write_target(folder)), journal_{.tag = random_id()} {
    constexpr std::chrono::seconds longest_save(30);
    make_folder(folder_);
    guard_ = guard_folder(folder_);
    if (!guard_->take(FolderGuard::Access::exclusive, longest_save)) {
        throw file_error(folder_, "another program is writing there and has not finished; try again later");
    }
    if (const Journal unfinished = read_journal(folder_); unfinished.tag) {
        // The save may have stopped before its journal was on the disk.
        sync_written_folder(folder_);
        complete_save(folder_, unfinished);
        completed_stopped_save_ = true;
    }
    clear_stopped_saves(folder_);
}

Transaction::~Transaction() {
    guard_.reset();
    for (const fs::path& folder : made_folders_) {
        // This removes only an empty one.
        try_to_remove(folder);
    }
}

void Transaction::write(const std::string& file, std::string bytes) {
    if (!is_project_path(file)) {
        throw file_error(folder_ / path_from_text(file), "is not a path inside the project");
    }
    check_links(folder_, file);
    journal_.written.push_back(file);
    contents_.push_back(std::move(bytes));
}

void Transaction::remove(const std::string& file) {
    // Refused now, because nothing may stand in the way once the save is committed.
    if (const fs::path path = removed_path(folder_, file); is_present(path)) {
        if (!may_write(path.parent_path())) {
            throw file_error(path, "cannot be removed: its folder is read-only");
        }
        journal_.removed.push_back(file);
    }
}

void Transaction::make_folder(const fs::path& folder) {
    const std::vector<fs::path> made = make_folders(folder);
    made_folders_.insert(made_folders_.begin(), made.begin(), made.end());
}

void Transaction::stage() {
    const std::string tag = to_string(journal_.tag);
    const fs::path journal_file = folder_ / journal_file_name;
    stage_file(journal_file, tag, print_document(journal_, journal_file), folder_);
    std::vector<fs::path> staged;
    for (std::size_t index = 0; index < contents_.size(); ++index) {
        const fs::path& target = staged.emplace_back(written_path(folder_, journal_.written[index]));
        make_folder(target.parent_path());
        stage_file(target, tag, contents_[index]);
    }
    for (const std::string& file : journal_.removed) {
        if (removal_needs_token(folder_, file)) {
            stage_file(staged.emplace_back(removed_path(folder_, file)), tag, "");
        }
    }
    sync_folders_of(staged);
}

void Transaction::publish_journal() {
    const fs::path file = folder_ / journal_file_name;
    const std::string tag = to_string(journal_.tag);
    publish_staged_file(file, tag);
    try {
        sync_written_folder(folder_);
    } catch (const Error&) {
        try {
            rename_file(file, staged_path(file, tag));
        } catch (const std::system_error&) {
            // The save stays committed.
            return;
        }
        throw;
    }
}

void Transaction::commit() {
    if (journal_.written.empty() && journal_.removed.empty()) {
        return;
    }
    try {
        stage();
        publish_journal();
    } catch (const Error&) {
        discard_staged_files(folder_, journal_);
        discard_staged_file(folder_ / journal_file_name, to_string(journal_.tag));
        throw;
    }
    made_folders_.clear();
    try {
        complete_save(folder_, journal_);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The save has succeeded: loading follows the journal, and the next save completes it or says why it cannot.
    }
}

} // namespace ledge::editor::native
