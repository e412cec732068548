// Changes several files of a project as one step. The new files are staged beside the old ones; writing the journal,
// which lists them, commits the save; then they are renamed into place and the journal is removed.
#pragma once

#include "model/id.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace ledge::editor::native {

inline constexpr std::string_view journal_file_name = ".ledge-journal.json";

/// Paths are relative to the project.
struct Journal {
    Id tag; ///< Part of the name of each staged file.
    std::vector<std::string> written;
    std::vector<std::string> removed;
};

/// Empty unless a save stopped after it was committed.
Journal read_journal(const std::filesystem::path& folder);

/// Where a file's newest saved bytes are: in its staged file, while that is waiting, or else in the file itself.
std::filesystem::path saved_file(const std::filesystem::path& folder, const Journal& journal, const std::string& file);

/// Unless it is committed, it leaves the project as it was. Failures throw Error.
class Transaction {
public:
    /// First completes any save that stopped after it was committed.
    explicit Transaction(std::filesystem::path folder);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void write(const std::string& file, std::string_view bytes);
    void remove(const std::string& file);
    void commit();

private:
    std::filesystem::path folder_;
    Journal journal_;
    std::vector<std::filesystem::path> staged_targets_;
};

} // namespace ledge::editor::native
