// The file in which an editor notes unsaved work: a heading, and then a record for each batch of edits. Every record
// has a checksum, so one that a crash cut short is left out.
#pragma once

#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor::recovery {

inline constexpr std::string_view log_file_name = "log";

struct Heading {
    std::string folder; ///< The project's. If it is empty, it was never saved, and the records start from nothing.
    std::string base;   ///< A copy of the saved project, beside the log, from which they start.
};

enum class RecordKind : std::uint8_t {
    untouched, ///< Closing the project now would ask nothing.
    modified,
    being_saved, ///< A save of this very state may have reached the project's folder.
    new_start,   ///< No edit led here, but a change on disk. The edits that follow were made to this state.
};

std::string heading_bytes(const Heading& heading);
std::string record_bytes(RecordKind kind, const Project& before, const Project& after);

class Log {
public:
    struct Record {
        RecordKind kind = RecordKind::untouched;
        std::string_view project_name;
        std::string_view patch;
    };

    /// Throws Error if the heading is damaged or from a newer version. `file` is only for messages.
    Log(std::string bytes, std::filesystem::path file);
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;

    [[nodiscard]] const Heading& heading() const { return heading_; }
    [[nodiscard]] const std::vector<Record>& records() const { return records_; }

    /// The state after a record, from the one before it. Throws Error.
    [[nodiscard]] Project replay(const Record& record, const Project& before) const;

private:
    std::string bytes_;
    std::filesystem::path file_;
    Heading heading_;
    std::vector<Record> records_;
};

} // namespace ledge::editor::recovery
