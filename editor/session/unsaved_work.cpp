#include "session/unsaved_work.hpp"

#include "model/project_sharing.hpp"
#include "platform/files.hpp"
#include "session/edit_replay.hpp"
#include "storage/project_files.hpp"
#include "storage/recovery/store.hpp"

namespace ledge::editor::recovery {
namespace {

namespace fs = std::filesystem;

/// Nothing if the store holds no unsaved work.
std::optional<UnsavedWork> read_store(const fs::path& store) {
    const fs::path file = store / log_file_name;
    UnsavedWork work{.store = store, .name = "Unknown project", .time = facts_of(file).time};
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
    const bool has_log = is_there(store / log_file_name);
    if (!has_log && FileTime::clock::now() - facts_of(store).time < settling_time) {
        return std::nullopt;
    }
    std::unique_ptr<FolderGuard> claim = claim_store(store);
    std::optional<UnsavedWork> work = claim && has_log ? read_store(store) : std::nullopt;
    if (claim && !work) {
        claim.reset();
        remove_tree(store);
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

/// The edits in a log, which need its store no longer.
struct LoggedEdits {
    std::shared_ptr<const KeptEdits> edits;
    Project last;
};

LoggedEdits read_edits(const Log& log, Project start, const std::optional<OpenedProject>& on_disk, Progress& progress) {
    LoggedEdits logged{nullptr, start};
    const auto end_edits = [&] {
        for (Project* state : {&start, &logged.last}) {
            share_or_load(*state, on_disk ? on_disk->project : Project{},
                          [&](double fraction) { progress.report(fraction); });
        }
        logged.edits = keep_edits(logged.edits, start, logged.last);
    };
    double done = 0;
    for (const Log::Record& record : log.records()) {
        progress.report(done++ / static_cast<double>(log.records().size()));
        const Project next = log.replay(record, logged.last);
        if (record.kind == RecordKind::new_start) {
            end_edits();
            start = next;
        } else if (record.kind == RecordKind::being_saved && on_disk && same_documents(next, on_disk->project)) {
            // That save got through, so what the folder holds is this editor's own work and no change from outside.
            logged.edits = nullptr;
            start = next;
        }
        logged.last = next;
    }
    end_edits();
    return logged;
}

} // namespace

std::vector<UnsavedWork> find_unsaved_work(const fs::path& root) {
    std::vector<UnsavedWork> found;
    for (const fs::path& entry : entries_of(root)) {
        try {
            if (std::optional<UnsavedWork> work = is_folder(entry) ? examine_store(entry) : std::nullopt) {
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
    RecoveredWork result{.claim = is_there(work.store) ? claim_store(work.store) : nullptr};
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
    const LoggedEdits logged = read_edits(log, starting_point(work.store, log.heading()), result.on_disk, progress);
    result.project = logged.last;
    if (result.on_disk) {
        const Document::Step step = EditReplay(result.on_disk->project).step_after(logged.edits, {});
        result.project = step.awaited ? step.awaited->value() : step.project;
        result.base = step.base;
        result.conflicts = count_new_conflicts(result.project, result.on_disk->project, logged.last);
    }
    return result;
}

void discard_unsaved_work(const UnsavedWork& work) {
    remove_file(work.store / log_file_name);
    // On a network share the claim keeps the folder, which the next search for work then removes.
    remove_tree(work.store);
}

} // namespace ledge::editor::recovery
