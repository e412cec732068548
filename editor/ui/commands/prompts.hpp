// The dialogs that many commands share: asking for a file, and reporting a failure.
#pragma once

#include "session/session.hpp"
#include "ui/dialogs/file_dialog.hpp"

namespace ledge::editor {

class Prompts {
public:
    Prompts(Session& session, Dialogs& open_dialogs) : dialogs(open_dialogs), session_(session) {}

    Dialogs& dialogs;

    /// Opens the file browser where it was last used, unless the request says where.
    void browse(FileRequest request);

    void show_failure(const std::string& title, const std::string& message);
    /// For a Reply: it shows the cause under that title.
    JobQueue::OnFailure failure(std::string title = "That did not work");

private:
    Session& session_;
    std::optional<std::filesystem::path> browsed_;
};

} // namespace ledge::editor
