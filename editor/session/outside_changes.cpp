#include "session/outside_changes.hpp"

#include "storage/project_files.hpp"
#include "team/merge/conflicts.hpp"
#include "team/merge/merge.hpp"

namespace ledge::editor {
namespace {

/// Such damage often passes, as git's markers do. If nothing is taken in until then, the edits still merge exactly.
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

} // namespace

OutsideChanges read_outside_changes(const std::filesystem::path& folder, const OpenedProject& known,
                                    const std::vector<Document::Step>& steps, Progress& progress) {
    // Editing waits meanwhile, so the oldest steps of a long history are given up.
    constexpr std::chrono::seconds time_for_history(1);
    OutsideChanges changes{reopen_project(folder, known)};
    const Project& theirs = changes.on_disk.project;
    if (theirs == known.project) {
        changes.on_disk.project = known.project;
        return changes;
    }
    refuse_damage_under_edits(known.project, steps.back().project, theirs);
    changes.brings_conflicts = has_new_conflicts(known.project, theirs);
    const auto merged_with = [&](const Project& ours) {
        return ours == known.project ? MergedProject{theirs, 0} : merge_projects(known.project, ours, theirs);
    };
    const MergedProject present = merged_with(steps.back().project);
    changes.conflicts = present.conflicts;
    changes.steps.push_back({steps.back().label, present.project, steps.back().bytes});
    const auto deadline = std::chrono::steady_clock::now() + time_for_history;
    for (auto step = steps.rbegin() + 1; step != steps.rend() && std::chrono::steady_clock::now() < deadline; ++step) {
        progress.report(static_cast<double>(changes.steps.size()) / static_cast<double>(steps.size()));
        const MergedProject earlier = merged_with(step->project);
        if (earlier.conflicts > present.conflicts) {
            break;
        }
        changes.steps.push_back({step->label, earlier.project, step->bytes});
    }
    std::reverse(changes.steps.begin(), changes.steps.end());
    return changes;
}

} // namespace ledge::editor
