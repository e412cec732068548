// One editor's folder in the recovery store: its log, and the copy of the saved project from which the log starts.
#pragma once

#include "edit/kept_edits.hpp"
#include "platform/folder_guard.hpp"
#include "storage/recovery/log.hpp"

namespace ledge::editor::recovery {

/// Whoever holds this owns the editor's folder `store`. Null if another has it.
std::unique_ptr<FolderGuard> claim_store(const std::filesystem::path& store);

/// It creates nothing until there is something to record. The folder is claimed while this object lives, which tells it
/// from that of an editor that crashed. Failures throw, and a later call starts the log again.
class Store {
public:
    explicit Store(std::filesystem::path root) : root_(std::move(root)) {}

    /// From now on the work starts from `saved`, which is in `folder`; or from nothing, if there is no folder. The log
    /// is replaced by the next call of record().
    void start_from(std::optional<std::filesystem::path> folder, Project saved);

    /// Names a copy of that saved project. Without one, recovery has to trust the project's own folder.
    void use_copy(std::filesystem::path version);

    /// Returns once the state is on the disk.
    void record(RecordKind kind, const Project& project, const EditBase& base);

    /// Removes the folder.
    void discard();

private:
    void rewrite(RecordKind kind, const Project& project);
    [[nodiscard]] std::string whole_log(RecordKind kind, const Project& project) const;
    void link_copy() const;

    std::filesystem::path root_;
    std::filesystem::path own_; ///< Empty while there is no folder.
    std::unique_ptr<FolderGuard> claim_;
    Heading heading_;
    Project saved_;
    std::filesystem::path version_;
    std::optional<Project> recorded_; ///< The state at the log's end; none if the log has to be written anew.
    EditBase base_;
    std::size_t bytes_ = 0;
    std::size_t bytes_when_written_ = 0;
};

} // namespace ledge::editor::recovery
