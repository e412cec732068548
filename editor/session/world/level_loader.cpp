#include "session/world/level_loader.hpp"

#include <chrono>
#include <new>

namespace ledge::editor {
namespace {

/// Stops after a moment, so that the window can show what there is and the designer can go elsewhere.
void load_nearest_levels(const IdList<LevelEntry>& levels, WorldPoint place, Progress& progress) {
    constexpr std::chrono::milliseconds turn(100);
    const auto deadline = std::chrono::steady_clock::now() + turn;
    std::vector<const LevelEntry*> waiting;
    for (const LevelEntry& entry : levels) {
        if (!entry.content.ready()) {
            waiting.push_back(&entry);
        }
    }
    std::ranges::sort(waiting, {}, [place](const LevelEntry* entry) {
        return std::abs(entry->place.x - place.x) + std::abs(entry->place.y - place.y);
    });
    for (const LevelEntry* entry : waiting) {
        progress.report(0);
        static_cast<void>(entry->content.get());
        if (std::chrono::steady_clock::now() > deadline) {
            return;
        }
    }
}

} // namespace

void LevelLoader::follow(const Project& project, Id open) {
    try {
        job_.poll();
    } catch (const std::bad_alloc&) {
        // The rest are read when they are needed, which is also where a failure can be shown.
        finished_ = project.levels;
    }
    if (job_.busy() || !project.world.joined || project.levels.shared().same_as(finished_.shared())) {
        return;
    }
    const auto is_ready = [](const Shared<LevelEntry>& entry) { return entry->content.ready(); };
    if (std::ranges::all_of(*project.levels.shared(), is_ready)) {
        finished_ = project.levels;
        return;
    }
    const LevelEntry* home = project.levels.find(open);
    job_.start([levels = project.levels, place = home != nullptr ? home->place : Point{}](Progress& progress) {
        load_nearest_levels(levels, to_world(place), progress);
        return Job::Completion();
    });
}

} // namespace ledge::editor
