#include "formats/outside_changes.hpp"

#include "formats/merge/merge.hpp"

namespace ledge::editor {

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
