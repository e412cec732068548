// Getting work back: what a crash left unsaved, and earlier saved versions.
#pragma once

#include "ui/commands/file_commands.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

class RescueCommands {
public:
    RescueCommands(Session& session, Editor& editor, Prompts& prompts, FileCommands& files)
        : session_(session), editor_(editor), prompts_(prompts), files_(files) {}

    /// Unless the designer has `asked`, it shows nothing when there is none.
    void offer_unsaved_work(bool asked);

    /// Those of the open project replace it, as a step that can be undone. Those of another open as a copy.
    void offer_versions(const std::filesystem::path& folder);

private:
    void recover(const recovery::UnsavedWork& work);
    void show_recovered(const recovery::RecoveredWork& recovered);
    void confirm_discard(const recovery::UnsavedWork& work);
    void show_versions(const std::filesystem::path& folder, const std::vector<ListedVersion>& versions);

    Session& session_;
    Editor& editor_;
    Prompts& prompts_;
    FileCommands& files_;
};

} // namespace ledge::editor
