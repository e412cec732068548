// A git repository, asked through the git program without a shell. Failures throw Error.
#pragma once

#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor::merging {

class Repository {
public:
    /// The one whose working tree holds the folder.
    explicit Repository(const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& top() const { return top_; }

    /// What git prints, run in the top folder. None if it fails.
    [[nodiscard]] std::optional<std::string> ask(std::vector<std::string> arguments) const;
    /// The same for an answer of one line, without its end.
    [[nodiscard]] std::optional<std::string> ask_line(std::vector<std::string> arguments) const;
    /// The same for the list that git prints with -z; empty if it fails.
    [[nodiscard]] std::vector<std::string> ask_list(std::vector<std::string> arguments) const;
    void run(std::vector<std::string> arguments) const;

    /// A file's name as git spells it.
    [[nodiscard]] std::string name_of(const std::filesystem::path& file) const;

    /// As a checkout would write it, so through filters such as Git LFS. The commit ":0" is the index.
    [[nodiscard]] std::optional<std::string> file_at(const std::string& commit,
                                                     const std::filesystem::path& file) const;

    /// A file's bytes after the filters of the file `as`: on the way out of the repository, and on the way in.
    [[nodiscard]] std::optional<std::string> checked_out(const std::filesystem::path& stored,
                                                         const std::filesystem::path& as) const;
    [[nodiscard]] std::optional<std::string> checked_in(const std::filesystem::path& file,
                                                        const std::filesystem::path& as) const;

    /// The project in that folder as a commit has it, without its runs; none if it has no readable one. A level whose
    /// file is the same in two commits is the same Lazy in both.
    [[nodiscard]] std::optional<Project> project_at(const std::string& commit, const std::filesystem::path& folder);

private:
    std::filesystem::path top_;
    std::map<std::string, Lazy<Level>> levels_; ///< By git's name for their content.
};

} // namespace ledge::editor::merging
