// Which file holds each level of an export. Every level that is loaded tells of those behind its doors and joins.
#pragma once

#include <ledge/world.hpp>

namespace ledge::detail {

class LevelFiles {
public:
    void add(std::uint64_t level, const std::string& file) { files_.emplace(level, file); }
    /// Null if no file is known for it.
    [[nodiscard]] const std::string* file_of(std::uint64_t level) const;
    /// Throws InputError if that level's file held another, or one that does not lie where its neighbours have it.
    void note_loaded(std::uint64_t level, const World& world);

private:
    std::map<std::uint64_t, std::string> files_;
    std::map<std::uint64_t, Area> areas_; ///< Where in the world the joins have each level.
};

} // namespace ledge::detail
