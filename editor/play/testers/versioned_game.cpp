#include "play/testers/versioned_game.hpp"

namespace ledge::editor {

void VersionedGame::use(const Shared<Project>& project) {
    if (!project.same_as(project_)) {
        project_ = project;
        worlds_.use(*project);
        versions_.clear();
    }
}

std::optional<std::uint64_t> VersionedGame::version_of(Id level) const {
    const std::lock_guard lock(mutex_);
    const auto [known, is_new] = versions_.try_emplace(level);
    try {
        if (is_new && project_->find_level(level) != nullptr) {
            known->second = level_version(worlds_.of(level));
        }
    } catch (const Error&) {
        // Problems says why the level cannot be played.
        return std::nullopt;
    }
    return known->second;
}

std::vector<Id> VersionedGame::differing(const std::map<std::uint64_t, std::uint64_t>& versions) const {
    std::vector<Id> levels;
    for (const auto& [level, version] : versions) {
        if (version_of({level}) != version) {
            levels.push_back({level});
        }
    }
    return levels;
}

Journey VersionedGame::start(const Run& run) const {
    const std::lock_guard lock(mutex_);
    return start_run(worlds_, run);
}

LevelSource VersionedGame::source() const {
    return [this](std::uint64_t level) {
        const std::lock_guard lock(mutex_);
        return worlds_.source()(level);
    };
}

} // namespace ledge::editor
