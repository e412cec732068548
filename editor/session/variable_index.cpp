#include "session/variable_index.hpp"

namespace ledge::editor {

UsesByVariable VariableIndex::gather(const Project& project, Progress& progress) {
    UsesByVariable found;
    const auto add = [&](const std::vector<VariableUse>& uses) {
        for (const VariableUse& use : uses) {
            if (use.kind != UseKind::ability) {
                found[use.name].push_back(use);
            }
        }
    };
    std::erase_if(finders_, [&](const auto& known) { return !project.levels.contains(known.first); });
    for (const LevelEntry& entry : project.levels) {
        progress.report(0);
        add(finders_[entry.id].find(project, entry.id));
    }
    add(defined_variable_uses(project));
    return found;
}

bool VariableIndex::follow(const Document& document) {
    job_.poll();
    const Project& project = document.committed();
    const auto is_same = [&](auto list) { return (project.*list).shared().same_as((seen_.*list).shared()); };
    const bool is_seen = is_same(&Project::levels) && is_same(&Project::tilesets) && is_same(&Project::entity_types) &&
                         is_same(&Project::stamps) && is_same(&Project::runs);
    if (!is_seen && !job_.busy()) {
        seen_ = project;
        job_.start([this, project](Progress& progress) {
            return [this, found = gather(project, progress)]() mutable { uses_ = std::move(found); };
        });
    }
    return !job_.busy();
}

} // namespace ledge::editor
