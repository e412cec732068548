#include "game/level_files.hpp"

namespace ledge::detail {

const std::string* LevelFiles::file_of(std::uint64_t level) const {
    const auto file = files_.find(level);
    return file != files_.end() ? &file->second : nullptr;
}

void LevelFiles::note_loaded(std::uint64_t level, const World& world) {
    const WorldParts& parts = world.parts();
    if (parts.id != level) {
        throw InputError(files_[level] + ": is not the level that a door or a join leads to; export all levels again");
    }
    if (const auto area = areas_.find(level);
        area != areas_.end() && area->second != world.bounds().moved(parts.place)) {
        throw InputError(files_[level] +
                         ": was moved or resized, and its neighbour was not exported since; export all levels again");
    }
    files_.insert(parts.door_files.begin(), parts.door_files.end());
    for (const Join& join : parts.joins) {
        areas_.emplace(join.level, join.area.moved(parts.place));
    }
}

} // namespace ledge::detail
