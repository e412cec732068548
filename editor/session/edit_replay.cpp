#include "session/edit_replay.hpp"

#include "base/lists.hpp"
#include "model/project_sharing.hpp"
#include "team/merge/conflicts.hpp"
#include "team/merge/merge.hpp"

namespace ledge::editor {
namespace {

/// The conflicts of `project` that `other` lacks. It loads no level that the two share.
std::vector<ConflictNote> conflicts_not_in(const Project& project, const Project& other) {
    std::vector<ConflictNote> found;
    const auto add = [&](const std::vector<ConflictNote>& notes, const std::vector<ConflictNote>& others) {
        std::ranges::copy_if(notes, std::back_inserter(found), [&](const ConflictNote& note) {
            return first_with(others, &ConflictNote::handle, note.handle) == nullptr;
        });
    };
    add(conflicts_outside_levels(project), conflicts_outside_levels(other));
    for (const LevelEntry& entry : project.levels) {
        const LevelEntry* twin = other.levels.find(entry.id);
        if (twin == nullptr || !twin->content.same_as(entry.content)) {
            add(conflicts_in_level(project, entry.id), conflicts_in_level(other, entry.id));
        }
    }
    return found;
}

/// The conflicts of `project` that neither of the others has.
std::vector<ConflictNote> conflicts_in_neither(const Project& project, const Project& first, const Project& second) {
    std::vector<ConflictNote> notes = conflicts_not_in(project, first);
    if (!notes.empty()) {
        const std::vector<ConflictNote> others = conflicts_not_in(project, second);
        std::erase_if(notes, [&](const ConflictNote& note) {
            return first_with(others, &ConflictNote::handle, note.handle) == nullptr;
        });
    }
    return notes;
}

/// Where a conflict that the user resolved has gone away, `onto` holds our side. The choice counts as an edit of that
/// side, or else choosing to keep what we had deleted would be no edit at all.
Project without_past_conflicts(Project before, const Project& after, const Project& onto) {
    for (const ConflictNote& note : conflicts_in_neither(before, after, onto)) {
        try {
            resolve_conflict(before, note.handle, MergeSide::ours);
        } catch (const Error&) {
            // Our side no longer fits, so the edits start from what was shown.
            continue;
        }
    }
    return before;
}

/// Pixels are the artist's: an image that was painted on meanwhile is no edit.
Project with_images_of(Project after, const Project& before) {
    for (auto& [key, image] : after.images.edit()) {
        const auto former = before.images->find(key);
        if (former != before.images->end() && !image.same_as(former->second) && former->second.get() != nullptr) {
            image = former->second;
        }
    }
    return after;
}

Project replayed(const KeptEdits& edits, const Project& onto) {
    const Project& before = edits.before.value();
    Project after = with_images_of(edits.after.value(), before);
    if (after == before) {
        return onto;
    }
    if (onto == before) {
        share_or_load(after, onto, [](double) {});
        return after;
    }
    return merge_projects(without_past_conflicts(before, after, onto), after, onto).project;
}

} // namespace

std::shared_ptr<const KeptEdits> keep_edits(std::shared_ptr<const KeptEdits> earlier, const Project& before,
                                            const Project& after) {
    if (before == after) {
        return earlier;
    }
    return std::make_shared<const KeptEdits>(KeptEdits{std::move(earlier), Lazy(before), Lazy(after)});
}

Document::Step EditReplay::step_after(const std::shared_ptr<const KeptEdits>& edits, Document::Step step) {
    std::vector<std::shared_ptr<const KeptEdits>> unknown;
    auto known = edits;
    for (; known && !results_.contains(known); known = known->earlier) {
        unknown.push_back(known);
    }
    Lazy<Project> result = known ? results_.at(known) : on_disk_;
    for (; !unknown.empty(); unknown.pop_back()) {
        result =
            Lazy<Project>::loaded_by([next = unknown.back(), onto = result] { return replayed(*next, onto.value()); });
        results_.emplace(unknown.back(), result);
    }
    step.project = edits ? Project() : result.value();
    step.awaited = edits ? std::optional(result) : std::nullopt;
    step.base = edits ? std::make_shared<const ReplayedEdits>(ReplayedEdits{edits, result}) : nullptr;
    return step;
}

std::size_t count_new_conflicts(const Project& merged, const Project& on_disk, const Project& shown) {
    return conflicts_in_neither(merged, on_disk, shown).size();
}

} // namespace ledge::editor
