#include "formats/native/journal.hpp"

#include "formats/native/common_fields.hpp"
#include "formats/staging.hpp"

namespace ledge::editor::native {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journal_kind = "ledge-journal";

bool is_present(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(file, ignored));
}

void remove_saved_file(const fs::path& file) {
    std::error_code failure;
    fs::remove(file, failure);
    if (failure) {
        throw file_error(file, "cannot be removed: " + failure.message());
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

/// Safe to repeat, however far an earlier attempt came.
void complete_save(const fs::path& folder, const Journal& journal) {
    const std::string tag = to_string(journal.tag);
    std::vector<fs::path> changed;
    for (const std::string& file : journal.written) {
        const fs::path& target = changed.emplace_back(write_target(path_inside(folder, file)));
        if (is_present(staged_path(target, tag))) {
            publish_staged_file(target, tag);
        }
    }
    for (const std::string& file : journal.removed) {
        remove_saved_file(changed.emplace_back(path_inside(folder, file)));
    }
    sync_folders_of(changed);
    remove_saved_file(folder / journal_file_name);
    sync_written_folder(folder);
}

} // namespace

void describe(Fields<Journal>& fields) {
    describe_heading(fields, journal_kind);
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
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) ? parse_document<Journal>(read_file(file), file, journal_kind)
                                              : Journal{};
}

fs::path saved_file(const fs::path& folder, const Journal& journal, const std::string& file) {
    fs::path path = folder / path_from_text(file);
    if (std::find(journal.written.begin(), journal.written.end(), file) == journal.written.end()) {
        return path;
    }
    const fs::path staged = staged_path(write_target(path), to_string(journal.tag));
    return is_present(staged) ? staged : path;
}

Transaction::Transaction(fs::path folder) : folder_(std::move(folder)), journal_{.tag = random_id()} {
    const Journal unfinished = read_journal(folder_);
    if (unfinished.tag) {
        complete_save(folder_, unfinished);
    }
}

Transaction::~Transaction() {
    for (const fs::path& target : staged_targets_) {
        discard_staged_file(target, to_string(journal_.tag));
    }
}

void Transaction::write(const std::string& file, std::string_view bytes) {
    const fs::path target = write_target(path_inside(folder_, file));
    stage_file(target, to_string(journal_.tag), bytes);
    staged_targets_.push_back(target);
    journal_.written.push_back(file);
}

void Transaction::remove(const std::string& file) {
    // Refused now, because nothing may stand in the way once the save is committed.
    path_inside(folder_, file);
    journal_.removed.push_back(file);
}

void Transaction::commit() {
    if (journal_.written.empty() && journal_.removed.empty()) {
        return;
    }
    sync_folders_of(staged_targets_);
    const fs::path file = folder_ / journal_file_name;
    // The journal's name must not be a link to somewhere else.
    remove_saved_file(file);
    try {
        write_file(file, print_document(journal_, file));
    } catch (const Error&) {
        // If the journal is there and cannot be taken back, its staged files must stay too.
        std::vector<fs::path> staged = std::exchange(staged_targets_, {});
        remove_saved_file(file);
        staged_targets_ = std::move(staged);
        throw;
    }
    staged_targets_.clear();
    try {
        complete_save(folder_, journal_);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The save has succeeded: loading follows the journal, and the next save completes it or says why it cannot.
    }
}

} // namespace ledge::editor::native
