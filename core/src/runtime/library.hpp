// An export as it was written: its index, and each level from when it is first needed.
#pragma once

#include "game/level_files.hpp"
#include "runtime/live_level.hpp"

#include <ledge/runtime.hpp>

namespace ledge::detail {

/// Whatever reads a file throws InputError.
class Library {
public:
    /// As a Runtime's constructor.
    Library(FileReader read, std::string file, std::string index);
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() = default;

    /// Null if the export, as `read` has it, is still the same.
    [[nodiscard]] std::shared_ptr<Library> changed(FileReader read) const;

    [[nodiscard]] const FileReader& reader() const { return read_; }
    [[nodiscard]] const GameIndex& index() const { return index_; }
    [[nodiscard]] const std::vector<std::string>& images() const { return images_.files(); }
    [[nodiscard]] std::uint64_t first_level() const { return first_level_; }

    /// Null if the export has no such level.
    const LiveLevel* find_level(std::uint64_t id);
    /// By name, id or file.
    [[nodiscard]] std::uint64_t level_called(std::string_view called) const;

private:
    void read_index(JsonNode root);
    void read_lone_level(JsonNode root);
    const LiveLevel& keep(std::uint64_t id, const std::shared_ptr<const ExportedLevel>& level);
    [[nodiscard]] std::optional<std::uint64_t> find_listed(std::string_view called) const;

    FileReader read_;
    std::string file_;
    std::string index_file_;
    std::string watched_file_; ///< The index or, without one, the first level.
    std::string watched_bytes_;
    ImageNames images_;
    GameIndex index_;
    LevelFiles files_;
    std::uint64_t first_level_ = 0;
    std::map<std::uint64_t, LiveLevel> levels_;
};

} // namespace ledge::detail
