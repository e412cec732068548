// The dialogs that many commands share: asking for a file, and reporting a failure.
#pragma once

#include "platform/file_chooser.hpp"
#include "session/session.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/preferences.hpp"

namespace ledge::editor {

class Prompts {
public:
    Prompts(Session& session, Dialogs& open_dialogs, const Preferences& preferences)
        : dialogs(open_dialogs), session_(session), preferences_(preferences) {}

    Dialogs& dialogs;

    /// Opens the system's file dialog, or else our own, where it was last used, unless the request says where.
    void browse(FileRequest request);

    void show_failure(const std::string& title, const std::string& message);
    /// For a Reply: it shows the cause under that title.
    JobQueue::OnFailure failure(std::string title = "That did not work");

private:
    Session& session_;
    const Preferences& preferences_;
    bool system_has_dialog_ = may_have_file_chooser();
    std::optional<std::filesystem::path> browsed_;
};

} // namespace ledge::editor
