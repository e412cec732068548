// A project's levels with their versions, for runs that are played on several threads.
#pragma once

#include "play/run.hpp"

#include <mutex>

namespace ledge::editor {

class VersionedGame {
public:
    VersionedGame() = default;
    explicit VersionedGame(const Shared<Project>& project) { use(project); }

    /// Only while no other thread reads it.
    void use(const Shared<Project>& project);
    [[nodiscard]] const Shared<Project>& project() const { return project_; }

    /// Its `level_version`. None for a level that is gone or cannot be compiled.
    [[nodiscard]] std::optional<std::uint64_t> version_of(Id level) const;
    /// Of levels with their versions, those that are different here.
    [[nodiscard]] std::vector<Id> differing(const std::map<std::uint64_t, std::uint64_t>& versions) const;

    /// Throws Error if a level that the run begins in or beside cannot be compiled.
    [[nodiscard]] Journey start(const Run& run) const;
    [[nodiscard]] LevelSource source() const;

private:
    Shared<Project> project_;
    mutable std::mutex mutex_;
    Worlds worlds_;
    mutable std::map<Id, std::optional<std::uint64_t>> versions_;
};

} // namespace ledge::editor
