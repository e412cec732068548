// The files of one export. They replace only earlier exports, and are put in place when all of them are ready.
#pragma once

#include "model/project.hpp"
#include "platform/staging.hpp"

#include <functional>
#include <set>

namespace ledge::editor {

struct ExportPlan {
    const Project& project;
    std::vector<const LevelEntry*> levels; ///< Those to write.
    /// Every level has its say, so that a level's file is the same whether it is exported alone or with the rest.
    std::map<Id, std::string> file_names;
};

/// Failures throw Error.
class ExportFolder {
public:
    explicit ExportFolder(std::filesystem::path directory);

    /// Calls `convert`, which makes the content of a level's file `name`. If the level is damaged or `convert` throws,
    /// it returns false, and `publish` reports the cause.
    bool prepare(const Project& project, const LevelEntry& entry, const std::string& name,
                 const std::function<void()>& convert);

    /// For a file that has `mark` near its start.
    void add_marked(const std::string& name, std::string_view bytes, std::string_view mark);
    /// For a file with no room for a mark. A hidden file in the folder has a line for each of these.
    void add_recorded(const std::string& name, std::string_view bytes);
    /// For a PNG whose name has a suffix that sets it apart from the designer's own files.
    void add_image(const std::string& name, std::string_view bytes);

    [[nodiscard]] bool holds(const std::string& name) const;

    /// Returns the level files, or throws PartialExport if any level was left out.
    std::vector<std::filesystem::path> publish();

private:
    [[nodiscard]] std::filesystem::path path_of(std::string_view name) const;
    void add(std::string_view name, std::string_view bytes, bool is_earlier_export);

    std::filesystem::path directory_;
    std::set<std::string> record_; ///< Each line is a hash of a file's bytes, a space and its name.
    bool record_changed_ = false;
    std::vector<std::filesystem::path> level_files_;
    std::string failures_; ///< A line for each level that was left out.
    StagedFiles staged_;
};

} // namespace ledge::editor
