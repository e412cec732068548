// Getting work back: what a crash left unsaved, and earlier saved versions.
#pragma once

#include "session/unsaved_work.hpp"
#include "storage/recovery/versions.hpp"
#include "ui/commands/file_commands.hpp"

namespace ledge::editor {

class RescueCommands {
public:
    RescueCommands(Editor& editor, Errands& errands, Safekeeper& keeper, FileCommands& files)
        : editor_(editor), errands_(errands), keeper_(keeper), files_(files) {}

    /// Unless the designer has `asked`, it shows nothing when there is none.
    void offer_unsaved_work(bool asked);

    /// Those of the open project replace it, as a step that can be undone. Those of another open as a copy.
    void offer_versions(const std::filesystem::path& folder);

private:
    void recover(const recovery::UnsavedWork& work);
    void adopt(const recovery::UnsavedWork& work, const recovery::RecoveredWork& recovered);
    void confirm_discard(const recovery::UnsavedWork& work);
    void show_versions(const std::filesystem::path& folder, const std::set<std::string>& unreadable);
    void restore(const recovery::SavedVersion& version);
    void open_version(const recovery::SavedVersion& version);

    Editor& editor_;
    Errands& errands_;
    Safekeeper& keeper_;
    FileCommands& files_;
};

} // namespace ledge::editor
