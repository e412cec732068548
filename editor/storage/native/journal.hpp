// Changes several files of a project as one step. The journal, which lists them, and the new files are staged; renaming
// the journal into place commits the save; then the files are renamed too, and the journal is removed.
#pragma once

#include "base/id.hpp"
#include "platform/folder_guard.hpp"

#include <filesystem>
#include <memory>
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
/// Those bytes, even if another program is completing its save at this moment.
std::string read_saved_file(const std::filesystem::path& folder, const Journal& journal, const std::string& file);

/// Unless it is committed, it leaves the project as it was. Failures throw Error.
class Transaction {
public:
    /// Waits for any other save of the folder, and keeps the next one out until it is destroyed. It first completes a
    /// save that stopped after it was committed, and clears away those that stopped before.
    explicit Transaction(const std::filesystem::path& folder);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    [[nodiscard]] bool completed_stopped_save() const { return completed_stopped_save_; }

    [[nodiscard]] const std::vector<std::string>& written() const { return journal_.written; }

    /// Neither touches the disk before `commit`. Both follow symbolic links, even out of the project, so a file that
    /// exists must be one that the caller has read as a file of the project.
    void write(const std::string& file, std::string bytes);
    void remove(const std::string& file);

    void commit();

private:
    void make_folder(const std::filesystem::path& folder);
    void stage();
    void publish_journal();

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> made_folders_; ///< The deepest first.
    std::unique_ptr<FolderGuard> guard_;
    Journal journal_;
    std::vector<std::string> contents_; ///< Of each written file.
    bool completed_stopped_save_ = false;
};

} // namespace ledge::editor::native
