#include "session/outside_changes.hpp"

#include "session/edit_replay.hpp"
#include "storage/project_files.hpp"
#include "team/merge/conflicts.hpp"

namespace ledge::editor {
namespace {

/// Such damage often passes, as git's markers do. Until then the edited file stays open as it is.
void refuse_damage_under_edits(const Project& saved, const Project& ours, const Project& theirs) {
    const auto check = [&](const auto& saved_things, const auto& our_things) {
        for (const auto& thing : our_things) {
            const auto* before = saved_things.find(thing.id);
            if (before == nullptr || *before == thing || !read_error_of(saved, thing.file).empty()) {
                continue;
            }
            if (const std::string cause = read_error_of(theirs, thing.file); !cause.empty()) {
                throw Error(cause);
            }
        }
    };
    check(saved.levels, ours.levels);
    check(saved.tilesets, ours.tilesets);
    check(saved.runs, ours.runs);
}

/// Only the levels that were read again are loaded.
bool has_new_conflicts(const Project& saved, const Project& theirs) {
    for (const LevelEntry& entry : theirs.levels) {
        const LevelEntry* before = saved.levels.find(entry.id);
        if ((before == nullptr || !before->content.same_as(entry.content)) &&
            !conflicts_in_level(theirs, entry.id).empty()) {
            return true;
        }
    }
    return conflicts_outside_levels(theirs).size() > conflicts_outside_levels(saved).size();
}

/// All that sets the step apart from the saved project, as it was first done.
std::shared_ptr<const KeptEdits> edits_of(const Document::Step& step, const Project& saved) {
    if (step.base) {
        return step.awaited ? step.base->edits : keep_edits(step.base->edits, step.base->result.value(), step.project);
    }
    return step.awaited ? std::make_shared<const KeptEdits>(KeptEdits{nullptr, Lazy(saved), *step.awaited})
                        : keep_edits(nullptr, saved, step.project);
}

/// Editing waits meanwhile, so the steps that are further off are left until undo or redo reaches them.
void merge_nearby_steps(const std::vector<Document::Step>& steps, std::size_t position, Progress& progress) {
    constexpr std::chrono::milliseconds time_for_history(250);
    const auto deadline = std::chrono::steady_clock::now() + time_for_history;
    for (std::size_t distance = 1; distance < steps.size() && std::chrono::steady_clock::now() < deadline; ++distance) {
        progress.report(static_cast<double>(distance) / static_cast<double>(steps.size()));
        for (const std::size_t index : {position - std::min(position, distance), position + distance}) {
            if (index < steps.size() && steps[index].awaited) {
                static_cast<void>(steps[index].awaited->get());
            }
        }
    }
}

} // namespace

OutsideChanges read_outside_changes(const std::filesystem::path& folder, const OpenedProject& known,
                                    const std::vector<Document::Step>& steps, std::size_t position,
                                    Progress& progress) {
    OutsideChanges changes{reopen_project(folder, known)};
    const Project& theirs = changes.on_disk.project;
    if (theirs == known.project) {
        changes.on_disk.project = known.project;
        return changes;
    }
    const Project& shown = steps[position].project;
    refuse_damage_under_edits(known.project, shown, theirs);
    changes.brings_conflicts = has_new_conflicts(known.project, theirs);
    EditReplay replay(theirs);
    for (const Document::Step& step : steps) {
        changes.steps.push_back(replay.step_after(edits_of(step, known.project), step));
    }
    if (const std::optional<Lazy<Project>>& merged = changes.steps[position].awaited) {
        changes.conflicts = count_new_conflicts(merged->value(), theirs, shown);
    }
    merge_nearby_steps(changes.steps, position, progress);
    return changes;
}

} // namespace ledge::editor
