#include "session/unsaved_work.hpp"

#include "model/project_sharing.hpp"
#include "platform/files.hpp"
#include "storage/project_files.hpp"
#include "storage/recovery/store.hpp"
#include "team/merge/merge.hpp"

namespace ledge::editor::recovery {
namespace {

namespace fs = std::filesystem;

/// Nothing if the store holds no unsaved work.
std::optional<UnsavedWork> read_store(const fs::path& store) {
    const fs::path file = store / log_file_name;
    UnsavedWork work{.store = store, .name = "Unknown project", .time = fs::last_write_time(file)};
    try {
        const Log log(read_file(file), file);
        if (log.records().empty() || log.records().back().kind == RecordKind::untouched) {
            return std::nullopt;
        }
        work.name = log.records().back().project_name;
        if (!log.heading().folder.empty()) {
            work.folder = path_from_text(log.heading().folder);
        }
    } catch (const Error& failure) {
        work.read_error = failure.what();
    }
    return work;
}

std::optional<UnsavedWork> examine_store(const fs::path& store) {
    // An editor makes its folder a moment before it claims it.
    constexpr std::chrono::minutes settling_time(1);
    const bool has_log = fs::exists(store / log_file_name);
    if (!has_log && fs::file_time_type::clock::now() - fs::last_write_time(store) < settling_time) {
        return std::nullopt;
    }
    const std::unique_ptr<FolderGuard> claim = claim_store(store);
    std::optional<UnsavedWork> work = claim && has_log ? read_store(store) : std::nullopt;
    if (claim && !work) {
        fs::remove_all(store);
    }
    return work;
}

Project starting_point(const fs::path& store, const Heading& heading) {
    if (heading.folder.empty()) {
        return {};
    }
    const fs::path copy = store / path_from_text(heading.base);
    return load_project(holds_project(copy) ? copy : path_from_text(heading.folder));
}

} // namespace

std::vector<UnsavedWork> find_unsaved_work(const fs::path& root) {
    std::vector<UnsavedWork> found;
    std::error_code no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(root, no_folder)) {
        try {
            if (std::optional<UnsavedWork> work = entry.is_directory() ? examine_store(entry.path()) : std::nullopt) {
                found.push_back(std::move(*work));
            }
        } catch (const std::system_error&) {
            // Its editor has just removed it.
            continue;
        }
    }
    std::ranges::sort(found, std::greater(), &UnsavedWork::time);
    return found;
}

RecoveredWork recover(const UnsavedWork& work, Progress& progress) {
    RecoveredWork result{.claim = fs::exists(work.store) ? claim_store(work.store) : nullptr};
    if (!result.claim) {
        throw Error("Another Ledge window has recovered or discarded this work.");
    }
    const Log log(read_file(work.store / log_file_name), work.store / log_file_name);
    if (work.folder) {
        try {
            result.on_disk = open_project(*work.folder);
        } catch (const Error& failure) {
            result.folder_error = failure.what();
        }
    }
    Project base = starting_point(work.store, log.heading());
    result.project = base;
    double done = 0;
    for (const Log::Record& record : log.records()) {
        progress.report(done++ / static_cast<double>(log.records().size()));
        result.project = log.replay(record, result.project);
        // If that save got through, what the folder holds is this editor's own work and no change from outside.
        if (record.kind == RecordKind::being_saved && result.on_disk &&
            same_documents(result.project, result.on_disk->project)) {
            base = result.project;
        }
    }
    if (result.on_disk) {
        MergedProject merged = merge_projects(base, result.project, result.on_disk->project);
        result.project = std::move(merged.project);
        result.conflicts = merged.conflicts;
    }
    share_or_load(result.project, result.on_disk ? result.on_disk->project : Project{},
                  [&](double fraction) { progress.report(fraction); });
    return result;
}

void discard_unsaved_work(const UnsavedWork& work) {
    fs::remove(work.store / log_file_name);
    fs::remove_all(work.store);
}

} // namespace ledge::editor::recovery
